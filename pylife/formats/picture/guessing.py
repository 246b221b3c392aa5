"""Reading a picture that does not say how: exactly if it is clean, and else as a screenshot."""

from collections.abc import Sequence
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.formats.picture import lattice, screenshot
from pylife.formats.picture import polarity as polarities
from pylife.formats.picture.panels import shade_counts
from pylife.formats.picture.raster import TRANSPARENT, Raster, cells_of, shades_in
from pylife.tree import Box, Tree

_MOST_CLEAN_SHADES = 8
"""With more, a picture has been smoothed, or has text in it."""

_LEAST_SOLID_POPULATION = 1000


class PictureGuess(NamedTuple):
    polarity: str
    """Which shade is alive: "dark" or "light"."""
    scale: float
    """Pixels from one cell to the next."""
    crop: Box
    """The pixels that were read."""
    size: tuple[int, int]
    """Of the whole picture."""
    unsure: bool


def check_options(polarity: str | None, scale: float | None) -> None:
    if polarity not in (None, polarities.DARK, polarities.LIGHT):
        raise PatternError(f'The polarity is "dark" or "light", not {polarity!r}.')
    if scale is not None and not (isinstance(scale, int | float) and 1 <= scale < float("inf")):
        raise PatternError(f"A scale is a number of pixels a cell, from 1 up: not {scale!r}.")


def read(
    raster: Raster, polarity: str | None, scale: float | None, crop: Sequence[int] | None
) -> tuple[Tree, PictureGuess]:
    """The cell (0, 0) is the one at the top-left corner of the crop."""
    box = Box(0, 0, raster.width, raster.height)
    if crop is not None:
        box = clipped(Box(*crop), box)
    tree, guess = _read_whole(raster.cropped(box), polarity, scale)
    return tree, guess._replace(crop=guess.crop.shifted(box.x, box.y), size=raster[:2])


def clipped(crop: Box, picture: Box) -> Box:
    if box := picture.intersection(crop):
        return box
    raise PatternError(
        f"The crop holds none of the picture's {picture.width:,} × {picture.height:,} pixels."
    )


def _read_whole(
    raster: Raster, polarity: str | None, scale: float | None
) -> tuple[Tree, PictureGuess]:
    grid = lattice.guessed(raster, scale)
    cells = grid.cells(raster)
    alive, plain_polarity = polarities.guessed(cells, polarity, grid.line_shade)
    tree, size = cells_of(cells, alive, 0, 0), raster[:2]
    guess = PictureGuess(plain_polarity, scale or grid.pitch, Box(0, 0, *size), size, False)
    shades = len(shades_in(raster.pixels) - {TRANSPARENT})
    is_smooth = shades > _MOST_CLEAN_SHADES
    if scale == 1 or (not is_smooth and (scale or grid.pitch > 1)):
        return tree, guess
    is_large = tree.population >= _LEAST_SOLID_POPULATION
    is_solid = (shades > 3 or (is_large and _has_straight_edges(tree))) and _is_solid(tree)
    if not (is_smooth or is_solid):
        return tree, guess
    if shades <= 2 or len(raster.pixels) > screenshot.MOST_PIXELS:
        return tree, guess._replace(unsure=True)
    board = screenshot.find(raster, polarity, scale, 2 if is_smooth else lattice.LEAST_PITCH)
    if not board:
        return tree, guess._replace(unsure=is_solid or (not grid.is_exact and _is_blurred(cells)))
    if board.tree.at_origin() == tree.at_origin():
        return tree, guess
    if grid.is_exact:
        return tree, guess._replace(unsure=True)
    pitch = round(board.pitch, 2)
    pitch = scale or (round(pitch) if abs(pitch - round(pitch)) < 0.015 else pitch)
    return board.tree, PictureGuess(board.polarity, pitch, board.box, size, not board.is_sure)


def _is_solid(tree: Tree) -> bool:
    """Whether many cells are in solid squares of 3 × 3, as when pixels are taken for cells."""
    rows = tree & tree.shifted(1, 0) & tree.shifted(2, 0)
    squares = rows & rows.shifted(0, 1) & rows.shifted(0, 2)
    return squares.population > tree.population / 20


def _has_straight_edges(tree: Tree) -> bool:
    """As an enlargement has, unlike a pattern that is merely dense."""
    edges = tree ^ tree.shifted(1, 0)
    return (edges & edges.shifted(0, 1) & edges.shifted(0, 2)).population > edges.population / 4


def _is_blurred(cells: Raster) -> bool:
    """Whether many of the cells that are not of the ground's shade are halfway to it."""
    counts = shade_counts(cells)
    ground = counts.most_common(1)[0][0]
    contrast = max(abs(shade - ground) for shade in counts)
    shares = [
        (abs(shade - ground) / contrast, count) for shade, count in counts.items() if contrast
    ]
    halfway = sum(count for share, count in shares if 0.2 < share < 0.5)
    return halfway > 0.02 * sum(count for share, count in shares if share >= 0.5)
