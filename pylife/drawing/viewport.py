"""Which part of the plane a picture shows. Exact at any distance from the origin.

The user's zoom is continuous, but the picture is always sharp: it is made of dots of whole device
pixels, each of which stands for one cell or, zoomed out, for 2^shrink cells a side. On a hexagonal
grid, each row of dots lies half a dot to the left of the row above.
"""

import re
import struct
from collections.abc import Callable, Iterable
from math import ceil, floor, log2
from typing import TYPE_CHECKING, TypeAlias

from pylife.core.errors import PatternError
from pylife.drawing.frame import Layout, Point
from pylife.tree import Box, Cell, Tree
from pylife.tree.tiles import MAX_SHRINK, tiles

if TYPE_CHECKING:
    from fractions import Fraction

Coordinate: TypeAlias = "float | Fraction"
"""Along an axis on which cell i reaches from i to i + 1."""

_PARTS = 1024
"""The centre of the view is kept in these parts of a cell."""

_CLOSEST_ZOOM = 6
_CLOSEST_FIT = 4.6
_FOLLOW_SLACK = 3 * _PARTS
"""How far a followed pattern may stray, so that the view does not shake with its phases."""

_SMALLEST_HEXAGON = 6
"""In pixels across. Smaller dots are rectangles, laid like bricks."""
_HEXAGON_ROW = 3**0.5 / 2
_LOWEST_HEXAGON_ROW = 0.75
"""Rows are so many times a dot's width apart: ideally, and at the least once they are rounded."""


def parse_box(text: str) -> Box:
    numbers = re.split(r"[\s,]+", text.strip())
    if len(numbers) == 4 and all(re.fullmatch(r"-?[0-9]{1,110}", number) for number in numbers):
        box = Box(*map(int, numbers))
        if box.width > 0 and box.height > 0:
            return box
    raise PatternError(f'A view is four whole numbers, "x y width height", not "{text[:40]}".')


class Viewport:
    """Positions on the picture are in device pixels, from its top-left corner."""

    def __init__(self, is_hexagonal: Callable[[], bool] = lambda: False) -> None:
        """The grid's shape is asked for each time, because a board can change its rule."""
        self.is_hexagonal = is_hexagonal
        self.width, self.height, self.density = 640, 400, 1.0
        self._x = self._y = 0
        self._laid_out: tuple[object, Layout] | None = None
        self._set_zoom(3)

    @property
    def block(self) -> int:
        """A dot's width. Hexagons fit together only if it is even."""
        return self._block & -2 if self._block > 3 and self.is_hexagonal() else self._block

    @property
    def row_height(self) -> int:
        return round(self.block * _HEXAGON_ROW) if self.is_hexagonal() else self._block

    @property
    def hexagon(self) -> list[Point] | None:
        """As a `Layout` has it."""
        if self._block < _SMALLEST_HEXAGON or not self.is_hexagonal():
            return None
        width, height = self.block, self.row_height
        tip = height / 6
        right: list[Point] = [(width, tip), (width, height - tip)]
        left: list[Point] = [(0, height - tip), (0, tip)]
        return [(width / 2, -tip), *right, (width / 2, height + tip), *left]

    @property
    def pixels_per_cell(self) -> float:
        """CSS pixels, as drawn. That is a little less than `zoom` asks for, to keep dots sharp."""
        return self.block / (1 << self.shrink) / self.density

    def resize(self, width: int, height: int, density: float) -> None:
        self.width, self.height, self.density = max(width, 1), max(height, 1), density
        self._set_zoom(self.zoom)

    def pan(self, dx: float, dy: float) -> None:
        across, down = self._parts(dx, dy)
        self._x -= across
        self._y -= down

    def look_at(self, x: Coordinate, y: Coordinate, pixels_per_cell: float) -> None:
        self._x, self._y = floor(x * _PARTS), floor(y * _PARTS)
        self._set_zoom(log2(pixels_per_cell))

    def set_dots(self, block: int, shrink: int) -> None:
        """A zoom of exactly this, which may be one that a screen never has."""
        self._block, self.shrink = block, shrink
        self.zoom = log2(block / self.density) - shrink

    def zoom_to(self, zoom: float, x: float, y: float) -> None:
        """Sets the zoom, the log2 of CSS pixels a cell, and keeps what is at (x, y) in place."""
        dx, dy = self.width / 2 - x, self.height / 2 - y
        self.pan(dx, dy)
        self._set_zoom(zoom)
        self.pan(-dx, -dy)

    def show(self, box: Box, closest: float = _CLOSEST_ZOOM) -> None:
        """The box, as large as it can be."""
        self._x, self._y = _centre(box)
        self._set_zoom(min(self._zoom_for(box), closest))
        if self.is_hexagonal():
            # How high a row is, in whole pixels, is known only once the zoom is.
            while self.shrink < MAX_SHRINK and self._parts(0, self.height)[1] < box.height * _PARTS:
                self._set_zoom(self.zoom - 0.1)

    def fit(self, box: Box | None) -> None:
        """The box with some room round it, and cells no larger than looks good."""
        self.show(_with_margin(box or Box(-12, -12, 24, 24)), _CLOSEST_FIT)

    def follow(self, box: Box) -> None:
        """Keeps a moving or growing box in the middle and in sight."""
        x, y = _centre(box)
        self._x = min(max(self._x, x - _FOLLOW_SLACK), x + _FOLLOW_SLACK)
        self._y = min(max(self._y, y - _FOLLOW_SLACK), y + _FOLLOW_SLACK)
        if not self.shows(box):
            self.fit(box)

    def reveal(self, cell: Cell) -> None:
        """Pans just far enough for the cell to be in sight."""
        left, top, width, height = self.visible
        self._x += (min(cell[0] - left, 0) + max(cell[0] + 1 - left - width, 0)) * _PARTS
        self._y += (min(cell[1] - top, 0) + max(cell[1] + 1 - top - height, 0)) * _PARTS

    @property
    def visible(self) -> Box:
        """The cells that are wholly in sight."""
        width, height = self._extent()
        if self.is_hexagonal():  # a box slants, so the higher it is, the narrower it must be
            height = min(height, width)
            width = max(width - (height + 1) // 2, 1)
        x, y = self.centre
        return Box(x - width // 2, y - height // 2, width, height)

    @property
    def centre(self) -> Cell:
        return self._x // _PARTS, self._y // _PARTS

    def shows(self, box: Box) -> bool:
        if not self.is_hexagonal():
            return self.visible.intersection(box) == box
        top_right = self.pixel_of(box.x + box.width, box.y)
        bottom_left = self.pixel_of(box.x, box.y + box.height)
        return all(
            0 <= x <= self.width and 0 <= y <= self.height for x, y in (top_right, bottom_left)
        )

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell that is painted on that pixel; zoomed out, the first cell of the dot."""
        (left, top), block, row_height = self._corner(), self.block, self.row_height
        left, top = left + int(x), top + int(y)
        row, down = divmod(top, row_height)
        if self.hexagon:
            # The corners of a hexagon's box belong to the rows above and below.
            off_centre = abs((left + self._slant(row)) % block + 0.5 - block / 2)
            corner = row_height * (4 * off_centre / block - 1) / 6
            row += (row_height - down - 0.5 < corner) - (down + 0.5 < corner)
        return (left + self._slant(row)) // block << self.shrink, row << self.shrink

    def point_at(self, x: float, y: float) -> tuple["Fraction", "Fraction"]:
        from fractions import Fraction  # not needed to start

        across, down = self._parts(x - self.width // 2, y - self.height // 2)
        return Fraction(self._x + across, _PARTS), Fraction(self._y + down, _PARTS)

    def pixel_of(self, x: Coordinate, y: Coordinate) -> Point:
        (left, top), parts = self._corner(), _PARTS << self.shrink
        across, down = self._unslanted(floor(x * _PARTS), floor(y * _PARTS))
        return (
            (across * self.block - left * parts) / parts,
            (down * self.row_height - top * parts) / parts,
        )

    @property
    def dots(self) -> Box:
        """Those that the picture is made of. Some are just out of sight."""
        layout = self.layout()
        first = int(layout["firstColumn"]), int(layout["firstRow"])
        return Box(*first, layout["columns"], layout["rows"])

    def packed(self, placed_tiles: Iterable[tuple[int, int, bytes]]) -> bytes:
        """Tiles that are placed as `tree.tiles` places them, as a plane of a `Layer`."""
        left, top, _, _ = self.dots
        return b"".join(struct.pack("<hh", x - left, y - top) + tile for x, y, tile in placed_tiles)

    def render(self, tree: Tree) -> bytes:
        """The dots in sight that hold any of these cells, as a plane of a `Layer`."""
        return self.packed(tiles(tree, self.shrink, self.dots))

    def layout(self) -> Layout:
        """It is asked for several times a frame, so the last one is kept."""
        size = self.width, self.height, self.density
        view = self._x, self._y, self._block, self.shrink, size, self.is_hexagonal()
        if not self._laid_out or self._laid_out[0] != view:
            self._laid_out = view, self._new_layout()
        return self._laid_out[1]

    def _new_layout(self) -> Layout:
        (left, top), dots = self._corner(), self._dots_in_sight()
        return {
            "width": self.width,
            "height": self.height,
            "density": self.density,
            "block": self.block,
            "rowHeight": self.row_height,
            "slant": self._slant(2) / 2,
            "hexagon": self.hexagon,
            "shrink": self.shrink,
            "columns": dots.width,
            "rows": dots.height,
            "x": dots.x * self.block - self._slant(dots.y) - left,
            "y": dots.y * self.row_height - top,
            "firstColumn": str(dots.x),
            "firstRow": str(dots.y),
        }

    def _dots_in_sight(self) -> Box:
        (left, top), block, row_height = self._corner(), self.block, self.row_height
        columns, rows = self.width // block + 2, self.height // row_height + 2
        if not self.is_hexagonal():
            return Box(left // block, top // block, columns, rows)
        row = top // row_height - 1 & -2  # even, so that rows slant alike wherever the view is
        return Box((left + self._slant(row)) // block, row, columns + rows // 2 + 2, rows + 3)

    def _set_zoom(self, zoom: float) -> None:
        self.zoom = min(max(zoom, 2 - MAX_SHRINK), _CLOSEST_ZOOM)
        pixels = self.zoom + log2(self.density) + 1e-9
        # On a dense screen, one device pixel is too small to see.
        smallest = 1 if self.density < 1.5 else 2
        self.shrink = min(max(ceil(log2(smallest) - pixels), 0), MAX_SHRINK)
        block = max(int(2 ** (pixels + self.shrink)), 1)
        # Large dots come in few sizes, so that a view that is saved comes back as it was.
        self._block = block & -1 << max(block.bit_length() - 3, 0)

    def _zoom_for(self, box: Box) -> float:
        width, height = log2(box.width), log2(box.height)
        if self.is_hexagonal():
            width = log2(box.width + (box.height + 1) // 2)
            height += log2(_LOWEST_HEXAGON_ROW)
        return min(log2(self.width) - width, log2(self.height) - height) - log2(self.density)

    def _extent(self) -> tuple[int, int]:
        """How many whole cells make a row of the picture, and how many rows it has."""
        across, down = self._parts(self.width, 0)[0], self._parts(0, self.height)[1]
        return max(across // _PARTS, 1), max(down // _PARTS, 1)

    def _parts(self, dx: float, dy: float) -> tuple[int, int]:
        """A move on the picture as one on the plane."""
        across = (round(dx * _PARTS) << self.shrink) // self.block
        down = (round(dy * _PARTS) << self.shrink) // self.row_height
        return across + down // 2 if self.is_hexagonal() else across, down

    def _unslanted(self, x: int, y: int) -> tuple[int, int]:
        """A place on the plane, in parts of a cell, with x measured from an upright axis."""
        return x - (y - (_PARTS << self.shrink) // 2) // 2 if self.is_hexagonal() else x, y

    def _slant(self, row: int) -> int:
        """How many pixels further left than row 0 it lies."""
        return row * self.block // 2 if self.is_hexagonal() else 0

    def _corner(self) -> tuple[int, int]:
        """The picture's top-left corner, in device pixels from that of the dot (0, 0)."""
        (x, y), parts = self._unslanted(self._x, self._y), _PARTS << self.shrink
        return (
            x * self.block // parts - self.width // 2,
            y * self.row_height // parts - self.height // 2,
        )


def _centre(box: Box) -> tuple[int, int]:
    return (2 * box.x + box.width) * _PARTS // 2, (2 * box.y + box.height) * _PARTS // 2


def _with_margin(box: Box) -> Box:
    across, down = box.width // 32 + 4, box.height // 32 + 4
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)
