"""What `python3 build.py test` runs: the linters and type checkers, then pytest."""

import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from pylife.site import npm
from pylife.site.node import find_node
from tests.chromium import ensure_chromium

ROOT = Path(__file__).parent.parent
NODE_MODULES = ROOT / "node_modules"
PYTHON = [sys.executable, "-m"]
BIOME = [find_node(), NODE_MODULES / "@biomejs/biome/bin/biome"]
TSC = [find_node(), NODE_MODULES / "typescript/bin/tsc", "--project"]
LINTERS = {
    "mypy": [*PYTHON, "mypy"],
    "ruff check": [*PYTHON, "ruff", "check"],
    "ruff format": [*PYTHON, "ruff", "format", "--check"],
    "biome": [*BIOME, "check", "--error-on-warnings"],
    "tsc (pages)": [*TSC, "tsconfig.json"],
    "tsc (workers)": [*TSC, "tsconfig.worker.json"],
}


def main(pytest_arguments):
    install_node_modules()
    with sync_playwright() as playwright:
        ensure_chromium(playwright)
    with ThreadPoolExecutor(2) as pool:
        failed = [name for name in pool.map(failure_of, LINTERS, LINTERS.values()) if name]
    pytest = [*PYTHON, "pytest", "-n", "2", "--dist", "loadfile", *pytest_arguments]
    if subprocess.call(pytest, cwd=ROOT):
        failed.append("pytest")
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def failure_of(name, command):
    """Runs a check and prints what it says in one piece. Gives its name if it fails."""
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    print(f"== {name}\n{result.stdout}{result.stderr}", end="", flush=True)
    return name if result.returncode else None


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
