"""The population over the whole timeline, as the least and greatest in each of some columns.

While the graph is on show, it counts every generation for as long as that is cheap, and samples
the rest. It says which is which, because a sample can miss a peak.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from time import perf_counter
from typing import NamedTuple, TypedDict

from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.model.populations import Populations
from pylife.applet.model.timeline import Keyframe
from pylife.applet.protocol import command
from pylife.core.tasks import SLICE_SECONDS, Task

_MOST_COLUMNS = 512
_MOST_CSV_ROWS = 100_000
_UPDATE_SECONDS = 0.15
_FIRST_WORK, _MOST_WORK = 200_000, 15_000_000
"""For counting after each keyframe: before any sampling, which a short cycle spares, and in all."""
_SAMPLE_LENGTH = 4
"""Generations in a row, so that a short period does not look like a constant."""


class Column(TypedDict):
    generation: str
    """Its first."""
    low: str
    high: str
    isSampled: bool


class Plot(TypedDict):
    columns: list[Column]
    start: str
    end: str
    stride: str
    """The generations in a column."""
    peak: str
    peakAt: str
    sampledFrom: str | None
    complete: bool


class _Stretch(NamedTuple):
    """From one keyframe up to the next, or to the end of the timeline."""

    populations: Populations
    stop: int


class _Extent:
    """The timeline at one moment, cut into columns."""

    def __init__(self, stretches: list[_Stretch]) -> None:
        self.stretches = stretches
        self.start, self.end = stretches[0].populations.start, stretches[-1].stop - 1
        self.stride = 1 << ((self.end - self.start) // _MOST_COLUMNS).bit_length()

    def column_of(self, generation: int) -> int:
        return generation - (generation - self.start) % self.stride

    def columns(self, stretch: _Stretch) -> Iterator[tuple[int, int]]:
        """The first generation and the stop of the stretch's share of each column."""
        populations, stop = stretch
        for column in range(self.column_of(populations.start), stop, self.stride):
            yield max(column, populations.start), min(column + self.stride, stop)

    def to_sample(self, stretch: _Stretch) -> list[int]:
        bursts = (range(*share)[:_SAMPLE_LENGTH] for share in self.columns(stretch))
        return [*(generation for burst in bursts for generation in burst), stretch.stop - 1]


class Graph:
    def __init__(self, board: Board, jobs: Jobs) -> None:
        self._board, self._jobs = board, jobs
        self._known: dict[Keyframe, Populations] = {}

    @command("graph.update")
    def update(self) -> Job[Plot]:
        """Works for a moment on what is missing. Its result is all that is known by then."""
        return Job(self._update())

    @command("graph.csv")
    def csv(self) -> Job[bytes]:
        """Where generations are left out, a third column says how many before each row."""
        return Job(self._csv(self._extent()))

    @command("graph.stop")
    def stop(self) -> None:
        self._jobs.cancel()

    def note_board(self) -> None:
        """Generations that pass on the screen one by one need no counting later."""
        keyframe, now = self._board.state.keyframe, self._board.now
        self._populations_after(keyframe).note(now)

    def _populations_after(self, keyframe: Keyframe) -> Populations:
        if keyframe not in self._known:
            keyframes = self._board.state.timeline.keyframes
            self._known = {frame: self._known[frame] for frame in keyframes if frame in self._known}
            self._known[keyframe] = Populations(keyframe.document, self._board.pool)
        return self._known[keyframe]

    def _extent(self) -> _Extent:
        state = self._board.state
        keyframes = state.timeline.keyframes
        stops = [*(keyframe.generation for keyframe in keyframes[1:]), state.furthest + 1]
        self._populations_after(state.keyframe).samples[state.now.generation] = (
            state.now.live.population
        )
        return _Extent(list(map(_Stretch, map(self._populations_after, keyframes), stops)))

    def _update(self) -> Task[Plot]:
        while True:
            extent, revision = self._extent(), self._board.revision
            filling = _fill_in(extent, perf_counter() + _UPDATE_SECONDS)
            while self._board.revision == revision:  # or else it is the graph of another board
                try:
                    yield next(filling)
                except StopIteration as end:
                    return _plot(extent, complete=end.value)

    def _csv(self, extent: _Extent) -> Task[bytes]:
        yield from _fill_in(extent, inf)
        rows = [row for stretch in extent.stretches for row in _rows(extent, stretch)]
        if len(rows) > extent.end - extent.start:
            lines = ["generation,population", *(f"{at},{count}" for at, count in rows)]
        else:
            lines, expected = ["generation,population,generations_skipped"], extent.start
            for at, count in rows:
                lines.append(f"{at},{count},{at - expected}")
                expected = at + 1
        return "\n".join([*lines, ""]).encode()


def _fill_in(extent: _Extent, deadline: float) -> Task[bool]:
    """Tells whether nothing is left to do."""
    slice_end = perf_counter() + SLICE_SECONDS
    for task in _missing(extent):
        yield from task
        if perf_counter() > deadline:
            return False
        if perf_counter() > slice_end:
            yield 0
            slice_end = perf_counter() + SLICE_SECONDS
    return True


def _missing(extent: _Extent) -> Iterator[Task[None]]:
    """The samples come before most of the counting, so that the outline shows early."""
    for stretch in extent.stretches:
        yield from _counting(stretch, _FIRST_WORK)
        populations, wanted = stretch.populations, extent.to_sample(stretch)
        had = populations.samples
        populations.samples = {at: had[at] for at in wanted if at in had}
        yield from (populations.sample(at) for at in wanted if populations.get(at) is None)
    for stretch in extent.stretches:
        yield from _counting(stretch, _MOST_WORK)


def _counting(stretch: _Stretch, work: int) -> Iterator[Task[None]]:
    populations, stop = stretch
    while populations.work < work and populations.can_count(stop):
        yield populations.count_next()


def _plot(extent: _Extent, complete: bool) -> Plot:
    seen: dict[int, list[int]] = defaultdict(list)
    sampled: set[int] = set()
    gaps, peaks = [], []
    for stretch in extent.stretches:
        populations, stop = stretch
        if (gap := populations.first_gap(stop)) is not None:
            gaps.append(gap)
        for first, last in extent.columns(stretch):
            if counts := populations.unbroken(first, last):
                seen[extent.column_of(first)] += min(counts), max(counts)
                peaks.append((max(counts), -first - counts.index(max(counts))))
            if gap is not None and last > gap:
                sampled.add(extent.column_of(first))
        for at, count in populations.samples.items():
            if at < stop:
                seen[extent.column_of(at)].append(count)
                peaks.append((count, -at))
    peak, peak_at = max(peaks)  # the generations are negated, so that the earliest wins a tie
    return {
        "columns": [
            {
                "generation": str(at),
                "low": str(min(counts)),
                "high": str(max(counts)),
                "isSampled": at in sampled,
            }
            for at, counts in sorted(seen.items())
        ],
        "start": str(extent.start),
        "end": str(extent.end),
        "stride": str(extent.stride),
        "peak": str(peak),
        "peakAt": str(-peak_at),
        "sampledFrom": str(gaps[0]) if gaps else None,
        "complete": complete,
    }


def _rows(extent: _Extent, stretch: _Stretch) -> Iterator[tuple[int, int]]:
    populations, stop = stretch
    listed = range(populations.start, stop)
    if extent.end - extent.start > _MOST_CSV_ROWS:
        listed = listed[: len(populations.unbroken(populations.start, stop))]
    for at in sorted({*listed, *extent.to_sample(stretch)}):
        if (count := populations.get(at)) is not None:
            yield at, count
