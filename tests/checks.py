"""What `python3 build.py test` runs: the linters and type checkers, then pytest."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from pylife.site import npm
from pylife.site.node import find_node
from tests.chromium import ensure_chromium

ROOT = Path(__file__).parent.parent
NODE_MODULES = ROOT / "node_modules"


def main(pytest_arguments):
    install_node_modules()
    with sync_playwright() as playwright:
        ensure_chromium(playwright)
    failed = [name for name, command in checks(pytest_arguments) if not passes(name, command)]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def checks(pytest_arguments):
    python, node = [sys.executable, "-m"], find_node()
    biome = [node, NODE_MODULES / "@biomejs/biome/bin/biome"]
    tsc = [node, NODE_MODULES / "typescript/bin/tsc", "--project"]
    return [
        ("ruff check", [*python, "ruff", "check"]),
        ("ruff format", [*python, "ruff", "format", "--check"]),
        ("mypy", [*python, "mypy"]),
        ("biome", [*biome, "check", "--error-on-warnings"]),
        ("tsc (pages)", [*tsc, "tsconfig.json"]),
        ("tsc (workers)", [*tsc, "tsconfig.worker.json"]),
        ("pytest", [*python, "pytest", "-n", "2", "--dist", "loadfile", *pytest_arguments]),
    ]


def passes(name, command):
    print(f"== {name}", flush=True)
    return subprocess.call(command, cwd=ROOT) == 0


def install_node_modules():
    """Do what `npm ci` would, so that the machine needs no npm."""
    for name, entry in npm.locked().items():
        if suits_this_machine(entry):
            source, target = npm.package(name), NODE_MODULES / name
            manifest = target / "package.json"
            if (
                not manifest.exists()
                or manifest.read_bytes() != (source / manifest.name).read_bytes()
            ):
                shutil.rmtree(target, ignore_errors=True)
                shutil.copytree(source, target)


def suits_this_machine(entry):
    processor = platform.machine().lower()
    machine = {
        "os": sys.platform.rstrip("0123456789") if os.name != "nt" else "win32",
        "cpu": {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(processor, processor),
        "libc": "glibc" if platform.libc_ver()[0] == "glibc" else "musl",
    }
    return all(value in entry.get(key, [value]) for key, value in machine.items())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
