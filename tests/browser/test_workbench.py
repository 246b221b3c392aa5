"""Opening, editing, saving and sharing, and use by everybody."""

import io

import oracle
import pytest
from PIL import Image
from playwright.sync_api import expect

import pylife
from tests.browser.applet import CLIPBOARD, GLIDER, Applet, fingers

PANELS = ["Edit", "Identify", "Time", "Open", "Share", "Python", "Keys"]
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.png"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def applet(new_page, site):
    applet = Applet.at_home(new_page(permissions=CLIPBOARD), site)
    applet.load(GLIDER)
    return applet


def stored(page):
    return page.evaluate("({ ...localStorage })")


def draw(applet, cell):
    """Draws a cell, and waits until it is stored."""
    before = stored(applet.page)
    applet.canvas.focus()
    applet.press("F2")
    expect(applet.button("Draw")).to_be_visible()
    applet.page.mouse.click(*applet.point(cell))
    applet.until(lambda: cell in applet.cells and stored(applet.page) != before, "a save")
    applet.inside("player.keeper.flush()")


def test_files_open_by_picker_and_by_drop_and_a_guess_can_be_overruled(applet):
    applet.click("Open")
    picker = applet.element.locator("[type=file]")
    picker.set_input_files({"name": "a.cells", "mimeType": "text/plain", "buffer": b"OO\r\nOO\r\n"})
    applet.wait_for("el.population === 4n")
    picker.set_input_files({"name": "b.rle", "mimeType": "text/plain", "buffer": b"999999999999o!"})
    expect(applet.alert).to_contain_text("b.rle: ")
    assert applet.population == 4

    picture = Image.new("L", (5, 5), 255)
    for x, y in oracle.GLIDER:
        picture.putpixel((x + 1, y + 1), 0)
    file = io.BytesIO()
    picture.resize((20, 20), Image.Resampling.NEAREST).save(file, "PNG")
    applet.page.evaluate(DROP, list(file.getvalue()))
    expect(applet.field("pixels a cell")).to_have_value("4")
    assert applet.population == 5
    applet.field("Polarity").select_option("light")
    applet.wait_for("el.population === 20n")
    applet.field("pixels a cell").fill("2")
    applet.press("Enter")
    applet.wait_for("el.population === 80n")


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


def test_by_keyboard_alone(new_page, site):
    applet = Applet.at_home(new_page(reduced_motion=True), site)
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


def test_a_pasted_link_opens_and_is_saved(applet):
    applet.click("Share")
    pattern, link = applet.pattern, applet.copied_by("Copy link")
    applet.load("3o!")
    applet.click("Edit")
    applet.paste(link)
    applet.wait_for(f"el.population === {pattern.population}n")
    applet.wait_for("Object.keys(localStorage).filter((key) => key.includes('work')).length === 3")


def test_downloads_open_again(applet):
    applet.load("#N My: ship?\nx = 0, y = 0, rule = HighLife\n" + GLIDER)
    applet.click("Step", "Share")
    for label, ending in {"RLE": "rle", "Macrocell": "mc", "PNG": "png", "GIF": "gif"}.items():
        name, content = applet.download(label)
        assert name == f"my-ship.{ending}"
        assert pylife.parse(content) == applet.pattern


def test_a_pattern_too_large_for_a_link_is_offered_as_a_file(page, site):
    applet = Applet.at_home(page, site, "#pattern=soup1024")
    applet.click("Reset", "Share", "Copy link")
    expect(applet.remark).to_contain_text("8,000 characters")
    assert pylife.parse(applet.download("Download RLE")[1]) == pylife.from_catalog("soup1024")


def test_work_survives_a_reload_a_link_and_a_second_tab(applet, site):
    page = applet.page
    applet.click("Share")
    link = applet.copied_by("Copy link")
    applet.run("await el.step(8)")
    draw(applet, (-3, -3))
    work, address = applet.pattern, page.url
    page.reload()
    assert (applet.ready().pattern, applet.generation) == (work, 8)

    page.goto(link)
    applet.wait_for("el.generation === 0n")
    draw(applet, (-4, 4))
    page.goto(address)
    applet.wait_for("el.generation === 8n")
    assert applet.pattern == work
    applet.inside("player.keeper.flush()")

    other = page.context.new_page()
    other.goto(address)
    second = Applet(other, site).ready()
    draw(second, (6, -2))
    applet.until(lambda: page.url != other.url)
    page.reload()
    assert applet.ready().pattern == work
    other.reload()
    assert second.ready().cells == set(work) | {(6, -2)}

    other.goto(site.url)
    second.click("Continue")
    second.wait_for("el.generation === 8n && !el.playing && el.population < 9n")
    second.click("Reset")
    assert second.cells == oracle.GLIDER


def test_damage_is_reported_and_what_is_stored_is_left_alone(applet, site):
    page = applet.page
    draw(applet, (-3, -3))
    address, cells = page.url, applet.cells
    page.goto(f"{site.url}index.html#v=1&view=0,0,9,9&cells=H4sIAAAA")
    expect(applet.alert).to_contain_text("link is damaged")
    assert applet.cells == cells

    page.goto(f"{site.url}credits.html")
    page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] += '}'")
    before = stored(page)
    page.goto(address)
    applet.wait_for("el.generation > 20n")
    expect(applet.alert).to_contain_text("saved work is damaged")
    assert stored(page) == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "for (let n = 1 << 22; n; n >>= 1) try { localStorage[n] = ' '.repeat(n) } catch {}",
            "too small",
        ),
        ("Object.defineProperty(self, 'localStorage', { get() { throw new Error() } })", "off"),
    ],
)
def test_storage_that_fails_is_reported_and_not_fatal(page, site, script, cause):
    page.add_init_script(script)
    applet = Applet.at_home(page, site)
    applet.load(GLIDER)
    expect(applet.alert).to_contain_text(cause)
    applet.click("Step", "Open")
    expect(applet.button("New board")).to_be_visible()
    assert applet.cells == oracle.advance(oracle.GLIDER)


def test_a_pinch_while_drawing_draws_nothing(new_page, site):
    applet = Applet.at_home(new_page(phone=True), site)
    applet.load(GLIDER)
    applet.button("Edit").tap()
    x, y = applet.point((-3, 0))
    fingers(applet.page, [(x, y)], [(x, y), (x + 60, y)], [(x - 20, y), (x + 80, y)])
    assert applet.cells == oracle.GLIDER


@pytest.mark.parametrize("phone", [False, True], ids=["desktop, light", "phone, dark"])
def test_every_panel_is_accessible(new_page, site, axe, phone):
    size = {"viewport": {"width": 360, "height": 740}} if phone else {}
    page = new_page(phone=phone, dark=phone, reduced_motion=True, **size)
    applet = Applet.at_home(page, site, "#pattern=r-pentomino")
    page.evaluate("document.getElementById('shelves').remove()")  # the catalog has its own test
    for name in PANELS:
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
