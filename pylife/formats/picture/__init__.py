"""GIF and PNG pictures of patterns: ours, which say how to read them, and other people's."""

from dataclasses import replace
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.formats.picture import gif, lattice, metadata, png
from pylife.formats.picture import polarity as polarities
from pylife.formats.picture.codec import use_bridge
from pylife.formats.picture.drawing import (
    LARGEST_CHOSEN_SCALE,
    LEAST_RULED_SCALE,
    MARGIN,
    check_scale,
    drawn,
    framed,
    shrink_to_fit,
    zoomed_out,
)
from pylife.formats.picture.raster import cells_of
from pylife.tree import EMPTY_TREE, Box
from pylife.tree.document import Document

__all__ = ["MARGIN", "PictureGuess", "read", "thumbnail", "use_bridge", "write"]


class PictureGuess(NamedTuple):
    polarity: str
    """Which shade is alive: "dark" or "light"."""
    scale: float
    """Pixels from one cell to the next."""
    crop: Box
    """The pixels that were read."""
    size: tuple[int, int]
    unsure: bool


def read(
    data: bytes, *, polarity: str | None = None, scale: int | None = None
) -> tuple[Document, PictureGuess | None]:
    """The first frame's cells, and how they were read unless the picture itself said how."""
    if polarity not in (None, polarities.DARK, polarities.LIGHT):
        raise PatternError(f'The polarity is "dark" or "light", not {polarity!r}.')
    if scale is not None:
        check_scale(scale)
    raster, comments = (gif if data.startswith(gif.SIGNATURE) else png).read(data)
    ours = metadata.find(comments)
    if ours and ours.size == raster[:2] and polarity is None and scale is None:
        cells = lattice.regular(raster, ours.scale).cells(raster)
        tree = cells_of(cells, polarities.stated(ours.alive), *ours.corner)
        return replace(ours.about, tree=tree), None
    grid = lattice.guessed(raster, scale)
    cells = grid.cells(raster)
    alive, polarity = polarities.guessed(cells, polarity, grid.line_shade)
    about, corner = (ours.about, ours.corner) if ours else (Document(EMPTY_TREE), (0, 0))
    guess = PictureGuess(polarity, grid.pitch, Box(0, 0, *raster[:2]), raster[:2], False)
    return replace(about, tree=cells_of(cells, alive, *corner)), guess


def write(document: Document, kind: str, scale: int = 1) -> bytes:
    """A "gif" or "png" that reads back as the same document."""
    check_scale(scale)
    box = framed(document.tree.bounds)
    raster = drawn(document.tree, box, scale)
    write_file = {"gif": gif.write, "png": png.write}[kind]
    return write_file(raster, metadata.comment(document, raster, box, scale))


def thumbnail(document: Document, longest_side: int) -> bytes:
    """A PNG to look at, of a pattern of any size: small ones enlarged, and large ones shrunk."""
    box = framed(document.tree.bounds)
    scale = min(longest_side // max(box.width, box.height), LARGEST_CHOSEN_SCALE)
    if scale:
        return png.write(drawn(document.tree, box, scale, ruled=scale >= LEAST_RULED_SCALE))
    shrink = shrink_to_fit(box, longest_side)
    return png.write(drawn(document.tree, zoomed_out(box, shrink), shrink=shrink))
