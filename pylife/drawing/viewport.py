"""Which part of the plane the canvas shows. Exact at any distance from the origin.

The user's zoom is continuous, but the picture is always sharp: it is made of square blocks of whole
device pixels, each of which stands for one cell or, zoomed out, for 2^shrink cells a side.
"""

import re
import struct
from math import ceil, log2
from typing import TypedDict

from pylife.core.errors import PatternError
from pylife.tree import Box, Cell, Tree
from pylife.tree.tiles import MAX_SHRINK, tiles

_PARTS = 1024
"""The centre of the view is kept in these parts of a cell."""

_CLOSEST_ZOOM = 6
_CLOSEST_FIT = 4.6
_FOLLOW_SLACK = 3 * _PARTS
"""How far a followed pattern may stray, so that the view does not shake with its phases."""


class Layout(TypedDict):
    """The canvas as `columns` × `rows` square blocks, of which the first is at (x, y)."""

    width: int
    height: int
    density: float
    block: int
    shrink: int
    columns: int
    rows: int
    x: int
    y: int
    firstColumn: str
    firstRow: str


def parse_box(text: str) -> Box:
    numbers = re.split(r"[\s,]+", text.strip())
    if len(numbers) == 4 and all(re.fullmatch(r"-?[0-9]{1,110}", number) for number in numbers):
        box = Box(*map(int, numbers))
        if box.width > 0 and box.height > 0:
            return box
    raise PatternError(f'A view is four whole numbers, "x y width height", not "{text[:40]}".')


class Viewport:
    """Positions on the canvas are in device pixels, from its top-left corner."""

    def __init__(self) -> None:
        self.width, self.height, self.density = 640, 400, 1.0
        self._x = self._y = 0
        self._set_zoom(3)

    def resize(self, width: int, height: int, density: float) -> None:
        self.width, self.height, self.density = max(width, 1), max(height, 1), density
        self._set_zoom(self.zoom)

    def pan(self, dx: float, dy: float) -> None:
        self._x -= self._parts(dx)
        self._y -= self._parts(dy)

    def zoom_to(self, zoom: float, x: float, y: float) -> None:
        """Sets the zoom, the log2 of CSS pixels a cell, and keeps what is at (x, y) in place."""
        dx, dy = self.width / 2 - x, self.height / 2 - y
        self.pan(dx, dy)
        self._set_zoom(zoom)
        self.pan(-dx, -dy)

    def show(self, box: Box) -> None:
        """The box, as large as it can be."""
        self._x, self._y = _centre(box)
        self._set_zoom(self._zoom_for(box))

    def fit(self, box: Box | None) -> None:
        """The box with some room round it, and cells no larger than looks good."""
        box = box or Box(-12, -12, 24, 24)
        self._x, self._y = _centre(box)
        self._set_zoom(min(self._zoom_for(_with_margin(box)), _CLOSEST_FIT))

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
        width, height = (max(self._parts(side) // _PARTS, 1) for side in (self.width, self.height))
        x, y = self.centre
        return Box(x - width // 2, y - height // 2, width, height)

    @property
    def centre(self) -> Cell:
        return self._x // _PARTS, self._y // _PARTS

    def shows(self, box: Box) -> bool:
        return self.visible.intersection(box) == box

    def cell_at(self, x: float, y: float) -> Cell:
        left, top = self._corner()
        return (
            (left + int(x)) // self.block << self.shrink,
            (top + int(y)) // self.block << self.shrink,
        )

    def rectangle(self, box: Box) -> list[int]:
        """The box on the canvas as [left, top, right, bottom], cut off a little outside it."""
        left, top = self._corner()

        def edge(cell: int, corner: int, size: int, past: int) -> int:
            return min(max(((cell >> self.shrink) + past) * self.block - corner, -9), size + 9)

        return [
            edge(box.x, left, self.width, 0),
            edge(box.y, top, self.height, 0),
            edge(box.x + box.width - 1, left, self.width, 1),
            edge(box.y + box.height - 1, top, self.height, 1),
        ]

    def render(self, tree: Tree) -> bytes:
        """The tiles in sight: each is its x and y in blocks, as 16 bits, then its 512 bytes."""
        box = self._blocks()
        return b"".join(
            struct.pack("<hh", x - box.x, y - box.y) + tile
            for x, y, tile in tiles(tree, self.shrink, box)
        )

    def layout(self) -> Layout:
        """What the page needs to put `render`'s blocks on the canvas."""
        (left, top), blocks = self._corner(), self._blocks()
        return {
            "width": self.width,
            "height": self.height,
            "density": self.density,
            "block": self.block,
            "shrink": self.shrink,
            "columns": blocks.width,
            "rows": blocks.height,
            "x": -(left % self.block),
            "y": -(top % self.block),
            "firstColumn": str(blocks.x),
            "firstRow": str(blocks.y),
        }

    def _set_zoom(self, zoom: float) -> None:
        self.zoom: float = min(max(zoom, 2 - MAX_SHRINK), _CLOSEST_ZOOM)
        pixels = self.zoom + log2(self.density) + 1e-9
        # On a dense screen, one device pixel is too small to see.
        smallest = 1 if self.density < 1.5 else 2
        self.shrink = min(max(ceil(log2(smallest) - pixels), 0), MAX_SHRINK)
        self.block = max(int(2 ** (pixels + self.shrink)), 1)
        # Large blocks come in few sizes, so that a view that is saved comes back as it was.
        self.block &= -1 << max(self.block.bit_length() - 3, 0)

    def _zoom_for(self, box: Box) -> float:
        across, down = log2(self.width) - log2(box.width), log2(self.height) - log2(box.height)
        return min(across, down) - log2(self.density)

    def _parts(self, pixels: float) -> int:
        return (round(pixels * _PARTS) << self.shrink) // self.block

    def _corner(self) -> tuple[int, int]:
        """The canvas's top-left corner, in device pixels from the cell (0, 0)."""
        parts = _PARTS << self.shrink
        return (
            self._x * self.block // parts - self.width // 2,
            self._y * self.block // parts - self.height // 2,
        )

    def _blocks(self) -> Box:
        (left, top), block = self._corner(), self.block
        return Box(left // block, top // block, self.width // block + 2, self.height // block + 2)


def _centre(box: Box) -> tuple[int, int]:
    return (2 * box.x + box.width) * _PARTS // 2, (2 * box.y + box.height) * _PARTS // 2


def _with_margin(box: Box) -> Box:
    across, down = box.width // 32 + 4, box.height // 32 + 4
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)
