"""Handing out the soups that a haul lacks, in batches, and adding up what comes back."""

import os
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from pylife.core.errors import PatternError
from pylife.core.numbers import checked_soup_count
from pylife.engines import thread_pool
from pylife.library import checks
from pylife.library.soup_search.batch import Batch
from pylife.library.soup_search.haul import Haul, SoupSeries
from pylife.rules import Rule

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

BATCH_SECONDS = 2.0
_FEWEST_SOUPS, _MOST_SOUPS = 25, 5000
_BATCHES_PER_WORKER = 2
"""One to run and one waiting, so that no worker idles while its result is being stored."""


def search(
    count: int,
    root: str | None,
    symmetry: str,
    rule: str | Rule,
    executor: "Executor | None",
    workers: int | None,
) -> Haul:
    """`pylife.search`, whose arguments are checked here."""
    count = checked_soup_count(checks.whole(count, "A number of soups"))
    schedule = Schedule(Haul(SoupSeries.checked(root, symmetry, rule)), count)
    size = core_count() if workers is None else checks.whole(workers, "A number of workers")
    if size < 1:
        raise PatternError("A search needs at least 1 worker.")
    if executor is None:
        schedule.run_here()
    elif callable(getattr(executor, "submit", None)):
        schedule.run_on(executor, lambda: size)
    else:
        raise TypeError(f"An executor is a concurrent.futures.Executor, not {executor!r:.60}.")
    return schedule.haul


def core_count() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Schedule:
    """Brings `haul` up to the first `count` soups. `on_haul` is called whenever it has grown."""

    def __init__(
        self, haul: Haul, count: int, on_haul: Callable[[Haul], None] = lambda _: None
    ) -> None:
        self.haul, self._on_haul = haul, on_haul
        self._waiting = deque(haul.missing(count))
        self._in_flight: dict[Future[Haul], Batch] = {}

    def run_here(self) -> None:
        while self._waiting:
            batch = self._next_batch(1)
            self._add(batch, thread_pool().finish(batch.task()))
            self._on_haul(self.haul)

    def run_on(self, executor: "Executor", workers: Callable[[], int]) -> None:
        """`workers` is asked again and again, since a cluster can grow."""
        from concurrent.futures import FIRST_COMPLETED, wait  # a page would have to fetch it

        in_flight = self._in_flight
        try:
            while self._waiting or in_flight:
                most = _BATCHES_PER_WORKER * max(workers(), 1)
                while self._waiting and len(in_flight) < most:
                    batch = self._next_batch(most)
                    in_flight[executor.submit(batch.run)] = batch
                finished, _ = wait(in_flight, return_when=FIRST_COMPLETED)
                self._add_finished()
                for future in finished:
                    future.result()  # raises what went wrong
        finally:
            self._add_finished()
            for future in in_flight:
                future.cancel()

    def _next_batch(self, shares: int) -> Batch:
        """Batches shrink towards the end, so that the workers finish together."""
        left = sum(run.stop - run.start for run in self._waiting)
        size = min(max(left // shares, _FEWEST_SOUPS), _MOST_SOUPS)
        run = self._waiting.popleft()
        self._put_back(run[size:])
        return Batch(self.haul.series, run[:size], self.haul.lifespans, BATCH_SECONDS)

    def _add_finished(self) -> None:
        earlier = self.haul
        for future in list(self._in_flight):
            if future.done() and not future.cancelled() and not future.exception():
                self._add(self._in_flight.pop(future), future.result())
        if self.haul is not earlier:
            self._on_haul(self.haul)

    def _add(self, batch: Batch, found: Haul) -> None:
        self.haul = self.haul.plus(found)
        self._put_back(batch.soups[found.soup_count :])

    def _put_back(self, soups: range) -> None:
        if soups:
            self._waiting.appendleft(soups)
