"""Identify, census and apgcodes outside plain Life."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import pylife
from pylife import analysis
from pylife.analysis import Effort
from pylife.analysis.symmetry import orientations
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.rules import HEXAGONAL, MOORE, Transition, parse_rule
from pylife.tree import Cells
from pylife.tree.document import Document
from tests.analysis.asking import identify, pattern
from tests.random_rules import FAMILIES, GRIDS, RANGED, random_case

GLIDER = "bo$2bo$3o"
BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
BUG = "2b6o$2b6o$b8o$b8o$10o$3o4b3o$3o4b3o$b2o4b2o$2b2o2b2o$3b4o"
LONGEST_CHECKED = 200


@pytest.mark.parametrize(
    ("rle", "rule", "apgcode"),
    [
        ("2o", "B2/S34H", "xp2_3"),
        ("bo$o", "B2/S34H", "xp2_3"),
        ("2A$2B", "/2/3", "xq1_03_3"),
        ("2A$2B$2C", "345/2/4", "xq1_11_66_22"),
        (GLIDER, "B0123478/S01234678", "xq4_153"),
    ],
)
def test_apgcodes_are_catagolues(rle, rule, apgcode):
    assert pattern(rle, rule).identify().apgcode == apgcode


def test_a_hexagonal_object_has_one_code_in_twelve_orientations():
    shape = pattern("2o6$9bo$9bo9$2b2o", "B2/S34H")._document
    turns = [cells.at_origin() for cells in orientations(shape.cells, shape.rule)]
    found = {identify(cells, shape.rule) for cells in turns}
    assert (len(set(turns)), [each.kind for each in found]) == (12, ["oscillator"])


@pytest.mark.parametrize(("neighbourhood", "speed"), [(MOORE, "c diagonal"), (HEXAGONAL, "c")])
def test_among_hexagons_south_east_is_no_diagonal(neighbourhood, speed):
    copies_north_west = Transition.of_table(bytes(i >> 8 for i in range(512)), neighbourhood)
    found = pylife.Pattern([(0, 0)], pylife.Rule.of(copies_north_west)).identify()
    assert (found.displacement, found.speed) == ((1, 1), speed)


def test_a_rule_without_symmetry_tells_orientations_apart():
    def codes(rule):
        return {pattern(rle, rule).identify().apgcode for rle in ("2o", "o$o")}

    assert codes("W0") == {"xs2_3"}
    assert codes("W128") == {"xs2_11", "xs2_3"}


def test_larger_than_life_has_its_own_speed_of_light():
    bug = pattern(BUG, BOSCO)
    assert str(bug.identify()) == "Bug: a spaceship with period 6, moving at 5c/6."
    dx, dy = bug.identify().displacement
    assert (bug | bug(5 * dy, 5 * dx)).census() == {bug.identify().apgcode: 2}
    oncoming = bug("flip", 200 * dx, 200 * dy)
    assert (bug | oncoming).identify().lifespan > 580


def test_a_flashing_background_counts_in_the_period_but_not_in_the_code():
    even = pattern("b2o$4o$4o$b2o", "B017/S1")[20]
    odd = even[1]
    assert odd != even
    assert [(each.identify().kind, each.identify().period) for each in (even, odd)] == [
        ("oscillator", 2)
    ] * 2
    assert odd.identify().apgcode == even.identify().apgcode
    assert pylife.parse(odd.to_text("apg")).canonical() == even.canonical()


def test_marks_are_ignored():
    found = pattern(".C$2.A$3E2B", "LifeHistory").identify()
    assert found == pattern(GLIDER, "Life").identify()
    assert pattern("2C$AEB2D", "LifeSuper").census() == {"xs4_33": 1}


@pytest.mark.parametrize(
    ("rle", "sentence", "census"),
    [
        ("F", "There are no live cells.", {}),
        (".A$2.A$3A5$9.F", "Glider: dies out after 30 generations.", {}),
        (
            ".A$2.A$3A5$F",
            "Glider: a spaceship with period 4, moving at c/4 diagonal.",
            {"xq4_153": 1},
        ),
        ("3A5$F", "Blinker: an oscillator with period 2.", {"xp2_7": 1}),
    ],
)
def test_walls_count_only_for_what_they_do(rle, sentence, census):
    walled = pattern(rle, "LifeHistory")
    assert (str(walled.identify()), walled.census()) == (sentence, census)


def test_a_gun_that_fires_into_a_wall_is_an_oscillator():
    gun = pylife.from_catalog("gosper-glider-gun").with_rule("LifeHistory")
    x, y, _, _ = gun.bounding_box
    walls = Cells.of_states((x + dx, y + 30, 6) for dx in range(80))
    walled = pylife.Pattern._of(replace(gun._document, cells=gun._document.cells | walls))[900]
    found = walled.identify()
    assert (found.kind, found.period, found.apgcode) == ("oscillator", 30, None)
    assert found.remarks == ("No apgcode, mod or rule range: it depends on its walls.",)
    with pytest.raises(PatternError, match=r"no census.*without its walls"):
        walled.census()


def test_a_rule_file_has_periods_but_no_apgcodes():
    loop = pattern(".CB$C2.A$.2C", "WireWorld")
    found = loop.identify()
    assert (found.kind, found.period, found.apgcode, found.mod) == ("oscillator", 6, None, 3)
    for refused in (loop.census, lambda: loop.to_text("apg")):
        with pytest.raises(PatternError, match="apgcodes do not apply to a rule file"):
            refused()


@pytest.mark.parametrize("grid", ["T5,5", "T30+3,20", "T20,30-7", "T20,0", "T1000,999"])
def test_a_glider_on_a_torus_is_a_glider_wherever_the_edges_cut_it(grid):
    glider = pattern(GLIDER, f"B3/S23:{grid}")
    for generation in (0, 69, 74, 111):
        found = glider[generation].identify()
        assert (found.name, found.period, found.displacement) == ("Glider", 4, (1, 1))
        assert glider[generation].census() == {"xq4_153": 1}


@pytest.mark.parametrize(
    ("grid", "sentence"),
    [
        ("P20,20", "Becomes a block at generation 71."),
        ("P0,20", "Becomes a block at generation 71."),
        ("K10*,10", "An oscillator with period 80."),
        ("S10", "Dies out after 38 generations."),
    ],
)
def test_a_glider_is_no_spaceship_on_other_grids(grid, sentence):
    assert str(pattern(GLIDER, f"B3/S23:{grid}").identify()) == sentence


def test_an_agar_has_a_period_but_no_apgcode_or_census():
    blinds = pattern("8o$8o", "B3/S23:T8,4")
    found = blinds.identify()
    assert (found.kind, found.period, found.heat, found.volatility) == ("oscillator", 2, 32, 1)
    assert found.remarks == ("No apgcode, mod or rule range: it depends on its torus.",)
    with pytest.raises(PatternError, match=r"no census.*without its torus"):
        blinds.census()


def test_a_census_on_a_torus_joins_what_the_edges_cut_and_counts_the_ships():
    cut = pattern("o18bo$o18bo4$5bo2bo$9bo$5bo3bo$6b4o6$2o17bo", "B3/S23:T20,20")
    assert (cut.identify().kind, cut.identify().period) == ("oscillator", 40)
    assert cut.census() == {"xp2_7": 1, "xs4_33": 1, "xq4_6frc": 1}


def test_nothing_grows_for_ever_on_a_finite_grid():
    found = pattern("o", "B1357/S1357:T4000,4001").identify(effort=0.05)
    assert found.kind == "unknown"


def checked_kind(case, start):
    """The verdict's kind, once the plain stepper has borne it out."""
    rule = parse_rule(case.rule, lambda name: case.file)
    cells = Cells.of_states((*cell, state) for cell, state in case.cells.items())
    document = Document(cells, rule, start)
    found = finish(analysis.identify(document, Pool(), Effort(LONGEST_CHECKED, 8000)))
    if found.kind in ("unknown", "grows", "empty") or found.searched > LONGEST_CHECKED:
        return "unchecked"
    history = [case.cells]
    for generation in range((found.lifespan or 0) + (found.period or 0)):
        history.append(case._replace(cells=history[-1]).after(1, start + generation))
    history = [counted(each, rule) for each in history]
    if found.lifespan is not None:
        assert len(history[-1]) == found.final_population
        assert found.kind == "settles" or (history[-2] and not history[-1])
        if rule.grid and rule.grid.width and rule.grid.height and history[-1]:
            check_that_it_first_repeats(case, rule, found.lifespan, start)
    elif found.heat is not None:
        check_cycle(found, history, rule)
    if found.apgcode and not rule.grid and not rule.is_marked:
        for shape in orientations(cells, rule):
            turned = finish(analysis.identify(replace(document, cells=shape), Pool()))
            assert turned.apgcode == found.apgcode
    return found.kind


def counted(cells, rule):
    return {cell: 1 for cell, state in cells.items() if state & 1} if rule.is_marked else cells


def check_that_it_first_repeats(case, rule, lifespan, start):
    seen, cells = {}, case.cells
    for generation in range(2 * LONGEST_CHECKED):
        key = frozenset(counted(cells, rule).items()), generation % rule.period
        if seen.setdefault(key, generation) != generation:
            assert seen[key] == lifespan
            return
        cells = case._replace(cells=cells).after(1, start + generation)


def check_cycle(found, history, rule):
    (dx, dy), place = found.displacement, rule.grid.joined if rule.grid else lambda cell: cell
    assert history[-1] == {place((x + dx, y + dy)): state for (x, y), state in history[0].items()}
    assert history[0] not in history[rule.period : -1 : rule.period]
    changes = [
        {cell for cell, _ in early.items() ^ late.items()} for early, late in pairwise(history)
    ]
    assert found.heat == sum(map(len, changes)) / found.period
    assert found.rotor == (None if dx or dy else len(set().union(*changes)))


def checked_kinds(family, seeds):
    grids = ["", "", *(("P", "T") if family in RANGED else GRIDS)]
    kinds = Counter()
    for seed in seeds:
        case = random_case(family, seed, grids[seed % len(grids)], side=4)
        kinds[checked_kind(case, seed % 2)] += 1
        # By now it has often become something that repeats.
        if len(later := case.after(12, seed % 2)) < 100:
            kinds[checked_kind(case._replace(cells=later), seed % 2)] += 1
    return kinds


@pytest.mark.wide
@pytest.mark.parametrize("family", FAMILIES)
def test_verdicts_in_random_rules_and_grids_are_borne_out(family):
    kinds = checked_kinds(family, range(22))
    assert kinds.total() - kinds["unchecked"] >= 15
