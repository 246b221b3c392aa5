#!/usr/bin/env python3
"""Build, serve, test or benchmark pylife. Needs only Python 3.11+: its tools go in .venv.

python3 build.py                   write the site to dist/
python3 build.py serve [--port N]  build it, then serve it on loopback
python3 build.py test [ARGS]       lint, check types and run pytest with ARGS
python3 build.py test --all        also the slower and wider tests
python3 build.py bench [ARGS]      time the shipped code against Golly
"""

from __future__ import annotations

import argparse
import os
import shutil
import signal
import subprocess
import sys
from importlib import invalidate_caches, metadata
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each command's module, and the groups of pyproject.toml that it needs.
DELEGATED = {
    "test": ("tests.checks", ["build", "browser", "test"]),
    "bench": ("benchmarks", ["build", "browser", "test", "wide", "bench"]),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check)
        sys.exit("pylife needs Python 3.11 or later.")
    if Path(sys.prefix).resolve() != VENV.resolve():
        create_environment()
        return hand_over(__file__, *arguments)
    if arguments and arguments[0] in DELEGATED:
        module, groups = DELEGATED[arguments[0]]
        install(*groups, *(["wide"] if "--all" in arguments else []))
        return hand_over("-m", module, *arguments[1:])
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="?", default="build", choices=["build", "serve"])
    parser.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    options = parser.parse_args(arguments)
    install("build")
    return build(options.command == "serve", options.port)


def build(then_serve: bool, port: int | None) -> int:
    from pylife.core.errors import PatternError
    from pylife.site import build_site, serve
    from pylife.site.node import find_node

    if find_node() is None:
        install("browser")  # Playwright brings a Node, with which to precompile Python.
    try:
        report = build_site(ROOT / "dist")
        for line in (*report.notes, *report.problems):
            print(line, file=sys.stderr)
        print(f"Built {report.folder}", flush=True)
        if then_serve:
            serve(report.folder, port)
    except (PatternError, OSError) as error:
        sys.exit(f"build.py: {error}")
    return 1 if report.problems else 0


def create_environment() -> None:
    if PYTHON.exists():
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "build.py: this Python lacks its venv module, with which pylife installs its tools.\n"
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    is_whole = False
    try:
        is_whole = subprocess.call([sys.executable, "-m", "venv", VENV]) == 0
    finally:
        if not is_whole:  # The next run would take one without pip for finished.
            shutil.rmtree(VENV, ignore_errors=True)
    if not is_whole:
        sys.exit(f"build.py: could not create {VENV}.")


def install(*groups: str) -> None:
    """Bring .venv up to the versions that these groups of pyproject.toml pin."""
    import tomllib

    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    present = {
        f"{each.name.lower().replace('_', '-')}=={each.version}"
        for each in metadata.distributions()
    }
    # pip evaluates the markers, and passes over what is not for this platform.
    wanted = {line.partition(";")[0]: line for group in groups for line in pinned[group]}
    missing = {pin: line for pin, line in wanted.items() if pin not in present}
    if missing:
        print(f"Installing {', '.join(missing)} into {VENV}", file=sys.stderr)
        options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
        if subprocess.call([PYTHON, "-m", "pip", "install", *options, *missing.values()]):
            sys.exit("build.py: pip could not install the tools.")
        invalidate_caches()


def hand_over(*arguments: str) -> int:
    """Continue in .venv's Python, with the checkout importable from any working folder."""
    paths = [str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows cannot exec; Ctrl-C is the child's.
    return subprocess.call([PYTHON, *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
