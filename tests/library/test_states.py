"""Patterns with states and marks."""

import operator
import pickle

import pytest
from oracle import GLIDER

from pylife import Pattern, PatternError, Rule, parse
from tests.formats.samples import BLINK, IN_BLINK, MARKED, STAR_WARS, WALLED, whole

PLAIN = Pattern(GLIDER)


def row(runs, rule="LifeHistory"):
    return parse(f"x = 0, y = 0, rule = {rule}\n{runs}!")


def test_a_marked_pattern_counts_as_its_live_cells():
    marked = parse(MARKED)
    assert (marked.rule, marked.rulestring) == (Rule.parse("Life"), "LifeHistory")
    assert (marked.population, set(marked), marked.bounding_box) == (5, GLIDER, (0, 0, 3, 3))
    assert ((0, 0) in marked, bool(row("BD"))) == (False, False)
    assert len({marked, PLAIN}) == 1
    assert parse(WALLED) != PLAIN
    assert list(marked.states())[:3] == [(0, 0, 2), (1, 0, 1), (2, 0, 4)]


def test_with_other_states_every_cell_counts():
    ships = parse(STAR_WARS)
    assert (ships.population, ships.rule.states, (2, 0) in ships) == (6, 4, True)
    assert row("AB", "/2/3") != row("BA", "/2/3")


def test_marks_ride_along():
    marked = row("DC.F")
    assert list(marked.at_origin().states()) == [(-1, 0, 4), (0, 0, 3), (2, 0, 6)]
    assert list(marked("rcw", 1, 0).states()) == [(1, 0, 4), (1, 1, 3), (1, 3, 6)]
    assert whole(marked[:2, :]) == whole(row("DC"))
    assert whole(row("C" + "." * 200 + "D")[:, :]) == whole(row("C200.D"))
    assert whole(row("DC")[1]) == whole(row("2D").with_generation(1))


def test_a_change_of_rule():
    trailed = PLAIN.with_rule("LifeHistory")[4]
    assert trailed == PLAIN[4]
    assert {state for _, _, state in trailed.states()} == {1, 2}
    assert whole(trailed.with_rule(trailed.rule)) == whole(PLAIN[4])
    assert whole(Pattern(trailed)) == whole(PLAIN(1, 1))
    assert whole(row("DGHF", "LifeSuper").with_rule("LifeHistory")) == whole(row("DA.F"))
    assert whole(row("ABC", "/2/4").with_rule("/2/3")) == whole(row("A2B", "/2/3"))
    assert whole(row("AB", "/2/4").with_rule("LifeHistory")) == whole(row("2A"))
    assert parse(IN_BLINK + BLINK).with_rule("Blink:T9,9").rulestring == "Blink:T9,9"


@pytest.mark.parametrize("combine", [operator.or_, operator.and_, operator.sub, operator.xor])
def test_combining_chooses_places_as_sets_do(combine):
    pairs = (row("CDEB"), row("2b2o", "Life")), (row("ABC", "/2/4"), row(".CCB", "/2/4"))
    for one, other in (*pairs, *(pair[::-1] for pair in pairs)):
        assert set(combine(one, other)) == combine(set(one), set(other))


def test_combining_keeps_states_and_marks():
    assert whole(row("b2o", "Life") | row("CDEBF")) == whole(row("C2ABF"))
    assert whole(row("2B") | row("DF")) == whole(row("BF"))
    assert whole(row("CDE") - row("o", "Life")) == whole(row(".DE"))
    assert whole(row("AB", "/2/4") | row(".CC", "/2/4")) == whole(row("ABC", "/2/4"))
    with pytest.raises(PatternError, match="cannot be combined"):
        PLAIN | PLAIN.with_rule("B3/S23:T20,20")


def test_a_turn_moves_the_cells_and_leaves_the_rule():
    hexagonal = row("2o", "B2/S34H")
    assert (hexagonal("flip_x").rule, set(hexagonal("flip_x"))) == (
        hexagonal.rule,
        {(0, 0), (-1, 0)},
    )
    assert hexagonal("flip")[3] == hexagonal[3]("flip")
    assert hexagonal("flip_x")[1] != hexagonal[1]("flip_x")


@pytest.mark.parametrize("text", [MARKED, STAR_WARS, IN_BLINK + BLINK, "#C [[ ZOOM 4 ]]\n3o!"])
def test_pickles_hold_everything(text):
    pattern = parse(text)(5, 0)[1]
    back = pickle.loads(pickle.dumps(pattern))
    assert (whole(back), back._document.script) == (whole(pattern), pattern._document.script)
    assert parse(back._repr_png_()).population
