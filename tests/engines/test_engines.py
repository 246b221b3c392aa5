"""Every engine against the oracle, at absolute coordinates."""

from functools import partial

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import cell_sets, rule_texts

from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree, sparse
from pylife.engines.hashlife import HashLife
from pylife.engines.hashlife.observed import ObservedHashLife
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE, Rule
from pylife.tree import Box, Tree, tree_of
from tests.engines.stores import STORES

ENGINES = {
    "sparse": Sparse,
    **STORES,
    **{f"{name}, no memory": partial(make, budget=0) for name, make in STORES.items()},
    **{f"{2**n}x{2**n} leaves": partial(ObservedHashLife, leaf_level=n) for n in (1, 2, 4)},
}
SLOWEST = ("2x2 leaves", "4x4 leaves", "Python store, no memory")
each_engine = pytest.mark.parametrize(
    "make",
    [
        pytest.param(make, id=name, marks=[pytest.mark.wide] * (name in SLOWEST))
        for name, make in ENGINES.items()
    ],
)


def run(engine, cells, generations):
    return set(finish(advance_tree(engine, tree_of(cells), 0, generations)))


@each_engine
@settings(max_examples=25)
@given(cell_sets, rule_texts, st.lists(st.integers(0, 9), max_size=3))
def test_random_cells_rules_and_steps(make, cells, rule, steps):
    engine, tree = make(Rule.parse(rule)), tree_of(cells)
    for step in steps:
        tree, cells = finish(advance_tree(engine, tree, 0, step)), oracle.advance(cells, step, rule)
        assert set(tree) == cells


@each_engine
@pytest.mark.parametrize("generations", [15, 16, 17, 31, 32, 33, 64, 150, 257])
def test_long_steps(make, generations):
    cells = oracle.soup(20, generations, -70, 55)
    assert run(make(LIFE), cells, generations) == oracle.advance(cells, generations)


@each_engine
def test_growth_at_the_speed_of_light(make):
    rule = "B1/S"
    cells = {(63, 63), (-64, -64)}
    assert run(make(Rule.parse(rule)), cells, 65) == oracle.advance(cells, 65, rule)


@each_engine
@pytest.mark.parametrize("rule", ["B3/S23", "B3/S0", "B/S"])
@pytest.mark.parametrize("cells", [set(), {(-1, 5)}])
def test_empty_and_one_cell(make, rule, cells):
    assert run(make(Rule.parse(rule)), cells, 3) == oracle.advance(cells, 3, rule)


def test_sparse_bands_meet_exactly():
    cells = oracle.soup(90, 3) | {(x, 200) for x in range(3000)} | {(x, -9) for x in range(1500)}
    assert run(Sparse(LIFE), cells, 4) == oracle.advance(cells, 4)


@pytest.mark.parametrize("generations", [63, 64, 65])
def test_sparse_closes_up_gaps_without_letting_cells_meet(generations):
    rule = "B1/S"
    cells = {(63, 63), (256, 0), (-129, 320), (10**30, -(10**30))}
    assert run(Sparse(Rule.parse(rule)), cells, generations) == oracle.advance(
        cells, generations, rule
    )


def test_sparse_refuses_what_it_cannot_list():
    with pytest.raises(PatternError, match="1,000,000,000,000: use HashLife"):
        finish(advance_tree(Sparse(LIFE), Tree.filled(Box(0, 0, 10**6, 10**6)), 0, 1))


@pytest.mark.parametrize(
    "cells", [{(0, 0), (1, 0), (2, 0)}, oracle.GLIDER, {(x, 0) for x in range(10)}]
)
def test_sparse_skips_the_periods_of_what_repeats(cells):
    for generations in (10**30, 10**30 + 1, 4999):
        assert run(Sparse(LIFE), cells, generations) == run(HashLife(LIFE), cells, generations)


def test_sparse_points_to_hashlife_for_a_step_that_would_never_end(monkeypatch):
    monkeypatch.setattr(sparse, "_WORK_TO_REPEAT", 5000)
    with pytest.raises(PatternError, match="1,000,000,000: use HashLife"):
        run(Sparse(LIFE), oracle.R_PENTOMINO, 10**30)


@pytest.mark.parametrize("make", [Sparse, *STORES.values()], ids=["sparse", *STORES])
def test_the_limit_is_on_where_the_cells_end_up(make):
    edge, blinker = 2**359, {(-1, 0), (0, 0), (1, 0)}
    for x in (2**358, edge - 2, 1 - edge):
        cells = {(x + dx, y) for dx, y in blinker}
        assert run(make(LIFE), cells, 3) == oracle.advance(cells, 3)
        assert set(tree_of(cells).shifted(0, 5).shifted(-x, -5)) == blinker
    with pytest.raises(PatternError, match=r"limit of 2\^359"):
        run(make(LIFE), {(x + edge - 9, y) for x, y in oracle.GLIDER}, 40)


def test_an_unknown_engine_is_named():
    with pytest.raises(PatternError, match="quicklife"):
        Pool().engine(LIFE, "quicklife")
