"""How often HashLife uses its results again, and what it costs to keep fewer of them."""

from bisect import bisect_right
from typing import TypedDict

from pylife.applet.lessons.timing import TimedRun
from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_BUDGET
from pylife.core.tasks import Task, sliced
from pylife.engines import Engine
from pylife.engines.hashlife.observed import ObservedHashLife, Tally
from pylife.rules import LIFE
from pylife.tree import Tree

GENERATIONS = 5000
STRIDE = 8
BUDGET_DIVISORS = (2, 8, 32)
LEAST_SECONDS = 2.0
_TIME_FACTOR = 1.5
"""A smaller budget gets this many times as long as the counting took, or else `LEAST_SECONDS`."""

_LEAST_HITS = (0, 1, 2, 5, 20, 100, 1000)
"""Where each bar of the histogram begins."""


class HistogramBar(TypedDict):
    least: int
    entries: int
    calls: int


class HitHistogram(TypedDict):
    entries: int
    calls: int
    bars: list[HistogramBar]
    topTwenty: float
    underTwenty: float
    neverAgain: float


class BudgetReport(TypedDict):
    divisor: int
    bytes: int
    collections: int
    generation: int
    seconds: float
    ranOut: bool
    slowdown: float | None


class ReuseReport(TypedDict):
    fraction: float
    histogram: HitHistogram | None
    budgets: list[BudgetReport]


def histogram(hits: list[int]) -> HitHistogram:
    """From each entry's hits. Its calls are those, and the miss that made it."""
    bars = [HistogramBar(least=least, entries=0, calls=0) for least in _LEAST_HITS]
    for count in hits:
        bar = bars[bisect_right(_LEAST_HITS, count) - 1]
        bar["entries"] += 1
        bar["calls"] += count + 1
    calls = sum(hits) + len(hits)
    return {
        "entries": len(hits),
        "calls": calls,
        "bars": bars,
        "topTwenty": sum(count + 1 for count in sorted(hits)[-20:]) / calls,
        "underTwenty": sum(count < 20 for count in hits) / len(hits),
        "neverAgain": hits.count(0) / len(hits),
    }


class _Trial:
    """A timed run on one budget. If its time runs out, the generations so far are compared."""

    def __init__(self, timed: TimedRun, engine: Engine, divisor: int) -> None:
        self.timed = timed
        self.divisor = divisor
        self._engine = engine
        self._slowdown: float | None = None

    def stride(self, unlimited: TimedRun) -> Task[None]:
        """One more stride, which the `unlimited` run has just taken too."""
        if (yield from self.timed.advance(self._engine, STRIDE)) and unlimited.seconds:
            self._slowdown = self.timed.seconds / unlimited.seconds

    def report(self, wanted: int) -> BudgetReport:
        return {
            "divisor": self.divisor,
            "bytes": wanted // self.divisor,
            "collections": self._engine.stats.collections,
            "generation": self.timed.generation,
            "seconds": self.timed.seconds,
            "ranOut": not self.timed.has_time and self.timed.generation < GENERATIONS,
            "slowdown": self._slowdown,
        }

    def close(self) -> None:
        self._engine.release()


class ReuseExperiment:
    """One run that counts, then runs that are timed: on all the memory it wants, and on less."""

    def __init__(self, tree: Tree, leaf_level: int) -> None:
        if not tree:
            raise PatternError("Your board is empty. Draw some cells, or choose another pattern.")
        self._tree = tree
        self._leaf_level = leaf_level
        self._counted, self._unlimited = TimedRun(tree), TimedRun(tree)
        self._histogram: HitHistogram | None = None
        self._bytes_wanted = 0
        self._trials: list[_Trial] = []

    def run(self) -> Task[ReuseReport]:
        yield from sliced(self._count())
        yield from sliced(self._time())
        return self.report()

    def report(self) -> ReuseReport:
        return {
            "fraction": (self._counted.generation + 3 * self._unlimited.generation)
            / (4 * GENERATIONS),
            "histogram": self._histogram,
            "budgets": [trial.report(self._bytes_wanted) for trial in self._trials],
        }

    def _count(self) -> Task[None]:
        engine = ObservedHashLife(LIFE, leaf_level=self._leaf_level, tally=Tally())
        while self._counted.generation < GENERATIONS:
            yield from self._counted.advance(engine, STRIDE)
            yield 0
        self._histogram = histogram(engine.hits_by_entry())
        self._bytes_wanted = engine.stats.bytes_held

    def _time(self) -> Task[None]:
        """The trials go in step, so that whatever else slows the machine slows them alike."""
        seconds = max(_TIME_FACTOR * self._counted.seconds, LEAST_SECONDS)
        self._trials = [_Trial(self._unlimited, self._engine(DEFAULT_BUDGET), divisor=1)]
        for divisor in BUDGET_DIVISORS:
            engine = self._engine(self._bytes_wanted // divisor)
            self._trials.append(_Trial(TimedRun(self._tree, seconds), engine, divisor))
        try:
            while self._unlimited.generation < GENERATIONS:
                for trial in self._trials:
                    yield from trial.stride(self._unlimited)
                    yield 0
        finally:
            for trial in self._trials:
                trial.close()

    def _engine(self, budget: int) -> Engine:
        return ObservedHashLife(LIFE, budget, leaf_level=self._leaf_level)
