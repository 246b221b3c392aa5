"""Heat, rotor, volatility, mod, rule range, debris, symmetry and the period of each cell."""

import json
from collections import Counter
from math import lcm

import pytest

import pylife
from pylife import analysis, from_catalog
from pylife.analysis import details
from pylife.analysis.symmetry import orientations, symmetry_of
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.rules import LIFE, Rule
from pylife.rules.spelling.hensel import arrangement_of
from pylife.tree import Cells
from tests import oracle, rule_oracle
from tests.analysis.asking import BLOCK, drawn, entry, identify, pattern
from tests.analysis.test_catalog_names import slugs_in
from tests.shared import SHARED


@pytest.mark.parametrize(
    ("slug", "heat", "volatility", "mod"),
    [
        ("block", 0, 0, 1),
        ("blinker", 4, 0.8, 1),
        ("beacon", 2, 0.25, 2),
        ("pulsar", 42.7, 0.73, 3),
        ("tumbler", 10.3, 1, 7),
        ("pentadecathlon", 22.4, 1, 15),
        ("glider", 4, None, 2),
        ("lwss", 11, None, 2),
        ("hwss", 19, None, 2),
    ],
)
def test_well_known_figures(slug, heat, volatility, mod):
    found = from_catalog(slug).identify()
    assert (round(found.heat, 1), found.mod) == (heat, mod)
    assert (found.volatility and round(found.volatility, 2)) == volatility


@pytest.mark.parametrize("slug", ["figure-eight", "koks-galaxy", "mazing", "phoenix", "relay"])
def test_the_lexicons_oscillators_without_a_stator(slug):
    assert from_catalog(slug).identify().volatility == 1


@pytest.mark.parametrize("slug", ["r-pentomino", "gosper-glider-gun", "diehard"])
def test_what_does_not_repeat_has_no_measures(slug):
    found = from_catalog(slug).identify()
    assert {found.heat, found.rotor, found.volatility, found.mod, found.rule_range} == {None}
    assert found.remarks == ()


def test_what_is_too_large_says_so_and_more_effort_measures_it():
    far_apart = BLOCK | BLOCK.shifted(5000, 5000)
    found = identify(far_apart)
    assert (found.heat, found.remarks) == (0, ("No apgcode or rule range: it is too large.",))
    more = identify(far_apart, effort=analysis.DEFAULT_EFFORT.times(4))
    assert more.rule_range == identify(BLOCK | BLOCK.shifted(9, 9)).rule_range


def changed_in_one_case(rule):
    """Each isotropic rule that differs in one birth or survival, as (alive, arrangement), rule."""
    table = rule.family.table
    for case in sorted({(bool(i & 16), arrangement_of(i)) for i in range(1, 512)}):
        indices = {i for i in range(512) if (bool(i & 16), arrangement_of(i)) == case}
        yield min(indices), bytes(table[i] ^ (i in indices) for i in range(512))


def phases_under(table, cells, generations):
    block = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    phases = [set(cells)]
    for _ in range(generations):
        seen = Counter()
        for x, y in phases[-1]:
            seen.update({(x - dx, y - dy): 256 >> bit for bit, (dx, dy) in enumerate(block)})
        phases.append({cell for cell, index in seen.items() if table[index]})
    return phases


@pytest.mark.parametrize("slug", ["block", "toad", "glider", "lwss"])
def test_the_rule_range_is_what_trying_each_transition_finds(slug):
    start = from_catalog(slug)
    found = start.identify()
    least, greatest = (rule.family.table for rule in found.rule_range)
    usual = phases_under(LIFE.family.table, start, found.period)
    free = {
        index: phases_under(table, start, found.period) == usual
        for index, table in changed_in_one_case(LIFE)
    }
    assert len(free) == 101
    assert free == {index: least[index] != greatest[index] for index in free}


@pytest.mark.parametrize(
    ("rle", "rule", "generation"),
    [
        ("2A$2B$2C", "345/2/4", 0),
        ("b2o$4o$4o$b2o", "B017/S1", 20),
        ("b2o$4o$4o$b2o", "B017/S1", 21),
        ("bo$2bo$3o", "B0123478/S01234678", 0),
        ("2o$2o", "B/S2V", 0),
    ],
)
def test_it_runs_the_same_at_both_ends_of_its_range_in_other_families(rle, rule, generation):
    start = pattern(rle, rule)[generation]
    cells, found = {(x, y): state for x, y, state in start.states()}, start.identify()
    runs = [
        [rule_oracle.advance(cells, n, str(each), generation) for n in range(found.period + 1)]
        for each in (start.rule, *found.rule_range)
    ]
    assert runs[0] == runs[1] == runs[2]
    assert found.rule_range[0] != found.rule_range[1]


def test_a_rule_that_is_not_isotropic_has_no_range():
    found = pattern("2o", "B2/S34H").identify()
    assert found.rule_range is None
    assert found.remarks == (
        "No rule range: that is only for isotropic B/S and Generations rules.",
    )


@pytest.mark.parametrize(
    ("slug", "debris"),
    [
        ("gosper-glider-gun", {"xq4_153": 1}),
        ("space-rake", {"xq4_153": 1}),
        ("pufferfish", {"xs4_33": 2}),
        ("block-laying-switch-engine", {"xs4_33": 8}),
        (
            "glider-producing-switch-engine",
            {"xp2_7": 4, "xs4_33": 3, "xs6_696": 2}
            | dict.fromkeys(["xq4_153", "xs5_253", "xs6_356", "xs7_2596"], 1),
        ),
    ],
)
def test_debris(slug, debris):
    assert from_catalog(slug).identify().debris == debris


def test_gliders_that_escaped_ahead_of_a_stream_are_not_its_debris():
    gun = from_catalog("gosper-glider-gun")
    stream = gun[4800] - gun[600].crop(*gun.bounding_box.grown(400))
    ahead = stream.crop(*gun.bounding_box.shifted(800, 800).grown(300))
    assert ahead.population > 300
    assert (gun | ahead).identify().debris == {"xq4_153": 1}


@pytest.mark.wide
def test_debris_accounts_for_the_growth_of_every_source_in_the_catalog():
    uncounted, slugs = [], slugs_in("guns", "puffers", "rakes")
    for slug in slugs:
        source = from_catalog(slug)
        found = source.identify()
        if found.debris is None:
            uncounted.append(slug)
            continue
        objects = {code: pylife.parse(code).with_rule(source.rule) for code in found.debris}
        # In so many generations, each object shows all its phases equally often, as do any
        # pulsars that the start left.
        times = range(lcm(6, *(each.identify().period for each in objects.values())))
        start = source[found.searched]
        gain = sum(start[found.period + t].population - start[t].population for t in times)
        cells = {code: sum(each[t].population for t in times) for code, each in objects.items()}
        assert gain == sum(cells[code] * found.debris[code] for code in cells), slug
    assert (uncounted, len(slugs) >= 35) == ([], True)


def test_details_name_the_debris_and_leave_out_what_every_still_life_has():
    def shown(slug):
        return {label: value for label, value, _ in details(from_catalog(slug).identify(), LIFE)}

    assert shown("pufferfish") == {"Debris": "2 × Block"}
    assert list(shown("block")) == ["Rule range"]
    assert list(shown("pulsar").values())[:4] == ["42.67", "64", "0.73", "3"]


@pytest.mark.parametrize("slug", ["block", "pulsar", "figure-eight", "queen-bee-shuttle"])
def test_each_cell_has_its_own_period(slug):
    document = entry(slug)
    period, phases = from_catalog(slug).identify().period, [set(document.live)]
    while len(phases) < 2 * period:
        phases.append(oracle.advance(phases[-1]))
    expected = {}
    for cell in set().union(*phases):
        lives = [cell in phase for phase in phases]
        own = next(p for p in range(1, period + 1) if lives[p:] == lives[:-p])
        expected.setdefault(own, set()).add(cell)
    found = finish(analysis.cell_periods(document, Pool()))
    assert {own: set(tree) for own, tree in found.items()} == expected


def test_only_an_oscillators_cells_have_periods():
    with pytest.raises(PatternError, match=r"Only the cells of an oscillator.*A spaceship"):
        finish(analysis.cell_periods(entry("glider"), Pool()))


@pytest.mark.parametrize(
    ("rle", "name", "words"),
    [
        ("bo$2bo$3o", "C1", "no symmetry"),
        ("b3o$3o", "C2_4", "the same after a half turn"),
        ("3o$bo", "D2_+1", "the same in one orthogonal mirror"),
        ("2o$obo$bo", "D2_x", "the same in one diagonal mirror"),
        ("b2o$o2bo$b2o", "D4_+2", "the same in two orthogonal mirrors"),
        ("2o$obo$b2o", "D4_x1", "the same in two diagonal mirrors"),
        ("2o$2o", "D8_4", "the same in every turn and mirror"),
    ],
)
def test_symmetry(rle, name, words):
    assert symmetry_of(Cells(drawn(rle).shifted(-7, 10**20)), LIFE) == (name, words)


@pytest.mark.parametrize(
    ("rle", "name"),
    [
        ("o", "D12"),
        ("2o", "D4_x4"),
        ("3o", "D4_x1"),
        ("2o$bo", "D6_3"),
        ("bo$o$2bo", "D6_1o"),
        ("o$bo2$3bo", "D2_xo"),
    ],
)
def test_symmetry_among_hexagons_is_the_same_in_every_orientation(rle, name):
    rule = Rule.parse("B2/S34H")
    assert {symmetry_of(each, rule).name for each in orientations(Cells(drawn(rle)), rule)} == {
        name
    }


@pytest.mark.shared("research/hashsoups.json")
def test_symmetries_have_the_names_of_catagolues_soups():
    soups = json.loads((SHARED / "research" / "hashsoups.json").read_text())
    named = [soup for soup in soups if soup["symmetry"][0] in "CD"]
    for soup in named:
        is_hexagonal = soup["symmetry"].startswith(("C3", "C6", "D6", "D12"))
        rule = Rule.parse("B2/S34H") if is_hexagonal else LIFE
        cells = Cells(drawn(soup["rle"].rstrip("!")))
        found = {symmetry_of(each, rule).name for each in (cells, cells.transformed("flip_x"))}
        assert soup["symmetry"] in found
    assert len(named) >= 32
