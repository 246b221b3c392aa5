"""How often HashLife uses its results again, and what it costs to keep fewer of them."""

from bisect import bisect_right
from dataclasses import dataclass, field

from pylife.applet.jobs import Json
from pylife.applet.lessons.counting import Tally, counting_engine, hits_by_entry
from pylife.applet.lessons.trials import Runner, sliced
from pylife.engines import HashLife
from pylife.errors import PatternError
from pylife.limits import DEFAULT_BUDGET
from pylife.rule import LIFE
from pylife.tasks import Task
from pylife.tree import Tree

GENERATIONS = 5000
STRIDE = 8
BUDGET_DIVISORS = (2, 8, 32)
SECONDS_EACH = 3.0
"""How long a run on a smaller budget may take. It is judged on the generations that it covers."""

_LEAST_HITS = (0, 1, 2, 5, 20, 100, 1000)
"""Where each bar of the histogram begins."""


def histogram(hits: list[int]) -> Json:
    """From each entry's hits. Its calls are those, and the miss that made it."""
    bars = [{"least": least, "entries": 0, "calls": 0} for least in _LEAST_HITS]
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


@dataclass
class _Run:
    runner: Runner
    times: dict[int, float] = field(default_factory=dict)
    """When it passed each generation."""

    @property
    def fraction(self) -> float:
        runner = self.runner
        return min(max(runner.generation / GENERATIONS, runner.seconds / runner.most_seconds), 1)

    def on(self, engine: HashLife) -> Task[None]:
        runner = self.runner
        while runner.generation < GENERATIONS and (yield from runner.advance(engine, STRIDE)):
            self.times[runner.generation] = runner.seconds
            yield runner.generation


class Reuse:
    """One run that counts, then runs that are timed: on all the memory it wants, and on less."""

    def __init__(self, tree: Tree, leaf_level: int) -> None:
        if not tree:
            raise PatternError("Your board is empty. Draw some cells, or choose another pattern.")
        self._leaf_level = leaf_level
        self._counted, self._ample = _Run(Runner(tree)), _Run(Runner(tree))
        self._tight = {divisor: _Run(Runner(tree, SECONDS_EACH)) for divisor in BUDGET_DIVISORS}
        self._histogram: Json | None = None
        self._budgets: list[Json] = []

    def run(self) -> Task[Json]:
        wanted = yield from self._count()
        yield from self._time(self._ample, DEFAULT_BUDGET, divisor=1, shown=wanted)
        for divisor, run in self._tight.items():
            yield from self._time(run, wanted // divisor, divisor, shown=wanted // divisor)
        return self.report()

    def report(self) -> Json:
        runs = self._counted, self._ample, *self._tight.values()
        return {
            "fraction": sum(run.fraction for run in runs) / len(runs),
            "generations": GENERATIONS,
            "histogram": self._histogram,
            "budgets": self._budgets,
        }

    def _count(self) -> Task[int]:
        """Makes the histogram, and returns the bytes that the caches grew to."""
        engine = counting_engine(Tally(), self._leaf_level)
        yield from sliced(self._counted.on(engine))
        self._histogram = histogram(hits_by_entry(engine))
        return engine.cache.cost

    def _time(self, run: _Run, budget: int, divisor: int, shown: int) -> Task[None]:
        engine = HashLife(LIFE, budget, leaf_level=self._leaf_level)
        yield from sliced(run.on(engine))
        reached = run.runner.generation
        ample_seconds = self._ample.times.get(reached)
        self._budgets.append(
            {
                "divisor": divisor,
                "bytes": shown,
                "collections": engine.collections,
                "generation": reached,
                "seconds": run.runner.seconds,
                "slowdown": run.times[reached] / ample_seconds if ample_seconds else None,
            }
        )
