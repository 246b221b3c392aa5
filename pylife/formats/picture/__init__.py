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
    palette_of,
    shrink_to_fit,
    zoomed_out,
)
from pylife.formats.picture.guessing import PictureGuess
from pylife.formats.picture.raster import cells_of, is_within_limits
from pylife.rules.rule import FindFile
from pylife.tree import Box, Cells
from pylife.tree.document import Document

__all__ = ["MARGIN", "PictureGuess", "can_hold", "read", "thumbnail", "use_bridge", "write"]


def read(
    data: bytes,
    find_rule: FindFile | None = None,
    *,
    polarity: str | None = None,
    scale: float | None = None,
    crop: Sequence[int] | None = None,
) -> tuple[Document, PictureGuess | None]:
    """The first frame's cells, and how they were read unless the picture itself said how."""
    guessing.check_options(polarity, scale)
    kind = gif if data.startswith(gif.SIGNATURE) else png
    ours = metadata.find(kind.comments(data), find_rule)
    if ours and ours.colours:
        from pylife.formats.picture.states import StateColours, cells_in

        states = kind.read(data, StateColours(ours.colours))
        return replace(ours.about, cells=cells_in(states, ours, scale, crop)).anchored(), None
    raster = kind.read(data)
    if ours and ours.size == raster[:2] and (polarity, scale, crop) == (None, None, None):
        cells = lattice.regular(raster, ours.scale).cells(raster)
        tree = cells_of(cells, polarities.stated(ours.alive), *ours.corner)
        return replace(ours.about, cells=Cells(tree)).anchored(), None
    tree, guess = guessing.read(raster, polarity, scale, crop)
    if ours:
        return replace(ours.about, cells=Cells(tree.shifted(*ours.corner))).anchored(), guess
    return Document(Cells(tree)), guess


def write(document: Document, kind: str, scale: int = 1) -> bytes:
    """A "gif" or "png" that reads back as the same document."""
    check_scale(scale)
    box = framed(document.cells.bounds)
    raster = drawn(document, box, scale)
    comment = metadata.comment(document, raster, box, scale)
    return {"gif": gif.write, "png": png.write}[kind](raster, palette_of(document.rule), comment)


def can_hold(bounds: Box | None, kind: str, scale: int = 1) -> bool:
    check_scale(scale)
    width, height = (side * scale for side in framed(bounds)[2:])
    is_too_long = kind == "gif" and max(width, height) > gif.MOST_PIXELS_A_SIDE
    return is_within_limits(width, height) and not is_too_long


def thumbnail(document: Document, longest_side: int) -> bytes:
    """A PNG to look at, of a pattern of any size: small ones enlarged, and large ones shrunk.

    Where the marks do not all fit, it is of the live cells' box.
    """
    box, palette = framed(document.cells.bounds), palette_of(document.rule)
    if max(box.width, box.height) > longest_side:
        box = framed(document.live.bounds)
    scale = min(longest_side // max(box.width, box.height), LARGEST_CHOSEN_SCALE)
    if scale:
        return png.write(drawn(document, box, scale, ruled=scale >= LEAST_RULED_SCALE), palette)
    shrink = shrink_to_fit(box, longest_side)
    return png.write(drawn(document, zoomed_out(box, shrink), shrink=shrink), palette)
