"""Finding Chromium or Chrome, and fetching one on a machine that has neither."""

import os
import shutil
import subprocess
import sys

from filelock import FileLock

from pylife.site.cache import cache_folder
from pylife.site.errors import BuildError
from tests import debian

SETTING = "PYLIFE_BROWSER"
# The headless shell draws no browser window round each page, which saves a second a test.
SHELL = "chromium-headless-shell"
NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Left alone, V8 spends more time optimising Python than a short test spends running it.
THRIFTY = ["--disable-gpu", "--js-flags=--wasm-tiering-budget=1000000000"]

_LAUNCHER = f"""#!/bin/sh
here=$(dirname "$0")
for folder in "$here"/lib/*-linux-* "$here"/usr/lib/*-linux-* "$here"/usr/lib/*/pulseaudio; do
    LD_LIBRARY_PATH="$folder${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
done
export LD_LIBRARY_PATH FONTCONFIG_FILE="$here/fonts.conf"
exec "$here/usr/lib/chromium/{SHELL}" "$@"
"""
_FONTS = """<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>sans-serif</family><prefer><family>DejaVu Sans</family></prefer></alias>
  <alias><family>system-ui</family><prefer><family>DejaVu Sans</family></prefer></alias>
  <alias><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
</fontconfig>
"""


def ensure_chromium(playwright):
    """The browser that PYLIFE_BROWSER names, or one on PATH, or one fetched for the tests."""
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise BuildError(f"{SETTING} is {chosen}, which is not a program")
        return shutil.which(chosen)
    playwrights = playwright.chromium.executable_path
    cache_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_folder() / "chromium.lock"):  # Another process may be fetching it.
        found = next(filter(None, map(shutil.which, [*NAMES, playwrights])), None)
        if path := found or _from_debian() or _from_playwright(playwrights):
            return path
    raise BuildError(f"no Chromium or Chrome: put one on PATH, or its path in {SETTING}")


def launch_chromium(playwright, *arguments):
    """A headless browser that can reach loopback and nothing else."""
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=ensure_chromium(playwright),
        args=[*QUIET, "--no-proxy-server", only_loopback, *arguments],
    )


def _from_debian():
    if not debian.is_this_system():
        return None
    try:
        folder = debian.unpacked(SHELL, "fonts-dejavu-core")
    except BuildError as error:
        print(error, file=sys.stderr)
        return None
    if not os.access(folder / SHELL, os.X_OK):
        (folder / "fonts.conf").write_text(_FONTS)
        (folder / SHELL).write_text(_LAUNCHER)
        (folder / SHELL).chmod(0o755)
    return str(folder / SHELL)


def _from_playwright(path):
    print("No Chromium or Chrome was found: downloading Playwright's", file=sys.stderr)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return shutil.which(path)
