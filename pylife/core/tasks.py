"""Long work that can be watched and abandoned.

A task is a generator. Every few milliseconds it yields how many generations it has covered, and
in the end it returns its result. To cancel a task, stop asking it for more.
"""

from collections.abc import Callable, Generator, Iterator
from time import perf_counter
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Task: TypeAlias = Generator[int, None, T]

SLICE_SECONDS = 0.008
"""How long a task should work between two yields."""


class TaskRun(Generic[T]):
    """Runs a task in a `for` loop over what it yields, and then has its `result`."""

    result: T

    def __init__(self, task: Task[T]) -> None:
        self._task = task

    def __iter__(self) -> Iterator[int]:
        self.result = yield from self._task


def finish(task: Task[T], on_progress: Callable[[int], object] | None = None) -> T:
    """The task's result, after running it to the end."""
    for covered in (run := TaskRun(task)):
        if on_progress:
            on_progress(covered)
    return run.result


def counted_from(start: int, task: Task[T]) -> Task[T]:
    """The same task as one stage of a longer one, which had covered `start` generations."""
    for covered in (run := TaskRun(task)):
        yield start + covered
    return run.result


def sliced(task: Task[T]) -> Task[T]:
    """The same work, for a task that yields far more often than it has to."""
    deadline = perf_counter() + SLICE_SECONDS
    for covered in (run := TaskRun(task)):
        if perf_counter() >= deadline:
            yield covered
            deadline = perf_counter() + SLICE_SECONDS
    return run.result
