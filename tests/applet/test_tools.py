"""Pointing at objects, highlights, advancing and rewinding cells, and checking constructions."""

import pytest

import pylife
from tests.applet.driver import Driver, Refused

GLIDER = pylife.parse("bo$2bo$3o!")
BLOCK, BLINKER = pylife.parse("2o$2o!"), pylife.parse("3o!")


def showing(pattern):
    """Close up, and with the cells where the pattern has them."""
    applet = Driver(pattern.to_text())
    assert applet.cells == set(pattern)
    applet.do("view.set_zoom", zoom=3)
    return applet


def point(applet, cell):
    applet.host.sessions[1].viewport.look_at(*cell, 8)
    applet.do("file.view")
    applet.do("object.point", **applet.at(cell))
    return applet.status["pointed"]


def legend(applet):
    return [shape["text"] for shape in applet.picture["shapes"] if shape["kind"] == "text"]


def highlighted(applet):
    plain = tuple(applet.picture["states"][1])
    return {cell for cell, colour in applet.colours.items() if tuple(colour) != plain}


def test_the_object_near_the_pointer_is_named_and_followed_until_it_is_destroyed():
    applet = showing(GLIDER | BLOCK(12, 13) | BLINKER(30, 0))
    assert point(applet, (20, 30)) is None
    blinker = point(applet, (31, 1))
    assert (blinker["slug"], blinker["oscillates"]) == ("blinker", True)
    glider = point(applet, (1, 0))
    assert glider["text"] == (
        "Glider: a spaceship with period 4, moving at c/4 diagonal, heading south-east."
    )
    applet.do("time.step", generations="8")
    assert applet.status["pointed"]["corners"] == [[x + 16, y + 16] for x, y in glider["corners"]]
    applet.do("time.step", generations="60")
    assert applet.status["pointed"] is None


@pytest.mark.parametrize("change", ["edit.toggle", "time.undo", "time.reset"])
def test_nothing_outlasts_its_board(change):
    applet = showing(BLOCK)
    applet.drag("draw", (9, 9))
    applet.do("time.step", generations="1")
    applet.drag("draw", (9, 9))
    point(applet, (0, 0))
    applet.do("highlight.copies", of="object")
    check = applet.send("check.conduit")
    applet.do(change)
    assert (applet.status["pointed"], applet.status["highlighted"]) == (None, None)
    assert (legend(applet), applet.replies[check]["stopped"]) == ([], True)


def test_what_the_window_or_a_grid_cuts_is_not_named():
    blocks = pylife.Pattern((x + dx, y) for x in range(0, 900, 3) for dx in (0, 1) for y in (0, 1))
    with pytest.raises(Refused, match="too large"):
        point(showing(blocks), (450, 0))
    across_the_edge = "#CXRLE Pos=-10,0\nx = 20, y = 2, rule = B3/S23:T20,20\n2o17bo$2o17bo!"
    with pytest.raises(Refused, match="too near the torus's edge"):
        point(Driver(across_the_edge), (-9, 0))


def test_the_cursor_points_too_and_what_is_active_is_named_for_one_generation():
    applet = showing(pylife.parse("b2o$2o$bo!"))
    applet.do("object.point")
    assert applet.status["pointed"]["text"] == "R-pentomino: 5 cells, not seen to repeat."
    applet.do("time.step", generations="1")
    assert applet.status["pointed"] is None


@pytest.mark.wide
@pytest.mark.parametrize("slug", ["gosper-glider-gun", "pentadecathlon", "pulsar", "hwss"])
@pytest.mark.parametrize("generation", [0, 7, 11])
def test_any_part_names_the_whole_wherever_it_is(slug, generation):
    pattern = pylife.from_catalog(slug)[generation](10**9, 0)
    applet = showing(pattern | BLOCK(-(10**9), 0))
    cells = sorted(pattern)
    assert point(applet, cells[len(cells) // 3])["slug"] == slug


def test_copies_are_counted_and_hidden_until_they_are_found_again():
    gliders = GLIDER | GLIDER[1](10, 0) | GLIDER("flip_x", -10, 10)
    applet = showing(gliders | BLOCK(0, 20))
    point(applet, (1, 0))
    applet.do("highlight.copies", of="object")
    assert (legend(applet), highlighted(applet)) == (["Matches", "3 copies"], set(gliders))
    applet.do("time.step", generations="3")
    assert (applet.status["highlighted"]["isDue"], legend(applet)) == (True, [])
    applet.do("highlight.follow")
    assert not applet.status["highlighted"]["isDue"]
    assert highlighted(applet) == set(gliders[3])
    applet.drag("select", (-1, 19), (2, 22))
    applet.do("highlight.copies", of="selection")
    assert (legend(applet), highlighted(applet)) == (["Matches", "1 copy"], set(BLOCK(0, 20)))


def test_periods_stay_while_the_oscillator_does():
    applet = showing(BLINKER | GLIDER(-12, -12))
    with pytest.raises(Refused, match="Only the cells of an oscillator"):
        applet.do("highlight.periods", of="selection")
    point(applet, (1, 0))
    applet.do("highlight.periods", of="object")
    applet.do("time.step", generations="5")
    assert applet.status["highlighted"]["text"] == "1 cell of period 1 and 4 cells of period 2."
    assert (legend(applet), highlighted(applet)) == (["Period", "1", "2"], {*BLINKER, *BLINKER[1]})
    applet.do("time.step", generations="45")
    assert (applet.status["highlighted"], legend(applet)) == (None, [])


def test_the_selection_advances_alone_out_of_its_box_and_takes_nothing_along():
    rest = BLOCK(4, 4) | BLINKER(20, 0)
    applet = showing(GLIDER | rest)
    applet.drag("select", (0, 0), (2, 2))
    for _ in range(27):
        applet.send("phase.advance")
    applet.do("phase.advance")
    assert (applet.cells, applet.generation) == (set(GLIDER[28] | rest), 0)
    applet.do("time.undo")
    assert applet.cells == set(GLIDER[27] | rest)
    with pytest.raises(Refused, match="Select the cells"):
        applet.do("phase.advance")


def test_rewinding_is_an_edit_or_says_why_not():
    applet = showing(GLIDER | BLOCK(20, 0))
    applet.do("phase.rewind", generations="400")
    assert applet.cells == applet.painted == set(GLIDER(-100, -100) | BLOCK(20, 0))
    applet.do("time.undo")
    assert applet.cells == set(GLIDER | BLOCK(20, 0))
    with pytest.raises(Refused, match="would have met"):
        showing(GLIDER | BLOCK(-9, -9)).do("phase.rewind", generations="400")


def test_a_synthesis_is_checked_as_it_was_loaded_and_shows_what_would_have_met():
    met = GLIDER | BLOCK(-9, -9)
    applet = showing(met | BLOCK(10, -9))
    applet.do("time.step", generations="9")
    report = applet.do("check.synthesis")
    assert report["text"] == str((met | BLOCK(10, -9)).synthesis())
    with pytest.raises(Refused, match="not on the board"):
        applet.do("check.show", sight=0)
    applet.do("time.go_to", generation=report["sights"][0]["generation"])
    applet.do("check.show", sight=0)
    assert highlighted(applet) == set(met)


@pytest.mark.wide
def test_the_board_does_not_wait_for_a_conduit_whose_output_is_then_marked():
    snark = pylife.from_catalog("snark")
    applet = showing(snark)
    check = applet.send("check.conduit")
    applet.do("time.step", generations="1")
    assert check not in applet.replies
    (sight,) = applet.do("check.conduit")["sights"]
    assert sight["label"] == "Go to generation 82: a glider heading south-west"
    applet.do("time.go_to", generation=sight["generation"])
    applet.do("check.show", sight=0)
    assert highlighted(applet) == set(snark.conduit().outputs[0])
