"""What `python3 build.py test` runs: linters, type checkers and pytest, side by side."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from pylife.site import micropip
from pylife.site.downloads import output_of
from pylife.site.errors import BuildError
from pylife.site.node import find_node, playwrights_node
from tests import debian, node_modules, programs
from tests.chromium import ensure_chromium

ROOT = Path(__file__).parent.parent
PYTHON = [sys.executable, "-m"]
PYTEST = [*PYTHON, "pytest", "--numprocesses=3", "--dist=worksteal"]


def main(pytest_arguments):
    # Containers often set this, and each of many processes would then compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if "--all" in pytest_arguments and (missing := programs.missing_packages()):
        debian.install(missing)
    supply_nodes_libraries()
    with ThreadPoolExecutor() as pool:
        python_checks = pool.submit(failures_of, python_linters())
        chromium = pool.submit(fetch_chromium)
        # Fetched here once, so that neither test process does it beside the other.
        wheel = pool.submit(micropip.wheel)
        node_modules.install(node_modules.SHIPPED)
        wheel.result()
        script_checks = pool.submit(check_scripts)
        tests_failed = subprocess.call([*PYTEST, *pytest_arguments], cwd=ROOT)
    chromium.result()
    failures = python_checks.result() | script_checks.result()
    for name, output in failures.items():
        print(f"== {name}\n{output}")
    failed = [*failures, *(["pytest"] if tests_failed else [])]
    everything = [*python_linters(), *script_linters(), "pytest"]
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(everything)}")
    return 1 if failed else 0


def python_linters():
    return {
        "ruff check": [*PYTHON, "ruff", "check"],
        "ruff format": [*PYTHON, "ruff", "format", "--check"],
        "mypy": [*PYTHON, "mypy"],
    }


def script_linters():
    node = find_node()
    biome = [node, node_modules.FOLDER / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"]
    if b"\r\n" in (ROOT / "static/life-applet.js").read_bytes():
        biome.append("--line-ending=crlf")
    tsc = [node, node_modules.FOLDER / "typescript/bin/tsc", "--project"]
    return {
        "biome": biome,
        "protocol types": [*PYTHON, "tests.protocol_types"],  # It writes what tsc reads.
        "tsc (pages)": [*tsc, "tsconfig.json"],
        "tsc (workers)": [*tsc, "tsconfig.worker.json"],
    }


def check_scripts():
    node_modules.install(node_modules.TOOLS)
    return failures_of(script_linters())


def failures_of(checks):
    """Runs checks in turn, and gives what each that failed said."""
    failures = {}
    for name, command in checks.items():
        result = subprocess.run(command, cwd=ROOT, capture_output=True)
        if result.returncode:
            failures[name] = (result.stdout + result.stderr).decode(errors="replace")
    return failures


def supply_nodes_libraries():
    """Playwright's Node needs libraries that a minimal Debian lacks."""
    if debian.is_this_system() and not output_of(playwrights_node(), "--version"):
        folder = debian.unpacked("libatomic1", "libstdc++6")
        paths = [*map(str, folder.glob("usr/lib/*-linux-*")), os.getenv("LD_LIBRARY_PATH")]
        os.environ["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, paths))


def fetch_chromium():
    with sync_playwright() as playwright:
        ensure_chromium(playwright)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
