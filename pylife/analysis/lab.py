"""Where a search runs its experiments, and pays for them.

A lab has a HashLife of its own, which starts cold. So the work that it counts, and with it the
answer, does not depend on which engine the user chose or on what that has run before.
"""

from time import perf_counter

from pylife.analysis.budget import Effort
from pylife.core.tasks import SLICE_SECONDS, Task
from pylife.engines import Pool
from pylife.rules import Rule
from pylife.tree import Tree

_WORK_PER_ADVANCE = 20


class OutOfWork(Exception):
    """The effort is spent."""


class Lab:
    def __init__(self, rule: Rule, pool: Pool, effort: Effort) -> None:
        self.rule = rule
        self.effort = effort
        self._engine = pool.metered_engine(rule)
        self._extra_work = 0
        self._progress = 0
        self._deadline = perf_counter() + SLICE_SECONDS

    @property
    def spent(self) -> int:
        return self._engine.stats.work + self._extra_work

    def renew(self) -> None:
        """Forgets the work so far, so that describing a late find is not starved by the search."""
        self._extra_work = -self._engine.stats.work

    def spend(self, work: int) -> Task[None]:
        """Pays for work, and yields if a slice of time is over."""
        self._extra_work += work
        if self.spent > self.effort.work:
            raise OutOfWork
        if perf_counter() > self._deadline:
            yield self._progress
            self._deadline = perf_counter() + SLICE_SECONDS

    def advance(self, tree: Tree, generations: int, start: int | None = None) -> Task[Tree]:
        """The later cells. Give the generation to `start` from where the run counts as progress."""
        task = self._engine.advance(tree, 0, generations)
        while True:
            try:
                done = next(task)
            except StopIteration as end:
                later: Tree = end.value
                break
            self._note(start, done)
            yield from self.spend(0)
        self._note(start, generations)
        yield from self.spend(_WORK_PER_ADVANCE)
        return later

    def _note(self, start: int | None, done: int) -> None:
        if start is not None:
            self._progress = max(self._progress, start + done)
