"""What the driver needs of the place where HashLife keeps its squares and results."""

from typing import Generic, NamedTuple, Protocol, TypeVar

from pylife.core.tasks import Task
from pylife.tree import Cells

S = TypeVar("S")

SHARE_FOR_COPIES = 1 / 8

GENERATIONS_PER_WORK_LOG2 = 2
"""Work is the same in every store. A new result for a square of 128×128 cells or more is one unit,
and one of just 128×128, which is run cell by cell, is another for every 4 generations."""


class OutOfFuel(Exception):
    """Unwinds a leap. What was finished stays cached, so asking again carries on from there."""

    def __init__(self, reached: int = 0) -> None:
        self.reached = reached
        """How many generations into the leap the work had come."""


class Root(NamedTuple, Generic[S]):
    """A square of a store, centred on the origin. It is void after a collection."""

    square: S
    level: int


class Store(Protocol[S]):
    """Each call is short. Where one gives None, it has done a part, and is to be called again."""

    budget: int
    least_step: int
    """A step of so many generations takes no more memory than a single one."""
    fuel_per_call: int
    """The work of a few milliseconds, in Life."""

    @property
    def work(self) -> int: ...
    @property
    def results(self) -> int:
        """How many of the results that count as work it holds."""

    @property
    def bytes_held(self) -> int: ...
    @property
    def is_full(self) -> bool:
        """A pattern that fills the budget by itself still gets as much again to work in."""

    def has_too_many_copies(self, budget: int) -> bool:
        """Copies are the trees' squares that it remembers, so as to convert each only once."""

    def load(self, cells: Cells) -> Root[S] | None:
        """Its leaves hold all the planes."""

    def leap(
        self, root: Root[S], level: int, generations: int, turn: int, work_limit: int
    ) -> Root[S]:
        """The future of the root, padded to `level`. Raises OutOfFuel in place of starting on a
        new result once `work` has reached the limit, and may do so earlier.

        `turn` is 1 for a single generation from an odd one in a B0 rule, and otherwise 0."""

    def cells(self, root: Root[S]) -> Cells | None: ...

    def forget_copies(self) -> None: ...

    def collect(self, keep_bytes: int) -> Task[None]:
        """Forgets all but at most so many bytes of results. It is usable from the first yield."""
