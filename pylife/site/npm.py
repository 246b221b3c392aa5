"""The packages that package-lock.json pins, fetched without needing npm."""

import io
import json
import os
import shutil
import sys
import tarfile
from functools import cache
from pathlib import Path
from typing import Any

from pylife.core.resources import STATIC
from pylife.site.cache import cached
from pylife.site.downloads import ask, download_pinned
from pylife.site.files import digest

LOCK_FILE = STATIC.parent / "package-lock.json"


@cache
def locked() -> dict[str, dict[str, Any]]:
    """The lock file's entries, by package name."""
    entries = json.loads(LOCK_FILE.read_bytes())["packages"]
    return {path.removeprefix("node_modules/"): entry for path, entry in entries.items() if path}


def version(name: str) -> str:
    return str(locked()[name]["version"])


def package(name: str) -> Path:
    """The folder of an unpacked package, downloaded the first time."""
    integrity = locked()[name]["integrity"]
    stem = f"{name.rpartition('/')[2]}-{version(name)}"

    def fetch(folder: Path) -> None:
        print(f"Downloading {name} {version(name)}", file=sys.stderr)
        _unpack(download_pinned(f"{registry()}/{name}/-/{stem}.tgz", integrity), folder)

    return cached(f"npm/{stem}-{digest({name: integrity.encode()})}", fetch)


def registry() -> str:
    chosen = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    return (chosen or _configured_registry() or "https://registry.npmjs.org").rstrip("/")


@cache
def _configured_registry() -> str:
    npm = shutil.which("npm")
    return ask(npm, "config", "get", "registry") if npm else ""


def _unpack(tarball: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                path = folder / member.name.partition("/")[2]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())
                path.chmod(0o755 if member.mode & 0o100 else 0o644)
