"""The View panel, and that the canvas shows what Python laid out."""

import pytest
from playwright.sync_api import expect

from pylife.drawing.themes import THEMES
from pylife.drawing.viewport import Viewport
from pylife.rules import parse_rule
from pylife.rules.colours import state_colours
from tests.browser.applet import GLIDER
from tests.drawing.dots import middle_of

_PIXELS = """const canvas = el.shadowRoot.querySelector("canvas").getContext("2d");
return argument.map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)])"""


def colours_at(applet, points):
    return [tuple(colour) for colour in applet.run(_PIXELS, [[int(x), int(y)] for x, y in points])]


def colours_of(applet, *cells):
    layout = applet.layout
    return colours_at(applet, [middle_of(cell, layout) for cell in cells])


def test_a_theme_paints_ages_and_the_panel_tells_of_the_pattern(home):
    applet, fire = home(reduced_motion=True), THEMES["Fire"]
    applet.load(f"#N <i>Ship\n#O Guy\n#C <img src=x> Found in 1969.\n{GLIDER}")
    applet.click("View")
    applet.field("Theme").select_option("Fire")
    applet.field("Generations").fill("1")
    applet.click("Forward")
    applet.wait_for("el.generation === 1n")
    assert colours_of(applet, (0, 1), (1, 0), (-2, 0)) == [fire.alive, fire.dead, fire.background]
    applet.page.mouse.move(*applet.point((0, 1)))
    for text in (
        "<i>Ship",
        "By Guy",
        "<img src=x> Found in 1969.",
        "x 0, y 1: alive",
        "Died, from",
    ):
        expect(applet.element.locator(".drawer")).to_contain_text(text)
    expect(applet.field("Run without flashing")).to_be_checked()


@pytest.mark.wide
def test_states_and_hexagons_are_painted_where_the_pointer_finds_them(home):
    applet, rule = home(reduced_motion=True), "12/34/9H"
    applet.load(f"x = 3, y = 3, rule = {rule}\nABC$DEF$GH!")
    applet.inside("player.send('display.choose', { colouring: null, theme: null, lines: false })")
    for pixels in (16, 7, 3):
        applet.inside(f"player.send('view.set_zoom', {{ zoom: Math.log2({pixels}) }})")
        layout = applet.layout
        viewport = Viewport(lambda: True)
        viewport.resize(layout["width"], layout["height"], 1)
        viewport.look_at(1.5, 1.5, pixels)
        assert viewport.layout()["x"] == layout["x"]
        x, y = layout["width"] // 2, layout["height"] // 2
        near = range(-2 * pixels, 2 * pixels)
        points = [(x + dx, y + dy) for dx in near for dy in near]
        states = {(at % 3, at // 3): at + 1 for at in range(8)}
        usual = state_colours(parse_rule(rule))
        expected = [usual[states.get(viewport.cell_at(*point), 0)] for point in points]
        assert set(expected) == set(usual)
        assert colours_at(applet, points) == expected


@pytest.mark.wide
def test_the_choices_outlast_a_reload_and_damaged_ones_are_ignored(home):
    applet = home("#pattern=glider", reduced_motion=True)
    applet.click("View")
    applet.field("Run without flashing").uncheck()
    applet.field("Theme").select_option("Yellow")

    def background():
        return colours_at(applet, [(1, 1)])[0]

    applet.until(lambda: applet.page.evaluate("localStorage['pylife.look']"))
    applet.page.reload()
    applet.ready().until(lambda: background() == THEMES["Yellow"].background)
    applet.click("View")
    expect(applet.field("Theme")).to_have_value("Yellow")
    expect(applet.field("Run without flashing")).not_to_be_checked()
    for damaged in ("{", '{"theme": "Tartan"}'):
        applet.page.evaluate("(text) => { localStorage['pylife.look'] = text }", damaged)
        applet.page.reload()
        applet.ready().click("View")
        expect(applet.field("Colours")).to_contain_text("Automatic: Plain")
        expect(applet.field("Theme")).to_have_value("")
        expect(applet.alert).to_have_count(0)


@pytest.mark.wide
def test_on_a_phone_a_main_tab_puts_more_away_and_its_panel_opens_at_the_top(home):
    applet = home(reduced_motion=True)
    applet.page.set_viewport_size({"width": 360, "height": 740})
    drawer = applet.element.locator(".drawer")
    applet.click("More", "View", "Forward")
    assert drawer.evaluate("(el) => el.scrollTop") > 0
    applet.click("Edit")
    expect(applet.element.get_by_role("button", name="View")).to_be_hidden()
    expect(drawer).to_contain_text("Stamp a pattern")
    assert drawer.evaluate("(el) => el.scrollTop") == 0


@pytest.mark.wide
def test_full_screen_and_running_in_steps_of_any_size(home):
    applet = home("#pattern=glider", reduced_motion=True)
    applet.click("View", "Full screen")
    applet.wait_for("document.fullscreenElement === el")
    applet.click("Leave full screen")
    applet.wait_for("!document.fullscreenElement")
    applet.field("Generations").fill("1,001")
    applet.click("Run in such steps")
    applet.wait_for("el.generation > 2002n")
    applet.click("Pause")
    assert applet.generation % 1001 == 0
