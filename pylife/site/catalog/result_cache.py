"""Slow results, kept between builds.

A result is one file, named after its input, in a folder named after the code that made it. It
appears whole or not at all, so any number of builds can share the cache without a lock.
"""

import os
import pickle
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pylife.site.fileset import digest

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[2]
_VERSIONS_KEPT = 6


def code_digest(*patterns: str) -> str:
    """A hash of those of the package's files that match."""
    paths = (path for pattern in patterns for path in _PACKAGE.glob(pattern))
    return digest({path.relative_to(_PACKAGE).as_posix(): path.read_bytes() for path in paths})


class ResultCache(Generic[T]):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> T | None:
        try:
            result: T = pickle.loads((self.folder / key).read_bytes())
        except Exception:  # Absent, or damaged, which pickle may report as anything at all.
            return None
        return result

    def get_or_compute(self, key: str, compute: Callable[[], T]) -> T:
        if (result := self.get(key)) is None:
            result = compute()
            self._put(key, result)
        return result

    def prune(self) -> None:
        """Of the results of other versions of the code, keep those last used."""
        with suppress(OSError):  # Another build may be at it too.
            os.utime(self.folder)
            for old in sorted(self.folder.parent.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
                shutil.rmtree(old)

    def _put(self, key: str, result: T) -> None:
        with suppress(OSError):  # A full or read-only cache only costs time.
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.folder, prefix=".", delete=False) as draft:
                pickle.dump(result, draft)
            os.replace(draft.name, self.folder / key)
