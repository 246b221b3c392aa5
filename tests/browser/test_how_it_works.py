"""The page "How it works", in a real browser and on the real engines."""

import re

import pytest
from playwright.sync_api import expect

import pylife
from tests import oracle

POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
PATIENCE = 120_000
GLIDER = {(x + 1, y + 2) for x, y in oracle.GLIDER}
SMALL_TARGETS = """() => [...document.querySelectorAll("main :is(a, button, select)")]
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML)"""

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".figure text")].map((text) =>
  parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def opened(site, page):
    page.goto(site.url + "how-it-works.html")
    page.locator("#live-figure dd").first.wait_for(timeout=PATIENCE)
    return page


def opened_under_a_policy(site, page):
    def note_refusal(line):
        if "Security Policy" in line.text and line.location["url"]:  # axe's own have no URL
            page.errors.append(line.text)

    site.headers["Content-Security-Policy"] = POLICY
    page.on("console", note_refusal)
    return opened(site, page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, x, y):
    return button(page, f"Cell {x}, {y}")


def shows(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text, timeout=PATIENCE)


def python_found(page, cells):
    """Waits until these are the cells that were read back from the GIF."""
    listed = " ".join(f"({x}, {y})" for x, y in sorted(cells, key=lambda cell: cell[::-1]))
    found = page.locator("#picture-figure .aside").last
    expect(found).to_have_text(listed or "None", timeout=PATIENCE)


def counter(page, name):
    return page.locator(f"#live-figure dt:text-is('{name}') + dd")


def test_the_prose_stands_alone_and_links_the_source(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site.url + "how-it-works.html")
    text = page.locator("main").inner_text()
    assert all(name in text for name in ("Paul Callahan", "Alan Hensel", "Bill Gosper"))
    assert page.locator("main :is(.figure, button):visible").count() == 0
    sections = page.locator(".lessons section").all()
    assert len(sections) == 5
    for section in sections:
        paths = [link.get_attribute("href") for link in section.locator(".source a").all()]
        assert paths
        assert [path for path in paths if not (site.folder / path).is_file()] == []


@pytest.mark.wide
def test_the_figures_follow_the_mouse_and_the_keyboard(site, page, axe):
    opened_under_a_policy(site, page)
    python_found(page, GLIDER)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the GIF").click()
    assert set(pylife.parse(download.value.path().read_bytes())) == GLIDER

    button(page, "Step").click(click_count=3)
    python_found(page, oracle.advance(GLIDER, 3))
    button(page, "Clear").click()
    python_found(page, set())
    cell(page, 2, 3).drag_to(cell(page, 3, 3))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    python_found(page, {(2, 3), (3, 3), (4, 3)})

    shows(page, "#rows-figure .remark", "(3, 3) gets 2 + 2 + 2 = 6.")
    shows(page, "#counts-figure .remark", "from 6 to 5, which reads: alive, with 2 live neighbours")
    button(page, "Follow the cell to the north").click()
    shows(page, "#future-figure .remark", "(3, 2) looks up 6, and is born.")
    page.locator("#boxes-figure svg").click(position={"x": 5, "y": 5})
    shows(page, "#follow-figure", "(-1, -1), which stays dead")
    shows(page, "#quadtree-figure", "85 squares, stored as 10 nodes")

    button(page, "Leap once").click()
    expect(counter(page, "Generation")).to_have_text("4", timeout=PATIENCE)
    expect(counter(page, "Misses")).not_to_have_text("0")
    button(page, "Rewind").click()
    button(page, "Leap once").click()
    expect(counter(page, "Hits")).to_have_text("1", timeout=PATIENCE)
    expect(counter(page, "Misses")).to_have_text("0")
    button(page, "R-pentomino").click()
    shows(page, "#picture-figure", "(3, 2) (4, 2)")
    button(page, "Run").click()
    expect(counter(page, "Collections")).not_to_have_text("0", timeout=PATIENCE)
    button(page, "Pause").click()
    assert axe(page) == []


@pytest.mark.wide
def test_on_a_small_dark_phone_with_the_experiments(site, warm_page, axe):
    page = opened(site, warm_page(phone=True, dark=True, viewport={"width": 360, "height": 740}))
    cell(page, 7, 7).tap()
    cell(page, 2, 2).tap()
    python_found(page, GLIDER ^ {(7, 7), (2, 2)})

    button(page, "Start the race").tap()
    shows(page, "#race-form", "settles at")
    button(page, "Cancel").tap()
    shows(page, "#race-form", "Cancelled.")
    page.locator("#race-form").get_by_label("leaves").select_option("32×32, in WebAssembly")
    button(page, "Start the race").tap()
    shows(page, "#race-form", "Measured on this device")
    results = page.locator("#race-form .panel").all()
    assert len(results) == 2
    for result in results:
        rows = result.locator("tr:has(td:last-child strong) th").all_inner_texts()
        said = result.locator(".remark").inner_text().partition("HashLife was first to")[2]
        assert re.findall(r"\d(?:[\d,]*\d)?", said) == rows != []

    button(page, "Clear").tap()
    page.locator("#reuse-form").get_by_label("Pattern").select_option("Your pattern")
    button(page, "Count and time").tap()
    shows(page, "#reuse-form", "Your board is empty")
    button(page, "Blinker").tap()
    button(page, "Count and time").tap()
    shows(page, "#reuse-form", "Measured on this device")
    shows(page, "#reuse-form", re.compile(r"never hit again\d+\.\d%"))
    assert page.locator("#reuse-form .costs tbody tr").count() == 4
    shows(page, "#reuse-form", re.compile(r"1/32: [1-9]\d+ bytes"))

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate(SMALL_TARGETS) == []
    assert axe(page) == []

    button(page, "Blocks").tap()  # the widest picture, with the smallest cells
    shows(page, "#picture-figure", "12×12 pixels")
    for width in (360, 520, 600, 700, 1024, 1280):
        page.set_viewport_size({"width": width, "height": 740})
        assert 10 <= page.evaluate(SMALLEST_TEXT) < 20, width


@pytest.mark.wide
def test_the_sentences_agree_with_the_figures_for_every_preset(site, warm_page):
    page = opened(site, warm_page())
    hits_in_leap = {"Blinker": 2, "R-pentomino": 0, "Spaceship": 0, "Blocks": 4, "Glider": 2}
    assert page.locator("[data-rows]").count() == len(hits_in_leap) + 1
    button(page, "Leap once").click()  # so that an empty cache shows that a preset has arrived
    expect(counter(page, "Generation")).to_have_text("4", timeout=PATIENCE)
    for preset, hits in hits_in_leap.items():
        button(page, preset).click()
        shows(page, "#live-figure", "The cache is empty, with room for 256 kB.")
        shows(page, "#leap-figure", f"Of these 13 questions, {hits or 'none'} ")
        assert page.locator("#leap-figure .hit").count() == hits
        example = re.search(r"×\d+(?= means)", page.locator("#quadtree-figure").inner_text())[0]
        assert example in page.locator("#quadtree-figure .shared").all_text_contents()

        button(page, "Leap once").click()
        expect(counter(page, "Generation")).to_have_text("4", timeout=PATIENCE)
        hits, misses = (int(counter(page, name).inner_text()) for name in ("Hits", "Misses"))
        assert hits > misses > 0  # "even the first leap has many hits"
        shows(page, "#live-figure", f"The last leap took {hits} hits and {misses} misses.")
        button(page, "Rewind").click()
        button(page, "Leap once").click()
        shows(page, "#live-figure", "The last leap was a single hit.")
    button(page, "Clear").click()
    shows(page, "#live-figure", "No cell is alive")
    shows(page, "#leap-figure", "12 are hits")


@pytest.mark.wide
def test_a_python_that_cannot_start_says_so_and_can_be_tried_again(site, page):
    with site.override("*.wasm", status=404):
        page.goto(site.url + "how-it-works.html")
        shows(page, "#python", "Python could not start")
        button(page, "Start the race").click()
        shows(page, "#race-form", "Python could not start")
    button(page, "Try again").click()
    python_found(page, GLIDER)
    expect(page.locator("#python")).to_be_empty()
