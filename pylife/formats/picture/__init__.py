"""GIF and PNG pictures of patterns: ours, which say how to read them, and other people's."""

from dataclasses import replace
from typing import NamedTuple

from pylife.document import Document
from pylife.errors import PatternError
from pylife.formats.picture import gif, lattice, png, stamp
from pylife.formats.picture import polarity as polarities
from pylife.formats.picture.codec import use_bridge
from pylife.formats.picture.raster import Raster, cells_of, drawn
from pylife.tree import EMPTY_TREE, Box, Tree, tree_of
from pylife.tree.node import is_empty

__all__ = ["MARGIN", "PictureGuess", "read", "thumbnail", "use_bridge", "write"]

MARGIN = 2
"""Dead cells round our pictures, so that the ground shows even if the comment is lost."""

_LARGEST_THUMBNAIL_SCALE = 16
LEAST_RULED_SCALE = 6


class PictureGuess(NamedTuple):
    polarity: str
    """Which shade is alive: "dark" or "light"."""
    scale: int
    """Pixels from one cell to the next."""


def read(
    data: bytes, *, polarity: str | None = None, scale: int | None = None
) -> tuple[Document, PictureGuess | None]:
    """The first frame's cells, and how they were read unless the picture itself said how."""
    if polarity not in (None, polarities.DARK, polarities.LIGHT):
        raise PatternError(f'The polarity is "dark" or "light", not {polarity!r}.')
    if scale is not None:
        check_scale(scale)
    raster, comments = (gif if data.startswith(gif.SIGNATURE) else png).read(data)
    ours = stamp.find(comments)
    if ours and ours.size == raster[:2] and polarity is None and scale is None:
        cells = lattice.regular(raster, ours.scale).cells(raster)
        tree = cells_of(cells, polarities.stated(ours.alive), *ours.corner)
        return replace(ours.about, tree=tree), None
    grid = lattice.guessed(raster, scale)
    cells = grid.cells(raster)
    alive, polarity = polarities.guessed(cells, polarity)
    about, corner = (ours.about, ours.corner) if ours else (Document(EMPTY_TREE), (0, 0))
    return replace(about, tree=cells_of(cells, alive, *corner)), PictureGuess(polarity, grid.pitch)


def write(document: Document, kind: str, scale: int = 1) -> bytes:
    """A "gif" or "png" that reads back as the same document."""
    check_scale(scale)
    box = framed(document.tree.bounds)
    raster = drawn(document.tree, box, scale)
    write_file = {"gif": gif.write, "png": png.write}[kind]
    return write_file(raster, comment(document, raster, box, scale))


def thumbnail(document: Document, longest_side: int) -> bytes:
    """A PNG to look at, of a pattern of any size. Small ones are enlarged, and large ones shrunk."""
    tree = document.tree
    box = framed(tree.bounds)
    side = max(box.width, box.height)
    if side <= longest_side:
        scale = min(longest_side // side, _LARGEST_THUMBNAIL_SCALE)
        return png.write(drawn(tree, box, scale, ruled=scale >= LEAST_RULED_SCALE))
    shrink = max(0, (side // longest_side).bit_length() - 1)
    while max((small := shrunk_box(box, shrink))[2:]) > max(longest_side, 2):
        shrink += 1
    return png.write(drawn(shrunk(tree, shrink, small), small))


def shrunk_box(box: Box, shrink: int) -> Box:
    left, top = box.x >> shrink, box.y >> shrink
    right, bottom = box.x + box.width - 1 >> shrink, box.y + box.height - 1 >> shrink
    return Box(left, top, right - left + 1, bottom - top + 1)


def shrunk(tree: Tree, shrink: int, box: Box) -> Tree:
    squares = [(-tree.reach, -tree.reach, tree.root)]
    for level in range(tree.level - 1, max(shrink, 6) - 1, -1):
        squares = [
            (x + (i % 2 << level), y + (i // 2 << level), part)
            for x, y, square in squares
            for i, part in enumerate(square.quad)
            if not is_empty(part)
        ]
    cells = tree if shrink < 6 else (square[:2] for square in squares)
    return tree_of((x >> shrink, y >> shrink) for x, y in cells)


def framed(bounds: Box | None) -> Box:
    x, y, width, height = bounds or Box(0, 0, 1, 1)
    return Box(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN)


def comment(document: Document, raster: Raster, box: Box, scale: int) -> bytes:
    size = raster.width, raster.height
    return stamp.Stamp(document, polarities.DARK, scale, size, (box.x, box.y)).encoded()


def check_scale(scale: int) -> None:
    if not isinstance(scale, int) or scale < 1:
        raise PatternError(
            f"The scale is a whole number of pixels a cell, from 1 up: not {scale!r}."
        )
