"""The main path in Firefox. Playwright cannot drive Debian's, so the page reports by itself."""

import json
import shutil
import subprocess
import time
from urllib.parse import unquote

import pytest

import pylife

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
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const painted = pixels.includes(0xff2f3016) && pixels.includes(0xfff9fcfd);

  document.querySelector('#catalog a[href="#pattern=breeder"]').click();
  await until(() => el.population > 1000n);
  await el.goTo(2 ** 20);
  const breeder = String(el.population);

  await el.load("bo$2bo$3o!");
  [...el.shadowRoot.querySelectorAll("button")].find((b) => b.textContent === "Identify").click();
  await until(() => el.shadowRoot.querySelector(".verdict"));
  const name = el.shadowRoot.querySelector(".verdict").textContent.split(":")[0];
  report({ rle, painted, breeder, name, errors });
} catch (error) {
  report({ errors: [String(error)] });
}
"""
QUIET = {
    # Every host but loopback goes to a proxy that is not there.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
    "browser.preonboarding.enabled": False,
    "dom.serviceWorkers.enabled": False,
}


@pytest.mark.parametrize("resisting", [False, True], ids=["usual", "resistFingerprinting"])
def test_the_main_path(site, tmp_path, resisting):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "this test needs Firefox: put firefox-esr or firefox on PATH"
    home = (site.folder / "index.html").read_text("utf-8")
    script = '<script type="module" src="self-test.js"></script></body>'
    site.override("index.html", body=home.replace("</body>", script))
    site.override("self-test.js", body=SELF_TEST, type="text/javascript")
    preferences = QUIET | {"privacy.resistFingerprinting": resisting}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))

    command = [firefox, "--headless", "--no-remote", "--profile", tmp_path, f"{site.url}index.html"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            verdict = wait_for_verdict(site)
        finally:
            browser.terminate()

    assert verdict["errors"] == []
    assert pylife.parse(verdict["rle"]) == pylife.from_catalog("wickstretcher")
    assert (verdict["breeder"], verdict["name"]) == ("1432547841", "Glider")
    # Resisting scrambles what a script reads from a canvas, which proves that the setting is on.
    assert verdict["painted"] != resisting


def wait_for_verdict(site):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        for path in site.requests:
            if path.startswith("verdict/"):
                return json.loads(unquote(path.removeprefix("verdict/")))
        time.sleep(0.1)
    raise AssertionError(f"Firefox gave no verdict; it last asked for {site.requests[-3:]}")
