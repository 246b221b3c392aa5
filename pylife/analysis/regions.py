"""Helpers for the bounds of cells, and for cutting them apart."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from pylife.rules import Grid
from pylife.tree import LEAF_LEVEL, NO_CELLS, Box, Cells, Tree
from pylife.tree.clusters import clusters


def box_of(cells: Cells | Tree) -> Box:
    """The bounds, with an empty box for no cells."""
    return cells.bounds or Box(0, 0, 0, 0)


def extent(cells: Cells | Tree) -> int:
    """The longer side of the bounds."""
    return max(box_of(cells)[2:])


def union(parts: Iterable[Cells]) -> Cells:
    return reduce(or_, parts, NO_CELLS)


def cut_apart(cells: Cells, level: int) -> Iterator[Cells]:
    """The cells in pieces that are at least 2^`level` apart, the widest first."""
    return map(Cells if len(cells.planes) == 1 else cells.within, clusters(cells.occupied, level))


def near_origin(cells: Cells) -> Cells:
    """The same shape near (0, 0). The shift is a multiple of its size, so its nodes are reused."""
    box = box_of(cells)
    side = 1 << max(extent(cells).bit_length(), LEAF_LEVEL)
    if cells.reach <= 4 * side:
        return cells
    return cells.shifted(-(box.x // side) * side, -(box.y // side) * side)


def wrapped(cells: Cells, grid: Grid | None) -> Cells:
    """With the cells that are outside the grid brought in over its joined edges, or else lost."""
    x, y, width, height = box_of(cells)
    if not grid or ((x, y) in grid and (x + width - 1, y + height - 1) in grid):
        return cells
    states = {grid.joined(cell): state for cell, state in cells.by_place().items()}
    return Cells.of_states((*cell, state) for cell, state in states.items() if cell)


def girth(grid: Grid | None) -> int:
    """The longer of the grid's bounded sides: cells so far apart may be neighbours."""
    return max(grid.width, grid.height) if grid else 0
