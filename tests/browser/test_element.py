"""<life-applet> as a page's script or framework uses it."""

import json

import oracle
import pytest
from playwright.sync_api import expect

import pylife
from pylife.site import npm
from tests.browser.applet import GLIDER
from tests.browser.blog import Blog

# In this rule a soup grows chaotically for ever, so this jump outlasts any test.
ENDLESS = '<life-applet pattern="soup256" rule="B2/S" {}></life-applet>'
OUTCOME = "const outcome = (promise) => promise.then(() => 'done', (error) => error.name);"


@pytest.fixture
def blog(warm_page, site, host_page):
    return Blog(warm_page(), site, host_page)


def test_every_attribute_has_a_property_even_before_the_upgrade(blog):
    early = "{ pattern: 'glider', generation: 8n, follow: true, speed: 15, autoplay: false }"
    applet = blog(
        f"""<life-applet></life-applet>
        <script>Object.assign(document.querySelector("life-applet"), {early})</script>"""
    )()
    attributes = "return Object.fromEntries([...el.attributes].map((a) => [a.name, a.value]))"
    assert applet.run(attributes) == {
        "pattern": "glider",
        "generation": "8",
        "follow": "",
        "speed": "15",
    }
    assert applet.ready().generation == 8
    assert applet.inside("[player.status.following, player.clock.speed]") == [True, "15"]
    applet.run("el.follow = null; el.generation = 1e21")
    applet.wait_for("el.generation === 10n ** 21n")
    assert not applet.inside("player.status.following")

    reflected = applet.run(
        """const spare = document.createElement("life-applet");
        return Object.fromEntries(spare.constructor.observedAttributes.map((name) => [
          name,
          ["7", null, "", undefined, true, false].map((value) => {
            spare[name] = value;
            return `${spare.getAttribute(name)}|${spare[name]}`;
          }).join(" "),
        ]))"""
    )
    texts = ["pattern", "src", "speed", "view", "rule", "theme", "controls"]
    assert reflected == {
        **dict.fromkeys(texts, "7|7 null|null | null|null true|true false|false"),
        **dict.fromkeys(["autoplay", "follow"], " ".join(["|true null|false"] * 3)),
        "generation": "7|0 null|0 |0 null|0 true|0 false|0",
    }


def test_calls_take_effect_in_the_order_they_were_made(blog):
    applet = blog(f"<life-applet>{GLIDER}</life-applet>")()
    texts = applet.run(
        """el.step(4);
        const first = el.toRLE();
        el.step(4);
        const texts = [await first, await el.toRLE()];
        el.goTo(1000);
        texts.push(await el.toRLE());
        el.load(new Blob(["3o!"]));
        el.step(1);
        texts.push(await el.toRLE());
        el.load(new File([argument], "mine.rle"));
        return [...texts, await el.toRLE()]""",
        GLIDER,
    )
    glider, patterns = pylife.parse(GLIDER), [pylife.parse(text) for text in texts]
    assert patterns == [glider[4], glider[8], glider[1000], pylife.parse("3o!")[1], glider]
    assert patterns[-1].name == "mine.rle"
    assert applet.failure("el.load(new File(['?'], 'bad.rle'))").startswith("bad.rle: ")
    assert "too large" in applet.failure("el.load(new Blob([new Uint8Array(65 << 20)]))")
    assert applet.cells == oracle.GLIDER


def test_play_and_pause_stop_a_jump_and_the_attributes_one_too(blog):
    applet = blog(ENDLESS.format(""))().ready()
    for call, plays in [("pause", False), ("play", True)]:
        assert applet.run(
            f"""{OUTCOME} const jump = outcome(el.goTo(10n ** 12n));
            await el.{call}();
            return [await jump, el.playing]"""
        ) == ["AbortError", plays]

    for call, plays in [("pause", False), ("play", True)]:
        applet = blog(ENDLESS.format('generation="10^12" autoplay'))()
        applet.wait_for("el.population > 0n")
        assert applet.run(
            f"""{OUTCOME} const ready = outcome(el.ready);
            await el.{call}();
            return [await ready, el.playing, el.generation < 1000n]"""
        ) == ["done", plays, True]


def test_a_new_pattern_takes_its_own_speed_and_the_attributes_set_with_it(blog):
    applet = blog("<life-applet>3o!</life-applet>", files={"my.rle": GLIDER})().ready()
    for opening in ("el.load('3o!')", "el.src = 'my.rle'", "el.src = null"):
        applet.field("Speed").select_option("max")
        applet.run(opening)
        assert applet.inside("player.clock.speed") == "30"
    applet.run("el.speed = '2^3'; await el.load('3o!')")
    assert applet.inside("player.clock.speed") == "2^3"

    applet.run("Object.assign(el, { pattern: 'glider', autoplay: true, generation: 100 })")
    applet.wait_for("el.generation > 100n")
    applet.run("el.autoplay = false")
    applet.run("Object.assign(el, { autoplay: true, generation: 10 ** 6, rule: 'HighLife' })")
    applet.wait_for("el.generation > 10n ** 6n")
    assert applet.inside("player.status.rule") == "B36/S23"


def test_reset_returns_to_the_rule_and_the_generation_of_the_attributes(blog):
    applet = blog(f'<life-applet generation="8">{GLIDER}</life-applet>')()

    def after_reset(generation):
        applet.run("await el.step(3)")
        applet.click("Reset")
        applet.wait_for(f"el.generation === {generation}n")
        return applet.pattern

    assert after_reset(8) == pylife.parse(GLIDER)[8]
    applet.run("el.rule = 'B2/S'")
    pattern = after_reset(8)
    assert (str(pattern.rule), pattern) == ("B2/S", pylife.Pattern(oracle.GLIDER, rule="B2/S")[8])
    assert applet.remark.count() == 0
    applet.load("3o!")
    assert after_reset(0) == pylife.parse("3o!")


@pytest.mark.parametrize("script", ["controller", "player"])
def test_a_script_that_does_not_arrive_is_reported(blog, site, script):
    site.override(f"*/applet/{script}.js", status=404)
    applet = blog(f"<life-applet>{GLIDER}</life-applet>")()
    applet.run("el.onerror = (event) => { self.heard = event.detail.message }")
    message = "The applet's scripts could not be loaded. Reload the page."
    assert applet.failure("el.step(1)") == blog.page.evaluate("heard") == message
    expect(applet.alert).to_contain_text(message)
    expect(applet.element.locator(".loading")).to_be_hidden()


def test_a_long_silence_of_python_is_told_until_it_ends(page, site, host_page):
    page.add_init_script("self.Worker = class { postMessage() { self.worker = this } }")
    page.clock.install()
    applet = Blog(page, site, host_page)(f"<life-applet>{GLIDER}</life-applet>")()
    applet.run("el.step(1)")
    expect(applet.canvas).to_be_attached()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(3):
        page.evaluate("worker.onmessage({ data: { started: true } })")
        page.clock.run_for(14_000)
        assert applet.remark.count() == 0
    page.clock.run_for(2000)
    expect(applet.remark).to_contain_text("has not answered")
    page.evaluate("worker.onmessage({ data: { started: true } })")
    assert applet.remark.count() == 0


def react_app():
    """React comes as CommonJS only, which needs no more than this to run in a page."""
    files = {
        "react": "react/cjs/react",
        "scheduler": "scheduler/cjs/scheduler",
        "react-dom": "react-dom/cjs/react-dom",
        "client": "react-dom/cjs/react-dom-client",
    }
    script = "const modules = {}, require = (name) => modules[name];"
    for name, path in files.items():
        package, _, rest = path.partition("/")
        source = (npm.package(package) / f"{rest}.production.js").read_text("utf-8")
        script += f"((exports) => {{ {source}\n }})(modules[{json.dumps(name)}] = {{}});"
    return f"""{script}
    const root = modules.client.createRoot(document.querySelector("#app"));
    self.show = (props) => modules["react-dom"].flushSync(() =>
      root.render(props && modules.react.createElement("life-applet", props)));"""


def vue_app():
    source = (npm.package("vue") / "dist/vue.runtime.global.prod.js").read_text("utf-8")
    return f"""{source}
    self.show = (props) =>
      Vue.render(props && Vue.h("life-applet", props), document.querySelector("#app"));"""


@pytest.mark.wide
@pytest.mark.parametrize("app", [react_app, vue_app])
def test_it_is_mounted_updated_and_unmounted_by_a_framework(blog, app):
    applet = blog('<div id="app"></div><script src="app.js"></script>', files={"app.js": app()})()

    def show(props):
        blog.page.evaluate("(props) => show(props)", props)

    state = "[player.status.rule, player.status.following, player.clock.speed, player.playing]"
    show({"pattern": "glider", "generation": "100", "follow": "", "speed": 4, "autoplay": False})
    assert applet.ready().pattern == pylife.from_catalog("glider")[100]
    assert applet.inside(state) == ["B3/S23", True, "4", False]

    show({"pattern": "glider", "generation": 200, "rule": "HighLife", "theme": "dark"})
    applet.wait_for("el.generation === 200n")
    assert applet.inside(state)[:2] == ["B36/S23", False]
    assert applet.run("return el.getAttributeNames().sort()") == [
        *("generation", "pattern", "rule", "theme")
    ]

    show({"pattern": "blinker", "generation": 1000, "autoplay": True})
    applet.wait_for("el.population === 3n && el.generation > 1000n")
    assert (applet.inside(state)[0], applet.alert.count()) == ("B3/S23", 0)
    show(None)
    assert applet.element.count() == 0
