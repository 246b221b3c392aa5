"""Squares as sets of cells. Each function meets a distinct pair of squares only once."""

from collections.abc import Callable
from typing import TypeAlias

from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    Square,
    in_each_row,
    is_empty,
    join,
    to_bits,
    to_leaf,
)

Bitwise: TypeAlias = Callable[[int, int], int]


def combined(first: Square, second: Square, level: int, operator: Bitwise) -> Square:
    """Two squares, cell by cell, under an operator that keeps empty space empty."""
    keeps_first, keeps_second, keeps_both = operator(1, 0), operator(0, 1), operator(1, 1)
    known: dict[tuple[Square, Square], Square] = {}

    def combine(a: Square, b: Square, level: int) -> Square:
        if is_empty(b):
            return a if keeps_first else b
        if is_empty(a):
            return b if keeps_second else a
        if a is b:
            return a if keeps_both else EMPTY[level]
        if (a, b) not in known:
            if level == LEAF_LEVEL:
                known[a, b] = to_leaf(operator(to_bits(a), to_bits(b)))
            else:
                known[a, b] = join(
                    combine(a.nw, b.nw, level - 1),
                    combine(a.ne, b.ne, level - 1),
                    combine(a.sw, b.sw, level - 1),
                    combine(a.se, b.se, level - 1),
                )
        return known[a, b]

    try:
        return combine(first, second, level)
    finally:
        known.clear()  # the recursive closure is a cycle, which would keep the table alive


def same(a: Square, b: Square, matched: set[tuple[Square, Square]]) -> bool:
    """Whether two squares of one level hold the same cells."""
    if a == b or (a, b) in matched:
        return True
    if type(a) is bytes or is_empty(a) or is_empty(b):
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
