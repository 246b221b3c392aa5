"""What Hypothesis may come up with."""

import oracle
from hypothesis import strategies as st

from pylife.rules import LIFE, Rule

rules = st.just(LIFE) | st.builds(
    Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8))
)
places = st.integers(-140, 140) | st.sampled_from([-(10**100), -(2**31), 2**64 - 3, 10**100])
soups = st.builds(oracle.soup, st.integers(0, 14), st.integers(0, 999), places, places)
scattered = st.sets(st.tuples(places, places), max_size=4)
cell_sets = st.builds(set.union, soups, scattered)
