"""The site without a network, and one build taking over from another."""

import shutil
import time

import pytest
from playwright.sync_api import expect

from pylife.core.resources import STATIC
from pylife.site import assemble, build_site, runtime
from pylife.site.fileset import write_folder
from tests.browser.applet import GLIDER
from tests.browser.test_console import Console
from tests.browser.test_figures import choose, open_dialog
from tests.browser.test_search import search
from tests.drawing.readers import image_of
from tests.hosts import Host
from tests.site.stubs import build_only

CONTROLLED = "() => navigator.serviceWorker.controller !== null"
TEXT_OF = "(url) => fetch(url).then((response) => response.text())"
HOME_PAGE = {"body": "<!doctype html><title>Home</title>", "type": "text/html"}
STORED_BUILDS = "caches.keys().then((names) => names.map((name) => name.split(' ').at(-1)))"


@pytest.mark.wide
def test_after_one_visit_the_applet_the_catalog_and_its_downloads_work_offline(new_page, site):
    page = new_page(service_workers=True)
    page.goto(site.url)
    page.evaluate("document.querySelector('life-applet').pause()")
    page.wait_for_function(CONTROLLED)
    paths = site.requests
    assert paths.index("sw.js") > paths.index(f"{site.assets}/python/pylife.pack")

    site.down = True
    page.goto(f"{site.url}catalog/")
    assert page.evaluate(
        "async () => { const [image] = document.querySelectorAll('main img');"
        "image.loading = 'eager'; await image.decode(); return image.naturalWidth }"
    )
    page.goto(f"{site.url}index.html?from=a-bookmark#pattern=acorn")
    population = page.evaluate(
        """async () => {
          const applet = document.querySelector("life-applet");
          await applet.ready;
          applet.pause();
          await applet.goTo(5206);
          return String(applet.population);
        }"""
    )
    assert population == "633"

    expect(page.locator("#now-name")).to_have_text("Acorn")
    page.get_by_role("button", name="Identify", exact=True).click()
    expect(page.locator(".census li").first).to_contain_text("Blinker")
    check_parts_that_load_on_demand(page)
    check_download(page, site, "Download RLE", "acorn.rle")
    check_panels_that_load_on_demand(page, site)
    page.goto(f"{site.url}catalog/block.html")
    check_download(page, site, "Download GIF", "block.gif")
    page.goto(f"{site.url}catalog/wedge.html")
    check_download(page, site, "Download macrocell", "wedge.mc.gz")

    assert page.goto(f"{site.url}no/such/100%/page").status == 404
    page.get_by_role("link", name="Search the catalog").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The catalog")


def check_parts_that_load_on_demand(page):
    """A script, its colours and another rule, on a grid."""
    script = "#C [[ THEME Fire PASTET 2 PASTE 2o$2o! 5 5 ]]"
    text = f"{script}\nx = 3, y = 1, rule = LifeHistory:T30,30\n3A!"
    population = page.evaluate(
        """async (text) => {
          const applet = document.createElement("life-applet");
          document.body.append(applet);
          await applet.load(text);
          await applet.goTo(4);
          const { population } = applet;
          applet.remove();
          return String(population);
        }""",
        text,
    )
    assert population == "7"


def check_panels_that_load_on_demand(page, site):
    """The console, a search, a figure and a video."""
    console = Console(page, site).open()
    assert console.enter("import micropip, pylife.applet.lessons; board.population") == "5"
    console.click("Search")
    search(console, "3")
    expect(console.element.get_by_text("3 soups counted")).to_be_visible()
    open_dialog(console, GLIDER, Size="Other…", Width="64", Height="48")
    assert image_of(console.download("Download")[1]).size == (64, 48)
    choose(console, Format="MP4", Frames="2")
    assert b"ftyp" in console.download("Download")[1]
    console.press("Escape")


def check_download(page, site, link, name):
    with page.expect_download() as download:
        page.locator(f'a[href$="{name}"]', has_text=link).click()
    assert download.value.suggested_filename == name
    assert download.value.path().read_bytes() == (site.folder / "catalog" / name).read_bytes()


def test_the_manifest_makes_the_site_installable(page, site):
    page.goto(f"{site.url}catalog/")
    tools = page.context.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site.url
    assert found["manifest"]["display"] == "kStandalone"
    widths = page.evaluate(
        """(icons) => Promise.all(icons.map(async ({ url }) =>
          (await createImageBitmap(await (await fetch(url)).blob())).width))""",
        found["manifest"]["icons"],
    )
    assert set(widths) == {192, 512}


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """publish(name): builds a tiny site in which every file says that name. Gives its Host."""
    static = tmp_path / "static"
    write_folder(static, {"pages/offline.js": (STATIC / "pages/offline.js").read_bytes()})
    monkeypatch.setattr(assemble, "vendor_files", dict)
    monkeypatch.setattr(assemble, "STATIC", static)
    pages = build_only(monkeypatch, {})

    def build(name, body=""):
        script = '<script type="module" src="ASSETS/pages/offline.js"></script>'
        pages["index.html"] = f"<!doctype html><title>{name}</title>{script}{body}".encode()
        pages["catalog/a #1 é.rle"] = name.encode()
        (static / "life-applet.js").write_text(f"globalThis.build = '{name}'")
        (static / "late.txt").write_text(name)
        host.assets = build_site(host.folder).assets
        return host

    with Host(tmp_path / "site", "/life/") as host:
        yield build


def visit(new_page, host):
    page = new_page(service_workers=True)
    page.goto(host.url)
    page.wait_for_function(CONTROLLED)
    return page


def update(page):
    """Have the browser try the site's newest service worker, and say how that ended."""
    return page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => { worker.onstatechange = resolve });
          }
          return worker.state;
        }"""
    )


def contents(page, assets):
    names = [f"{assets}/late.txt", "catalog/a %231 é.rle"]
    return [page.title(), *(page.evaluate(TEXT_OF, name) for name in names)]


@pytest.mark.wide
def test_a_new_build_shows_at_once_and_replaces_the_stored_one(new_page, publish):
    page = visit(new_page, publish("one"))
    for name in ("two", "three"):
        host = publish(name)
        page.reload()
        assert contents(page, host.assets) == [name] * 3
        assert update(page) == "activated"
    host.down = True
    page.reload()
    assert contents(page, host.assets) == ["three"] * 3
    assert len(page.evaluate(STORED_BUILDS)) == 2
    assert host.requests.count(f"{runtime.pyodide_folder()}/pyodide.js") == 1


@pytest.mark.wide
def test_an_open_page_keeps_its_own_scripts_through_an_update(new_page, publish):
    host = publish("one")
    page, old_assets = visit(new_page, host), host.assets
    shutil.rmtree(host.folder)
    publish("two")
    assert update(page) == "activated"
    assert page.evaluate(TEXT_OF, f"{old_assets}/late.txt") == "one"


@pytest.mark.wide
def test_an_update_that_does_not_arrive_whole_is_dropped(new_page, publish):
    host = publish("one")
    page, old_assets = visit(new_page, host), host.assets
    publish("two")
    for path, fault in [
        ("*/late.txt", {"status": 404}),
        ("*/late.txt", {"body": HOME_PAGE["body"]}),
        *[(path, HOME_PAGE) for path in ("*/late.txt", "offline/*.pack", "offline/*.json")],
    ]:
        with host.override(path, **fault):
            assert update(page) == "redundant", (path, fault)
            host.down = True
        page.reload()
        assert contents(page, old_assets) == ["one"] * 3
        assert len(page.evaluate(STORED_BUILDS)) == 1
        host.down = False


@pytest.mark.wide
def test_a_home_page_that_an_earlier_build_stored_in_place_of_a_file_is_replaced(new_page, publish):
    page = visit(new_page, publish("one"))
    script = f"{runtime.pyodide_folder()}/pyodide.js"
    page.evaluate(
        """async ([url, body]) => {
          const cache = await caches.open((await caches.keys())[0]);
          await cache.put(url, new Response(body));
        }""",
        [script, HOME_PAGE["body"]],
    )
    host = publish("two")
    assert update(page) == "activated"
    host.down = True
    assert page.evaluate(TEXT_OF, script) == "Pyodide"


def test_a_failing_host_is_covered_for(new_page, publish):
    host = publish("one")
    page = visit(new_page, host)
    host.override("*", status=503)
    page.reload()
    assert contents(page, host.assets) == ["one"] * 3


@pytest.mark.wide
def test_storing_waits_for_an_applet_that_is_starting(new_page, publish):
    host = publish("one", "<life-applet autoplay></life-applet>")
    page = new_page(service_workers=True)
    page.goto(host.url)
    time.sleep(2.5)
    assert "sw.js" not in host.requests
    page.dispatch_event("life-applet", "ready")
    page.wait_for_function(CONTROLLED)


def test_an_embedders_stale_script_still_gets_one_whole_build(page, publish, host_page):
    host = publish("one")
    stale = (host.folder / "static/life-applet.js").read_text()
    publish("two")
    page.goto(host_page(f'<script type="module" src="{host.url}static/life-applet.js"></script>'))
    assert page.evaluate("build") == "two"
    host.override("static/life-applet.js", body=stale)
    page.reload()
    assert page.evaluate("build") == "one"
