"""What Hypothesis may come up with."""

import oracle
from hypothesis import strategies as st

from pylife.rules import Rule

_counts = st.sets(st.sampled_from("012345678")).map(lambda digits: "".join(sorted(digits)))
rule_texts = st.just("B3/S23") | st.builds(lambda b, s: f"B{b.lstrip('0')}/S{s}", _counts, _counts)
rules = rule_texts.map(Rule.parse)
places = st.integers(-140, 140) | st.sampled_from([-(10**100), -(2**31), 2**64 - 3, 10**100])
soups = st.builds(oracle.soup, st.integers(0, 14), st.integers(0, 999), places, places)
scattered = st.sets(st.tuples(places, places), max_size=4)
cell_sets = st.builds(set.union, soups, scattered)
