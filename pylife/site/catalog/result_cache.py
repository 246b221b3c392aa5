"""Slow work on pattern files, done on every core and remembered between builds.

A result is one file, named after its input, in a folder named after the code that made it. It
appears whole or not at all, so any number of builds can share the cache without a lock.
"""

import os
import pickle
import random
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pylife.core.errors import PatternError
from pylife.site.fileset import digest

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[2]
_VERSIONS_KEPT = 6
_FEWEST_FOR_A_POOL = 8


def code_digest(*patterns: str) -> str:
    """A name for the present state of those of the package's files that match."""
    paths = (path for pattern in patterns for path in _PACKAGE.glob(pattern))
    return digest({path.relative_to(_PACKAGE).as_posix(): path.read_bytes() for path in paths})


class ResultCache(Generic[T]):
    def __init__(self, folder: Path, work: Callable[[Path], T]) -> None:
        self.folder = folder
        self.work = work

    def results(self, jobs: dict[str, Path]) -> dict[str, T | PatternError]:
        """The result or refusal for each file, by a key that changes whenever the result might."""
        known: dict[str, T | PatternError] = {
            key: result for key in jobs if (result := self._recall(key)) is not None
        }
        missing = [key for key in jobs if key not in known]
        # Builds that run at the same time then do different parts, and take the rest ready made.
        random.SystemRandom().shuffle(missing)
        paths = [jobs[key] for key in missing]
        if len(missing) < _FEWEST_FOR_A_POOL:
            known.update(zip(missing, map(self._result, missing, paths), strict=True))
        else:
            with ProcessPoolExecutor() as pool:
                known.update(zip(missing, pool.map(self._result, missing, paths), strict=True))
        self._forget_old_versions()
        return known

    def _result(self, key: str, path: Path) -> T | PatternError:
        try:
            if (result := self._recall(key)) is None:
                result = self.work(path)
                self._remember(key, result)
        except PatternError as refusal:
            return refusal
        return result

    def _recall(self, key: str) -> T | None:
        try:
            result: T = pickle.loads((self.folder / key).read_bytes())
        except Exception:  # Absent, or damaged, which pickle may report as anything at all.
            return None
        return result

    def _remember(self, key: str, result: T) -> None:
        with suppress(OSError):  # A full or read-only cache only costs time.
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.folder, prefix=".", delete=False) as draft:
                pickle.dump(result, draft)
            os.replace(draft.name, self.folder / key)

    def _forget_old_versions(self) -> None:
        with suppress(OSError):  # Another build may be at it too.
            os.utime(self.folder)
            for old in sorted(self.folder.parent.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
                shutil.rmtree(old)
