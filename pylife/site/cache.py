"""What builds keep between runs, in the user's cache folder. Several may share it at once."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pylife.site.temporary import temporary_folder


def cache_folder() -> Path:
    if chosen := os.environ.get("PYLIFE_CACHE"):
        return Path(chosen).absolute()
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "pylife"


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, which `fill` writes if it is new. It is whole or absent."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with temporary_folder(".", folder.parent) as scratch:
            draft = scratch / "draft"
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first.
                    raise
    with suppress(OSError):  # A read-only cache is still of use.
        os.utime(folder)
    return folder


def prune(name: str, keep: int) -> None:
    """Of the cached folders below this one, keep those last used."""
    with suppress(OSError):  # Another build may be pruning too.
        folders = sorted((cache_folder() / name).glob("[!.]*"), key=os.path.getmtime)
        for folder in folders[:-keep]:
            shutil.rmtree(folder.rename(folder.with_name(f".{folder.name}")))
