"""Swaps the whole standard library in for the trimmed one. The page imports it as _late_stdlib."""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

ARCHIVE = os.path.dirname(__file__)
_left_out = set(zipimporter(ARCHIVE).get_data("_late_stdlib.txt").decode().split())


def is_trimmed() -> bool:
    return bool(_left_out)


def notice_whole_library() -> None:
    """To be called once the whole library has been written over ARCHIVE."""
    _left_out.clear()
    importlib.invalidate_caches()


def complete_on_demand(complete: Callable[[], None]) -> None:
    """From now on, an import of a module that was left out calls `complete`, then succeeds."""

    class Finder:
        @staticmethod
        def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
            if name not in _left_out:
                return None
            complete()
            return PathFinder.find_spec(name, path)

    sys.meta_path.append(Finder)
