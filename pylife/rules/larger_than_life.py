"""Larger than Life and HROT: rules that count the live cells as far off as their range."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isqrt
from typing import TypeAlias

from pylife.rules.neighbourhoods import symmetries_where, turned_offsets

Spans: TypeAlias = tuple[range, ...]
"""Counts, in order. No two spans touch."""

_Row: TypeAlias = list[tuple[int, int]]


def _centred(reach: int) -> _Row:
    return [(-reach, reach)]


def _cells(*columns: int) -> _Row:
    return [(x, x) for x in sorted(set(columns))]


def _alternate(r: int, y: int, parity: int) -> _Row:
    return _cells(*(x for x in range(-r, r + 1) if (x + y) % 2 == parity or x == y == 0))


SHAPES: dict[str, tuple[str, Callable[[int, int], _Row]]] = {
    "M": ("square", lambda r, y: _centred(r)),
    "N": ("diamond", lambda r, y: _centred(r - abs(y))),
    "C": ("disc", lambda r, y: _centred(isqrt(r * r + r - y * y))),
    "2": ("disc", lambda r, y: _centred(isqrt(r * r - y * y))),
    "H": ("hexagon", lambda r, y: [(max(-r, y - r), min(r, y + r))]),
    "+": ("cross", lambda r, y: _cells(0) if y else _centred(r)),
    "X": ("saltire", lambda r, y: _cells(-y, y)),
    "*": ("star", lambda r, y: _cells(-y, 0, y) if y else _centred(r)),
    "#": ("hash", lambda r, y: _centred(r) if abs(y) == 1 else _cells(-1, 1, 1 if y else 0)),
    "B": ("checkerboard", lambda r, y: _alternate(r, y, 1)),
    "D": ("aligned checkerboard", lambda r, y: _alternate(r, y, 0)),
    "3": ("tripod", lambda r, y: _cells(max(y, 0)) if y else [(-r, 0)]),
    "A": ("asterisk", lambda r, y: _cells(0, y) if y else _centred(r)),
}
"""By the letter after N: a name, and for range r the first and last x of each run in row y."""

CUSTOM = "@"
"""Begins a shape in hexadecimal digits: a bit for each cell but the middle one, in reading order.
An H at the end puts it on hexagons."""


@dataclass(frozen=True)
class LargerThanLife:
    """With more than two states, cells die away as in Generations."""

    range: int
    states: int
    shape: str
    birth: Spans
    survival: Spans
    """The cell itself is never counted, whatever the spelling."""
    spelling: str = field(compare=False)

    @cached_property
    def runs(self) -> tuple[tuple[int, int, int], ...]:
        """The neighbourhood and the cell itself, as (dy, first dx, last dx)."""
        r = self.range
        if self.shape in SHAPES:
            rows = [SHAPES[self.shape][1](r, y) for y in range(-r, r + 1)]
        else:
            rows = _custom_rows(r, self.shape[1:].removesuffix("H"))
        return tuple((y, first, last) for y, row in enumerate(rows, -r) for first, last in row)

    @cached_property
    def neighbours(self) -> int:
        return sum(last - first + 1 for _, first, last in self.runs) - 1

    @property
    def is_hexagonal(self) -> bool:
        return self.shape in ("3", "A") or self.shape.endswith("H")

    @cached_property
    def symmetries(self) -> tuple[str, ...]:
        is_regular = self.shape in SHAPES and self.shape != "3"
        runs = () if is_regular else self.runs
        near = {(x, y) for y, first, last in runs for x in range(first, last + 1)}
        return symmetries_where(lambda m: near == set(turned_offsets(near, m)), self.is_hexagonal)

    @property
    def has_b0(self) -> bool:
        return self.lives(False, 0)

    @cached_property
    def turns(self) -> "tuple[LargerThanLife, ...]":
        """As those of a `Transition`."""
        if not self.has_b0:
            return (self,)
        full = self.neighbours
        unborn, dying = _others(self.birth, full), _others(self.survival, full)
        if self.lives(True, full):
            return (self.with_counts(_from_top(dying, full), _from_top(unborn, full)),)
        odd = self.with_counts(_from_top(self.survival, full), _from_top(self.birth, full))
        return self.with_counts(unborn, dying), odd

    def lives(self, alive: bool, neighbours: int) -> bool:
        return any(neighbours in span for span in (self.survival if alive else self.birth))

    def with_counts(self, birth: Spans, survival: Spans) -> "LargerThanLife":
        """Spelt in HROT's way."""
        born, survives = (",".join(map(_spelt, spans)) for spans in (birth, survival))
        spelling = f"R{self.range},C{self.states if self.states > 2 else 0},S{survives},B{born}"
        spelling += "" if self.shape == "M" else f",N{self.shape}"
        return replace(self, birth=birth, survival=survival, spelling=spelling)


def merged(spans: Iterable[range]) -> Spans:
    found: list[range] = []
    for span in sorted(filter(None, spans), key=lambda span: span.start):
        if found and span.start <= found[-1].stop:
            found[-1] = range(found[-1].start, max(found[-1].stop, span.stop))
        else:
            found.append(span)
    return tuple(found)


def _custom_rows(r: int, digits: str) -> list[_Row]:
    bits, side = f"{int(digits, 16):0{4 * len(digits)}b}", 2 * r + 1
    bits = f"{bits[: len(bits) // 2]}1{bits[len(bits) // 2 :]}"
    rows = (re.finditer("1+", bits[start : start + side]) for start in range(0, len(bits), side))
    return [[(run.start() - r, run.end() - 1 - r) for run in row] for row in rows]


def _others(spans: Spans, most: int) -> Spans:
    starts, stops = [0, *(span.stop for span in spans)], [*(span.start for span in spans), most + 1]
    return merged(map(range, starts, stops))


def _from_top(spans: Spans, most: int) -> Spans:
    """The same counts, of dead neighbours."""
    return merged(range(most - span[-1], most - span[0] + 1) for span in spans)


def _spelt(span: range) -> str:
    return f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0])
