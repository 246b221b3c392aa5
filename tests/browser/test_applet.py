"""The main path: the home page, the catalog's GIFs, the engines and the controls."""

import io
import json
from pathlib import Path

import oracle
import pytest
from PIL import Image
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, Applet, expose_python, fingers, in_python

WORKLOADS = {
    "gosper-glider-gun": (40, 183_251_938_004),
    "wickstretcher": (20, 419_612),
    "breeder": (20, 1_432_547_841),
    "acorn": (13, 633),
    "lidka-predecessor": (15, 1_623),
    "puffer-train": (16, 206_861),
    "twin-primes": (14, 74_558),
    "turing-machine": (16, 36_520),
    "soup256": (10, 3_496),
    "soup1024": (10, 49_028),
}


def test_a_newcomer_sees_the_wick_stretcher_and_jumps_the_breeder(page, site):
    site.override("*.wasm", stall=True)
    page.goto(site.url)
    applet = Applet(page, site)
    expect(applet.element.locator(".poster img")).to_be_visible()
    expect(applet.element.get_by_role("progressbar")).to_be_visible()
    site.release()
    applet.wait_for("el.generation > 3n")
    applet.click("Pause")
    expected = pylife.from_catalog("wickstretcher")[applet.generation]
    assert applet.painted == applet.cells == set(expected)

    [worker] = page.workers
    page.locator('#catalog a[href="#pattern=breeder"]').first.click()
    expect(page.locator("#now-name")).to_have_text("Breeder")
    applet.go_to("1,048,576")
    expect(applet.element.locator(".readout")).to_contain_text("1,432,547,841")
    assert applet.generation == 2**20
    assert len(applet.painted) > 10_000

    page.go_back()
    expect(page.locator("#now-name")).to_have_text("Wick stretcher")
    applet.wait_for("el.playing && el.population < 10000n")
    assert page.workers == [worker]


@pytest.mark.wide
def test_the_workloads_have_gollys_populations(home):
    applet = home()
    for slug, (doublings, population) in WORKLOADS.items():
        applet.run(f"el.setAttribute('pattern', '{slug}'); await el.goTo(2 ** {doublings})")
        assert (slug, applet.population) == (slug, population)


def test_the_gif_is_the_data(home, site):
    picture = Image.open(site.folder / "catalog/pulsar.gif")
    picture.putpixel((8, 8), picture.getpixel((4, 2)))
    changed = io.BytesIO()
    picture.save(changed, "GIF")
    site.override("catalog/pulsar.gif", body=changed.getvalue())
    applet = home("#pattern=pulsar")
    applet.run("await el.goTo(0)")
    assert applet.cells ^ set(pylife.from_catalog("pulsar")) == {(6, 6)}


def test_the_simd_kernel_and_both_engines_agree_with_the_oracle_in_pyodide(page, site):
    expose_python(site)
    Applet.at_home(page, site).run("await el.pause()")
    tests = Path(__file__).parent.parent
    in_python(page, (tests / "oracle.py").read_text())
    in_python(page, (tests / "browser/kernel_checks.py").read_text())
    counts = json.loads(in_python(page, "check_kernels(advance, soup)"))
    assert counts == {"kernel calls": 20 * 33, "runs": 20 * 3}
    assert in_python(page, "check_families()") == 6


@pytest.mark.parametrize("engine", ["HashLife", "Sparse"])
def test_the_buttons(home, engine):
    applet = home()
    applet.load("b2o$2o$bo!")
    applet.field("Engine").select_option(engine)
    applet.click("Step", "Step", "Step", "Step back")
    applet.wait_for("el.generation === 2n")
    applet.go_to("150")
    applet.wait_for("el.generation === 150n")
    applet.click("Fit")
    assert applet.painted == oracle.advance(oracle.R_PENTOMINO, 150)
    applet.click("Reset")
    applet.field("Speed").select_option("Step 16")
    applet.click("Run")
    expect(applet.element.locator(".rate")).to_contain_text("gen/s")
    generation = int(applet.run("el.pause(); return String(el.generation)"))
    assert generation % 16 == 0 < generation
    assert applet.pattern.generation == applet.generation == generation
    assert applet.inside("player.status.engine") == engine.lower()


def test_the_fastest_speed_grows_its_step(home):
    applet = home("#pattern=gosper-glider-gun")
    applet.field("Speed").select_option("Fastest")
    applet.wait_for("el.generation > 10n ** 6n")


def test_a_googol_is_exact(home):
    applet = home()
    applet.load(GLIDER)
    applet.run("await el.goTo(10n ** 100n); await el.step(4)")
    far = 10**100 // 4 + 1
    assert applet.generation == 10**100 + 4
    assert applet.painted == applet.cells == {(x + far, y + far) for x, y in oracle.GLIDER}


def test_mouse_wheel_and_keys_move_the_view(home):
    applet = home()
    applet.load(GLIDER)
    block, target = applet.layout["block"], applet.point((6, 4))
    applet.drag((1, 1), (6, 4))
    assert applet.point((1, 1)) == pytest.approx(target, abs=1)
    applet.page.mouse.wheel(0, 200)
    applet.until(lambda: applet.layout["block"] == block // 2)
    assert applet.point((1, 1)) == pytest.approx(target, abs=block / 2)
    applet.press("8", "]")
    assert applet.layout["block"] == 16
    before = applet.point((0, 0))
    applet.press("ArrowRight")
    assert applet.point((0, 0))[0] < before[0]
    applet.press(*"[" * 60)
    assert 1 <= len(applet.painted) <= 4
    applet.press("f", "Space", "Space", "b")
    applet.wait_for("el.generation === 1n")
    assert applet.painted == oracle.advance(oracle.GLIDER)


def test_a_phone_is_sharp_and_takes_two_fingers(home):
    applet = home(phone=True)
    page = applet.page
    applet.load(GLIDER)
    layout = applet.layout
    assert layout["width"] == pytest.approx(3 * applet.canvas.bounding_box()["width"], abs=1)
    x, y = applet.point((1, 1))
    fingers(page, [(x, y)], [(x + 20, y + 20)], [(x + 40, y + 30)])
    assert applet.point((1, 1)) == pytest.approx((x + 40, y + 30), abs=1)
    fingers(page, [(x - 80, y)], [(x - 80, y), (x + 80, y)], [(x - 40, y), (x + 40, y)])
    assert applet.layout["block"] == pytest.approx(layout["block"] / 2, rel=0.2)
    assert applet.painted == oracle.GLIDER


def test_a_long_jump_shows_progress_and_can_be_cancelled(home):
    applet = home("#pattern=twin-primes")
    applet.run("await el.goTo(7); self.jump = el.goTo(2 ** 40).catch((error) => error.name)")
    expect(applet.element.locator(".job")).to_contain_text("Jumping… ")
    applet.click("Cancel")
    assert applet.page.evaluate("jump") == "AbortError"
    expect(applet.element.locator(".job")).to_be_hidden()
    applet.run("await el.step(1)")
    assert applet.pattern == pylife.from_catalog("twin-primes")[8]


def test_bad_input_is_named_and_the_pattern_stays(home):
    applet = home()
    applet.load(GLIDER)
    for call, cause in [
        ("el.load('x = 1, y = 1, rule = B27/S34H\\n3o!')", "hexagonal"),
        ("el.load('<!doctype html><p>Not found')", "web page"),
        ("el.goTo(1.5)", "not a whole number"),
        ("el.goTo(-1)", "negative"),
        ("el.goTo(10n ** 200n)", "limit"),
        ("(el.setAttribute('pattern', 'unicorn'), el.ready)", 'no pattern called "unicorn"'),
    ]:
        message = applet.failure(call)
        assert cause in message
        expect(applet.alert).to_have_text(message)
        assert applet.painted == oracle.GLIDER


def test_an_unknown_slug_in_the_address_still_shows_a_pattern(warm_page, site):
    page = warm_page()
    page.goto(f"{site.url}#pattern=unicorn")
    applet = Applet(page, site)
    applet.wait_for("el.population > 0n")
    expect(applet.alert).to_contain_text("unicorn")


def test_reduced_motion_means_no_autoplay(home):
    applet = home(reduced_motion=True)
    applet.page.wait_for_timeout(300)
    assert (applet.generation, applet.population) == (0, 176)
    expect(applet.button("Run")).to_be_visible()
