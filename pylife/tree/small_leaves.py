"""The same squares with smaller leaves: down to 2×2, to watch HashLife work.

A small leaf is `bytes` like any other, one row after another; a row of under 8 cells takes a byte.
Small-leaved squares share equal parts, but are no part of a `Tree` and have no special empty node.
"""

from typing import Literal

from pylife.core.box import Cell
from pylife.tree.node import (
    LEAF_LEVEL,
    Node,
    Quad,
    Square,
    as_leaf,
    as_leaves,
    join,
)

WORD_FORMATS: dict[int, Literal["B", "H", "I", "Q"]] = {1: "B", 2: "H", 4: "I", 8: "Q"}
"""For viewing rows of so many bytes as one item each."""


def row_bytes(leaf_level: int) -> int:
    return max(1, (1 << leaf_level) // 8)


def split(square: Square, level: int, leaf_level: int, known: dict[object, Square]) -> Square:
    """An ordinary square, with its leaves cut up until they are of `leaf_level`."""
    if level == leaf_level:
        return square
    if square not in known:
        nw, ne, sw, se = _quarters(square, level) if isinstance(square, bytes) else square.quad
        quad = (
            split(nw, level - 1, leaf_level, known),
            split(ne, level - 1, leaf_level, known),
            split(sw, level - 1, leaf_level, known),
            split(se, level - 1, leaf_level, known),
        )
        known[square] = known.setdefault(quad, Node(quad))
    return known[square]


def merged(square: Square, level: int, known: dict[Square, Square]) -> Square:
    """The reverse of `split`. Up to `LEAF_LEVEL`, the result is one leaf of the square's level."""
    if isinstance(square, bytes):
        return square
    if square not in known:
        quad = (
            merged(square.nw, level - 1, known),
            merged(square.ne, level - 1, known),
            merged(square.sw, level - 1, known),
            merged(square.se, level - 1, known),
        )
        known[square] = join(*quad) if level > LEAF_LEVEL else leaf_of_quarters(quad, level)
    return known[square]


def leaf_of_quarters(quad: Quad, level: int) -> bytes:
    """One leaf of `level` from four of the level below."""
    nw, ne, sw, se = as_leaves(quad)
    west, east = nw + sw, ne + se
    if level <= 3:
        return bytes([w | e << (1 << level - 1) for w, e in zip(west, east, strict=True)])
    size = row_bytes(level - 1)
    leaf = bytearray(2 * len(west))
    for byte in range(size):
        leaf[byte :: 2 * size] = west[byte::size]
        leaf[size + byte :: 2 * size] = east[byte::size]
    return bytes(leaf)


def _quarters(leaf: bytes, level: int) -> Quad:
    if level <= 3:
        half = 1 << level - 1
        west, east = (
            bytes([row % (1 << half) for row in leaf]),
            bytes([row >> half for row in leaf]),
        )
    else:
        half_rows = memoryview(leaf).cast(WORD_FORMATS[row_bytes(level - 1)])
        west, east = half_rows[::2].tobytes(), half_rows[1::2].tobytes()
    middle = len(west) // 2
    return west[:middle], east[:middle], west[middle:], east[middle:]


def cells_of(square: Square, level: int) -> list[Cell]:
    """The live cells of a square of up to `LEAF_LEVEL`, counted from its top-left corner."""
    rows = memoryview(as_leaf(merged(square, level, {}))).cast(WORD_FORMATS[row_bytes(level)])
    return [(x, y) for y, row in enumerate(rows) for x in range(1 << level) if row >> x & 1]
