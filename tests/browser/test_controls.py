"""Finding one's way: the view, Go to, long jobs, small screens, and a page round the applet."""

import oracle
import pytest
from playwright.sync_api import expect

from tests.browser.applet import GLIDER, Applet, fingers


@pytest.fixture
def embedded(warm_page, host_page, site):
    """embedded(width, attributes, **warm_page's options): a glider at the top of a long page."""

    def embed(width, attributes="", **options):
        page = warm_page(**options)
        page.goto(
            host_page(f"""<meta name="viewport" content="width=device-width">
              <script type="module" src="{site.url}static/life-applet.js"></script>
              <life-applet style="width: {width}px" {attributes}>{GLIDER}</life-applet>
              <p style="height: 4000px"></p>""")
        )
        return Applet(page, site)

    return embed


def test_reset_and_fit_lead_back_to_the_pattern(home):
    applet = home("#pattern=gosper-glider-gun", reduced_motion=True)
    opening, gun = applet.layout, applet.cells
    applet.run("await el.goTo(10 ** 12)")
    applet.click("Zoom out", "Reset")
    assert (applet.layout, applet.painted) == (opening, gun)

    applet.load(GLIDER)
    applet.click("Time")
    follow = applet.field("Follow the pattern")
    follow.check()
    for way_back in ("Fit", "Reset"):
        applet.run("await el.step(400)")
        applet.canvas.focus()
        applet.press(*["ArrowDown"] * 8)
        expect(follow).not_to_be_checked()
        assert applet.painted == set()
        applet.click(way_back)
        expect(follow).to_be_checked()
        assert applet.painted == applet.cells


def test_go_to_reads_offsets_and_its_own_notation_and_gives_the_keys_back(home):
    applet = home()
    applet.load(GLIDER)
    for typed, generation in [("1×10¹²", 10**12), ("+30", 10**12 + 30), ("-40", 10**12 - 10)]:
        applet.go_to(typed)
        applet.wait_for(f"el.generation === {generation}n")
    applet.press("Space")
    applet.wait_for(f"el.generation === {10**12 - 9}n")
    applet.go_to("soon")
    expect(applet.alert).to_contain_text("not a whole number")
    expect(applet.field("Go to generation")).to_be_focused()
    applet.press("Escape")
    expect(applet.canvas).to_be_focused()
    speed = applet.field("Speed")
    speed.focus()
    speed.dispatch_event("pointerdown")
    speed.select_option("4 gen/s")
    expect(applet.canvas).to_be_focused()


@pytest.mark.wide
def test_a_jump_is_shown_off_the_board_and_outlasts_a_change_of_engine(home):
    applet = home("#pattern=gosper-glider-gun", reduced_motion=True)
    board = applet.canvas.bounding_box()
    applet.field("Engine").select_option("Sparse")
    applet.go_to("10^12")
    job = applet.element.locator(".job")
    expect(job).to_contain_text("Jumping…")
    assert applet.canvas.bounding_box() == board
    for part in (job, applet.button("Cancel")):
        assert part.bounding_box()["y"] >= board["y"] + board["height"]
    applet.field("Engine").select_option("HashLife")
    applet.wait_for("el.generation === 10n ** 12n")

    applet.field("Engine").select_option("Sparse")
    expect(applet.alert).to_contain_text("use HashLife")
    applet.click("Reset")
    applet.field("Engine").select_option("Sparse")
    applet.inside("player.send('memory.megabytes', { budget: 0.001 })")
    applet.click("Step")
    expect(applet.alert).to_contain_text("use HashLife")
    applet.inside("player.send('memory.megabytes', { budget: 256 })")
    applet.field("Engine").select_option("HashLife")
    expect(applet.alert).to_have_count(0)


def test_a_phone_shows_every_digit_and_the_rule(home):
    viewport = {"width": 360, "height": 740}
    applet = home("#pattern=gosper-glider-gun", phone=True, viewport=viewport, reduced_motion=True)
    applet.run("el.setAttribute('rule', 'B38/S23'); await el.goTo(10 ** 14)")
    readout = applet.element.locator(".readout")
    room = readout.bounding_box()
    for text in ("100,000,000,000,000", f"{applet.population:,}", "B38/S23"):
        box = readout.get_by_text(text, exact=True).bounding_box()
        assert box["x"] + box["width"] <= room["x"] + room["width"] <= 360
        assert box["y"] + box["height"] <= room["y"] + room["height"]
    assert applet.population > 10**13


def test_more_leaves_a_tiny_applet_most_of_its_board(embedded):
    applet = embedded(220).ready()
    height = applet.canvas.bounding_box()["height"]
    applet.click("More controls")
    board, frame = applet.canvas.bounding_box(), applet.element.bounding_box()
    assert board["height"] > 0.75 * height
    assert applet.painted == oracle.GLIDER
    for label in ("Step back", "Speed", "More controls", "Go to generation", "Engine"):
        box = applet.field(label).bounding_box()
        assert board["y"] + board["height"] <= box["y"] <= frame["y"] + frame["height"] - 44
        assert box["x"] + box["width"] <= frame["x"] + 220
    applet.go_to("8")
    applet.wait_for("el.generation === 8n")
    expect(applet.button("Run")).to_be_visible()


def test_an_embed_takes_scrolling_only_from_a_click_on_the_board_to_the_way_out(embedded):
    applet = embedded(500, 'speed="1"')
    page, way_out = applet.page, applet.button("Leave board")
    applet.element.locator(".start").click()
    applet.wait_for("el.playing")
    applet.click("Pause")

    def scrolls(action):
        before = page.evaluate("scrollY")
        action()
        applet.wait_for(f"scrollY > {before}")

    def wheel():
        page.mouse.move(250, 60)
        page.mouse.wheel(0, 20)

    scrolls(wheel)
    scrolls(lambda: applet.press("ArrowDown"))
    expect(way_out).to_be_hidden()
    for leave in (way_out.click, lambda: applet.press("Escape")):
        applet.canvas.click()
        expect(way_out).to_be_visible()
        block = applet.layout["block"]
        page.mouse.wheel(0, 200)
        applet.until(lambda block=block: applet.layout["block"] < block)
        leave()
        expect(way_out).to_be_hidden()
        scrolls(wheel)


def test_a_phones_first_drag_and_pinch_move_an_embed_and_a_swipe_scrolls(embedded):
    applet = embedded(360, phone=True).ready()
    page, (x, y) = applet.page, applet.point((1, 1))
    fingers(page, [(x, y)], [(x + 20, y)], [(x + 40, y + 5)])
    assert applet.point((1, 1)) == pytest.approx((x + 40, y + 5), abs=1)
    block = applet.layout["block"]
    fingers(page, [(x - 80, y)], [(x - 80, y), (x + 80, y)], [(x - 40, y), (x + 40, y)])
    layout = applet.layout
    assert layout["block"] == pytest.approx(block / 2, rel=0.2)
    fingers(page, [(x, y + 60)], [(x, y + 30)], [(x, y)], [(x, y - 30)])
    applet.wait_for("scrollY > 0")
    assert applet.layout == layout
