"""What a script pastes, where and when."""

import heapq
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise, repeat
from math import lcm
from typing import NamedTuple, TypeAlias

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PASTE_TIMES, MAX_PASTES_A_GENERATION
from pylife.rules import Rule
from pylife.scripts.grammar import Command, Mistake
from pylife.scripts.pieces import OR, Paste, PastedPiece, PieceReader, ScriptLimitError
from pylife.scripts.placement import Placement
from pylife.tree import Box, Cell, Cells
from pylife.tree.anchor import composed, turned, turned_box

Times: TypeAlias = range | tuple[int, ...]

PASTE_COMMANDS = ("PASTE", "RLE", "RECIPE", "PASTET", "PASTEDELTA", "PASTEMODE")

_FEWEST_LAPS = 16
"""A stretch that is shorter than this many periods is not worth watching for a repeat."""


@dataclass(frozen=True)
class PasteSeries:
    """One piece, transformed and then shifted, at each of its times."""

    piece: PastedPiece
    transform: str = "identity"
    x: int = 0
    y: int = 0
    mode: int = OR
    times: Times = (0,)
    delta: Cell = (0, 0)
    """How far each repeat is from the last."""

    @cached_property
    def _cells(self) -> Cells:
        return self.piece.cells.transformed(self.transform).shifted(self.x, self.y)

    @property
    def bounds(self) -> Box | None:
        """Of the cells of its first paste."""
        box = self.piece.cells.bounds
        return box and turned_box(box, self.transform).shifted(self.x, self.y)

    def moved(self, transform: str, dx: int, dy: int) -> "PasteSeries":
        x, y = turned((self.x, self.y), transform)
        both, delta = composed(self.transform, transform), turned(self.delta, transform)
        return replace(self, transform=both, x=x + dx, y=y + dy, delta=delta)

    def later(self, generations: int) -> "PasteSeries":
        return replace(self, times=_later(self.times, generations))

    def since(self, generation: int) -> "PasteSeries":
        """Without the pastes before that generation."""
        past = self.count_before(generation)
        x, y = self.x + past * self.delta[0], self.y + past * self.delta[1]
        return replace(self, times=self.times[past:], x=x, y=y)

    def count_before(self, generation: int) -> int:
        times = self.times
        if isinstance(times, tuple):
            return bisect_left(times, generation)
        # A range can be too long for `len`.
        return max((min(generation, times.stop) - times.start - 1) // times.step + 1, 0)

    def paste_at(self, generation: int) -> Paste:
        dx, dy = (self.count_before(generation) * step for step in self.delta)
        box = turned_box(self.piece.box, self.transform).shifted(self.x + dx, self.y + dy)
        return Paste(generation, self._cells.shifted(dx, dy), box, self.mode)


class Rhythm(NamedTuple):
    """From `start` to `end`, the pastes repeat after `period` generations, moved by `move`."""

    start: int
    end: int
    period: int
    move: Cell


class PasteSchedule:
    """All the series, in the script's order."""

    def __init__(self, series: Iterable[PasteSeries] = ()) -> None:
        self.series = [each for each in series if each.times]
        self._repeating = {
            order: each.times
            for order, each in enumerate(self.series)
            if isinstance(each.times, range)
        }
        self._listed = sorted(
            (generation, order)
            for order, each in enumerate(self.series)
            if order not in self._repeating
            for generation in each.times
        )
        self.last = max((each.times[-1] for each in self.series), default=None)
        """The generation of the last paste."""
        busiest = max(Counter(generation for generation, _ in self._listed).values(), default=0)
        if busiest + len(self._repeating) > MAX_PASTES_A_GENERATION:
            limit = f"{MAX_PASTES_A_GENERATION:,} pastes in a generation"
            raise ScriptLimitError(f"it has more than the limit of {limit}")

    def between(self, first: int, last: int) -> Iterator[Paste]:
        """The pastes from `first` to `last` inclusive, in the order in which they are made."""
        repeats = (
            zip(times[slice(*self._indices(order, first, last))], repeat(order))
            for order, times in self._repeating.items()
        )
        for generation, order in heapq.merge(self._listed_in(first, last), *repeats):
            yield self.series[order].paste_at(generation)

    def count(self, first: int, last: int) -> int:
        indices = (self._indices(order, first, last) for order in self._repeating)
        return len(self._listed_in(first, last)) + sum(stop - start for start, stop in indices)

    def rhythms(self, first: int, last: int) -> Iterator[Rhythm]:
        """The long stretches in which no series begins or ends, and all that run move alike."""
        ranges = self._repeating
        if not ranges:
            return
        changes = {first, last, *(generation for generation, _ in self._listed_in(first, last))}
        changes |= {each for times in ranges.values() for each in (times[0], times[-1])}
        shortest = min(times.step for times in ranges.values())
        for start, stop in pairwise(sorted(each for each in changes if first <= each <= last)):
            if stop - start < _FEWEST_LAPS * shortest:
                continue
            running = [
                (times.step, self.series[order].delta)
                for order, times in ranges.items()
                if times[0] <= start and stop <= times[-1]
            ]
            period = lcm(*(step for step, _ in running))
            moves = {(period // step * dx, period // step * dy) for step, (dx, dy) in running}
            if len(moves) == 1 and stop - start >= _FEWEST_LAPS * period:
                yield Rhythm(start, stop - 1, period, moves.pop())

    def _indices(self, order: int, first: int, last: int) -> tuple[int, int]:
        series = self.series[order]
        return series.count_before(first), series.count_before(last + 1)

    def _listed_in(self, first: int, last: int) -> Sequence[tuple[int, int]]:
        listed = self._listed
        return listed[bisect_left(listed, (first,)) : bisect_left(listed, (last + 1,))]


class PasteReader:
    """Follows the commands that set up a paste. `zero` is the script's generation 0."""

    def __init__(self, rule: Rule, placement: Placement, zero: int) -> None:
        self._pieces, self._placement, self._zero = PieceReader(rule), placement, zero
        self._named: dict[str, PasteSeries] = {}
        self._recipes: dict[str, list[int]] = {}
        self._times: Times = (zero,)
        self._mode, self._delta = OR, (0, 0)
        self._times_listed = 0

    def read(self, commands: Iterable[Command], mistakes: list[Mistake]) -> PasteSchedule:
        series: list[PasteSeries] = []
        for command in commands:
            try:
                series += self._obey(command)
            except ScriptLimitError:
                raise
            except PatternError as error:
                message = f"{command.name} was dropped: {str(error).rstrip('.')}."
                mistakes.append(Mistake(command.name, message))
        transform, (dx, dy) = self._placement.transform, self._placement.paste
        return PasteSchedule(each.moved(transform, dx, dy) for each in series)

    def _obey(self, command: Command) -> Iterator[PasteSeries]:
        match command.name, command.arguments:
            case "RLE", [name, piece, x, y, transform]:
                self._named[name] = self._piece(piece).moved(transform, x, y)
            case "RECIPE", [name, gaps]:
                self._recipes[name] = self._expanded(gaps)
            case "PASTET", [range() as times]:
                self._times = _later(times, self._zero)
            case "PASTET", [gaps]:
                self._times = tuple(accumulate(self._expanded(gaps), initial=self._zero))[1:]
            case "PASTEMODE", [mode]:
                self._mode = mode
            case "PASTEDELTA", [dx, dy]:
                self._delta = dx, dy
            case "PASTE", [piece, x, y, transform, copies]:
                placed = self._piece(piece).moved(transform, x, y)
                for dx, dy, gap in ((0, 0, 0), *copies):
                    placed, self._times = placed.moved("identity", dx, dy), _later(self._times, gap)
                    yield self._timed(placed)

    def _timed(self, placed: PasteSeries) -> PasteSeries:
        times = self._times
        self._pieces.count(placed.piece.cells.population)
        self._count_times(1 if isinstance(times, range) else len(times))
        delta = self._delta if isinstance(times, range) else (0, 0)
        return replace(placed, mode=self._mode, times=times, delta=delta)

    def _piece(self, spelt: tuple[str, int] | None) -> PasteSeries:
        if spelt is None:
            raise PatternError("pylife has no RANDCELLS")
        text, age = spelt
        if named := self._named.get(text):
            piece = self._pieces.read(named.piece.text, named.piece.age + age)
            return replace(named, piece=piece)
        if not text.endswith("!"):
            raise PatternError("its piece could not be read")
        return PasteSeries(self._pieces.read(text, age))

    def _expanded(self, gaps: Iterable[int | str]) -> list[int]:
        expanded: list[int] = []
        for gap in gaps:
            if isinstance(gap, str):
                self._count_times(len(self._recipes[gap]))
            expanded += self._recipes[gap] if isinstance(gap, str) else [gap]
        return expanded

    def _count_times(self, count: int) -> None:
        self._times_listed += count
        if self._times_listed > MAX_PASTE_TIMES:
            raise ScriptLimitError(f"it lists more than the limit of {MAX_PASTE_TIMES:,} times")


def _later(times: Times, generations: int) -> Times:
    if isinstance(times, range):
        return range(times.start + generations, times.stop + generations, times.step)
    return tuple(each + generations for each in times) if generations else times
