"""Finding Chromium or Chrome, and installing one on a machine that has neither."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "PYLIFE_BROWSER"
# The headless shell draws no browser window round each page, which saves a second a test.
SHELL = "chromium-headless-shell"
NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Left alone, V8 spends more time optimising Python than a short test spends running it.
THRIFTY = ["--disable-gpu", "--js-flags=--wasm-tiering-budget=1000000000"]


def find_chromium(playwright):
    """The browser that PYLIFE_BROWSER names, one on PATH, or Playwright's own; else None."""
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise RuntimeError(f"{SETTING} is {chosen}, which is not a program")
        return shutil.which(chosen)
    candidates = [*NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def ensure_chromium(playwright):
    """The path of a browser, which is installed first if there is none."""
    for install in (_download, _install_debian_package):
        if find_chromium(playwright):
            break
        install()
    if path := find_chromium(playwright):
        return path
    raise RuntimeError(f"no Chromium or Chrome: put one on PATH, or its path in {SETTING}")


def launch_chromium(playwright, *arguments):
    """A headless browser that can reach loopback and nothing else."""
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=ensure_chromium(playwright),
        args=[*QUIET, "--no-proxy-server", only_loopback, *arguments],
    )


def _download():
    print("No Chromium or Chrome was found: downloading Playwright's.", file=sys.stderr)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def _install_debian_package():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print(f"The download failed: installing Debian's package {SHELL}.", file=sys.stderr)
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        install = ["apt-get", "install", "-qqy", "--no-install-recommends", SHELL]
        subprocess.call(install, env=unattended)
