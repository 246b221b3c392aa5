"""Where the view goes by itself, and when it stays where the user put it."""

import oracle
import pytest

from tests.applet.driver import Driver

PARTING_GLIDERS = "3o9b3o$o13bo$bo11bo!"


def view(applet):
    return applet.do("file.view")


@pytest.mark.parametrize("hint", [{}, {"view": "-30 -20 70 50"}])
@pytest.mark.parametrize("zooms", [False, True])
@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("time.reset", {}),
        ("time.go_to", {"generation": "0"}),
        ("time.scrub", {"fraction": 0}),
        ("time.undo", {}),
    ],
)
def test_every_way_back_from_far_finds_the_opening_view(hint, zooms, command, arguments):
    applet = Driver()
    applet.open(PARTING_GLIDERS, **hint)
    opening = view(applet)
    applet.do("time.go_to", generation="10^12")
    assert view(applet) != opening
    if zooms:
        applet.do("view.zoom", by=1)
    applet.do(command, **arguments)
    assert view(applet) == opening


def test_a_jump_part_of_the_way_back_does_not_leave_a_speck():
    applet = Driver(PARTING_GLIDERS)
    applet.do("time.go_to", generation="10^12")
    applet.do("time.go_to", generation="100")
    assert applet.painted == applet.cells


def test_reset_keeps_a_close_up_until_it_is_pressed_again():
    applet = Driver(PARTING_GLIDERS)
    opening = view(applet)
    applet.do("view.zoom", by=1.4, **applet.at((1, 1)))
    close_up = view(applet)
    applet.do("time.step", generations="9")
    applet.do("time.reset")
    assert view(applet) == close_up != opening
    applet.do("time.reset")
    assert view(applet) == opening


@pytest.mark.parametrize("command", ["view.fit", "time.reset"])
@pytest.mark.parametrize("follows", [False, True])
def test_fit_and_reset_find_the_pattern_and_resume_following(command, follows):
    applet = Driver()
    applet.do("view.follow", on=follows)
    applet.do("time.step", generations="400")
    applet.do("view.pan", dx=5000, dy=0)
    assert (applet.painted, applet.status["following"]) == (set(), False)
    applet.do(command)
    assert (applet.painted, applet.status["following"]) == (applet.cells, follows)


def test_reset_returns_to_an_authors_view_and_the_next_pattern_forgets_it():
    applet = Driver()
    applet.do("view.show", view="100 100 40 30")
    chosen = view(applet)
    applet.do("view.fit")
    applet.do("time.reset")
    assert view(applet) == chosen
    applet.open("bo$2bo$3o!")
    applet.do("time.reset")
    assert applet.painted == oracle.GLIDER


def test_cells_can_keep_their_place_from_the_top_as_the_canvas_shrinks():
    applet = Driver()
    applet.do("view.pan", dx=1, dy=1)
    before = applet.at((0, 0))
    applet.do("view.resize", width=640, height=401, density=1, keep_top=True)
    assert applet.at((0, 0)) == pytest.approx(before, abs=1)


@pytest.mark.parametrize(("side", "is_framed"), [(100, True), (1000, False)])
def test_a_small_grid_is_framed_whole(side, is_framed):
    applet = Driver(f"x = 3, y = 1, rule = B3/S23:T{side},{side}\n3o!")
    viewport = applet.host.sessions[1].viewport
    assert (viewport.visible.height >= side) == is_framed
    applet.do("view.set_zoom", zoom=5)
    applet.do("view.fit")
    assert (viewport.visible.height >= side) == is_framed


def test_marks_alone_are_framed_and_are_work():
    applet = Driver("#CXRLE Pos=900,900\nx = 2, y = 1, rule = LifeHistory\n2D!")
    assert applet.painted == {(900, 900), (901, 900)}
    applet.drag("erase", (900, 900))
    assert applet.do("store.save")["work"]
