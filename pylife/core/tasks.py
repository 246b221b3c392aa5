"""Long work that can be watched and abandoned.

A task is a generator. Every few milliseconds it yields how many generations it has covered, and
in the end it returns its result. To cancel a task, stop asking it for more.
"""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Task: TypeAlias = Generator[int, None, T]

SLICE_SECONDS = 0.008
"""How long a task should work between two yields."""


def finish(task: Task[T], on_progress: Callable[[int], object] | None = None) -> T:
    """The task's result, after running it to the end."""
    while True:
        try:
            progress = next(task)
        except StopIteration as end:
            result: T = end.value
            return result
        if on_progress:
            on_progress(progress)


def counted_from(start: int, task: Task[T]) -> Task[T]:
    """The same task as one stage of a longer one, which had covered `start` generations."""
    while True:
        try:
            progress = next(task)
        except StopIteration as end:
            result: T = end.value
            return result
        yield start + progress


def sliced(task: Task[T]) -> Task[T]:
    """The same work, for a task that yields far more often than it has to."""
    deadline = perf_counter() + SLICE_SECONDS
    while True:
        try:
            progress = next(task)
        except StopIteration as end:
            result: T = end.value
            return result
        if perf_counter() >= deadline:
            yield progress
            deadline = perf_counter() + SLICE_SECONDS
