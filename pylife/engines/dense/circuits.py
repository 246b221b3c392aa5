"""Larger than Life as a circuit: adders count every cell's neighbours at once, in binary.

Sums are built by doubling, so a square neighbourhood of range r takes about log r additions. Other
shapes take one or two for each row.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from pylife.engines.dense.program import Program, compiled
from pylife.engines.kernels import logic_of
from pylife.engines.kernels.circuit import Circuit, Signal
from pylife.engines.kernels.families import decayed
from pylife.engines.kernels.states import States
from pylife.rules import LargerThanLife
from pylife.rules.rule import Family


@lru_cache(maxsize=4)
def program_for(family: Family) -> Program | None:
    """A large table has none."""
    if isinstance(family, LargerThanLife):
        return compiled([_circuit(turn) for turn in family.turns])
    circuits = logic_of(family).circuits
    return compiled(circuits) if circuits else None


class _Count(NamedTuple):
    """A number for each cell."""

    bits: Sequence[Signal]
    """From the lowest."""
    most: int

    def at(self, dx: int, dy: int) -> "_Count":
        return _Count([bit.at(dx, dy) for bit in self.bits], self.most)

    def plus(self, other: "_Count") -> "_Count":
        if not (self.most and other.most):
            return self if self.most else other
        carry = nowhere = self.bits[0].wiring.nowhere
        bits, most = [], self.most + other.most
        for a, b in zip_longest(self.bits, other.bits, fillvalue=nowhere):
            one = a ^ b
            bits.append(one ^ carry)
            carry = a & b ^ one & carry
        return _Count([*bits, carry][: most.bit_length()], most)

    def repeated(self, times: int, dx: int, dy: int) -> "_Count":
        """The sum over so many cells, from each one on in steps of (dx, dy)."""
        if times == 1:
            return self
        half = self.repeated(times // 2, dx, dy)
        even = half.plus(half.at(times // 2 * dx, times // 2 * dy))
        return even.plus(self.at((times - 1) * dx, (times - 1) * dy)) if times % 2 else even

    def among(self, spans: Sequence[range], more: int = 0) -> Signal:
        """Where it is `more` above a number of the spans, which do not overlap."""
        found = self.bits[0].wiring.nowhere
        for span in spans:
            found ^= self._at_least(span.start + more) ^ self._at_least(span.stop + more)
        return found

    def _at_least(self, least: int) -> Signal:
        nowhere = self.bits[0].wiring.nowhere
        if least > self.most:
            return nowhere
        holds = ~nowhere
        for place, bit in enumerate(self.bits):
            holds = holds & bit if least >> place & 1 else holds | bit
        return holds


_ZERO = _Count((), 0)


def _circuit(rule: LargerThanLife) -> Circuit:
    def lives(alive: Signal) -> Signal:
        count = _neighbourhood_count(rule, _Count([alive], 1))
        return alive & count.among(rule.survival, more=1) | ~alive & count.among(rule.birth)

    cells = States(rule.states)
    return cells.wiring.circuit(decayed(cells.planes, rule.states, lives), is_symmetric=False)


def _neighbourhood_count(rule: LargerThanLife, alive: _Count) -> _Count:
    """With the cell itself. No partial sum looks outside the range, so a board needs no more."""
    starts = defaultdict(list)
    for y, x, spacing, length in _strips(rule):
        starts[spacing, length].append((x, y))
    total, strips = _ZERO, {1: _ZERO, 2: _ZERO}
    for (spacing, length), places in sorted(starts.items()):
        shorter = strips[spacing]  # each length extends the one before
        rest = alive.repeated(length - shorter.most, spacing, 0)
        strip = strips[spacing] = shorter.plus(rest.at(shorter.most * spacing, 0))
        for x, y, height in _columns(places):
            total = total.plus(strip.repeated(height, 0, 1).at(x, y))
    return total


def _strips(rule: LargerThanLife) -> Iterator[tuple[int, int, int, int]]:
    """(y, first x, spacing, length). Lone cells join with a spacing of 2, as in a checkerboard."""
    yield from ((y, first, 1, last - first + 1) for y, first, last in rule.runs if first < last)
    lone = [(y, first) for y, first, last in rule.runs if first == last]
    for y, x, length in _columns(lone, spacing=2):
        yield y, x, min(length, 2), length


def _columns(places: list[tuple[int, int]], spacing: int = 1) -> Iterator[tuple[int, int, int]]:
    """The first place and the length of each run in which only the second coordinate goes up."""
    numbered = enumerate(sorted(places))
    for _, run in groupby(numbered, lambda each: (each[1][0], each[1][1] - spacing * each[0])):
        (_, first), *others = run
        yield *first, 1 + len(others)
