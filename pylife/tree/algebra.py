"""Squares as sets of cells. Each function meets a distinct pair of squares only once."""

from collections.abc import Callable
from typing import TypeAlias

from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    Square,
    as_leaf,
    as_node,
    in_each_row,
    is_empty,
    join,
    to_bits,
    to_leaf,
)

Bitwise: TypeAlias = Callable[[int, int], int]


class Combiner:
    """Combines squares cell by cell, under an operator that keeps empty space empty."""

    def __init__(self, operator: Bitwise) -> None:
        self._operator = operator
        self._known: dict[tuple[Square, Square], Square] = {}

    def combined(self, a: Square, b: Square, level: int) -> Square:
        if is_empty(b):
            return a if self._operator(1, 0) else b
        if is_empty(a):
            return b if self._operator(0, 1) else a
        if a is b:
            return a if self._operator(1, 1) else EMPTY[level]
        if (a, b) not in self._known:
            if isinstance(a, bytes):
                self._known[a, b] = to_leaf(self._operator(to_bits(a), to_bits(as_leaf(b))))
            else:
                b = as_node(b)
                self._known[a, b] = join(
                    self.combined(a.nw, b.nw, level - 1),
                    self.combined(a.ne, b.ne, level - 1),
                    self.combined(a.sw, b.sw, level - 1),
                    self.combined(a.se, b.se, level - 1),
                )
        return self._known[a, b]


def same(a: Square, b: Square, matched: set[tuple[Square, Square]]) -> bool:
    """Whether two squares of one level hold the same cells."""
    if a == b or (a, b) in matched:
        return True
    if isinstance(a, bytes) or isinstance(b, bytes) or is_empty(a) or is_empty(b):
        return False
    matched.add((a, b))  # sound, because one mismatch ends the whole comparison
    return (
        same(a.nw, b.nw, matched)
        and same(a.ne, b.ne, matched)
        and same(a.sw, b.sw, matched)
        and same(a.se, b.se, matched)
    )


def filled(
    level: int, left: int, top: int, right: int, bottom: int, known: dict[tuple[int, ...], Square]
) -> Square:
    """A square whose cells live from (left, top) up to, but not including, (right, bottom)."""
    side = 1 << level
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, side), min(bottom, side)
    if left >= right or top >= bottom:
        return EMPTY[level]
    key = (level, left, top, right, bottom)
    if key not in known:
        if level == LEAF_LEVEL:
            rows = (1 << bottom * LEAF_SIDE) - (1 << top * LEAF_SIDE)
            known[key] = to_leaf(rows & in_each_row((1 << right) - (1 << left)))
        else:
            half = side // 2
            known[key] = join(
                filled(level - 1, left, top, right, bottom, known),
                filled(level - 1, left - half, top, right - half, bottom, known),
                filled(level - 1, left, top - half, right, bottom - half, known),
                filled(level - 1, left - half, top - half, right - half, bottom - half, known),
            )
    return known[key]
