"""What is seen past a grid's edges, as a few rectangles of the grid's own cells."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pylife.rules import SYMMETRIES, Grid
from pylife.tree import Box, Cell, Cells


class Seam(NamedTuple):
    """Each cell of `border` shows the one that it becomes by `mirror` and then `shift`."""

    border: Box
    mirror: str
    """The name of a symmetry that undoes itself."""
    shift: Cell
    is_corner: bool

    def source(self, x: int, y: int) -> Cell:
        a, b, c, d = SYMMETRIES[self.mirror]
        return a * x + b * y + self.shift[0], c * x + d * y + self.shift[1]

    def image(self, cells: Cells) -> Cells:
        """What the border shows of these cells."""
        x, y, width, height = self.border
        first, last = self.source(x, y), self.source(x + width - 1, y + height - 1)
        shown = cells.cropped(Box(*first, 1, 1).union(Box(*last, 1, 1)))
        if not shown:
            return shown
        return shown.shifted(-self.shift[0], -self.shift[1]).transformed(self.mirror)


def seams_of(grid: Grid, box: Box, depth: int) -> list[Seam]:
    """For a border so deep round the box, which is the grid or a stretch of an endless one."""
    if grid.kind == "P":
        return []
    columns = _bands(box.x, box.width, depth if grid.width else 0)
    rows = _bands(box.y, box.height, depth if grid.height else 0)
    return [
        seam
        for (across, x, width), (down, y, height) in product(columns, rows)
        if across or down
        for seam in _pieces(grid, Box(x, y, width, height), across, down)
    ]


def _bands(start: int, size: int, depth: int) -> list[tuple[bool, int, int]]:
    """Along one axis: whether each band is outside, where it starts, and its size."""
    outside = [(True, start - depth, depth), (True, start + size, depth)]
    return [(False, start, size), *(outside if depth else [])]


def _pieces(grid: Grid, border: Box, across: bool, down: bool) -> Iterator[Seam]:
    """One side or corner. A shifted side has two pieces, since its source wraps round."""
    if grid.kind == "S":
        mirror = "swap_xy"
    else:
        is_twisted = grid.twists_x if down else grid.twists_y
        mirror = ("flip_x" if down else "flip_y") if is_twisted else "identity"
    unshifted = Seam(border, mirror, (0, 0), across and down)
    x, y, width, height = border

    def shift_at(along: int) -> Cell:
        cell = (x + along, y) if down else (x, y + along)
        source, mirrored = grid.joined(cell), unshifted.source(*cell)
        assert source
        return source[0] - mirrored[0], source[1] - mirrored[1]

    length = width if down else height
    first, last = shift_at(0), shift_at(length - 1)
    if first == last:
        yield unshifted._replace(shift=first)
        return
    cut = bisect_left(range(length), True, key=lambda along: shift_at(along) == last)
    for start, size, shift in (0, cut, first), (cut, length - cut, last):
        piece = Box(x + start, y, size, height) if down else Box(x, y + start, width, size)
        yield unshifted._replace(border=piece, shift=shift)
