"""The packages that package-lock.json pins, unpacked in the cache."""

import io
import json
import sys
import tarfile
from functools import cache
from pathlib import Path
from typing import Any

from pylife.core.resources import STATIC
from pylife.site import npm_registry
from pylife.site.cache import cached
from pylife.site.downloads import check_integrity
from pylife.site.fileset import digest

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
        tarball = npm_registry.tarball(name, version(name), project=LOCK_FILE.parent)
        check_integrity(f"{stem}.tgz", tarball, integrity)
        _unpack(tarball, folder)

    return cached(f"npm/{stem}-{digest({name: integrity.encode()})}", fetch)


def _unpack(tarball: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                path = folder / member.name.partition("/")[2]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())
                path.chmod(0o755 if member.mode & 0o100 else 0o644)
