"""Where a search runs its experiments, and pays for them.

A lab has a HashLife of its own, which starts cold. So the work that it counts, and with it the
answer, does not depend on which engine the user chose or on what that has run before.
"""

from time import perf_counter

from pylife.analysis.budget import Effort
from pylife.engines import Engine
from pylife.engines.hashlife import HashLife
from pylife.engines.kernel import Kernel, best_kernel
from pylife.engines.leaps import Results
from pylife.tasks import SLICE_SECONDS, Task
from pylife.tree import Tree
from pylife.tree.node import LEAF_BYTES, LEAF_LEVEL, Quad, Square

_WORK_PER_ADVANCE = 20
_GENERATIONS_PER_WORK = 4
"""In the kernel."""


class OutOfWork(Exception):
    """The effort is spent."""


class _Meter:
    work = 0

    def kernel(self, kernel: Kernel) -> Kernel:
        def metered(quad: Quad, generations: int) -> bytes:
            leaf = kernel(quad, generations)
            # Crowded boards take the integer kernel about three times as long as sparse ones.
            crowded = leaf.count(0) < LEAF_BYTES // 2
            self.work += generations // _GENERATIONS_PER_WORK * (3 if crowded else 1)
            return leaf

        return metered

    def results(self) -> Results:
        return _MeteredResults(self)


class _MeteredResults(dict[Quad, Square]):
    __slots__ = ("_meter",)

    def __init__(self, meter: _Meter) -> None:
        self._meter = meter

    def __setitem__(self, quad: Quad, result: Square) -> None:
        self._meter.work += 1
        dict.__setitem__(self, quad, result)


class Lab:
    def __init__(self, engine: Engine, effort: Effort) -> None:
        """Takes the engine's rule, and half as much memory."""
        self.rule = engine.rule
        self.effort = effort
        self._meter = meter = _Meter()
        self._engine = HashLife(
            engine.rule,
            engine.budget // 2,
            kernel=meter.kernel(best_kernel(engine.rule, LEAF_LEVEL)),
            new_results=meter.results,
        )
        self._progress = 0
        self._deadline = perf_counter() + SLICE_SECONDS

    @property
    def spent(self) -> int:
        return self._meter.work

    def renew(self) -> None:
        """Forgets the work so far, so that describing a late find is not starved by the search."""
        self._meter.work = 0

    def spend(self, work: int) -> Task[None]:
        """Pays for work, and yields if a slice of time is over."""
        self._meter.work += work
        if self._meter.work > self.effort.work:
            raise OutOfWork
        if perf_counter() > self._deadline:
            yield self._progress
            self._deadline = perf_counter() + SLICE_SECONDS

    def advance(self, tree: Tree, generations: int, start: int | None = None) -> Task[Tree]:
        """The later cells. Give the generation to `start` from where the run counts as progress."""
        task = self._engine.advance(tree, generations)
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
