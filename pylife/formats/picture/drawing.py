"""From cells to pixels."""

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_STATES
from pylife.formats.picture.raster import Raster, check_size
from pylife.rules import Rule
from pylife.rules.colours import colours_on_white
from pylife.tree import Box, Tree
from pylife.tree.document import Document
from pylife.tree.tiles import tiles

MARGIN = 2
"""Dead cells round our pictures, so that the ground shows even if the comment is lost."""

LARGEST_CHOSEN_SCALE = 16
LEAST_RULED_SCALE = 6

_LINE_COLOUR = bytes.fromhex("dcdcdc")
_DIGITS = bytes.maketrans(b"01", b"\0\1")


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


def palette_of(rule: Rule) -> bytes:
    """A colour for each state and, if there is room, one for lines. It is filled up for a GIF."""
    colours = b"".join(map(bytes, colours_on_white(rule))) + _LINE_COLOUR
    return colours.ljust(3 << rule.states.bit_length(), b"\xff")[: 3 * MAX_STATES]


def drawn(
    document: Document, box: Box, scale: int = 1, ruled: bool = False, shrink: int = 0
) -> Raster:
    """The cells in the box. If `ruled`, each gives up its top and left pixels to grid lines.

    With a `shrink`, the box is one from `zoomed_out`, and live cells are drawn as state 1.
    """
    check_size(box.width * scale, box.height * scale)
    planes = (document.live,) if shrink else document.cells.planes
    rows = list(zip(*(_rows(plane, box, shrink) for plane in planes), strict=True))
    ruled = ruled and document.rule.states < MAX_STATES
    edge = bytes([document.rule.states]) if ruled else b""
    line = edge * (box.width * scale)
    bands = {
        row: line + _widened(_states(row, box.width), scale, edge) * (scale - ruled)
        for row in set(rows)
    }
    return Raster(box.width * scale, box.height * scale, b"".join(bands[row] for row in rows))


def _states(planes: tuple[int, ...], width: int) -> bytes:
    """A byte for each cell of a row."""
    states = 0
    for place, bits in enumerate(planes):
        states |= int.from_bytes(f"{bits:0{width}b}".encode()[-width:].translate(_DIGITS)) << place
    return states.to_bytes(width, "little")


def _widened(states: bytes, scale: int, edge: bytes) -> bytes:
    if scale == 1:
        return states
    pixels = bytearray(len(states) * scale)
    for offset in range(scale):
        pixels[offset::scale] = states if offset or not edge else edge * len(states)
    return bytes(pixels)


def _rows(tree: Tree, box: Box, shrink: int) -> list[int]:
    """Bit i is the box's column i. Bits past its right edge may be set too."""
    rows = [0] * box.height
    for left, top, tile in tiles(tree, shrink, box):
        x = left - box.x
        for y, bits in enumerate(memoryview(tile).cast("Q"), top - box.y):
            if bits and 0 <= y < box.height:
                rows[y] |= bits << x if x >= 0 else bits >> -x
    return rows
