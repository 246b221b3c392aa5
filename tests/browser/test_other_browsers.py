"""The main path in Firefox and WebKit. Playwright cannot drive Debian's, so the page reports."""

import json
import os
import signal
import subprocess
import time
from urllib.parse import unquote

import pytest

import pylife
from pylife.drawing.themes import THEMES
from pylife.rules import parse_rule
from pylife.rules.colours import state_colours
from tests import programs
from tests.hosts import Host

pytestmark = pytest.mark.wide

GLIDER = "bo$2bo$3o!"
FIRE = THEMES["Fire"]
STAR_WARS = "345/2/4"
# A file, the generation to go to, and colours that must then be on the screen.
JUMPS = [
    (pylife.soup(16, seed=1, rule=STAR_WARS).to_text(), 40, state_colours(parse_rule(STAR_WARS))),
    ("x = 6, y = 3, rule = WireWorld\n.BA2C$C4.C$.4C!", 1003, []),
    (pylife.soup(20, seed=1, rule="B3/S23:K24*,20").to_text(), 100, []),
    (pylife.from_catalog("bosco").to_text(), 30, []),
    (f"2o$obo$2bo$2b2o! [[ PASTET EVERY 30 PASTE {GLIDER} -10 -10 ]]", 10**6, []),
    (f"{GLIDER} [[ THEME Fire ]]", 1, [FIRE.alive, FIRE.dead, FIRE.background]),
]
STORES = """from pylife.engines.hashlife import HashLife
rules = map(pylife.Rule.parse, ["Life", "Star Wars", "LifeHistory", "WireWorld"])
{type(HashLife(rule).store).__name__ for rule in rules}"""

SELF_TEST = """
const report = (verdict) => fetch(`verdict/${encodeURIComponent(JSON.stringify(verdict))}`);
const until = async (test) => {
  while (!test()) await new Promise((resolve) => setTimeout(resolve, 20));
};
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
try {
  const el = document.querySelector("life-applet");
  await until(() => el.generation > 2n);
  await el.goTo(0);
  const rle = await el.toRLE();
  const canvas = el.shadowRoot.querySelector("canvas");
  const shows = (colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return colours.every(([r, g, b]) => pixels.includes(0xff000000 + (b << 16) + (g << 8) + r));
  };
  const painted = shows([[0x16, 0x30, 0x2f], [0xfd, 0xfc, 0xf9]]);

  const link = document.querySelector('#catalog a[href="#pattern=breeder"]');
  const picture = document.querySelector("#catalog img");
  picture.scrollIntoView();
  await until(() => picture.naturalWidth > 0 && picture.checkVisibility());
  link.click();
  await until(() => el.population > 1000n);
  await el.goTo(2 ** 20);
  const breeder = String(el.population);

  const jumps = [];
  for (const [text, generation, colours] of JUMPS) {
    await el.load(text);
    await el.goTo(generation);
    jumps.push({ rle: await el.toRLE(), coloured: shows(colours) });
  }

  await el.load("bo$2bo$3o!");
  [...el.shadowRoot.querySelectorAll("button")].find((b) => b.textContent === "Identify").click();
  await until(() => el.shadowRoot.querySelector(".verdict"));
  const name = el.shadowRoot.querySelector(".verdict").textContent.split(":")[0];

  const find = (selector) => el.shadowRoot.querySelector(selector);
  const press = (label) =>
    [...el.shadowRoot.querySelectorAll("button")].find((b) => b.textContent === label)?.click();
  await until(() => (press(find(".verdict") ? "Share" : "Picture or video…"), find("dialog")));
  const figures = {};
  for (const format of ["png", "gif", "webp", "mp4"]) {
    let file;
    URL.createObjectURL = (blob) => ((file = blob), "#");
    HTMLAnchorElement.prototype.click = () => {};
    find("dialog select").value = format;
    find("dialog .primary").click();
    await until(() => file || find("dialog .fault"));
    figures[format] = file ? "made" : find("dialog .fault").textContent;
  }
  find("dialog").close();

  press("Python");
  await until(() => find(".console textarea"));
  find(".console textarea").value = STORES;
  find('[aria-label="Run the code"]').click();
  await until(() => find(".log .value, .log .error"));
  const stores = find(".log .value, .log .error").textContent.trim();
  report({ rle, painted, breeder, jumps, name, figures, stores, errors });
} catch (error) {
  report({ errors: [String(error)] });
}
"""
QUIET_FIREFOX = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
    "browser.preonboarding.enabled": False,
    "dom.serviceWorkers.enabled": False,
}


@pytest.fixture
def dead_end(tmp_path):
    """A proxy for every host but loopback, which forwards nothing."""
    with Host(tmp_path) as host:
        host.down = True
        yield host


@pytest.mark.parametrize("resisting", [False, True], ids=["usual", "resistFingerprinting"])
def test_the_main_path_in_firefox(site, dead_end, tmp_path, resisting):
    preferences = QUIET_FIREFOX | {
        "network.proxy.http_port": dead_end.server_port,
        "network.proxy.ssl_port": dead_end.server_port,
        "privacy.resistFingerprinting": resisting,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [programs.firefox(), "--headless", "--no-remote", "--profile", tmp_path]
    # Resisting scrambles what a script reads from a canvas, which proves that the setting is on.
    assert check_the_main_path(site, command, tmp_path)["painted"] != resisting


def test_the_main_path_in_webkit(site, dead_end, tmp_path):
    command = ["xvfb-run", "--auto-servernum", programs.webkit(), "--geometry=1280x800"]
    command += [f"--proxy={dead_end.origin}", "--ignore-host=127.0.0.1"]
    assert check_the_main_path(site, command, tmp_path)["painted"]


def check_the_main_path(site, command, folder):
    home = (site.folder / "index.html").read_text("utf-8")
    script = '<script type="module" src="self-test.js"></script></body>'
    site.override("index.html", body=home.replace("</body>", script))
    inputs = f"const [JUMPS, STORES] = {json.dumps([JUMPS, STORES])};"
    site.override("self-test.js", body=inputs + SELF_TEST, type="text/javascript")
    with subprocess.Popen(
        [*command, f"{site.url}index.html"],
        env=os.environ | dict.fromkeys(["XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"], str(folder)),
        start_new_session=True,
    ) as browser:
        try:
            verdict = wait_for_verdict(site, browser)
        finally:
            stop(browser)
    assert verdict["errors"] == []
    assert pylife.parse(verdict["rle"]) == pylife.from_catalog("wickstretcher")
    assert (verdict["breeder"], verdict["name"]) == ("1432547841", "Glider")
    assert verdict["stores"] == "{'WasmStore'}"
    for (text, generation, _), jump in zip(JUMPS, verdict["jumps"], strict=True):
        expected = pylife.parse(text).play(generation)
        assert expected and pylife.parse(jump["rle"]) == expected, text
        assert jump["coloured"] or not verdict["painted"], text
    print(verdict["figures"])
    png, gif, *others = verdict["figures"].values()
    assert all(each == "made" if verdict["painted"] else "scramble" in each for each in (png, gif))
    assert all(each == "made" or each.startswith("This browser") for each in others)
    return verdict


def stop(browser):
    """Ends its children too where there are process groups: xvfb-run would leave them running."""
    if hasattr(os, "killpg") and browser.poll() is None:
        os.killpg(browser.pid, signal.SIGTERM)
    else:
        browser.terminate()


def wait_for_verdict(site, browser):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline and browser.poll() is None:
        for path in site.requests:
            if path.startswith("verdict/"):
                return json.loads(unquote(path.removeprefix("verdict/")))
        time.sleep(0.1)
    raise AssertionError(f"No verdict came; the browser last asked for {site.requests[-3:]}")
