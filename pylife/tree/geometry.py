"""Moving and mirroring squares, without listing their cells."""

from array import array
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from pylife.core.errors import PatternError
from pylife.tree.node import (
    EMPTY,
    LEAF_BYTES,
    LEAF_LEVEL,
    LEAF_SIDE,
    ROW_BYTES,
    Quad,
    Square,
    as_leaves,
    as_nodes,
    in_each_row,
    is_empty,
    join,
    to_bits,
    to_leaf,
)

_EMPTY_LEAF = EMPTY[LEAF_LEVEL]
_LEFT_COLUMNS = [in_each_row((1 << count) - 1) for count in range(LEAF_SIDE + 1)]


def window(quad: Quad, level: int, x: int, y: int, known: dict[Quad, Square]) -> Square:
    """The square of `level` that lies (x, y) into four others of that level.

    Within one call the offset is the same everywhere on a level, so `known` needs no more than
    the four squares for a key.
    """
    first = quad[0]
    if x == y == 0 or (is_empty(first) and first == quad[1] == quad[2] == quad[3]):
        return first
    if quad in known:
        return known[quad]
    if level == LEAF_LEVEL:
        rows = slice(y * ROW_BYTES, y * ROW_BYTES + LEAF_BYTES)
        leaves = as_leaves(quad)
        west, east, bits = (leaves[0] + leaves[2])[rows], (leaves[1] + leaves[3])[rows], 0
        if west != _EMPTY_LEAF:
            bits = (to_bits(west) >> x) & _LEFT_COLUMNS[LEAF_SIDE - x]
        if east != _EMPTY_LEAF:
            bits |= (to_bits(east) & _LEFT_COLUMNS[x]) << LEAF_SIDE - x
        known[quad] = to_leaf(bits) if bits else _EMPTY_LEAF
        return known[quad]
    a, b, c, d = as_nodes(quad)
    grid = (
        a.nw, a.ne, b.nw, b.ne,
        a.sw, a.se, b.sw, b.se,
        c.nw, c.ne, d.nw, d.ne,
        c.sw, c.se, d.sw, d.se,
    )  # fmt: skip
    level -= 1
    corner, within = 4 * (y >> level) + (x >> level), (1 << level) - 1
    nw, n, ne, _, w, middle, e, _, sw, s, se = grid[corner : corner + 11]
    x, y = x & within, y & within
    known[quad] = join(
        window((nw, n, w, middle), level, x, y, known),
        window((n, ne, middle, e), level, x, y, known),
        window((w, middle, sw, s), level, x, y, known),
        window((middle, e, s, se), level, x, y, known),
    )
    return known[quad]


def across(upper: Square, lower: Square, dy: int, most: int) -> Square:
    """The square that lies over two others, a row off from the upper (`dy` is -1) or the lower (1).

    It is a quicker `window`, and is held to `most` distinct squares: a few thousand can be arranged
    to meet each other in billions of ways.
    """
    known: dict[tuple[Square, Square], Square] = {}
    start = -dy % LEAF_SIDE * ROW_BYTES
    rows, look_up = slice(start, start + LEAF_BYTES), known.get

    def new(upper: Any, lower: Any) -> Square:
        """Most pairs are known, and looking them up first spares a call."""
        if len(known) > most:
            raise PatternError(f"The tree of cells is too intricate: the limit is {most:,} nodes.")
        square: Square
        if type(upper) is bytes:
            square = (upper + lower)[rows]
        else:
            sw, se = (upper.sw, lower.nw), (upper.se, lower.ne)
            if dy > 0:
                nw, ne, sw, se = sw, se, (lower.nw, lower.sw), (lower.ne, lower.se)
            else:
                nw, ne = (upper.nw, upper.sw), (upper.ne, upper.se)
            square = join(
                look_up(nw) or new(*nw),
                look_up(ne) or new(*ne),
                look_up(sw) or new(*sw),
                look_up(se) or new(*se),
            )
        known[upper, lower] = square
        return square

    try:
        return new(upper, lower)
    finally:
        known.clear()  # the recursive closure is a cycle, which would keep the table alive


class Mirror(NamedTuple):
    """A reflection: where it puts the quarters of a node, and what it does to a leaf."""

    quarters: Callable[[Square], Quad]
    leaf: Callable[[bytes], bytes]


def mirrored(square: Square, mirror: Mirror, known: dict[Square, Square]) -> Square:
    if is_empty(square):
        return square
    if square not in known:
        if isinstance(square, bytes):
            known[square] = mirror.leaf(square)
        else:
            nw, ne, sw, se = mirror.quarters(square)
            known[square] = join(
                mirrored(nw, mirror, known),
                mirrored(ne, mirror, known),
                mirrored(sw, mirror, known),
                mirrored(se, mirror, known),
            )
    return known[square]


_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _upside_down(leaf: bytes) -> bytes:
    return array("Q", leaf)[::-1].tobytes()


def _left_to_right(leaf: bytes) -> bytes:
    return _upside_down(leaf[::-1].translate(_REVERSED_BITS))


def _north_east_blocks(size: int) -> int:
    """With a leaf cut into blocks of `size`, the top right one of every four."""
    row = sum(1 << x for x in range(LEAF_SIDE) if x & size)
    return sum(row << LEAF_SIDE * y for y in range(LEAF_SIDE) if not y & size)


_BLOCK_SWAPS = [(size * (LEAF_SIDE - 1), _north_east_blocks(size)) for size in (1, 2, 4, 8, 16, 32)]


def _transposed(leaf: bytes) -> bytes:
    bits = to_bits(leaf)
    for distance, blocks in _BLOCK_SWAPS:
        differing = (bits ^ bits >> distance) & blocks
        bits ^= differing | differing << distance
    return to_leaf(bits)


LEFT_TO_RIGHT = Mirror(attrgetter("ne", "nw", "se", "sw"), _left_to_right)
UPSIDE_DOWN = Mirror(attrgetter("sw", "se", "nw", "ne"), _upside_down)
DIAGONAL = Mirror(attrgetter("nw", "sw", "ne", "se"), _transposed)
