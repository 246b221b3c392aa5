"""Where a pattern goes on a bounded grid if its file does not say. It is as in Golly."""

from pylife.rules import Grid
from pylife.tree import Box, Cell, Cells


def corner_on(grid: Grid | None, width: int, height: int) -> Cell:
    """A box of this size is centred. If it does not fit, it starts at the grid's corner."""
    if grid is None:
        return 0, 0
    if width > 0 and height > 0 and fits(grid, width, height):
        return -(width // 2), -(height // 2)
    return grid.left, grid.top


def fits(grid: Grid | None, width: int, height: int) -> bool:
    return grid is None or (width <= (grid.width or width) and height <= (grid.height or height))


def centred(cells: Cells, grid: Grid | None) -> Cells:
    """For a format that has neither a position nor a size."""
    if grid is None or not (box := cells.bounds):
        return cells
    x, y = corner_on(grid, box.width, box.height)
    return cells.shifted(x - box.x, y - box.y)


def cut_to_size(cells: Cells, grid: Grid | None, x: int, y: int) -> Cells:
    """No more columns and rows than the grid has, counted from (x, y)."""
    if grid is None or not (box := cells.bounds):
        return cells
    width, height = box.x + box.width - x, box.y + box.height - y
    return cells.cropped(Box(x, y, grid.width or width, grid.height or height))
