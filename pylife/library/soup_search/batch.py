"""Counting a run of soups. The clock decides where a batch ends, and nothing about a soup."""

import heapq
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from pylife.analysis import DEFAULT_EFFORT, census, settle
from pylife.analysis.ash import AshCounter
from pylife.core.errors import PatternError
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.library.soup_search.haul import (
    MOST_LONG_LIVED,
    MOST_SAMPLES,
    Haul,
    Lifespan,
    SoupSeries,
    longest,
)
from pylife.rules import Rule

_UNLIMITED_WORK = DEFAULT_EFFORT._replace(work=sys.maxsize)
_BISECTIONS = 6
"""Each costs a millisecond, and may save the 25 that an exact lifespan does."""

_per_thread = threading.local()


class _Candidate(NamedTuple):
    """A soup that may be among the longest-lived."""

    rank: tuple[int, int]
    """The best that it can have: that of the generation by which it is known to have settled."""
    tried: int
    """An earlier generation, at which that could not be shown."""
    population: int


class Batch(NamedTuple):
    """All that a worker needs to be sent."""

    series: SoupSeries
    soups: range
    rivals: tuple[Lifespan, ...]
    """The longest-lived so far. Soups that cannot beat them need no exact lifespan."""
    seconds: float

    def run(self) -> Haul:
        return finish(self.task())

    def task(self, goes_on: Callable[[Haul], bool] = lambda _: True) -> Task[Haul]:
        """The haul of as many soups, from the first, as there is time for: at least one.

        After each, `goes_on` is shown the census so far, and may end the batch early.
        """
        counter, deadline = _counter_for(self.series.rule), perf_counter() + self.seconds
        counts: Counter[str] = Counter()
        samples: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
        candidates, lifespans, unsettled = [], [], []
        for number in self.soups:
            soup, objects = self.series.soup(number), {}
            if ash := (yield from counter.ash(soup)):
                objects = ash.objects
                at_most = Lifespan(ash.settled_by, number)
                candidates.append(_Candidate(at_most.rank, 0, ash.population))
            else:
                try:
                    found = yield from census(soup, Pool())
                except PatternError:
                    unsettled.append(number)
                else:
                    objects = {each.apgcode: each.count for each in found.objects}
                    lifespans.append(Lifespan(found.generation, number))
            counts.update(objects)
            for code in objects:
                if len(samples[code]) < MOST_SAMPLES:
                    samples[code] += (number,)
            done = range(self.soups.start, number + 1)
            if (
                not goes_on(Haul(self.series, (done,), counts, samples))
                or perf_counter() > deadline
            ):
                break
            yield 0
        long_lived = yield from self._longest_lived(counter, candidates, longest(lifespans))
        return Haul(self.series, (done,), dict(counts), dict(samples), long_lived, (*unsettled,))

    def _longest_lived(
        self, counter: AshCounter, candidates: list[_Candidate], found: tuple[Lifespan, ...]
    ) -> Task[tuple[Lifespan, ...]]:
        """Narrows down the most promising candidate, until none can be among the longest."""
        heapq.heapify(candidates)
        while candidates:
            best, leaders = heapq.heappop(candidates), longest(found + self.rivals)
            to_beat = leaders[-1] if len(leaders) == MOST_LONG_LIVED else Lifespan(-1, 0)
            if best.rank > to_beat.rank:
                break
            at_most, number = -best.rank[0], best.rank[1]
            soup, stride = self.series.soup(number), 1 << max(at_most.bit_length() - _BISECTIONS, 1)
            probe = max((best.tried + at_most) // 2, to_beat.generations - 1) // stride * stride
            if probe <= best.tried:
                if (exact := (yield from settle(soup, Pool(), _UNLIMITED_WORK))) is not None:
                    found = longest([*found, Lifespan(exact, number)])
            elif (yield from counter.has_settled(soup, probe, best.population)):
                heapq.heappush(candidates, best._replace(rank=Lifespan(probe, number).rank))
            else:
                heapq.heappush(candidates, best._replace(tried=probe))
            yield 0
        return found


def _counter_for(rule: Rule) -> AshCounter:
    """Each thread keeps its last one, so that what it has memoised serves the next batch."""
    counter: AshCounter | None = getattr(_per_thread, "counter", None)
    if not counter or counter.rule != rule:
        counter = _per_thread.counter = AshCounter(rule)
    return counter
