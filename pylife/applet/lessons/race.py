"""The two engines on a gun and on a soup, with the same strides and the same time."""

from typing import TypedDict

from pylife.analysis import settle
from pylife.applet.lessons.timing import GUN, SOUP, TimedRun
from pylife.core.tasks import Task, sliced
from pylife.engines import Engine, Pool
from pylife.engines.hashlife.observed import ObservedHashLife
from pylife.rules import LIFE
from pylife.tree import Cells, Tree
from pylife.tree.document import Document

MILESTONES = (1 << 7, 1 << 10, 1 << 14, 1 << 20)
SECONDS_EACH = 2.0
_PAST_CHAOS = 1024
_CHAOS_ALLOWANCE = 3
"""Until then an engine gets this many times as long, so that a slow device sees the soup settle."""
_LEAST_GROWING_STRIDE = 8
_LEAST_TIMED_SECONDS = 0.004
"""Browsers round their clocks, some to a millisecond."""


class Milestone(TypedDict):
    seconds: float
    population: int


class EngineReport(TypedDict):
    generation: int
    rates: list[tuple[int, float]]
    """Pairs of a generation and the generations a second that led up to it."""
    milestones: list[Milestone]


class PatternReport(TypedDict):
    sparse: EngineReport
    hashlife: EngineReport


class RaceReport(TypedDict):
    fraction: float
    milestones: tuple[int, ...]
    soupSettles: int | None
    gun: PatternReport
    soup: PatternReport


def growing_stride(generation: int) -> int:
    """A power of two, about an eighth of the way so far. It lands on every milestone."""
    return max(1 << generation.bit_length() >> 4, _LEAST_GROWING_STRIDE)


class _EngineRun:
    """One engine's run on one pattern."""

    def __init__(self, tree: Tree) -> None:
        self._timed = TimedRun(tree, _CHAOS_ALLOWANCE * SECONDS_EACH)
        self._rates: list[tuple[int, float]] = []
        self._last_rated = 0, 0.0
        self._milestones: list[Milestone] = []

    @property
    def fraction(self) -> float:
        timed = self._timed
        spent = timed.seconds / timed.max_seconds
        return min(max(spent, timed.generation / MILESTONES[-1]), 1)

    def run(self, engine: Engine, growing: bool) -> Task[None]:
        timed = self._timed
        while timed.generation < MILESTONES[-1]:
            stride = growing_stride(timed.generation) if growing else 1
            if not (yield from timed.advance(engine, stride)):
                return
            self._note_rate()
            if timed.generation >= _PAST_CHAOS:
                timed.max_seconds = SECONDS_EACH
            if timed.generation in MILESTONES:
                population = timed.tree.population
                self._milestones.append({"seconds": timed.seconds, "population": population})
            yield timed.generation

    def report(self) -> EngineReport:
        reached = self._timed.generation
        return {"generation": reached, "rates": self._rates, "milestones": self._milestones}

    def _note_rate(self) -> None:
        """Notes the generations a second since the last note, once that is long enough ago."""
        generation, seconds = self._timed.generation, self._timed.seconds
        earlier, then = self._last_rated
        is_due = generation >= 1.3 * earlier and seconds - then >= _LEAST_TIMED_SECONDS
        if is_due or generation == MILESTONES[-1]:
            rate = (generation - earlier) / max(seconds - then, _LEAST_TIMED_SECONDS)
            self._rates.append((generation, rate))
            self._last_rated = generation, seconds


class Race:
    def __init__(self, leaf_level: int | None, growing: bool) -> None:
        """Without a `leaf_level`, HashLife is the applet's own, and not the Python store."""
        self._leaf_level = leaf_level
        self._growing = growing
        self._gun, self._soup = ((_EngineRun(tree), _EngineRun(tree)) for tree in (GUN, SOUP))
        self._soup_settles: int | None = None

    def run(self) -> Task[RaceReport]:
        self._soup_settles = yield from settle(Document(Cells(SOUP)), Pool())
        for sparse, hashlife in (self._gun, self._soup):
            yield from _interleaved(
                sliced(sparse.run(Pool().engine(LIFE, "sparse"), self._growing)),
                sliced(hashlife.run(self._new_hashlife(), self._growing)),
            )
        return self.report()

    def report(self) -> RaceReport:
        runs = *self._gun, *self._soup
        return {
            "fraction": sum(run.fraction for run in runs) / len(runs),
            "milestones": MILESTONES,
            "soupSettles": self._soup_settles,
            "gun": {"sparse": self._gun[0].report(), "hashlife": self._gun[1].report()},
            "soup": {"sparse": self._soup[0].report(), "hashlife": self._soup[1].report()},
        }

    def _new_hashlife(self) -> Engine:
        if self._leaf_level is None:
            return Pool().engine(LIFE, "hashlife")
        return ObservedHashLife(LIFE, leaf_level=self._leaf_level)


def _interleaved(*tasks: Task[None]) -> Task[None]:
    """A slice of each in turn, so that whatever else slows the machine slows them alike."""
    running = list(tasks)
    while running := [task for task in running if next(task, None) is not None]:
        yield 0
