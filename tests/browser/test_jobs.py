"""What four kinds of people come to do, from start to finish."""

import io

import oracle
import pytest
from PIL import Image
from playwright.sync_api import expect

import pylife
from tests.browser.applet import Applet

FORUM_POST = """Found this in a soup, what is it?
[code]x = 5, y = 4, rule = LifeHistory
.A2.A$A$A3.A$4A![/code]
"""


@pytest.mark.wide
def test_a_hobbyist_names_a_thing_from_the_forum(home, site):
    applet = home()
    applet.paste(FORUM_POST)
    applet.wait_for("el.population === 9n")
    applet.press("Enter")
    applet.wait_for("el.generation > 5n")
    applet.press("Enter")
    generation = applet.generation
    applet.press("Backspace")
    applet.wait_for(f"el.generation === {generation - 1}n")

    applet.click("Identify")
    verdict = applet.element.locator(".verdict")
    expect(verdict).to_have_text("Lightweight spaceship: a spaceship with period 4, moving at c/2.")
    link = applet.element.get_by_role("link", name="Lightweight spaceship in the catalog")
    expect(link).to_have_attribute("href", f"{site.url}catalog/lwss.html")

    applet.click("Share")
    assert pylife.parse(applet.copied_by("Copy RLE")) == pylife.parse(FORUM_POST)[generation - 1]
    name, film = applet.download("Animated GIF")
    assert name.endswith(".gif")
    assert Image.open(io.BytesIO(film)).n_frames % 4 == 0


@pytest.mark.wide
def test_a_pupil_runs_a_lab_on_a_tablet(home, warm_page, site):
    applet = home(phone=True, viewport={"width": 360, "height": 740})
    page = applet.page

    def tap(*names):
        for name in names:
            applet.button(name).tap()

    tap("Open", "New board")
    expect(applet.button("Draw")).to_have_attribute("aria-pressed", "true")
    row = {(x, 0) for x in range(-3, 3)}
    for cell in sorted(row):
        page.touchscreen.tap(*applet.point(cell))
    applet.wait_for("el.population === 6n")
    assert applet.cells == row

    tap("Why")
    page.touchscreen.tap(*applet.point((-3, 0)))
    expect(applet.element.locator(".advice")).to_contain_text("so it dies of loneliness")

    tap("Time")
    applet.field("Stop when it settles").tap()
    tap("Run")
    expect(applet.remark).to_have_text("Died out at generation 12.")
    tap("Step back")
    applet.wait_for("el.generation === 11n")
    assert applet.cells == oracle.advance(row, 11)

    tap("Edit", "Clear")
    expect(applet.remark).to_have_count(0)
    row.add((3, 0))
    for cell in sorted(row):
        page.touchscreen.tap(*applet.point(cell))
    applet.wait_for("el.population === 7n")
    tap("Run")
    expect(applet.remark).to_have_text("Settled at generation 14.")

    tap("Reset")
    applet.field("Named rule").select_option("Seeds")
    tap("Step", "Share")
    applet.wait_for("el.generation === 1n")
    link = applet.copied_by("Copy link")

    teacher = warm_page()
    teacher.goto(link)
    handed_in = Applet(teacher, site).ready().pattern
    assert handed_in == pylife.Pattern(row, rule="B2/S")[1]
    assert handed_in.generation == 1


@pytest.mark.wide
def test_a_hobbyist_learns_the_acorns_fate(home):
    applet = home("#pattern=acorn")
    applet.click("Identify")
    expect(applet.element.locator(".verdict")).to_contain_text("after 5,206 generations, with 633")
    census = applet.element.locator(".census li")
    expect(census.first).to_have_text("41Blinker xp2_7")
    expect(census.filter(has_text="xq4_153")).to_contain_text("13Glider")
    expect(census.locator("svg")).to_have_count(census.count())

    applet.click("Go to generation 5,206")
    applet.wait_for("el.generation === 5206n && el.population === 633n")
    applet.click("Time")
    chart = applet.element.locator(".chart")
    expect(chart).to_contain_text("1,000")
    applet.field("Log scale").check()
    expect(chart.locator("text").nth(1)).to_have_text("10")
    _, csv = applet.download("Download CSV")
    rows = [tuple(map(int, line.split(","))) for line in csv.decode().split()[1:]]
    assert (rows[0], rows[-1]) == ((0, 7), (5206, 633))
    assert [row[0] for row in rows] == list(range(5207))
    assert max(rows, key=lambda row: row[1]) == (4408, 1057)
    expect(applet.element.locator(".drawer")).to_contain_text("Peak: 1,057 at generation 4,408.")

    applet.field("Timeline").fill("500")
    applet.wait_for("el.generation === 2603n")
    applet.go_to("10^9")
    applet.wait_for("el.generation === 10n ** 9n && el.population === 633n")


@pytest.mark.wide
def test_a_builder_aims_a_gun_at_an_eater(home, warm_page, site):
    applet = home("#pattern=gosper-glider-gun")
    page = applet.page
    applet.click("Reset", "Edit")
    gun = applet.pattern

    def stamp_an_eater(cell, *keys):
        applet.field("Pattern to stamp").fill("eater 1")
        applet.click("Stamp")
        expect(applet.button("Place")).to_be_visible()
        page.mouse.move(*applet.point(cell))
        applet.press(*keys, "Enter")
        applet.wait_for(f"el.population === {gun.population + 7}n")

    stamp_an_eater((33, 19), ">")
    applet.run("await el.step(300)")
    assert applet.pattern != applet.pattern[30]  # a miss: gliders escape
    applet.press("Control+z", "Control+z")
    applet.wait_for(f"el.population === {gun.population}n")

    stamp_an_eater((33, 19), ">", ">", "x", "y", "Space", "ArrowRight", "ArrowDown", "ArrowDown")
    machine = applet.pattern
    applet.click("Identify")
    expect(applet.element.locator(".verdict")).to_contain_text("Settles after")
    assert machine[120] == machine[150]

    applet.click("Share")
    friend = warm_page()
    friend.goto(applet.copied_by("Copy link"))
    shared = Applet(friend, site).ready()
    assert shared.pattern == machine
    assert shared.painted == set(machine)
