"""Every engine against the oracle, at absolute coordinates."""

from functools import partial
from itertools import islice

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import cell_sets, rules

from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool, hashlife
from pylife.engines.hashlife import HashLife
from pylife.engines.leaps import Cache
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE, Rule
from pylife.tree import Box, Tree, tree_of

ENGINES = {
    "sparse": Sparse,
    "hashlife": HashLife,
    "hashlife, 2x2 leaves": partial(HashLife, leaf_level=1),
    "hashlife, 4x4 leaves": partial(HashLife, leaf_level=2),
    "hashlife, 16x16 leaves": partial(HashLife, leaf_level=4),
    "hashlife, no memory": partial(HashLife, budget=0),
}
each_engine = pytest.mark.parametrize("make", ENGINES.values(), ids=ENGINES)


def run(engine, cells, generations):
    return set(finish(engine.advance(tree_of(cells), 0, generations)))


@each_engine
@settings(max_examples=25)
@given(cell_sets, rules, st.lists(st.integers(0, 9), max_size=3))
def test_random_cells_rules_and_steps(make, cells, rule, steps):
    engine, tree = make(rule), tree_of(cells)
    for step in steps:
        tree, cells = finish(engine.advance(tree, 0, step)), oracle.advance(cells, step, rule)
        assert set(tree) == cells


@each_engine
@pytest.mark.parametrize("generations", [31, 32, 33, 64, 150, 257])
def test_long_steps(make, generations):
    cells = oracle.soup(20, generations, -70, 55)
    assert run(make(LIFE), cells, generations) == oracle.advance(cells, generations)


@each_engine
def test_growth_at_the_speed_of_light(make):
    rule = Rule.parse("B1/S")
    cells = {(63, 63), (-64, -64)}
    assert run(make(rule), cells, 65) == oracle.advance(cells, 65, rule)


@each_engine
@pytest.mark.parametrize("rule", ["B3/S23", "B3/S0", "B/S"])
@pytest.mark.parametrize("cells", [set(), {(-1, 5)}])
def test_empty_and_one_cell(make, rule, cells):
    rule = Rule.parse(rule)
    assert run(make(rule), cells, 3) == oracle.advance(cells, 3, rule)


def test_a_slice_does_not_look_up_the_whole_pattern_again(monkeypatch):
    monkeypatch.setattr(hashlife, "SLICE_SECONDS", 0)
    soup = tree_of(oracle.soup(40, 1))
    tree = Tree.filled(Box(0, 0, 2, 2))
    for copy in range(1, 200):  # equal squares that are not one object, as after an edit
        tree |= soup.shifted(512 * copy, 0)
    looked_up, interned = [], Cache.interned
    monkeypatch.setattr(Cache, "interned", lambda *given: looked_up.append(1) or interned(*given))
    task = HashLife(LIFE).advance(tree, 0, 4096)
    next(task)
    assert len(looked_up) > 1000
    looked_up.clear()
    next(task)
    assert len(looked_up) < 100


def test_sparse_bands_meet_exactly():
    cells = oracle.soup(90, 3) | {(x, 200) for x in range(3000)} | {(x, -9) for x in range(1500)}
    assert run(Sparse(LIFE), cells, 4) == oracle.advance(cells, 4)


@pytest.mark.parametrize("generations", [63, 64, 65])
def test_sparse_closes_up_gaps_without_letting_cells_meet(generations):
    rule = Rule.parse("B1/S")
    cells = {(63, 63), (256, 0), (-129, 320), (10**30, -(10**30))}
    assert run(Sparse(rule), cells, generations) == oracle.advance(cells, generations, rule)


def test_sparse_refuses_what_it_cannot_list():
    with pytest.raises(PatternError, match="1,000,000,000,000: use HashLife"):
        finish(Sparse(LIFE).advance(Tree.filled(Box(0, 0, 10**6, 10**6)), 0, 1))


def test_a_glider_goes_on_for_a_googol():
    far = 10**100 // 4
    assert run(HashLife(LIFE), oracle.GLIDER, 10**100) == {
        (x + far, y + far) for x, y in oracle.GLIDER
    }


def test_thinning_in_the_middle_of_a_jump():
    roomy, tight = HashLife(LIFE), HashLife(LIFE, budget=60_000)
    later = run(tight, oracle.R_PENTOMINO, 1103)
    assert later == run(roomy, oracle.R_PENTOMINO, 1103)
    assert len(later) == 116
    assert roomy.collections == 0 < tight.collections
    assert tight.cache.cost <= 60_000 < roomy.cache.cost


@pytest.mark.parametrize("budget", [30_000, 10**9])
@pytest.mark.parametrize("slices", [1, 3, 9])
def test_a_cancelled_jump_leaves_the_engine_sound(monkeypatch, budget, slices):
    monkeypatch.setattr(hashlife, "SLICE_SECONDS", 0)
    engine = HashLife(LIFE, budget)
    progress = list(islice(engine.advance(tree_of(oracle.R_PENTOMINO), 0, 2**20), slices))
    assert len(progress) == slices
    assert progress == sorted(progress)
    assert run(engine, oracle.R_PENTOMINO, 200) == oracle.advance(oracle.R_PENTOMINO, 200)


def test_two_jumps_can_share_an_engine(monkeypatch):
    monkeypatch.setattr(hashlife, "SLICE_SECONDS", 0)
    engine, cells = HashLife(LIFE, 30_000), oracle.soup(30, 5)
    other = engine.advance(tree_of(oracle.soup(100, 6)), 0, 2**20)
    later = finish(engine.advance(tree_of(cells), 0, 300), on_progress=lambda _: next(other))
    assert set(later) == oracle.advance(cells, 300)


def test_an_unknown_engine_is_named():
    with pytest.raises(PatternError, match="quicklife"):
        Pool().engine(LIFE, "quicklife")
