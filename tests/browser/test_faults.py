"""Things going wrong. The user sees what happened, keeps the board and can go on."""

import oracle
import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, Applet, expose_python, in_python

OVERFLOW_THE_STACK = """
import functools, sys
from pylife.applet.protocol import COMMANDS
sys.setrecursionlimit(10**6)
deeper = functools.lru_cache(lambda n: deeper(n + 1))
COMMANDS["time.go_to"] = lambda *_, **__: deeper(0)
"""
NO_ROOM_TO_GROW = "void (WebAssembly.Memory.prototype.grow = () => { throw new RangeError() })"
MARKUP = '<img src=x onerror="throw 1"><b>bold</b>'
NOT_FOUND_PAGE = {"body": "<!doctype html><h1>Not here</h1>", "type": "text/html"}


def edited_glider(page, site):
    applet = Applet.at_home(page, site)
    applet.load(GLIDER)
    applet.run("await el.step(4)")
    applet.click("Edit")
    applet.drag((-5, -5), (-3, -5))
    applet.wait_for("el.population === 8n")
    applet.run("await el.step(3)")
    return applet


@pytest.mark.wide
def test_python_restarts_and_the_board_comes_back(page, site):
    expose_python(site)
    applet = edited_glider(page, site)
    before = applet.pattern
    applet.wait_for("location.hash.startsWith('#work=')")

    def check_that_all_is_back():
        expect(applet.remark).to_contain_text("was restarted")
        assert (applet.pattern, applet.generation) == (before, 7)
        applet.click("Dismiss", "Step")
        assert applet.cells == set(before[1])
        applet.run("await el.goTo(7)")
        applet.inside("player.backup.flush()")
        assert page.evaluate("Object.keys(localStorage).length") == 1  # it is still the same work

    in_python(page, OVERFLOW_THE_STACK)
    assert applet.failure("el.goTo(9)") == "Python stopped unexpectedly."
    check_that_all_is_back()

    # The worker dies, and its first restart fails.
    site.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.workers[-1].evaluate("setTimeout(close)")
    expect(applet.alert).to_contain_text("Your pattern is kept")
    site.down = False
    applet.click("Try again")
    check_that_all_is_back()
    applet.click("Reset")
    assert applet.cells == oracle.GLIDER

    seen = []
    for _ in range(4):
        applet.click("Undo")
        seen.append((len(applet.cells), applet.generation))
    assert seen == [(before.population, 7), (8, 4), (5, 4), (5, 0)]


@pytest.mark.wide
def test_undo_and_redo_outlive_a_worker_that_runs_out_of_memory(page, site):
    applet = Applet.at_home(page, site)
    far = pylife.parse(GLIDER)(10**100, 0).to_text("mc")
    wires = "x = 4, y = 1, rule = WireWorld:T8,8\nBA2C!"
    for text in (far, wires, "#C [[ PASTET 2 PASTE 2o$2o! ]]\n3o!"):
        applet.load(text)
    applet.click("Undo")
    applet.inside("player.backup.flush()")
    page.workers[-1].evaluate("setTimeout(close)")  # as the browser ends one that takes too much
    expect(applet.remark).to_contain_text("was restarted")
    assert list(applet.pattern.states()) == list(pylife.parse(wires).states())
    applet.click("Undo")
    assert applet.pattern == pylife.parse(far)
    applet.click("Redo", "Redo")
    applet.run("await el.goTo(2)")
    assert (
        applet.population == pylife.parse("#C [[ PASTET 2 PASTE 2o$2o! ]]\n3o!").play(2).population
    )


@pytest.mark.wide
def test_memory_runs_out_in_the_middle_of_a_jump(page, site):
    applet = Applet.at_home(page, site, "#pattern=soup1024")
    applet.run("await el.goTo(3)")
    population = applet.population
    page.workers[0].evaluate(NO_ROOM_TO_GROW)
    assert "ran out of memory" in applet.failure("el.goTo(10 ** 6)")
    expect(applet.alert).to_contain_text("ran out of memory")
    assert (applet.generation, applet.population) == (3, population)
    applet.run("await el.goTo(1024)")
    assert applet.population == 49_028


@pytest.mark.parametrize(
    "faults",
    [
        [
            ("*/worker/main.js", {"type": "text/plain"}, "scripts did not load"),
            ("*.wasm", {"cut": 100_000}, "cut off"),
            ("*.wasm", NOT_FOUND_PAGE, "web page"),
            ("*/stdlib.pack", {"status": 404}, "404"),
            ("*/pyodide.asm.js", {"type": "text/plain"}, "text/plain"),
        ],
        [
            ("catalog/index.brief.json", NOT_FOUND_PAGE, "index is damaged"),
            ("catalog/wickstretcher.gif", {"status": 404}, "404"),
        ],
    ],
    ids=["Python", "the pattern"],
)
@pytest.mark.wide
def test_a_start_that_fails_says_why_and_can_be_tried_again(page, site, faults):
    applet = Applet(page, site)
    site.headers["Cache-Control"] = "no-store"
    for attempt, (path, fault, cause) in enumerate(faults):
        with site.override(path, **fault):
            applet.click("Try again") if attempt else page.goto(site.url)
            expect(applet.alert).to_contain_text(cause)
            assert cause in applet.failure("el.ready")
            expect(applet.element.get_by_role("progressbar")).to_be_hidden()
    applet.click("Try again")
    applet.wait_for("el.generation > 0n")


def test_a_bad_gif_leaves_the_pattern_on_the_screen(warm_page, site):
    page = warm_page()
    applet = edited_glider(page, site)
    before, gif = applet.pattern, (site.folder / "catalog/pulsar.gif").read_bytes()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for fault, cause in [
        ({"status": 404}, "HTTP 404"),
        ({"cut": 50}, "cut off"),
        ({"body": gif[:-12]}, "cut off"),
        ({"body": b""}, "empty"),
        (NOT_FOUND_PAGE, "web page"),
    ]:
        with site.override("catalog/pulsar.gif", **fault):
            message = applet.failure("(el.setAttribute('pattern', 'pulsar'), el.ready)")
        assert message.startswith("pulsar.gif") and cause in message
        expect(applet.alert).to_have_text(message)
        assert applet.pattern == before
    with site.override("catalog/pulsar.gif", type="text/plain"):
        applet.run("el.setAttribute('pattern', 'pulsar'); await el.goTo(0)")
    assert applet.population == 48


NO_SIMD = """WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    if (new TextDecoder().decode(bytes).includes("leap")) throw new WebAssembly.CompileError();
    return new Module(bytes);
  },
});"""


@pytest.mark.wide
def test_without_simd_the_python_store_gives_the_same(page, site):
    expose_python(site, NO_SIMD)
    applet = Applet.at_home(page, site, "#pattern=gosper-glider-gun")
    applet.run("await el.goTo(2 ** 40)")
    assert applet.population == 183_251_938_004
    kernel = (
        "from pylife import engines, rules\ntype(engines.Pool().engine(rules.LIFE).store).__name__"
    )
    assert in_python(page, kernel) == "PythonStore"


@pytest.mark.wide
def test_of_twenty_clicks_the_last_wins(home, site):
    applet = home()
    page = applet.page
    site.override("catalog/soup256.gif", stall=True)
    slugs = [*["turing-machine", "acorn", "breeder"] * 6, "soup256", "block"]
    applet.run(
        """for (const slug of argument) {
          document.querySelector(`#catalog a[href="#pattern=${slug}"]`).click();
          await new Promise((done) => setTimeout(done, 30));
        }""",
        slugs,
    )
    applet.wait_for("el.population === 4n")
    applet.run(
        "self.seen = new Set(); el.addEventListener('change', () => seen.add(el.population))"
    )
    site.release()
    applet.wait_for(f"el.generation > {applet.generation + 1}n")
    assert page.evaluate("[...seen].map(String)") == ["4"]
    expect(page.locator("#now-name")).to_have_text("Block")
    expect(applet.alert).to_have_count(0)


@pytest.mark.wide
def test_a_pattern_never_runs_at_the_speed_of_the_one_before(home):
    applet = home("#pattern=gosper-glider-gun")
    page = applet.page
    applet.field("Speed").select_option("2^20")
    applet.wait_for("el.generation > 2n ** 23n")
    page.evaluate("location.hash = 'pattern=soup1024'")
    expect(page.locator("#now-name")).to_have_text("Soup, 1024 by 1024")
    applet.wait_for("el.generation > 0n")
    assert applet.generation < 2**20


@pytest.mark.wide
def test_a_change_in_the_middle_of_a_jump_wins(home):
    applet = home("#pattern=twin-primes")
    page = applet.page
    applet.click("Reset", "Edit")
    population = applet.population
    applet.run(
        "self.seen = new Set(); el.addEventListener('change', () => seen.add(el.generation))"
    )
    for change, result in (
        (lambda: applet.click("Clear"), (0, "B3/S23")),
        (lambda: applet.field("Named rule").select_option("HighLife"), (population, "B36/S23")),
    ):
        applet.run("self.jump = el.goTo(2 ** 40).catch((error) => error.name)")
        expect(applet.button("Cancel")).to_be_visible()
        assert applet.population == population
        change()
        assert page.evaluate("jump") == "AbortError"
        expect(applet.button("Cancel")).to_be_hidden()
        assert (applet.population, str(applet.pattern.rule)) == result
        applet.click("Undo")
    assert page.evaluate("[...seen].map(String)") == ["0"]


def test_the_sparse_engine_is_refused_for_a_billion_cells(home):
    applet = home("#pattern=breeder")
    applet.run("await el.goTo(2 ** 20)")
    applet.field("Engine").select_option("Sparse")
    expect(applet.alert).to_contain_text("This pattern has 1,432,547,841: use HashLife")
    expect(applet.field("Engine")).to_have_value("hashlife")
    applet.run("await el.step(1)")
    assert applet.generation == 2**20 + 1


def test_markup_stays_text(home, site):
    applet = home()
    page = applet.page
    text = f"#N {MARKUP}\n#O {MARKUP}\n#C {MARKUP}\n{GLIDER}"
    applet.click("Open")
    picker = applet.element.locator("[type=file]")

    def check(shown):
        expect(shown).to_contain_text(MARKUP)
        expect(page.locator('img[src="x"], b:text-is("bold")')).to_have_count(0)

    for content, shown in [("3o!", ".aside"), ("?", ".notice"), (text, ".saved li >> nth=0")]:
        picker.set_input_files(
            {"name": MARKUP, "mimeType": "text/plain", "buffer": content.encode()}
        )
        check(applet.element.locator(shown))
    applet.click("Share")
    assert pylife.parse(applet.download("RLE")[1]).name == MARKUP
    page.goto(applet.copied_by("Copy link"))
    check(applet.ready().element.locator(".aside"))
    page.goto(f"{site.url}index.html#pattern={MARKUP}")
    check(applet.alert)
    page.goto(site.url)
    check(applet.remark)
