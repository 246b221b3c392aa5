"""GIF and PNG pictures of patterns: ours, which say how to read them, and other people's."""

from collections.abc import Sequence
from dataclasses import replace

from pylife.formats.picture import gif, guessing, lattice, metadata, png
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
from pylife.formats.picture.guessing import PictureGuess
from pylife.formats.picture.raster import cells_of
from pylife.tree import Cells
from pylife.tree.document import Document

__all__ = ["MARGIN", "PictureGuess", "read", "thumbnail", "use_bridge", "write"]


def read(
    data: bytes,
    *,
    polarity: str | None = None,
    scale: float | None = None,
    crop: Sequence[int] | None = None,
) -> tuple[Document, PictureGuess | None]:
    """The first frame's cells, and how they were read unless the picture itself said how."""
    guessing.check_options(polarity, scale)
    raster, comments = (gif if data.startswith(gif.SIGNATURE) else png).read(data)
    ours = metadata.find(comments)
    if ours and ours.size == raster[:2] and (polarity, scale, crop) == (None, None, None):
        cells = lattice.regular(raster, ours.scale).cells(raster)
        tree = cells_of(cells, polarities.stated(ours.alive), *ours.corner)
        return replace(ours.about, cells=Cells(tree)), None
    tree, guess = guessing.read(raster, polarity, scale, crop)
    if ours:
        return replace(ours.about, cells=Cells(tree.shifted(*ours.corner))), guess
    return Document(Cells(tree)), guess


def write(document: Document, kind: str, scale: int = 1) -> bytes:
    """A "gif" or "png" that reads back as the same document."""
    check_scale(scale)
    box = framed(document.live.bounds)
    raster = drawn(document.live, box, scale)
    write_file = {"gif": gif.write, "png": png.write}[kind]
    return write_file(raster, metadata.comment(document, raster, box, scale))


def thumbnail(document: Document, longest_side: int) -> bytes:
    """A PNG to look at, of a pattern of any size: small ones enlarged, and large ones shrunk."""
    box = framed(document.live.bounds)
    scale = min(longest_side // max(box.width, box.height), LARGEST_CHOSEN_SCALE)
    if scale:
        return png.write(drawn(document.live, box, scale, ruled=scale >= LEAST_RULED_SCALE))
    shrink = shrink_to_fit(box, longest_side)
    return png.write(drawn(document.live, zoomed_out(box, shrink), shrink=shrink))
