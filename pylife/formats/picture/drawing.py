"""From cells to pixels."""

from pylife.core.errors import PatternError
from pylife.formats.picture.raster import ALIVE, DEAD, LINE, Raster, check_size
from pylife.tree import Box, Tree
from pylife.tree.tiles import tiles

MARGIN = 2
"""Dead cells round our pictures, so that the ground shows even if the comment is lost."""

LARGEST_CHOSEN_SCALE = 16
LEAST_RULED_SCALE = 6


def framed(bounds: Box | None, margin: int = MARGIN) -> Box:
    x, y, width, height = bounds or Box(0, 0, 1, 1)
    return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)


def zoomed_out(box: Box, shrink: int) -> Box:
    """The pixels that cover the box, when each stands for 2^shrink cells a side."""
    left, top = box.x >> shrink, box.y >> shrink
    right, bottom = box.x + box.width - 1 >> shrink, box.y + box.height - 1 >> shrink
    return Box(left, top, right - left + 1, bottom - top + 1)


def shrink_to_fit(box: Box, longest_side: int) -> int:
    shrink = 0
    while max(zoomed_out(box, shrink)[2:]) > max(longest_side, 2):
        shrink += 1
    return shrink


def check_scale(scale: int) -> None:
    if not isinstance(scale, int) or scale < 1:
        raise PatternError(f"A scale is a whole number of pixels a cell, from 1 up: not {scale!r}.")


def drawn(tree: Tree, box: Box, scale: int = 1, ruled: bool = False, shrink: int = 0) -> Raster:
    """The cells in the box. If `ruled`, each gives up its top and left pixels to grid lines.

    With a `shrink`, the box is one from `zoomed_out`.
    """
    check_size(box.width * scale, box.height * scale)
    rows = _rows(tree, box, shrink)
    edge = bytes([LINE] * ruled)
    dead, alive = (edge.ljust(scale, bytes([state])) for state in (DEAD, ALIVE))
    line = edge * (box.width * scale)
    bands = {}
    for bits in set(rows):
        digits = f"{bits:0{box.width}b}".encode()[::-1][: box.width]
        bands[bits] = line + digits.replace(b"0", dead).replace(b"1", alive) * (scale - ruled)
    return Raster(box.width * scale, box.height * scale, b"".join(bands[bits] for bits in rows))


def _rows(tree: Tree, box: Box, shrink: int) -> list[int]:
    """Bit i is the box's column i. Bits past its right edge may be set too."""
    rows = [0] * box.height
    for left, top, tile in tiles(tree, shrink, box):
        x = left - box.x
        for y, bits in enumerate(memoryview(tile).cast("Q"), top - box.y):
            if bits and 0 <= y < box.height:
                rows[y] |= bits << x if x >= 0 else bits >> -x
    return rows
