"""Runs patterns for one search, and stops it when its effort is spent.

Each search gets a new metered engine, whose cache starts empty. So the work that is counted, and
with it the answer, does not depend on the user's engine or on what has run before. The clock
decides only when to yield.
"""

from time import perf_counter

from pylife.analysis.effort import Effort
from pylife.core.tasks import SLICE_SECONDS, Task
from pylife.engines import Pool, advance_tree
from pylife.rules import Rule
from pylife.tree import Cell, Tree

_WORK_PER_ADVANCE = 20


class OutOfWork(Exception):
    """The effort is spent."""


class Simulator:
    def __init__(self, rule: Rule, pool: Pool, effort: Effort) -> None:
        self.rule = rule
        self.effort = effort
        self.periods: dict[Tree, tuple[int, Cell]] = {}
        """The period and displacement of small shapes that were found to repeat."""
        self._engine = pool.metered_engine(rule)
        self._extra_work = 0
        self._progress = 0
        self._deadline = perf_counter() + SLICE_SECONDS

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

    def advance(self, tree: Tree, generations: int, start: int | None = None) -> Task[Tree]:
        """The later cells. With `start`, the tree's generation, the run is reported as progress."""
        task = advance_tree(self._engine, tree, 0, generations)
        while True:
            try:
                done = next(task)
            except StopIteration as end:
                later: Tree = end.value
                break
            self._report(start, done)
            yield from self.checkpoint()
        self._report(start, generations)
        yield from self.spend(_WORK_PER_ADVANCE)
        return later

    def _report(self, start: int | None, done: int) -> None:
        if start is not None:
            self._progress = max(self._progress, start + done)
