"""Bounded grids and Larger than Life against the oracle, with WebAssembly and without it."""

import random

import oracle
import pytest

from pylife.core.errors import PatternError
from pylife.core.limits import MEGABYTE
from pylife.core.tasks import TaskRun, finish
from pylife.engines import Pool, bounded, engine_name_for
from pylife.engines.dense import engine as dense
from pylife.engines.dense import wasm_machine
from pylife.engines.hashlife import wasm_store
from pylife.rules import parse_rule
from pylife.tree import Box, Cells, Tree, tree_of
from pylife.wasm.host import Unavailable
from tests import rule_oracle
from tests.random_rules import FAMILIES, GRIDS, RANGED, random_case

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
GLIDER = Cells(tree_of(oracle.GLIDER))
PENTADECATHLON = Cells(tree_of((x, 0) for x in range(10)))


def without_webassembly(monkeypatch):
    def refuse(module):
        raise Unavailable

    for user in (wasm_store, wasm_machine):
        monkeypatch.setattr(user, "instantiate", refuse)


@pytest.fixture(params=["WebAssembly", "Python"])
def store(request, monkeypatch):
    if request.param == "Python":
        without_webassembly(monkeypatch)


def without_boards(monkeypatch):
    """Every grid is then run as a huge one is."""
    monkeypatch.setattr(bounded, "_MOST_AREA", 0)


def cells_from(states):
    return Cells.of_states((*place, state) for place, state in states.items())


def run(rule, cells, count, start=0, engine=None):
    return finish(Pool().engine(parse_rule(rule), engine).advance(cells, start, count))


def check(case, steps, start=0):
    engine = Pool().engine(parse_rule(case.rule, lambda name: case.file))
    cells = cells_from(case.cells)
    for step in steps:
        cells = finish(engine.advance(cells, start, step))
        case, start = case._replace(cells=case.after(step, start)), start + step
        assert cells.by_place() == case.cells, case.rule


def grids_for(family):
    return ("P", "T") if family in RANGED else GRIDS


def test_every_family_on_a_grid(store):
    for seed, family in enumerate(FAMILIES, 2):
        grids = grids_for(family)
        check(random_case(family, seed, grids[seed % len(grids)], side=8), [1, 3], seed)


@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_with_a_rule_that_has_no_symmetry(grid, monkeypatch):
    case = random_case("MAP", 1, grid, side=9)
    check(case, [5])
    without_boards(monkeypatch)
    check(case, [5])


@pytest.mark.wide
@pytest.mark.parametrize("family", FAMILIES)
def test_random_rules_on_random_grids(family, store, monkeypatch):
    cases = [random_case(family, 7, grid, side=9) for grid in grids_for(family)]
    for start, case in enumerate(cases):
        check(case, [1, 4], start)
    without_boards(monkeypatch)
    for start, case in enumerate(cases[::2]):
        check(case, [3], start)


@pytest.mark.parametrize("grid", ["P9,7", "T9,7", "T9+2,7", "K8*+1,7", "C9,7", "S8", "T0,7"])
def test_cells_outside_are_neighbours_once(grid):
    cells = dict.fromkeys(oracle.soup(16, 5, -8, -8), 1)
    for count in (0, 1, 3):
        expected = rule_oracle.advance(cells, count, f"B3/S23:{grid}")
        assert run(f"B3/S23:{grid}", cells_from(cells), count).by_place() == expected


@pytest.mark.parametrize("grid", ["T1,1", "T1,5", "T2,1", "K2*+1,1", "C1,2", "S1", "T64,64"])
def test_grids_that_are_tiny_or_just_as_wide_as_a_word(grid, store):
    rule = f"B1357/S01258:{grid}"
    cells = {cell: 1 for cell in [(0, 0), (-32, 31)] if rule_oracle.is_inside(cell, grid)}
    assert run(rule, cells_from(cells), 4).by_place() == rule_oracle.advance(cells, 4, rule)


@pytest.mark.wide
@pytest.mark.parametrize(
    "rule",
    [
        *(f"B3/S23:{grid}" for grid in ("P150,131", "T150+37,131", "K150,132*+1", "C140,131")),
        *("B3/S23:S140", "B03/S23:T129,140", "LifeHistory:T0,140", "R2,C3,S3-7,B4-5:T200,190"),
    ],
)
def test_a_rim_and_a_core_make_what_one_board_does(rule, monkeypatch):
    cells = Cells(tree_of(oracle.soup(24, 2, 38, 39) | oracle.soup(24, 3, -20, -5)))
    whole = run(rule, cells, 201)
    without_boards(monkeypatch)
    assert whole
    assert run(rule, cells, 201) == whole


@pytest.mark.parametrize("side", [20, 2_000_000_000])
def test_a_far_jump_finds_the_glider_on_a_torus(side):
    laps, rule = 10**30 * 4 * side, f"B3/S23:T{side},{side}"
    assert run(rule, GLIDER, laps + 20) == GLIDER.shifted(5, 5)
    at_the_corners = run(rule, GLIDER, laps + 2 * side - 4)
    assert at_the_corners.bounds == Box(-side // 2, -side // 2, side, side)
    assert run(rule, at_the_corners, 2 * side + 4) == GLIDER


def test_a_far_jump_finds_the_cycle_of_a_flashing_rule():
    rule, cells = "B03/S23:K6*,5", dict.fromkeys(oracle.soup(4, 1, -2, -2), 1)
    seen = []
    while cells not in seen:
        seen.append(cells)
        cells = rule_oracle.advance(cells, 2, rule)
    cycle = seen[seen.index(cells) :]
    expected = rule_oracle.advance(cycle[(10**40 - seen.index(cells)) % len(cycle)], 1, rule)
    assert run(rule, cells_from(seen[0]), 2 * 10**40 + 1).by_place() == expected


def test_a_ship_goes_along_a_tube_for_ever():
    assert run("B3/S23:T0,16", GLIDER, 64 * 10**30) == GLIDER.shifted(16 * 10**30, 0)


@pytest.mark.parametrize("grid", ["T0,16", "P0,16", "T16,0"])
def test_a_long_tube_is_run_in_stretches(grid):
    places = [0, 1990, 3980, 10**20]
    soups = [oracle.soup(9, seed, x, -4) for seed, x in enumerate(places)]
    cells = {cell[:: 1 if "0," in grid else -1]: 1 for soup in soups for cell in soup}
    engine = Pool().engine(parse_rule(f"B3/S23:{grid}"))
    later = finish(engine.advance(cells_from(cells), 0, 12))
    assert later.by_place() == rule_oracle.advance(cells, 12, f"B3/S23:{grid}")
    assert engine.stats.work < 200


@pytest.mark.wide
def test_a_huge_grid_costs_only_what_happens_at_its_edges():
    """The glider ends as a block, while something else oscillates at the opposite edge."""
    side, small = 10**6, 60
    at_the_edge = [PENTADECATHLON.shifted(0, 4 - each // 2) for each in (side, small)]
    huge = run(f"B3/S23:P{side},{side}", GLIDER.shifted(-9, 0) | at_the_edge[0], 10**20)
    block = run(f"B3/S23:P{small},{small}", GLIDER.shifted(-9, 0), 1000)
    assert block.population == 4
    shift = (side - small) // 2
    oscillator = run(f"B3/S23:P{small},{small}", at_the_edge[1], 10**20)
    assert huge == block.shifted(shift, shift) | oscillator.shifted(0, -shift)
    assert run(f"B3/S23:K{side}*,{side}", GLIDER, 8 * side * 10**20) == GLIDER


def test_marks_that_were_dropped_stay_so_on_a_grid():
    later = run("LifeHistory:T20,20", GLIDER.without_marks(), 10**9)
    assert later.marks_dropped
    assert later == GLIDER


@pytest.mark.parametrize("family", RANGED)
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 40), marks=pytest.mark.wide)])
def test_random_long_range_rules_on_the_plane(family, seeds, store):
    for seed in seeds:
        check(random_case(family, seed, side=7), [1, 2], seed)


@pytest.mark.parametrize("shape", rule_oracle.IS_NEAR)
def test_every_neighbourhood(shape):
    born = run(f"R7,C0,S,B1,N{shape}", Cells(tree_of([(0, 0)])), 1)
    assert set(born.occupied) == {(-x, -y) for x, y in rule_oracle.within_range(shape, 7)}


def test_a_custom_neighbourhood_is_not_mirrored():
    near = [(-2, -2), (0, -2), (-1, -1), (2, 2)]
    born = run("R2,C0,S,B1,N@a20001", Cells(tree_of([(0, 0)])), 1)
    assert set(born.occupied) == {(-x, -y) for x, y in near}


@pytest.mark.wide
@pytest.mark.parametrize("shape", "MNC")
def test_the_longest_range(shape):
    rule = f"R500,C0,S,B1,N{shape}"
    born = run(rule, Cells(tree_of([(-1, 70)])), 1)
    assert born.population == parse_rule(rule).family.neighbours
    assert born.bounds == Box(-1, 70, 1, 1).grown(500)


def test_boards_meet_exactly(monkeypatch):
    dice = random.Random(1)
    rule, rows = "R2,C3,S3-7,B4-5", [dice.getrandbits(500) for _ in range(30)]
    soup = Cells(
        tree_of((x, y + x) for y, row in enumerate(rows) for x in range(500) if row >> x & 1)
    )
    on_one_board = run(f"{rule}:P1200,1200", soup, 45)
    monkeypatch.setattr(dense, "_MOST_LEAVES_PER_BOARD", 1)
    assert on_one_board.population > soup.population
    assert run(rule, soup, 45) == on_one_board


def test_long_range_work_follows_the_live_regions():
    soup, works = Cells(tree_of(oracle.soup(20, 4))), []
    later = run(BOSCO, soup, 9)
    assert later
    for gap in (1 << 12, 1 << 300):
        engine = Pool().engine(parse_rule(BOSCO))
        both = finish(engine.advance(soup | soup.shifted(gap, -gap), 0, 9))
        assert both == later | later.shifted(gap, -gap)
        works.append(engine.stats.work)
    assert works[0] == works[1]


def test_a_long_range_ship_is_jumped():
    assert run("R1,C0,S2-3,B3", GLIDER, 4 * 10**30) == GLIDER.shifted(10**30, 10**30)


def test_the_dense_engine_refuses_what_it_cannot_list():
    engine = Pool(8 * MEGABYTE).engine(parse_rule(BOSCO))
    with pytest.raises(PatternError, match=r"8 MB of memory hold 1,807 squares"):
        finish(engine.advance(Cells(Tree.filled(Box(0, 0, 10**9, 10**9))), 0, 1))


@pytest.mark.parametrize("rule", ["B3/S23:T400,400", BOSCO])
def test_tasks_can_take_turns_on_one_engine(rule):
    engine = Pool().metered_engine(parse_rule(rule))
    soups = [Cells(tree_of(oracle.soup(70, seed))) for seed in (1, 2)]
    runs = [TaskRun(engine.advance(soup, 0, 90)) for soup in soups]
    first, second = map(iter, runs)
    assert len(list(zip(first, second, strict=False))) > 2
    list(first), list(second)
    assert [each.result for each in runs] == [run(rule, soup, 90) for soup in soups]


@pytest.mark.parametrize("rule", ["B3/S23:T90,90", "B3/S23:K90000*,80", BOSCO, f"{BOSCO}:P90,90"])
def test_metered_work_is_the_same_without_webassembly(rule, monkeypatch):
    def readings():
        engine = Pool().metered_engine(parse_rule(rule))
        soup = Cells(tree_of(oracle.soup(18, 4, 0, 20)))
        return [(now, engine.stats.work) for now in engine.advance(soup, 0, 12)], engine.stats.work

    expected = readings()
    without_webassembly(monkeypatch)
    assert readings() == expected
    assert expected[1] > 0


@pytest.mark.parametrize(
    ("rule", "best", "for_sparse"),
    [
        ("B3/S23:T9,9", "hashlife", "sparse"),
        ("345/2/4", "hashlife", "hashlife"),
        (BOSCO, "dense", "dense"),
        (f"{BOSCO}:T30,30", "dense", "dense"),
    ],
)
def test_the_engine_follows_the_rule(rule, best, for_sparse):
    assert engine_name_for(parse_rule(rule)) == best
    assert engine_name_for(parse_rule(rule), "sparse") == for_sparse


@pytest.mark.parametrize(
    ("rule", "engine", "message"),
    [
        (BOSCO, "hashlife", 'not run Larger than Life. For R5,.*, use the engine "dense"'),
        ("/2/3:T9,9", "sparse", 'only two-state .* For /2/3:T9,9, use the engine "hashlife"'),
        ("B3/S23", "dense", "only Larger than Life"),
        (BOSCO, "quick", 'no engine "quick". Choose dense'),
    ],
)
def test_an_engine_that_cannot_run_the_rule_names_one_that_can(rule, engine, message):
    with pytest.raises(PatternError, match=message):
        run(rule, GLIDER, 1, engine=engine)
