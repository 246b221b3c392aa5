"""A small picture of a pattern, for lists."""

import struct
from typing import TypedDict

from pylife.tree import Box, Tree
from pylife.tree.tiles import MAX_SHRINK, tiles

_SIDE = 48
"""Few enough pixels for a row to be an exact number in JavaScript."""


class Thumbnail(TypedDict):
    width: int
    rows: list[int]
    """From the top, with the leftmost pixel in the lowest bit."""


def thumbnail_of(tree: Tree) -> Thumbnail:
    if not (bounds := tree.bounds):
        return {"width": 0, "rows": []}
    longest = max(bounds.width, bounds.height)
    shrink = min(((longest - 1) // (_SIDE - 1)).bit_length(), MAX_SHRINK)
    left, top = bounds.x >> shrink, bounds.y >> shrink
    right, bottom = bounds.x + bounds.width - 1 >> shrink, bounds.y + bounds.height - 1 >> shrink
    box = Box(left, top, min(right - left + 1, _SIDE), min(bottom - top + 1, _SIDE))
    rows = [0] * box.height
    for x, y, tile in tiles(tree, shrink, box):
        for row, (bits,) in enumerate(struct.iter_unpack("<Q", tile), y - top):
            if 0 <= row < box.height:
                aligned = bits << x - left if x >= left else bits >> left - x
                rows[row] |= aligned & (1 << box.width) - 1
    return {"width": box.width, "rows": rows}
