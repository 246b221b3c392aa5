"""Pictures of a tree, whose cost follows the picture and not the population.

Zoomed out by `shrink`, a pixel stands for a square of 2^shrink cells a side, and is lit if any of
them lives, so that a thin stream of gliders never fades. Each node remembers its last picture.
"""

from collections.abc import Iterator

from pylife.core.box import Box
from pylife.core.limits import MAX_LEVEL
from pylife.tree.node import (
    LEAF_LEVEL,
    LEAF_SIDE,
    Square,
    as_leaf,
    as_node,
    in_each_row,
    is_empty,
    to_bits,
    to_leaf,
)
from pylife.tree.tree import Tree

MAX_SHRINK = MAX_LEVEL - LEAF_LEVEL
"""The whole universe is then one tile wide."""


def tiles(tree: Tree, shrink: int, box: Box) -> Iterator[tuple[int, int, bytes]]:
    """(x, y, tile) for each non-empty tile that touches the box, all measured in pixels.

    A tile is 64×64 pixels, laid out as a leaf is.
    """
    level = max(tree.level, shrink + LEAF_LEVEL + 1)
    side = 1 << level - shrink
    right, bottom = box.x + box.width, box.y + box.height
    small_leaves: dict[bytes, int] = {}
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
            yield x, y, _tile(square, shrink, small_leaves)


def _tile(square: Square, shrink: int, small_leaves: dict[bytes, int]) -> bytes:
    return to_leaf(_picture(square, LEAF_SIDE, shrink, small_leaves)) if shrink else as_leaf(square)


def _picture(square: Square, side: int, shrink: int, small_leaves: dict[bytes, int]) -> int:
    """The square as `side` pixels each way, in the top-left corner of a leaf's bits."""
    if is_empty(square):
        return 0
    if side == 1:
        return 1
    if isinstance(square, bytes):
        if square not in small_leaves:
            small_leaves[square] = _shrunk_leaf(square, shrink)
        return small_leaves[square]
    if square.picture is None or square.picture[0] != shrink:
        half = side // 2
        north = _picture(square.nw, half, shrink, small_leaves)
        north |= _picture(square.ne, half, shrink, small_leaves) << half
        south = _picture(square.sw, half, shrink, small_leaves)
        south |= _picture(square.se, half, shrink, small_leaves) << half
        square.picture = shrink, north | south << half * LEAF_SIDE
    return square.picture[1]


def _runs(length: int, pitch: int) -> int:
    """In each row, the first `length` cells of every `pitch`."""
    return in_each_row(sum(((1 << length) - 1) << x for x in range(0, LEAF_SIDE, pitch)))


def _gathering(shrink: int) -> tuple[int, list[tuple[int, int]]]:
    """The columns to keep, then the shifts and masks that close the gaps between them."""
    pitch = 1 << shrink
    lengths = [1 << doubling for doubling in range(LEAF_LEVEL - shrink)]
    return _runs(1, pitch), [(n * (pitch - 1), _runs(2 * n, 2 * n * pitch)) for n in lengths]


_GATHERINGS = {shrink: _gathering(shrink) for shrink in range(1, LEAF_LEVEL)}


def _shrunk_leaf(leaf: bytes, shrink: int) -> int:
    bits = to_bits(leaf)
    for doubling in range(shrink):
        bits |= bits >> (LEAF_SIDE << doubling)
    bits = to_bits(memoryview(to_leaf(bits)).cast("Q")[:: 1 << shrink].tobytes())
    for doubling in range(shrink):
        bits |= bits >> (1 << doubling)
    columns, steps = _GATHERINGS[shrink]
    bits &= columns
    for gap, mask in steps:
        bits = (bits | bits >> gap) & mask
    return bits
