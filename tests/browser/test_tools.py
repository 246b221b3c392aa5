"""The Identify panel's tools, and advancing the selection."""

import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER

TWO_GLIDERS_AND_A_BLINKER = "bo9bo$2bo9bo$3o7b3o8$5b3o!"


def test_point_at_an_object_and_its_copies_follow_a_step(home):
    applet = home()
    applet.load(TWO_GLIDERS_AND_A_BLINKER)
    applet.click("Identify")
    pointed, drawer = applet.element.locator(".pointed"), applet.element.locator(".drawer")
    expect(pointed).to_be_visible()
    applet.page.mouse.move(*applet.point((1, 2)))
    expect(pointed).to_contain_text("heading south-east")
    assert pointed.locator("a[href]").get_attribute("href").endswith("catalog/glider.html")
    applet.click("Highlight copies", "Step")
    expect(drawer).to_contain_text("2 copies")
    applet.load(GLIDER)
    expect(pointed).to_contain_text("Point at an object")
    expect(drawer).not_to_contain_text("2 copies")


@pytest.mark.wide
def test_by_keyboard(home):
    applet = home()
    applet.load(TWO_GLIDERS_AND_A_BLINKER)
    applet.canvas.focus()
    applet.press("o")
    expect(applet.element.locator(".pointed")).to_be_visible()
    applet.until(lambda: applet.inside("player.status.cursor"))
    applet.press(*["ArrowDown"] * 5)
    expect(applet.element.locator(".pointed")).to_contain_text("Blinker: an oscillator")
    applet.click("Edit", "Select all")
    expect(applet.button("Deselect")).to_be_focused()
    applet.press("Control+Space")
    later = set(pylife.parse(TWO_GLIDERS_AND_A_BLINKER)[1])
    applet.until(lambda: applet.cells == later)
    assert applet.generation == 0


@pytest.mark.wide
def test_on_a_phone_a_tap_names_and_a_conduits_output_is_a_button(home, axe):
    size = {"width": 360, "height": 740}
    applet = home("#pattern=snark", phone=True, reduced_motion=True, viewport=size)
    applet.click("Identify")
    applet.element.get_by_text("Check a construction").tap()
    applet.click("Conduit", "Go to generation 82: a glider heading south-west")
    applet.wait_for("el.generation === 82n")
    applet.until(lambda: applet.inside("player.picture.shapes.some((s) => s.text === 'Output')"))
    applet.click("Step", "Step", "Step", "Step")
    applet.wait_for("el.generation === 86n")
    glider = pylife.from_catalog("snark").conduit().outputs[0][4]
    applet.page.touchscreen.tap(*applet.point(min(glider)))
    expect(applet.element.locator(".pointed")).to_contain_text("heading south-west")
    expect(applet.element.locator(".constructions")).to_contain_text("repeat time of 43")
    assert axe(applet.page) == []
