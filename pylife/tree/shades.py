"""Zoomed-out pictures of a tree in which a pixel is the darker, the more of its cells live.

The shades follow the logarithm of the count, so at any zoom one cell has the first, a full square
the last, and a line across the square one in the middle.
"""

from array import array
from collections.abc import Iterator
from functools import cache
from math import log2
from operator import add
from typing import TypeAlias

from pylife.core.box import Box
from pylife.tree.measure import population
from pylife.tree.node import LEAF_SIDE, Square, in_each_row, is_empty, to_bits
from pylife.tree.tiles import tile_squares
from pylife.tree.tree import Tree

SHADES = 15

_Rows: TypeAlias = tuple[bytes, ...]
"""A square picture, with a byte for each pixel."""

_PAIR_COUNTS = [bytes((byte >> at & 3).bit_count() for byte in range(256)) for at in (0, 2, 4, 6)]
_LAST_SHRINK_IN_BYTES = 3
"""Past it, a pixel's count may not fit in a byte."""
_SMALLEST_KEPT = 4


class Shader:
    """Remembers its last picture, so that a pan or a step costs only what is new."""

    def __init__(self) -> None:
        self._shrink = 0
        self._known: dict[Square, _Rows] = {}
        self._known_before: dict[Square, _Rows] = {}

    def tiles(self, tree: Tree, shrink: int, box: Box) -> Iterator[tuple[int, int, bytes]]:
        """As `tiles.tiles`, but with a byte for each pixel. `shrink` is at least 1."""
        self._known_before = self._known if shrink == self._shrink else {}
        self._shrink, self._known = shrink, {}
        for x, y, square in tile_squares(tree, shrink, box):
            yield x, y, b"".join(self._rows(square, LEAF_SIDE))

    def _rows(self, square: Square, side: int) -> _Rows:
        if is_empty(square):
            return (bytes(side),) * side
        if side == 1:
            return (bytes([_shade(population(square), self._shrink)]),)
        rows = self._known.get(square) or self._known_before.get(square)
        if rows is None:
            rows = self._worked_out(square, side)
        if side >= _SMALLEST_KEPT:
            self._known[square] = rows
        return rows

    def _worked_out(self, square: Square, side: int) -> _Rows:
        if isinstance(square, bytes):
            return _leaf_rows(square, self._shrink)
        half = side // 2
        nw, ne = self._rows(square.nw, half), self._rows(square.ne, half)
        sw, se = self._rows(square.sw, half), self._rows(square.se, half)
        return *map(add, nw, ne), *map(add, sw, se)


def _shade(count: int, shrink: int) -> int:
    return count and 1 + round((SHADES - 1) * log2(count) / (2 * shrink))


def _leaf_rows(leaf: bytes, shrink: int) -> _Rows:
    side = LEAF_SIDE >> shrink
    if shrink <= _LAST_SHRINK_IN_BYTES:
        pixels = _counts(leaf, shrink).translate(_shades_by_count(shrink))
    else:
        bits = to_bits(leaf)
        pixels = bytes(_shade((bits & mask).bit_count(), shrink) for mask in _pixel_masks(shrink))
    return tuple(pixels[at : at + side] for at in range(0, len(pixels), side))


def _counts(leaf: bytes, shrink: int) -> bytes:
    """The live cells in each pixel. Bytes are added side by side, as parts of one integer."""
    rows, step = array("Q", leaf), 1 << shrink
    total = 0
    for first in range(step):
        band = rows[first::step].tobytes()
        pairs = b"".join(band.translate(counts) for counts in _PAIR_COUNTS)
        total += int.from_bytes(pairs, "little")
    by_place, length = total.to_bytes(len(pairs), "little"), len(band)
    pair_counts = bytearray(len(pairs))
    for place in range(4):
        pair_counts[place::4] = by_place[place * length : (place + 1) * length]
    across = step // 2
    total = sum(int.from_bytes(pair_counts[first::across], "little") for first in range(across))
    return total.to_bytes(len(pairs) // across, "little")


@cache
def _shades_by_count(shrink: int) -> bytes:
    return bytes(_shade(count, shrink) for count in range(256))


@cache
def _pixel_masks(shrink: int) -> list[int]:
    step = 1 << shrink
    first = in_each_row((1 << step) - 1) & (1 << step * LEAF_SIDE) - 1
    starts = range(0, LEAF_SIDE, step)
    return [first << y * LEAF_SIDE + x for y in starts for x in starts]
