"""Signs of life on standard error during long work, if a person is watching."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from pylife.core.tasks import Task, finish

T = TypeVar("T")

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 20


def watched(task: Task[T], doing: str, total: int | None = None) -> T:
    """The task's result. With the `total` of its generations, its progress is a bar."""
    if not sys.stderr.isatty():
        return finish(task)
    start = monotonic()
    due = start + _PATIENCE_SECONDS

    def show(done: int) -> None:
        nonlocal due
        if (now := monotonic()) >= due:
            due = now + _REDRAW_SECONDS
            _draw(f"{doing} {_bar(done, total)} {now - start:.0f} s, generation {_short(done)}")

    try:
        return finish(task, show)
    finally:
        if due > start + _PATIENCE_SECONDS:
            _draw("")


@contextmanager
def status(doing: str) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    _draw(f"{doing}...")
    try:
        yield
    finally:
        _draw("")


def show(doing: str, done: int, total: int, facts: str) -> None:
    """A bar, in place of the line of a `status`."""
    if sys.stderr.isatty():
        _draw(f"{doing} {_bar(done, total)} {facts}")


def _bar(done: int, total: int | None) -> str:
    if not total:
        return "for"
    return f"[{'#' * (_BAR_WIDTH * done // total):.<{_BAR_WIDTH}}] {100 * done // total:3}%,"


def _short(number: int) -> str:
    return f"{number:,}" if number < 10**15 else f"{number:.3g}"


def _draw(line: str) -> None:
    """Overwrites the terminal's last line. A longer one would wrap, and scroll at every redraw."""
    width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
    print(f"\r{line[:width]:{width}}", end="" if line else "\r", file=sys.stderr, flush=True)
