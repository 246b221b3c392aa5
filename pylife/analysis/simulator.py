"""Runs patterns for one search, and stops it when its effort is spent.

Each search gets a new metered engine, whose cache starts empty. So the work that is counted, and
with it the answer, does not depend on the user's engine or on what has run before. The clock
decides only when to yield.
"""

from time import perf_counter

from pylife.analysis.effort import Effort
from pylife.analysis.regions import near_origin
from pylife.analysis.symmetry import symmetries_of
from pylife.core.tasks import SLICE_SECONDS, Task
from pylife.engines import Pool
from pylife.rules import Rule
from pylife.tree import Cell, Cells
from pylife.tree.document import Document

_WORK_PER_ADVANCE = 20


class OutOfWork(Exception):
    """The effort is spent."""


class Simulator:
    def __init__(self, rule: Rule, pool: Pool, effort: Effort) -> None:
        self.rule = rule
        self.effort = effort
        self.step = 1
        """The generations in each step of the analysis's time."""
        self.reach = 1
        """How far a cell's influence spreads in a step."""
        self.symmetries = symmetries_of(rule)
        self.periods: dict[Cells, tuple[int, Cell]] = {}
        """The period and displacement of small shapes that were found to repeat."""
        self._engine = pool.metered_engine(rule)
        self._extra_work = 0
        self._progress = 0
        self._deadline = perf_counter() + SLICE_SECONDS

    @classmethod
    def of(cls, document: Document, pool: Pool, effort: Effort) -> "Simulator":
        return cls(document.rule, pool, effort)

    def start(self, document: Document) -> Cells:
        """The cells of the document that bear on its future, where they are."""
        return document.cells

    def recentred(self, cells: Cells) -> Cells:
        """The cells near (0, 0), where they are cheaper to run, if that leaves their fate alone."""
        return near_origin(cells)

    def offset(self, earlier: Cells, later: Cells) -> Cell | None:
        """How far the cells have moved, if they are the same but for that and so must repeat."""
        return earlier.offset_to(later)

    @property
    def spent(self) -> int:
        return self._engine.stats.work + self._extra_work

    def reset_work(self) -> None:
        """Sets `spent` to 0, so that describing a late find gets the whole effort again."""
        self._extra_work = -self._engine.stats.work

    def spend(self, work: int) -> Task[None]:
        """Counts work that was done outside the engine."""
        self._extra_work += work
        return self.checkpoint()

    def checkpoint(self) -> Task[None]:
        """Raises OutOfWork if the effort is spent, and yields if the time slice is over."""
        if self.spent > self.effort.work:
            raise OutOfWork
        if perf_counter() > self._deadline:
            yield self._progress
            self._deadline = perf_counter() + SLICE_SECONDS

    def advance(self, cells: Cells, generations: int, start: int | None = None) -> Task[Cells]:
        """The later cells. With `start`, their generation, the run is reported as progress."""
        task = self._engine.advance(cells, 0, generations)
        while True:
            try:
                done = next(task)
            except StopIteration as end:
                later: Cells = end.value
                break
            self._report(start, done)
            yield from self.checkpoint()
        self._report(start, generations)
        yield from self.spend(_WORK_PER_ADVANCE)
        return later

    def _report(self, start: int | None, done: int) -> None:
        if start is not None:
            self._progress = max(self._progress, start + done)
