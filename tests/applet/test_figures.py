"""The Figure dialog's commands."""

import io
import json

import pytest
from PIL import Image

from pylife.drawing.themes import THEMES
from tests.applet.driver import Driver, Refused
from tests.drawing.dots import coloured_dots
from tests.drawing.readers import frames_of, texts_of

AS_ON_SCREEN = {"area": "screen", "caption": ""} | dict.fromkeys(
    ["size", "theme", "colours", "grid"]
)
FILM = {"format": "gif", "frames": None, "step": "", "fps": None, "fromStart": False}


def unpacked(message):
    line, _, rest = message.partition(b"\n")
    picture, planes = json.loads(line), io.BytesIO(rest)
    layers = [
        ([planes.read(length) for length in layer["lengths"]], layer["palette"])
        for layer in picture["layers"]
    ]
    return picture, coloured_dots(layers, picture["layout"])


def still(applet, **changes):
    return unpacked(applet.do("figure.still", figure=AS_ON_SCREEN | changes))


def plan(applet, figure=None, **changes):
    figure = AS_ON_SCREEN | {"size": [64, 48]} | (figure or {})
    return applet.do("figure.plan", figure=figure, film=FILM | changes, records=True)


@pytest.mark.parametrize("density", [1, 2.625])
@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H", "B3/S23:T30,20"])
def test_a_figure_of_the_screen_is_the_screens_frame(rule, density):
    applet = Driver(f'#C [[ LABEL 0 -3 16 "Hi" ]]\nx = 3, y = 3, rule = {rule}\nbo$2bo$3o!')
    applet.do("view.resize", width=641, height=479, density=density)
    applet.do("display.choose", colouring=None, theme="Fire", lines=True)
    applet.do("view.zoom", by=-0.4, x=100, y=77)
    applet.do("time.step", generations="3")
    picture, colours = still(applet)
    assert (picture["layout"], picture["shapes"]) == (applet.layout, applet.picture["shapes"])
    assert colours == applet.colours


def test_colours_that_the_screen_lacks_are_replayed_and_the_board_is_left_alone():
    applet = Driver()
    applet.do("time.go_to", generation="200")
    before = applet.status, applet.picture
    _, colours = still(applet, theme="Fire", area="pattern")
    assert {THEMES["Fire"].alive, THEMES["Fire"].dead} <= set(colours.values())
    assert (applet.status, applet.picture) == before


def test_a_selection_is_the_view_and_a_caption_is_text():
    applet = Driver()
    with pytest.raises(Refused, match="Nothing is selected"):
        still(applet, area="selection")
    applet.drag("select", (0, 0), (1, 2))
    assert still(applet, area="selection", size=[20, 30])[0]["layout"]["block"] == 10
    svg = applet.do("figure.still", figure=AS_ON_SCREEN | {"caption": "<b>"}, as_svg=True)
    assert texts_of(svg) == ["<b>"]


def test_a_gif_follows_the_script_from_its_beginning():
    applet = Driver("#C [[ ZOOM 8 GPS 5 STOP 3 ]]\nbo$2bo$3o!")
    applet.do("time.step", generations="3")
    facts = plan(applet, fromStart=True)
    assert facts == {"size": [64, 48], "frames": 4, "fps": 5, "generations": ["0", "3"]}
    for index in range(4):
        applet.do("figure.frame", index=index)
    assert [duration for _, duration in frames_of(applet.do("figure.finish"))] == [200] * 4


def test_an_animation_follows_a_ship_if_the_screen_does():
    applet = Driver()
    assert plan(applet)["frames"] == 120
    applet.do("view.follow", on=True)
    facts = plan(applet, {"size": None})
    assert (facts["frames"], facts["size"]) == (4, [640, 480])


def test_a_webp_is_made_of_the_pages_stills():
    applet = Driver()
    plan(applet, format="webp", frames=2, fps=30)
    for colour in ("red", "blue"):
        Image.new("RGB", (64, 48), colour).save(file := io.BytesIO(), "WEBP", lossless=True)
        applet.do("figure.add_webp", file.getvalue())
    shown = [(each.getpixel((63, 47)), ms) for each, ms in frames_of(applet.do("figure.finish"))]
    assert shown == [((255, 0, 0), 33), ((0, 0, 255), 34)]


def test_cancelling_drops_the_animation_and_not_the_boards_work():
    applet = Driver()
    plan(applet, frames=9)
    frame, step = applet.send("figure.frame", index=0), applet.send("time.step", generations="4")
    applet.do("figure.cancel")
    while step not in applet.replies:
        applet.host.work()
    assert (applet.replies[frame]["stopped"], applet.generation) == (True, 4)
    with pytest.raises(Refused, match="Try again"):
        applet.do("figure.finish")
