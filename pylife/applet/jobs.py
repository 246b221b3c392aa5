"""Commands that take time: they wait their turn, show progress and can be cancelled."""

import traceback
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeAlias, TypedDict, TypeVar

from pylife.applet.protocol import Json
from pylife.core.errors import PatternError
from pylife.core.tasks import Task

T = TypeVar("T")
Reply: TypeAlias = tuple[Json, bytes | None]

OUT_OF_MEMORY = "The browser ran out of memory. The board is as it was, and the budget is now less."


JobKind: TypeAlias = Literal[
    "tick", "step", "jump", "replay", "compare", "settle", "identify", "census", "animate", "rewind"
]

MOVES: tuple[JobKind, ...] = ("step", "jump", "replay", "rewind")
QUESTIONS: tuple[JobKind, ...] = ("identify", "census")
TICKS: tuple[JobKind, ...] = ("tick", "settle")

_LABELS: dict[JobKind, str] = {
    "tick": "Running",
    "step": "Stepping",
    "jump": "Jumping",
    "replay": "Replaying",
    "compare": "Comparing",
    "settle": "Looking for the end",
    "identify": "Identifying",
    "census": "Counting",
    "animate": "Animating",
    "rewind": "Rewinding",
}


class Progress(TypedDict):
    kind: JobKind
    label: str
    generation: str
    fraction: float | None


@dataclass(eq=False)
class Job(Generic[T]):
    """What a command returns in place of its result, when that has still to be worked out."""

    task: Task[T]
    kind: JobKind | None = None
    """None for work that the page does not show."""
    span: tuple[int, int] | None = None
    """The generations at which it begins and ends, where they are known."""
    request: int = 0
    reached: int = 0
    waiting: list[tuple[int, Callable[[], object]]] = field(default_factory=list)
    """Requests and their commands, to be run when this job ends, however it does."""

    def progress(self) -> Progress | None:
        if not self.kind:
            return None
        fraction = None
        if self.span and self.span[1] > self.span[0]:
            fraction = min(max(self.reached - self.span[0], 0) / (self.span[1] - self.span[0]), 1)
        return {
            "kind": self.kind,
            "label": _LABELS[self.kind],
            "generation": str(self.reached),
            "fraction": fraction,
        }


class Jobs:
    """A queue of jobs, and the replies that it has yet to be sent."""

    def __init__(self, on_memory_error: Callable[[], None]) -> None:
        self._queue: deque[Job[Any]] = deque()
        self._replies: list[Reply] = []
        self._on_memory_error = on_memory_error

    @property
    def current(self) -> Job[Any] | None:
        return self._queue[0] if self._queue else None

    def is_idle(self) -> bool:
        return not (self._queue or self._replies)

    def answer(self, request: int, command: Callable[[], object]) -> None:
        """Runs a command, and replies with its result or its failure, or queues its job."""
        try:
            result = command()
        except Exception as error:
            self._fail(request, error)
            return
        if isinstance(result, Job):
            result.request = request
            self._queue.append(result)
        else:
            self._succeed(request, result)

    def answer_after_moves(self, request: int, command: Callable[[], object]) -> None:
        """The same, once the steps and jumps that were asked for before it are over."""
        if moves := [job for job in self._queue if job.kind in MOVES]:
            moves[-1].waiting.append((request, command))
        else:
            self.answer(request, command)

    def work(self) -> None:
        """Gives the first job in the queue one slice of time."""
        if not self._queue:
            return
        job = self._queue[0]
        try:
            job.reached = next(job.task)
        except StopIteration as end:
            self._succeed(job.request, end.value)
            self._remove(job)
        except Exception as error:
            self._fail(job.request, error)
            self._remove(job)

    def cancel(self, kinds: Collection[JobKind] | None = None) -> None:
        """Stops the jobs of these kinds, or all."""
        while job := next((job for job in self._queue if kinds is None or job.kind in kinds), None):
            self._replies.append(({"request": job.request, "stopped": True}, None))
            self._remove(job)

    def take_replies(self) -> list[Reply]:
        replies, self._replies = self._replies, []
        return replies

    def _remove(self, job: Job[Any]) -> None:
        self._queue.remove(job)
        for request, command in job.waiting:
            self.answer(request, command)

    def _succeed(self, request: int, result: object) -> None:
        if isinstance(result, bytes):
            self._replies.append(({"request": request}, result))
        else:
            self._replies.append(({"request": request, "result": result}, None))

    def _fail(self, request: int, error: Exception) -> None:
        if isinstance(error, PatternError):
            message = str(error)
        elif isinstance(error, MemoryError):
            error.__traceback__ = None  # its frames hold on to what filled the memory
            self._on_memory_error()
            message = OUT_OF_MEMORY
        else:
            traceback.print_exception(error)
            message = f"pylife has a bug here, and the board is as it was: {error!r}"
        self._replies.append(({"request": request, "error": message}, None))
