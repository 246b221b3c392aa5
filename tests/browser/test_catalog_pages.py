"""Browsing the catalog in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.applet import Applet, fingers

PAGES = [
    "index.html",
    "catalog/",
    "catalog/?q=gosper",
    "categories/guns.html",
    "catalog/gosper-glider-gun.html",
    "tour.html",
    "glossary.html",
    "smallest.html",
    "credits.html",
    "source/",
    "source/pylife/rules/rule.html",
]
REPEATS = "#shelves li + li, .modules div + div, .term + .term, tr + tr"
STRICT_POLICY = "default-src 'self'"


@pytest.fixture
def index(site):
    entries = json.loads((site.folder / "catalog/index.json").read_bytes())
    return {entry["slug"]: entry for entry in entries}


@pytest.fixture
def page(warm_page):
    """One that boots no Python, and in which nothing plays."""
    return warm_page(reduced_motion=True)


@pytest.fixture
def without_python(site):
    """These pages are about reading, and starting Python on each would only slow the tests."""
    site.override("*.wasm", stall=True)
    return site


def found(page, query):
    page.get_by_role("searchbox", name="Search the catalog").fill(query)
    expect(page.locator("#count")).to_contain_text("pattern")
    return page.locator("#matches a").evaluate_all("(all) => all.map((a) => a.dataset.slug)")


def test_search_finds_names_people_years_periods_and_speeds(site, page, index):
    def having(key, test):
        return {slug for slug, entry in index.items() if test(entry.get(key))}

    page.goto(site.url + "catalog/")
    for period in (4, 46):
        periodic = having("period", lambda value, period=period: value == period)
        named = {
            slug
            for slug, entry in index.items()
            if re.search(rf"(?i)\bp{period}(?!\d)", " ".join([entry["name"], *entry["aliases"]]))
        }
        assert periodic <= set(found(page, f"p{period}")) <= periodic | named
    assert "twin-bees-shuttle" in found(page, "Period 46")
    assert "twin-bees-shuttle" not in found(page, "p4")
    assert {"spider", "58p5h1v1"} <= set(found(page, "c/5"))
    assert not set(found(page, "c/5")) & having("velocity", lambda speed: speed == "2c/5")
    assert found(page, "c/4 diagonal")[0] == "glider"
    assert found(page, "(2, 1)c/6") == ["sir-robin"]
    assert having("discoverer", lambda who: "Gosper" in (who or "")) <= set(found(page, "gosper"))
    assert having("category", lambda category: category == "guns") <= set(found(page, "gun"))
    assert having("year", lambda year: year == 1971) == set(found(page, "1971"))
    for query, slug in {
        "glider": "glider",
        "LWSS": "lwss",
        "r pentomino": "r-pentomino",
        "kok’s gal": "koks-galaxy",
        "koks galaxy": "koks-galaxy",
        "fishhook": "eater1",
        "xq4_153": "glider",
    }.items():
        assert found(page, query)[0] == slug


@pytest.mark.wide
def test_search_understands_other_ways_to_say_the_same(site, page, index):
    page.goto(site.url + "catalog/")
    same = {
        "glider": ["the glider", "a glider pattern", "glider!", "glider.rle"],
        "still life": ["still lives", "still lifes", "Still-Lifes", "all the still lives"],
        "c/2": ["2c/4", "6c/12", "speed c / 2"],
        "c/2 orthogonal": ["(2,0)c/4", "(0, 1)c/2", "c/2o"],
        "c/4 diagonal": ["(1,1)c/4", "c/4d", "2c/8 diagonal"],
        "(2,1)c/6": ["(1,2)c/6", "(4,2)c/12"],
        "p3 oscillator": ["oscillators with period 3", "period-three oscillators", "P 3 osc"],
        "gosper gun": ["guns by Gosper"],
        "spaceship 1970": ["space ships discovered in 1970"],
        "B36/S23": ["b36s23", "23/36", "rule B36 / S23"],
    }
    for plain, others in same.items():
        expected = set(found(page, plain))
        assert expected, plain
        for other in others:
            assert set(found(page, other)) == expected, other
    still_lifes = {slug for slug, entry in index.items() if entry.get("kind") == "still life"}
    assert still_lifes <= set(found(page, "stilllife")) <= set(found(page, "still life"))
    for query, slug in {
        "the glider": "glider",
        "gliders": "glider",
        "loaves": "loaf",
        "bunny": "bunnies",
        "die hard": "diehard",
        "figure 8": "figure-eight",
        "eater one": "eater1",
        "a for all": "a-for-all",
        "the Garden of Eden": "garden-of-eden",
        "$rats": "rats",
        "c/1": "seeds-photon",
    }.items():
        assert found(page, query)[0] == slug, query
    for typo, slug in {"glidr": "glider", "pulsra": "pulsar", "acorm": "acorn"}.items():
        assert found(page, typo)[0] == slug
        expect(page.get_by_role("status")).to_contain_text("with nearly that spelling")
    for nothing in ["!!!", "-", "/", "🙂", "the qqq", "0c/0", "p4 6000"]:
        assert found(page, nothing) == [], nothing
        expect(page.get_by_role("status")).to_contain_text("No patterns")


@pytest.mark.wide
def test_a_missing_page_leads_back_into_the_site_from_any_depth(site, page, axe):
    for path in ("nothing", "a/b/c/d/e/f/g/h/i/j/k/l/", "catalog/gosper-glidr-gun.html"):
        assert page.goto(site.url + path).status == 404
        expect(page.get_by_role("heading", level=1)).to_have_text("Page not found")
        home = page.get_by_role("link", name="Open the workbench")
        expect(home).to_have_js_property("href", site.url + "index.html")
        expect(home).to_have_css("min-height", "44px")
    assert axe(page) == []
    page.get_by_role("link", name="Search the catalog").click()
    expect(page.locator("#matches b").first).to_have_text("Gosper glider gun")


@pytest.mark.wide
def test_search_announces_its_count_and_survives_back(site, page):
    page.goto(site.url + "catalog/")
    status = page.get_by_role("status")
    assert found(page, "<b>qqq") == []
    expect(status).to_contain_text("No patterns")
    page.get_by_label("Category", exact=True).select_option("Rakes")
    rakes = found(page, "")
    expect(status).to_have_text(f"{len(rakes)} patterns")
    expect(page.locator("#shelves")).to_be_hidden()
    page.get_by_role("searchbox").fill("space rake")
    page.keyboard.press("Enter")
    expect(page.locator("#matches a").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Space rake")
    page.go_back()
    expect(page.locator("#matches b").first).to_have_text("Space rake")
    page.get_by_label("Category", exact=True).select_option("")
    page.get_by_role("searchbox").fill("")
    expect(page.locator("#shelves")).to_be_visible()


def test_search_says_so_when_the_index_is_missing_and_tries_again(site, page):
    page.goto(site.url + "catalog/")
    with site.override("catalog/index.json", status=503):
        page.get_by_role("searchbox").fill("acor")
        expect(page.get_by_role("status")).to_contain_text("did not load: HTTP 503")
    assert found(page, "acorn")[0] == "acorn"


def test_a_search_on_the_home_page_finds_terms_and_cards_that_the_page_left_out(site, page):
    page.goto(site.url)
    assert "spark-coil" in found(page, "sparks")
    expect(page.locator('#matches [href="#pattern=spark-coil"] img')).to_be_visible()
    term = page.locator("#terms a").first
    expect(term).to_have_attribute("href", site.url + "glossary.html#spark")
    page.get_by_role("searchbox").fill("")
    shelf = page.locator(".shelf", has=page.locator('[href="#pattern=breeder"]'))
    shelf.locator(".all-cards").click()
    expect(shelf.locator(".card")).to_have_count(int(shelf.locator("h3 small").inner_text()))
    slugs = shelf.locator(".card").evaluate_all("(all) => all.map((a) => a.dataset.slug)")
    assert len(set(slugs)) == len(slugs)
    expect(shelf.locator(".card").nth(11)).to_be_focused()


def test_a_card_moves_under_the_pointer_or_the_focus_unless_motion_is_unwelcome(site, page):
    def films():
        return [path for path in site.requests if path.endswith(".moving.gif")]

    page.goto(site.url + "catalog/")
    blinker, toad = (page.locator(f'#shelves [data-slug="{slug}"]') for slug in ("blinker", "toad"))
    blinker.hover()
    page.wait_for_timeout(300)
    assert films() == []
    page.emulate_media(reduced_motion="no-preference")
    toad.hover()
    expect(toad.locator("img:visible")).to_have_attribute("src", re.compile("toad.moving.gif"))
    blinker.focus()
    expect(blinker.locator(".moving")).to_be_visible()
    expect(toad.locator("img:visible")).to_have_attribute("src", re.compile("toad.gif"))
    assert films() == ["catalog/toad.moving.gif", "catalog/blinker.moving.gif"]


def test_a_focused_card_moves_though_another_scrolls_under_the_resting_pointer(site, page):
    page.emulate_media(reduced_motion="no-preference")
    page.goto(site.url + "catalog/")
    toad, glider = (page.locator(f'#shelves [data-slug="{slug}"]') for slug in ("toad", "glider"))
    toad.hover()
    expect(toad.locator(".moving")).to_be_visible()
    crossing = "window.crossed = new Promise((go) => addEventListener('pointerover', go)), 0"
    page.evaluate(crossing)
    glider.focus()
    page.evaluate("crossed.then(() => {})")
    expect(glider.locator(".moving")).to_be_visible()
    toad.hover()
    expect(toad.locator(".moving")).to_be_visible()
    expect(glider.locator(".moving")).to_have_count(0)


@pytest.mark.wide
def test_a_glossarys_example_is_a_poster_until_it_is_run(site, page):
    page.goto(site.url + "glossary.html#honey-farm")
    applet = Applet(page, site, "#honey-farm life-applet")
    expect(applet.element.locator(".poster img")).to_be_visible()
    assert not [path for path in site.requests if path.endswith("controller.js")]
    applet.element.get_by_role("button", name="Run").click()
    applet.wait_for("el.generation >= 14n && el.population === 24n")


def show_entry(page, site, slug):
    module = f"{site.url}{site.assets}/pages/now-showing.js"
    page.evaluate("async ([url, slug]) => (await import(url)).showEntry(slug)", [module, slug])


def test_the_home_page_describes_the_entry_that_it_shows(site, new_page, index, without_python):
    page = new_page()
    page.goto(site.url)
    showing, current = page.locator("#now-showing"), page.locator("#catalog [aria-current]")
    expect(showing).to_contain_text(index["wickstretcher"]["description"])
    show_entry(page, site, "gosper-glider-gun")
    expect(showing).to_contain_text(index["gosper-glider-gun"]["description"])
    expect(page).to_have_title("Gosper glider gun · pylife")
    expect(current).to_have_attribute("href", "#pattern=gosper-glider-gun")
    expect(current).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    expect(showing.locator('[data-slug="glider"]')).to_have_attribute("href", "#pattern=glider")
    with page.expect_download() as download:
        showing.get_by_role("link", name="Download RLE").click()
    assert download.value.path().read_text().startswith("#N Gosper glider gun")
    site.override("catalog/acorn.html", status=404)
    show_entry(page, site, "acorn")
    expect(showing).to_contain_text("The description did not load: HTTP 404")
    show_entry(page, site, None)
    expect(showing.get_by_role("heading")).to_have_text("Your pattern")
    expect(current).to_have_count(0)


def test_on_a_phone_results_come_into_view_as_you_type(site, warm_page):
    page = warm_page(phone=True, reduced_motion=True)
    page.goto(site.url)
    assert found(page, "acorn")[0] == "acorn"
    expect(page.locator("#matches a").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("searchbox")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_tap_brings_the_applet_into_view_and_a_button_leads_back(home):
    page = home(phone=True).page
    card = page.locator('#shelves [href="#pattern=copperhead"]')
    card.tap()
    expect(page.locator("#applet")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#now-name")).to_have_text("Copperhead", timeout=60_000)
    page.locator("#to-catalog").tap()
    expect(card).to_be_in_viewport()


def test_on_a_phone_the_first_drag_or_pinch_moves_the_pattern_of_its_page(site, warm_page):
    page = warm_page(phone=True, reduced_motion=True)

    def change_after(*moments):
        page.goto(site.url + "catalog/pulsar.html")
        applet = Applet(page, site).ready()
        before, box = applet.layout, applet.canvas.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        fingers(page, *[[(x + dx, y + dy) for dx, dy in points] for points in moments])
        after = applet.layout
        assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
        return {key: float(after[key]) - float(before[key]) for key in ("firstRow", "block")}

    assert change_after(*[[(0, -20 * step)] for step in range(5)])["firstRow"] > 0
    assert change_after(*[[(-20 * step, 0), (20 * step, 0)] for step in range(1, 5)])["block"] > 0


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "360 px"])
def test_the_tour_has_zoom_and_fit_where_it_says_zoom_in(site, warm_page, phone):
    page = warm_page(phone=phone, viewport={"width": 360, "height": 740} if phone else None)
    page.goto(site.url + "tour.html")
    applet = Applet(page, site, '[pattern="soup256"]')
    expect(page.locator(".stop", has=applet.element)).to_contain_text("Zoom in")
    applet.element.scroll_into_view_if_needed()
    applet.ready().click("Fit")
    fitted = applet.layout
    applet.click("Zoom in", "Zoom in")
    applet.until(lambda: applet.layout["block"] > fitted["block"])
    applet.click("Fit")
    applet.until(lambda: applet.layout == fitted)


def test_giants_have_posters_and_no_page_asks_for_a_missing_picture(site, new_page, host_page):
    page, missing = new_page(), []
    page.on("response", lambda response: response.status == 404 and missing.append(response.url))
    script = f'<script type="module" src="{site.url}static/life-applet.js"></script>'
    embed = host_page(f'{script}<life-applet pattern="demonoid"></life-applet>')
    site.override("*.wasm", stall=True)  # Or a running board would take the poster's place.
    for url in (site.url + "tour.html", site.url + "catalog/demonoid.html", embed):
        page.goto(url)
        last = page.locator("life-applet").last
        last.scroll_into_view_if_needed()
        poster = last.locator(".poster img")
        expect(poster).to_be_visible()
        assert poster.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 100
    assert [url for url in missing if url.startswith(site.url)] == []


def test_without_javascript_the_pictures_show_and_lead_to_their_pages(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    assert "stand still because JavaScript is off" in page.locator(".notice").inner_text()
    expect(page.locator("#applet img")).to_be_visible()
    expect(page.locator("#search")).to_be_hidden()
    box = page.locator('#shelves [href="#pattern=breeder"] img').bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(page.get_by_role("heading", level=1)).to_have_text("Breeder")
    expect(page.locator("life-applet img")).to_be_visible()


def test_the_home_page_leaves_distant_pictures_for_later(site, new_page, without_python):
    page = new_page()
    page.goto(site.url)
    assert 5 < sum(path.endswith((".gif", ".png")) for path in site.requests) < 80


@pytest.mark.wide
@pytest.mark.parametrize(
    "phone",
    [False, True],
    ids=["desktop, light", "360 px, dark"],
)
def test_every_kind_of_page_is_accessible_and_fits_under_a_strict_policy(
    site, new_page, axe, without_python, phone
):
    site.headers["Content-Security-Policy"] = STRICT_POLICY
    narrow = {"phone": True, "dark": True, "viewport": {"width": 360, "height": 740}}
    page = new_page(**narrow if phone else {})
    refusals = []
    page.on("console", lambda line: "Content Security" in line.text and refusals.append(line.text))
    for path in PAGES:
        page.goto(site.url + path)
        if "?" in path:
            expect(page.locator("#results")).to_be_visible()
        width = page.evaluate("document.documentElement.scrollWidth")
        assert (width, small_targets(page)) == (page.viewport_size["width"], []), path
        # Hundreds of rows from one template would only make axe slow.
        page.evaluate("(css) => document.querySelectorAll(css).forEach((e) => e.remove())", REPEATS)
        assert (axe(page), refusals) == ([], []), path


def small_targets(page):
    """Controls under 44 px either way. Links in running text are the size of their words."""
    return page.evaluate(
        """() => [...document.querySelectorAll("a, button, input, select")]
          .filter((each) => each.offsetParent && !each.matches(":is(p, dd) a:not(.button)"))
          .map((each) => each.querySelector(".entries .picture") ?? each)
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
          .map((each) => each.outerHTML.slice(0, 100))"""
    )
