import random
from collections import Counter
from functools import reduce
from operator import or_

import pytest

import pylife
from pylife import Pattern, PatternError, from_catalog, parse
from pylife.engines import envelope
from pylife.library import tools
from pylife.tree import TRANSFORMS

GLIDER, BLOCK, BLINKER = parse("bo$2bo$3o!").at_origin(), from_catalog("block"), parse("3o!")
GUN = from_catalog("gosper-glider-gun")
FAR = 10**30


def union(patterns):
    return reduce(or_, patterns)


def scattered(pattern, period, seed):
    """Copies in every orientation and phase, at random places, some across leaves' edges."""
    rng = random.Random(seed)
    forms = [pattern[phase](turn) for phase in range(period) for turn in TRANSFORMS]
    return [
        form(200 * index + rng.randrange(64) - 3000, rng.randrange(-200, 200))
        for index, form in enumerate(forms)
    ]


# objects


def test_the_objects_of_ash_are_those_of_its_census():
    ash = from_catalog("r-pentomino")[1500]
    objects = ash.objects()
    assert union(objects) == ash
    assert Counter(each.identify().apgcode for each in objects) == ash.census()
    assert {each.generation for each in objects} == {1500}


@pytest.mark.parametrize(
    ("slug", "period"), [("pentadecathlon", 15), ("queen-bee-shuttle", 30), ("hwss", 4)]
)
def test_an_object_is_one_in_each_phase(slug, period):
    for phase in range(period):
        whole = from_catalog(slug)[phase]
        assert (whole | BLOCK(0, 22)).objects() == [whole, BLOCK(0, 22)]


def test_a_gun_is_one_object_beside_its_gliders():
    for generation in range(120, 150, 7):
        objects = GUN[generation].objects()
        assert union(objects) == GUN[generation]
        others = [each for each in objects if each.identify().name != "Glider"]
        assert [each.identify().kind for each in others] == ["gun"]


def test_touching_still_lifes_are_split_where_a_census_would_split_them():
    assert len(parse("2ob2o$2ob2o!").objects()) == 2
    assert len(parse("2o$2o2$4o$o2bo!").objects()) == 1


def test_the_objects_of_a_boiling_soup_add_up_to_it():
    soup = pylife.hashsoup("k_1")[40]
    objects = soup.objects()
    assert union(objects) == soup
    assert sum(each.population for each in objects) == soup.population


def test_objects_far_apart_cost_nothing_for_the_gap():
    assert (GLIDER | GLIDER(FAR, FAR)).objects() == [GLIDER, GLIDER(FAR, FAR)]
    assert Pattern().objects() == []


def test_too_many_cells_to_split_are_refused():
    with pytest.raises(PatternError, match="at most 2,000,000 can be split up"):
        GUN[10**9].objects()


# match and replace


@pytest.mark.parametrize(("wanted", "period"), [(GLIDER, 4), (BLINKER, 2), (GUN, 3)])
def test_match_finds_each_orientation_and_phase(wanted, period):
    copies = scattered(wanted, period, seed=period)
    found = (union(copies) | BLOCK(0, 900)).match(wanted)
    assert len(found) == len(copies)
    assert set(found) == set(copies)


def test_match_finds_an_object_wider_than_a_leaf():
    wide = BLOCK | BLOCK(150, 70) | BLINKER(30, 100)
    copies = [wide(0, 0), wide[1]("rcw", 1000, 5)]
    assert set((union(copies) | (wide - BLOCK(150, 70))(0, 500)).match(wide)) == set(copies)


def test_only_what_stands_free_is_a_copy():
    assert len(parse("2ob2o$2ob2o!").match(BLOCK)) == 2
    assert parse("2o$2o$2b2o$2b2o!").match(BLOCK) == []
    assert [from_catalog("pulsar")[phase].match(BLINKER) for phase in range(3)] == [[], [], []]


def test_a_wall_that_will_change_a_copy_spoils_it():
    walled = parse("x = 0, y = 0, rule = LifeHistory\n2AF7.2A.F$2A8.2A!")
    assert walled.match(BLOCK) == [BLOCK.at_origin()(10, 0)]


def test_what_would_list_a_giant_is_refused():
    giant = GUN[30 << 30]
    with pytest.raises(PatternError, match="One or the other must be at most 200,000"):
        giant.replace(GLIDER, giant)
    giant, cell = giant.with_rule("B2/S34H"), Pattern([(0, 0)], "B2/S34H")
    for tool in (giant.canonical, lambda: cell.match(giant), lambda: cell.replace(cell, giant)):
        with pytest.raises(PatternError, match="at most 1,000,000 can be turned"):
            tool()


def test_match_lists_copies_in_reading_order_however_far_apart():
    copies = [GLIDER(FAR, -FAR), GLIDER(-FAR, 0), GLIDER(7, 0)]
    assert union(copies).match(GLIDER) == copies


def test_replace_follows_the_tree_where_match_cannot_list():
    stream = GUN[30 << 30]
    with pytest.raises(PatternError, match="at most 200,000 can be listed"):
        stream.match(GLIDER)
    assert stream.replace(GLIDER, Pattern()) == GUN


def test_replace_turns_the_new_pattern_as_the_copy_is_turned():
    eater, new = from_catalog("eater-1"), Pattern([(0, 0), (5, 1), (9, 9)])
    for turn in TRANSFORMS:
        whole = eater(turn, 40, -3) | BLOCK(100, 100)
        assert whole.replace(eater, new) == new(turn, 40, -3) | BLOCK(100, 100)


def test_replace_keeps_the_phase_of_what_repeats_and_only_of_that():
    assert GLIDER[1].replace(GLIDER, GLIDER(10, 10)) == GLIDER[41]
    assert GLIDER[1].replace(GLIDER, Pattern([(1, 1)])) == Pattern([(1, 1)])


def test_what_is_looked_for_must_be_a_pattern_in_the_same_rule():
    with pytest.raises(TypeError, match=r"pylife\.parse"):
        GUN.match("bo$2bo$3o!")
    with pytest.raises(PatternError, match="no live cells"):
        GUN.match(Pattern())
    with pytest.raises(PatternError, match="B36/S23"):
        GUN.match(GLIDER.with_rule("B36/S23"))


def test_more_copies_than_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(tools.matching, "MAX_OBJECTS", 3)
    with pytest.raises(PatternError, match="There are 4 copies"):
        GUN[120].match(GLIDER)


@pytest.mark.parametrize(
    ("text", "rule"),
    [("2o$2o!", "LifeHistory"), ("2A$2B!", "/2/3"), ("bo$2bo$3o!", "B3/S23:T400,400")],
)
def test_the_tools_work_in_other_rules(text, rule):
    one = parse(f"x = 0, y = 0, rule = {rule}\n{text}").at_origin()
    copies = [one, one("rcw", 50, 30)[1].with_generation(0)]
    whole = union(copies)
    assert whole.objects() == whole.match(one) == copies
    assert not whole.replace(one, Pattern(rule=one.rule))


def test_an_asymmetric_rule_allows_only_its_own_turns():
    ship = Pattern([(0, 0), (1, 0), (0, 3)], "B2/S34H")
    assert ship("flip_x").canonical() != ship.canonical() == ship("swap_xy").canonical()


def test_b0_keeps_to_its_background():
    start = Pattern([(0, 0)], "B02/S13") | Pattern([(40, 9)], "B02/S13")
    assert start[2] == start != start[1]
    for count in (1, 2, 5):
        assert start[9].rewind(count) == start[9 - count]
        assert start[count].match(start[:20, :]) == start[count].objects()
        assert len(start[count].objects()) == 2
    assert start.rewind(1).generation == 1


# envelope


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H", "345/2/4", "B03/S23", "B3/S23:T40,40"])
def test_the_envelope_is_the_union_of_the_generations(rule):
    soup = Pattern(pylife.hashsoup("k_2"), rule)
    for count in (0, 1, 37):
        expected = {cell for generation in range(count + 1) for cell in soup[generation]}
        assert set(soup.envelope(count)) == expected


def test_the_envelope_of_a_long_flight():
    per_period = GLIDER.envelope(44).population - GLIDER.envelope(40).population
    expected = GLIDER.envelope(40).population + per_period * (FAR - 10)
    assert GLIDER.envelope(4 * FAR).population == expected


def test_the_envelope_of_an_oscillator_is_found_without_running_it_for_ever():
    blinker = BLINKER.with_rule("B3/S23:T20,20")
    assert blinker.envelope(FAR) == blinker | blinker[1]


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("/2/3", "2A$2B!"),
        ("B3/S23:T0,8", "bo$2bo$3o!"),
        ("B3/S23:T12,9", "bo$2bo$3o!"),
        ("B3/S23:K12*,9", "bo$2bo$3o!"),
        ("LifeHistory:T12,9", ".A$2.A$3A2.D!"),
        ("R1,C0,S2-3,B3", "bo$2bo$3o!"),
    ],
)
def test_the_envelope_of_a_ship_in_a_rule_with_no_history(rule, text):
    now = ship = parse(f"x = 3, y = 3, rule = {rule}\n{text}")
    expected = set()
    for count in range(75):
        expected, now = expected | set(now), now[1]
        if count % 7 < 2:
            assert set(ship.envelope(count)) == expected
    far = 10**12
    whole = ship.envelope(far)
    assert all(cell in whole for cell in {*expected, *ship[far], *ship[far // 3]})


def test_an_endless_envelope_is_refused(monkeypatch):
    monkeypatch.setattr(envelope, "_GENERATIONS_TO_FIND_A_REPEAT", 16)
    with pytest.raises(PatternError, match="does not soon repeat is 100,000 generations"):
        GUN.with_rule("B3/S23:T0,200").envelope(FAR)


# rewind


def test_rewinding_undoes_advancing():
    start = union(from_catalog(s)(90 * i, 0) for i, s in enumerate(["lwss", "pulsar", "glider"]))
    for count in (0, 1, 7, FAR + 1):
        earlier = start[count + 3].rewind(count)
        assert (earlier, earlier.generation) == (start[3], 3)


def test_the_count_stops_at_zero_but_the_cells_go_on():
    earlier = GLIDER[2].rewind(10)
    assert (earlier, earlier.generation) == (GLIDER(-2, -2), 0)


def test_rewinding_leaves_marks_where_they_are():
    earlier = parse("x = 0, y = 0, rule = LifeHistory\n.A$2.A$3A7.D!").rewind(4)
    assert set(earlier.states()) == {*GLIDER(-1, -1).states(), (10, 2, 4)}


def test_rewinding_stops_at_a_meeting_and_names_it():
    pair = GLIDER(20, 20) | BLOCK.at_origin()
    most = max(n for n in range(100) if (GLIDER(-80, -80)[400 - n] | BLOCK.at_origin())[n] == pair)
    assert pair.rewind(most)[most] == pair
    with pytest.raises(PatternError, match=rf"\(0, 0\) and \(20, 20\) would have met {most + 1} "):
        pair.rewind(1000)


def test_only_what_repeats_can_be_rewound():
    with pytest.raises(PatternError, match=r"at \(50, 0\) does not repeat"):
        (GLIDER | from_catalog("r-pentomino").at_origin()(50, 0)).rewind(1)
    with pytest.raises(PatternError, match="is a gun"):
        GUN.rewind(1)


# canonical


@pytest.mark.parametrize("pattern", [GLIDER, GUN, BLOCK, GUN[10**7], Pattern()])
def test_all_turns_and_shifts_have_one_canonical_form(pattern):
    forms = {pattern(turn, 7, -FAR).canonical() for turn in TRANSFORMS}
    assert len(forms) == 1
    assert forms <= {pattern(turn).at_origin() for turn in TRANSFORMS}


def test_different_shapes_keep_different_canonical_forms():
    assert GLIDER.canonical() != GLIDER[1].canonical()


def test_walls_have_a_say_in_the_canonical_form():
    walled = parse("x = 0, y = 0, rule = LifeHistory\n2A4.F$2A2.D!")
    assert len({walled(turn, 5, 9).canonical() for turn in TRANSFORMS}) == 1


@pytest.mark.parametrize("turn", TRANSFORMS)
def test_a_script_turns_with_the_canonical_form(turn):
    fed = parse("x = 3, y = 3\nbo$2bo$3o!\n[[ PASTET 2 PASTE 2o$2o! 20 0 ]]")(turn, 5, 7)
    assert fed.canonical().play(4).canonical() == fed.play(4).canonical()
