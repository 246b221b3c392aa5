"""Editing, identifying and the graph, and use by everybody."""

import oracle
import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, fingers

PANELS = ["Edit", "View", "Identify", "Time", "Open", "Share", "Python", "Search", "Keys"]


@pytest.fixture
def applet(home):
    applet = home()
    applet.load(GLIDER)
    return applet


def test_select_cut_paste_and_undo_all_the_way_back(applet):
    applet.click("Edit", "Select")
    applet.drag((-1, -1), (3, 3))
    assert pylife.parse(applet.copied_by("Cut")) == pylife.parse(GLIDER)
    assert applet.cells == set()
    applet.page.mouse.move(*applet.point((6, 5)))
    applet.press("Control+v")
    expect(applet.button("Place")).to_be_visible()
    applet.page.mouse.click(*applet.point((6, 5)))
    assert applet.cells == {(x + 5, y + 4) for x, y in oracle.GLIDER}
    applet.click("Random")
    applet.wait_for("el.population > 20n")
    applet.press(*["Control+z"] * 4)
    expect(applet.page.locator("#now-name")).to_have_text("Wick stretcher")
    assert applet.page.url.endswith("#pattern=wickstretcher")
    applet.click("Redo")
    assert applet.cells == oracle.GLIDER


def test_drawing_on_a_running_board_shows_at_once(applet):
    applet.load("2o$2o!")
    applet.click("Run", "Edit")
    start, end = applet.point((5, 5)), applet.point((7, 5))
    applet.page.mouse.move(*start)
    applet.page.mouse.down()
    applet.page.mouse.move(*end)
    assert {(5, 5), (6, 5)} <= applet.painted
    applet.page.mouse.up()
    applet.wait_for(f"el.generation > {applet.generation + 2}n && el.population === 7n")


def test_by_keyboard_alone(home):
    applet = home(reduced_motion=True)
    applet.load("2o$2o!")
    focused = "return el.shadowRoot.activeElement?.tagName"
    applet.until(lambda: applet.press("Tab") or applet.run(focused) == "CANVAS")
    applet.press("F2")
    expect(applet.button("Draw")).to_be_visible()
    applet.press(*["ArrowDown"] * 4, "d", "ArrowRight", "d", "ArrowRight", "d")
    spoken = applet.element.locator(".spoken")
    expect(spoken).to_have_text("3, 5: alive.")
    applet.press("Shift+ArrowLeft", "Shift+ArrowLeft")
    expect(spoken).to_contain_text("3 by 1 selected")
    applet.press(">", "ArrowRight", "Escape", "s")
    expect(spoken).to_contain_text("Paused at generation 0, with 7 live cells")
    assert applet.cells - {(0, 0), (0, 1), (1, 0), (1, 1)} == {(3, 4), (3, 5), (3, 6)}
    applet.press("?")
    expect(applet.element.get_by_role("dialog")).to_contain_text("Run or pause")
    applet.press("Escape", "Tab")
    assert applet.run(focused) == "BUTTON"


def test_downloads_open_again(applet):
    applet.load("#N My: ship?\nx = 0, y = 0, rule = HighLife\n" + GLIDER)
    applet.click("Step", "Share")
    for label, ending in {"RLE": "rle", "Macrocell": "mc", "PNG": "png", "GIF": "gif"}.items():
        name, content = applet.download(label)
        assert name == f"my-ship.{ending}"
        assert pylife.parse(content) == applet.pattern


@pytest.mark.wide
def test_a_pattern_too_large_for_a_link_is_offered_as_a_file(home):
    applet = home("#pattern=soup1024", reduced_motion=True)
    applet.click("Reset", "Share", "Copy link")
    expect(applet.remark).to_contain_text("8,000 characters")
    assert pylife.parse(applet.download("Download RLE")[1]) == pylife.from_catalog("soup1024")


def test_a_pinch_while_drawing_draws_nothing(home):
    applet = home(phone=True)
    applet.load(GLIDER)
    applet.button("Edit").tap()
    x, y = applet.point((-3, 0))
    fingers(applet.page, [(x, y)], [(x, y), (x + 60, y)], [(x - 20, y), (x + 80, y)])
    assert applet.cells == oracle.GLIDER


@pytest.mark.wide
@pytest.mark.parametrize(
    "phone",
    [False, True],
    ids=["desktop, light", "phone, dark"],
)
def test_every_panel_is_accessible(home, axe, phone):
    size = {"viewport": {"width": 360, "height": 740}} if phone else {}
    applet = home("#pattern=r-pentomino", phone=phone, dark=phone, reduced_motion=True, **size)
    page = applet.page
    page.evaluate("document.getElementById('shelves').remove()")  # the catalog has its own test
    if phone:
        applet.click("More")
    strip = applet.element.locator(".tabs")
    assert strip.evaluate("(tabs) => tabs.scrollWidth <= tabs.clientWidth")
    for name in PANELS:
        if phone and applet.button(name).is_hidden():  # a main tab puts the second row away
            applet.click("More")
        applet.click(name)
        expect(applet.element.locator(".drawer > :not(.drawer-note), dialog").first).to_be_visible()
        if name == "Identify":
            expect(applet.element.locator(".census li")).to_have_count(7)
        assert (name, axe(page)) == (name, [])
        small = applet.run(
            """return [...el.shadowRoot.querySelectorAll("button, select, input, textarea")]
              .map((control) => control.closest("label") ?? control)
              .filter((control) => control.offsetParent)
              .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
              .map((control) => control.outerHTML)"""
        )
        assert small == [] or not phone
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_identify_keeps_no_verdict_that_has_become_untrue(applet):
    verdict, drawer = applet.element.locator(".verdict"), applet.element.locator(".drawer")
    applet.load("2o$o8$8b3o!")
    applet.click("Identify")
    expect(verdict).to_contain_text("Settles after 1 generation")
    applet.click("Step")
    expect(verdict).to_contain_text("period 2")
    expect(drawer).to_contain_text("The board at generation 1:")
    applet.click("Identify generation 0")
    expect(drawer).to_contain_text("The board as it was at generation 0:")
    expect(verdict).to_contain_text("Settles after 1 generation")
    applet.go_to("10^6")
    expect(drawer).to_contain_text("The board at generation 1,000,000:")
    expect(verdict).to_contain_text("period 2")

    applet.click("Edit", "Select")
    applet.drag((7, 9), (11, 9))
    applet.click("Identify")
    expect(verdict).to_contain_text("Blinker")
    applet.click("Step")  # the selection now holds the blinker's middle cell
    expect(drawer).to_contain_text("The selection alone, at generation 1,000,001:")
    expect(verdict).not_to_contain_text("Blinker")
    applet.load(GLIDER)
    expect(verdict).to_contain_text("Glider")
    expect(drawer).to_contain_text("The board at generation 0:")


def test_a_selection_goes_with_its_board(applet):
    applet.click("Edit")
    whole = applet.element.get_by_text("Whole pattern")
    for change in [
        lambda: applet.click("Clear"),
        lambda: applet.click("Undo"),
        lambda: applet.load("3o!"),
        lambda: applet.click("Open", "New board"),
    ]:
        applet.load(GLIDER)
        applet.click("Select all")
        expect(whole).to_be_hidden()
        change()
        expect(whole).to_be_visible()


def test_the_graph_shows_a_range_and_admits_to_samples(applet):
    drawer = applet.element.locator(".drawer")
    applet.load("2o$2o$2b2o$2b2o!")
    applet.run("await el.goTo(10 ** 12)")
    applet.click("Time")
    expect(drawer).to_contain_text("Peak: 8 at generation 0. Every generation is included.")
    heights = applet.element.locator(".band polyline").evaluate_all(
        "(lines) => lines.map((line) => line.points[9].y)"
    )
    assert heights[0] < heights[1] - 20
    assert applet.download("Download CSV")[1].split()[1:3] == [b"0,8,0", b"1,6,0"]

    applet.load("3o9b3o$o13bo$bo11bo!")
    applet.run("await el.goTo(10 ** 12)")
    expect(drawer).to_contain_text("it is only sampled (dashed), every 2,147,483,648 generations")
    expect(applet.element.locator(".band.sampled")).to_have_count(1)


def test_keys_outside_edit_leave_the_selected_cells_alone(applet):
    applet.click("Edit", "Select all", "Time")
    applet.canvas.focus()
    before = applet.point((0, 0))
    applet.press("ArrowRight", "x", ">")
    assert applet.cells == oracle.GLIDER
    assert applet.point((0, 0))[0] < before[0]


def test_stamps_are_found_by_name_and_a_double_click_places_one_and_no_more(applet):
    def stamp(name):
        applet.field("Pattern to stamp").fill(name)
        applet.click("Stamp")
        expect(applet.button("Place")).to_be_visible()

    applet.click("Step", "Edit", "Cut")
    assert (applet.cells, applet.generation) == (set(), 1)
    stamp("r pentomino")
    applet.page.mouse.dblclick(*applet.point((1, 1)))
    assert applet.cells == oracle.R_PENTOMINO

    stamp("The BLOCK")
    applet.page.mouse.move(*applet.point((8, 1)))
    applet.button("Place").dblclick()
    assert (applet.cells > oracle.R_PENTOMINO, applet.population) == (True, 9)

    applet.field("Pattern to stamp").fill("bl")
    applet.click("Stamp")
    expect(applet.remark).to_contain_text('patterns begin with "bl"')
    applet.remark.get_by_role("button").first.click()
    expect(applet.button("Place")).to_be_visible()
