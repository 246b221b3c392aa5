"""The two engines on a gun and on a soup, with the same strides and the same time."""

from pylife.analysis import settle
from pylife.applet.lessons.trials import GUN, SOUP, Runner
from pylife.applet.protocol import Json
from pylife.core.tasks import Task, sliced
from pylife.engines import Engine, Pool
from pylife.engines.hashlife.observed import ObservedHashLife
from pylife.rules import LIFE
from pylife.tree import Tree

MILESTONES = (1 << 7, 1 << 10, 1 << 14, 1 << 20)
SECONDS_EACH = 2.0
_PAST_CHAOS = 1024
_CHAOS_ALLOWANCE = 3
"""Until then an engine gets this many times as long, so that a slow device sees the soup settle."""
_LEAST_GROWING_STRIDE = 8
_LEAST_TIMED_SECONDS = 0.004
"""Browsers blur their clocks, some to a millisecond."""


def growing_stride(generation: int) -> int:
    """A power of two, about an eighth of the way so far. It lands on every milestone."""
    return max(1 << generation.bit_length() >> 4, _LEAST_GROWING_STRIDE)


class Lane:
    """One engine's run on one pattern."""

    def __init__(self, tree: Tree) -> None:
        self._runner = Runner(tree, _CHAOS_ALLOWANCE * SECONDS_EACH)
        self._rates: list[tuple[int, float]] = []
        self._last_rated = 0, 0.0
        self._milestones: list[Json] = []

    @property
    def fraction(self) -> float:
        runner = self._runner
        spent = runner.seconds / runner.most_seconds
        return min(max(spent, runner.generation / MILESTONES[-1]), 1)

    def run(self, engine: Engine, growing: bool) -> Task[None]:
        runner = self._runner
        while runner.generation < MILESTONES[-1]:
            stride = growing_stride(runner.generation) if growing else 1
            if not (yield from runner.advance(engine, stride)):
                return
            self._note_rate()
            if runner.generation >= _PAST_CHAOS:
                runner.most_seconds = SECONDS_EACH
            if runner.generation in MILESTONES:
                population = runner.tree.population
                self._milestones.append({"seconds": runner.seconds, "population": population})
            yield runner.generation

    def report(self) -> Json:
        reached = self._runner.generation
        return {"generation": reached, "rates": self._rates, "milestones": self._milestones}

    def _note_rate(self) -> None:
        """Notes the generations a second since the last note, once that is long enough ago."""
        generation, seconds = self._runner.generation, self._runner.seconds
        earlier, then = self._last_rated
        is_due = generation >= 1.3 * earlier and seconds - then >= _LEAST_TIMED_SECONDS
        if is_due or generation == MILESTONES[-1]:
            rate = (generation - earlier) / max(seconds - then, _LEAST_TIMED_SECONDS)
            self._rates.append((generation, rate))
            self._last_rated = generation, seconds


class Race:
    def __init__(self, leaf_level: int, growing: bool) -> None:
        self._leaf_level = leaf_level
        self._growing = growing
        self._courses = {"gun": (Lane(GUN), Lane(GUN)), "soup": (Lane(SOUP), Lane(SOUP))}
        self._soup_settles: int | None = None

    def run(self) -> Task[Json]:
        self._soup_settles = yield from settle(SOUP, LIFE, Pool())
        for sparse, hashlife in self._courses.values():
            yield from _in_turns(
                sliced(sparse.run(Pool().engine(LIFE, "sparse"), self._growing)),
                sliced(
                    hashlife.run(ObservedHashLife(LIFE, leaf_level=self._leaf_level), self._growing)
                ),
            )
        return self.report()

    def report(self) -> Json:
        lanes = [lane for course in self._courses.values() for lane in course]
        return {
            "fraction": sum(lane.fraction for lane in lanes) / len(lanes),
            "milestones": MILESTONES,
            "soupSettles": self._soup_settles,
            **{
                name: {"sparse": sparse.report(), "hashlife": hashlife.report()}
                for name, (sparse, hashlife) in self._courses.items()
            },
        }


def _in_turns(*tasks: Task[None]) -> Task[None]:
    """A slice of each in turn, so that whatever else slows the machine slows them alike."""
    running = list(tasks)
    while running := [task for task in running if next(task, None) is not None]:
        yield 0
