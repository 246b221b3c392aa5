"""Pictures of a tree, whose cost follows the picture and not the population.

Zoomed out by `shrink`, a pixel stands for a square of 2^shrink cells a side, and is lit if any of
them lives, so that a thin stream of gliders never fades. Each node remembers its last picture.
"""

from array import array
from binascii import a2b_hex
from collections.abc import Iterator

from pylife.core.box import Box
from pylife.core.limits import MAX_LEVEL
from pylife.tree.node import (
    LEAF_LEVEL,
    LEAF_SIDE,
    Leaves,
    Square,
    as_leaf,
    as_leaves,
    as_node,
    in_each_row,
    is_empty,
    to_leaf,
)
from pylife.tree.tree import Tree

MAX_SHRINK = MAX_LEVEL - LEAF_LEVEL
"""The whole universe is then one tile wide."""


def tiles(tree: Tree, shrink: int, box: Box) -> Iterator[tuple[int, int, bytes]]:
    """(x, y, tile) for each non-empty tile that touches the box, all measured in pixels.

    A tile is 64×64 pixels, laid out as a leaf is.
    """
    for x, y, square in tile_squares(tree, shrink, box):
        yield x, y, to_leaf(_picture(square, LEAF_SIDE, shrink)) if shrink else as_leaf(square)


def tile_squares(tree: Tree, shrink: int, box: Box) -> Iterator[tuple[int, int, Square]]:
    """The same, with the square that each tile is a picture of."""
    level = max(tree.level, shrink + LEAF_LEVEL + 1)
    side = 1 << level - shrink
    right, bottom = box.x + box.width, box.y + box.height
    waiting: list[tuple[Square, int, int, int]] = [
        (tree.root_at(level), -side // 2, -side // 2, side)
    ]
    while waiting:
        square, x, y, side = waiting.pop()
        if x >= right or y >= bottom or x + side <= box.x or y + side <= box.y or is_empty(square):
            continue
        if side > LEAF_SIDE:
            side, square = side // 2, as_node(square)
            waiting += (
                (square.nw, x, y, side),
                (square.ne, x + side, y, side),
                (square.sw, x, y + side, side),
                (square.se, x + side, y + side, side),
            )
        else:
            yield x, y, square


def _picture(square: Square, side: int, shrink: int) -> int:
    """The square as `side` pixels each way, in the top-left corner of a leaf's bits."""
    if is_empty(square):
        return 0
    if side == 1:
        return 1
    node = as_node(square)
    if node.picture is None or node.picture[0] != shrink:
        if side > 2 and isinstance(node.nw, bytes):
            node.picture = shrink, _shrunk(as_leaves(node.quad), shrink)
        else:
            half = side // 2
            north = _picture(node.nw, half, shrink) | _picture(node.ne, half, shrink) << half
            south = _picture(node.sw, half, shrink) | _picture(node.se, half, shrink) << half
            node.picture = shrink, north | south << half * LEAF_SIDE
    return node.picture[1]


def _shrunk(leaves: Leaves, shrink: int) -> int:
    """Works on bytes for as long as it can, since making integers of them is the slow part."""
    nw, ne, sw, se = leaves
    rows = array("I", bytes(2 * len(nw)))
    rows[::2], rows[1::2] = array("I", _narrowed(nw + sw)), array("I", _narrowed(ne + se))
    words = array("Q", rows.tobytes())
    halved = int.from_bytes(words[::2], "little") | int.from_bytes(words[1::2], "little")
    return halved if shrink == 1 else _shrunk_further(halved, shrink - 1)


def _shrunk_further(bits: int, shrink: int) -> int:
    for doubling in range(shrink):
        bits |= bits >> (LEAF_SIDE << doubling)
    bits = int.from_bytes(array("Q", to_leaf(bits))[:: 1 << shrink], "little")
    for doubling in range(shrink):
        bits |= bits >> (1 << doubling)
    columns, steps = _GATHERINGS[shrink]
    bits &= columns
    for gap, mask in steps:
        bits = (bits | bits >> gap) & mask
    return bits


def _narrowed(rows: bytes) -> bytes:
    """Each two cells side by side as one. A byte becomes a hex digit, and two of those a byte."""
    return a2b_hex(rows.translate(_PAIRS_AS_HEX)).translate(_SWAPPED_DIGITS)


_PAIRS_AS_HEX = bytes(
    b"0123456789abcdef"[sum(bool(byte & 3 << 2 * at) << at for at in range(4))]
    for byte in range(256)
)
_SWAPPED_DIGITS = bytes(byte >> 4 | byte << 4 & 0xF0 for byte in range(256))


def _runs(length: int, pitch: int) -> int:
    """In each row, the first `length` cells of every `pitch`."""
    return in_each_row(sum(((1 << length) - 1) << x for x in range(0, LEAF_SIDE, pitch)))


def _gathering(shrink: int) -> tuple[int, list[tuple[int, int]]]:
    """The columns to keep, then the shifts and masks that close the gaps between them."""
    pitch = 1 << shrink
    lengths = [1 << doubling for doubling in range(LEAF_LEVEL - shrink)]
    return _runs(1, pitch), [(n * (pitch - 1), _runs(2 * n, 2 * n * pitch)) for n in lengths]


_GATHERINGS = {shrink: _gathering(shrink) for shrink in range(1, LEAF_LEVEL - 1)}
