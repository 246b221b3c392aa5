"""A rule as a boolean circuit, which works on many cells at once.

A plane holds one bit for each cell, and needs only `&`, `|` and `^`. With Python integers for
planes the circuit computes; with objects that note each operator, it writes a WebAssembly kernel.
"""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from pylife.rules import LIFE, Rule


class Plane(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


P = TypeVar("P", bound=Plane)


Sum: TypeAlias = tuple[P, P]
"""A count from 0 to 3 for each cell: the ones and the twos. Naming them would cost a fifth more."""


def add_two(a: P, b: P) -> Sum[P]:
    return a ^ b, a & b


def add_third(pair: Sum[P], c: P) -> Sum[P]:
    ones, twos = pair
    return ones ^ c, twos | ones & c


class Circuit:
    """Decides cells from three counts: the three cells above, the two beside, the three below."""

    def __init__(self, rule: Rule) -> None:
        self._formula = None if rule == LIFE else _formula(_truth_table(rule))

    def next_cells(self, alive: P, above: Sum[P], beside: Sum[P], below: Sum[P]) -> P:
        (ones_above, a), (ones_below, b), (ones_beside, c) = above, below, beside
        ones, d = add_third(add_two(ones_above, ones_below), ones_beside)
        if self._formula is None:
            # Life: 2 or 3 neighbours means that exactly one of the four twos is set.
            return (ones | alive) & (a ^ b ^ c ^ d) & ((a | b) ^ (c | d))
        (outer_twos, outer_fours), (inner_twos, inner_fours) = add_two(a, b), add_two(c, d)
        twos, carry = add_two(outer_twos, inner_twos)
        fours, eights = add_two(outer_fours, inner_fours)
        cells: P = self._formula((alive, ones, twos, fours ^ carry, eights))
        return cells


_Formula: TypeAlias = Callable[[Sequence[Any]], Any]


def _truth_table(rule: Rule) -> list[bool]:
    """The rule by `alive + 2 * neighbours`.

    Counts above 8 cannot happen. They are filled in so that the eights plane matters only where
    the rule tells 8 from 0, which keeps the formula short.
    """
    return [
        rule.lives(alive, count % 8) ^ (count >= 8 and rule.lives(alive, 8) != rule.lives(alive, 0))
        for count in range(16)
        for alive in (False, True)
    ]


def _formula(table: list[bool]) -> _Formula:
    """A function of planes with this truth table, whose first entry is false since B0 is refused.

    It is what holds when the last plane is clear, flipped where setting that plane changes it.
    """
    if not any(table):
        return lambda planes: planes[0] ^ planes[0]
    half = len(table) // 2
    last = half.bit_length() - 1
    clear = table[:half]
    changes = [a != b for a, b in zip(clear, table[half:], strict=True)]
    if not any(changes):
        return _formula(clear)
    flips = _where_set(last, changes)
    if not any(clear):
        return flips
    rest = _formula(clear)
    return lambda planes: rest(planes) ^ flips(planes)


def _where_set(index: int, table: list[bool]) -> _Formula:
    """A function that is true where plane `index` is set and the table holds."""
    if all(table):
        return lambda planes: planes[index]
    if not table[0]:
        holds = _formula(table)
        return lambda planes: planes[index] & holds(planes)
    fails = _formula([not entry for entry in table])
    return lambda planes: planes[index] ^ planes[index] & fails(planes)
