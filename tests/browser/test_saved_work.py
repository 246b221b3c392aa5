"""Saved work in the page. tests/applet/test_model.py has its rule, under random moves."""

import json
from pathlib import Path

import oracle
import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, Applet

VERSION_1 = Path(__file__).parent.parent / "applet/local-storage-1.json"
FILL_STORAGE = "for (let n = 1 << 22; n; n >>= 1) try { localStorage[n] = ' '.repeat(n) } catch {}"
HEAR_ERRORS = "self.heard = []; el.addEventListener('error', (e) => heard.push(e.detail.message))"


@pytest.fixture
def applet(home):
    applet = home()
    applet.load(GLIDER)
    return settled(applet)


def settled(applet):
    """Waits until all that Python has been told is stored."""
    applet.inside("player.send('file.view').then(() => player.backup.flush())")
    return applet


def stored(page):
    return page.evaluate("({ ...localStorage })")


def populations(applet):
    entries = stored(settled(applet).page)
    labels = (entry.partition("\n")[0] for key, entry in entries.items() if ".work." in key)
    return sorted(int(json.loads(label)["population"]) for label in labels)


def draw(applet, *cells):
    applet.canvas.focus()
    applet.press("F2")
    expect(applet.button("Draw")).to_be_visible()
    for cell in cells:
        applet.page.mouse.click(*applet.point(cell))
    settled(applet)


def reloaded(applet):
    settled(applet).page.reload()
    return applet.ready()


def rows(applet):
    return applet.element.locator(".saved li")


def import_file(applet, content):
    with applet.page.expect_file_chooser() as chooser:
        applet.click("Import…")
    chooser.value.set_files({"name": "w.json", "mimeType": "application/json", "buffer": content})


def test_work_survives_a_reload_a_link_and_a_second_tab(applet, home, site):
    page = applet.page
    applet.click("Share")
    link = applet.copied_by("Copy link")
    applet.run("await el.step(8)")
    draw(applet, (-3, -3))
    work, address = applet.pattern, page.url
    assert (reloaded(applet).pattern, applet.generation) == (work, 8)

    page.goto(link)
    applet.wait_for("el.generation === 0n")
    draw(applet, (-4, 4))
    applet.click("Undo")
    expect(page).to_have_url(link)
    page.goto(address)
    applet.wait_for("el.generation === 8n")
    assert settled(applet).pattern == work

    second = home(address[address.index("#") :])
    assert populations(second) == populations(applet) == [6, 6]  # looking makes no copy
    draw(second, (6, -2))
    applet.until(lambda: page.url != second.page.url)
    assert reloaded(applet).pattern == work
    assert reloaded(second).cells == set(work) | {(6, -2)}

    second.page.goto(site.url)
    second.click("Continue")
    second.wait_for("el.generation === 8n && !el.playing && el.population < 9n")
    second.click("Reset")
    assert second.cells == oracle.GLIDER


def test_clear_and_the_console_leave_the_earlier_work_in_the_list(applet):
    draw(applet, (-3, -3))
    applet.click("Clear")
    draw(applet, (1, 1), (2, 1))
    assert populations(applet) == [2, 6]

    applet.click("Python", "Random soup")
    applet.press("Enter")
    applet.wait_for("el.population > 100n")
    soup = applet.pattern
    assert reloaded(applet).pattern == soup
    assert populations(applet) == [2, 6, soup.population]


def test_undo_does_not_overwrite_what_a_closed_tab_made(applet, home):
    address = applet.page.url
    applet.load("3o!")
    other = home(address[address.index("#") :])
    draw(other, (-3, -3))
    other.page.close()
    applet.click("Undo")
    assert populations(applet) == [3, 5, 6]
    assert reloaded(applet).cells == oracle.GLIDER
    applet.page.goto(address)
    applet.wait_for("el.population === 6n")


@pytest.mark.wide
def test_a_reload_shows_what_was_on_the_screen(applet):
    applet.run("await el.goTo(40)")
    draw(applet, (8, 8))
    applet.run("await el.goTo(100); await el.goTo(60)")
    assert reloaded(applet).inside("[player.status.start, player.status.furthest]") == ["0", "100"]
    assert applet.generation == 60

    applet.click("Open", "New board")
    applet.field("Named rule").select_option("Seeds")
    assert (reloaded(applet).cells, str(applet.pattern.rule)) == (set(), "B2/S")
    draw(applet, (0, 0))
    applet.click("Undo")
    assert reloaded(applet).cells == set()


def test_deleted_work_stays_deleted_until_it_is_edited(applet):
    applet.page.on("dialog", lambda dialog: dialog.accept())
    applet.click("Open", "Delete Pasted pattern")
    applet.until(lambda: "#work" not in applet.page.url)
    applet.drag((0, 0), (4, 4))
    applet.click("Step")
    assert populations(applet) == []
    expect(rows(applet)).to_have_count(0)
    draw(applet, (6, 6))
    assert populations(applet) == [6]


@pytest.mark.wide
def test_the_list_has_thumbnails_and_names_and_goes_through_a_file(applet, axe):
    page = applet.page
    applet.load("#N Row\n3o!")
    settled(applet).click("Open", "Rename Row")
    applet.field("Name").fill("My <b>row</b>")
    applet.press("Enter")
    expect(rows(applet)).to_contain_text(["My <b>row</b>", "Pasted pattern"])
    expect(rows(applet).locator(".thumbnail path").first).to_have_attribute(
        "d", "M0 0h1v1h-1zM1 0h1v1h-1zM2 0h1v1h-1z"
    )
    assert applet.pattern.name == reloaded(applet).pattern.name == "My <b>row</b>"
    applet.click("Open")
    _, archive = applet.download("Export all")

    draw(applet, (0, 2))
    before = stored(page)
    applet.click("Open")
    import_file(applet, archive)
    expect(applet.remark).to_have_text("Imported 1 piece of work. Already here: 1.")
    assert before.items() < stored(page).items()
    expect(rows(applet)).to_have_count(3)
    import_file(applet, archive[:-20])
    expect(applet.alert).to_have_text("w.json: This file of saved work is damaged or cut off.")
    assert populations(applet) == [3, 4, 5]
    page.evaluate("document.getElementById('shelves').remove()")  # the catalog has its own test
    assert axe(page) == []


def test_what_the_first_release_stored_opens_whole(warm_page, site):
    page = warm_page()
    page.goto(f"{site.url}credits.html")
    page.evaluate("(old) => Object.assign(localStorage, JSON.parse(old))", VERSION_1.read_text())
    applet = Applet.at_home(page, site)
    applet.click("Open")
    expect(rows(applet)).to_contain_text(["Two edits", "Untitled"])
    expect(rows(applet).locator(".thumbnail path[d^=M]")).to_have_count(2)
    rows(applet).first.locator(".card").click()
    expect(page).to_have_url(f"{site.url}index.html#work=1y2p0ij32e8e7")
    glider = pylife.parse(GLIDER)
    assert (applet.generation, applet.population, applet.pattern.author) == (12, 8, "Someone")
    expect(applet.field("Engine")).to_have_value("sparse")
    applet.run("await el.goTo(20)")
    assert applet.cells == set(glider[20]) | {(x, y) for x in (-9, -8, -7) for y in (-9, 9)}
    assert populations(applet) == [3, 11]
    applet.click("Reset")
    assert applet.cells == set(glider)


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


@pytest.mark.wide
def test_full_storage_is_a_lasting_warning_until_there_is_room(applet):
    applet.load(pylife.soup(64, seed=1).to_text())
    settled(applet).page.evaluate(FILL_STORAGE)
    applet.run(HEAR_ERRORS)
    applet.load("#N Row\n3o!")
    warning = (
        "Your work is not being saved: the browser's storage is full; delete older work under "
        "Open. You can still download it under Share."
    )
    expect(applet.alert).to_have_text(warning)
    applet.click("Step", "Share")
    applet.copied_by("Copy RLE")
    assert settled(applet).page.evaluate("heard") == [warning]
    assert applet.failure("el.goTo('soon')")
    expect(applet.alert.filter(has_text=warning)).to_be_visible()

    applet.page.on("dialog", lambda dialog: dialog.accept())
    applet.click("Open")
    applet.element.get_by_role("button", name="Delete Soup").click()
    expect(applet.alert.filter(has_text=warning)).to_have_count(0)
    assert populations(applet) == [3, 5]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (FILL_STORAGE, "too small"),
        ("Object.defineProperty(self, 'localStorage', { get() { throw new Error() } })", "off"),
    ],
    ids=["too small", "off"],
)
def test_storage_that_fails_is_reported_and_not_fatal(home, script, cause):
    applet = home()
    applet.page.evaluate(f"() => {{ {script} }}")
    applet.load(GLIDER)
    expect(applet.alert).to_contain_text(cause)
    applet.click("Step", "Open")
    expect(applet.button("New board")).to_be_visible()
    assert applet.cells == oracle.advance(oracle.GLIDER)


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_work(home):
    applet = home()
    applet.page.evaluate("self.asked = 0; navigator.storage.persist = async () => ++asked; 0")
    assert settled(applet).page.evaluate("asked") == 0
    applet.load(GLIDER)
    draw(applet, (-3, -3))
    assert applet.page.evaluate("asked") == 1
