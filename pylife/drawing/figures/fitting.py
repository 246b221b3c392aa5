"""How large the dots are in a picture that holds a box of cells."""

from bisect import bisect_right
from fractions import Fraction
from typing import NamedTuple

from pylife.drawing.figures.options import Size
from pylife.drawing.viewport import Viewport
from pylife.formats.picture.drawing import zoomed_out
from pylife.tree import Box
from pylife.tree.tiles import MAX_SHRINK

_USUAL_SIDE, _LONGEST_SIDE, _LARGEST_BLOCK = 800, 1600, 32


class DotSize(NamedTuple):
    """As a `Layout` has it."""

    block: int
    shrink: int
    is_hexagonal: bool

    @classmethod
    def fitting(cls, box: Box, area: Size, is_hexagonal: bool) -> "DotSize":
        """The largest at which the box fits in so many pixels."""

        def overflows(block: int, shrink: int = 0) -> bool:
            width, height = cls(block, shrink, is_hexagonal).extent(box)
            return width > area[0] or height > area[1]

        if block := bisect_right(range(1, max(area) + 1), False, key=overflows):
            return cls(block, 0, is_hexagonal)
        shrinks = (shrink for shrink in range(MAX_SHRINK) if not overflows(1, shrink))
        return cls(1, next(shrinks, MAX_SHRINK), is_hexagonal)

    @classmethod
    def usual(cls, box: Box, is_hexagonal: bool, least_block: int = 1) -> "DotSize":
        """For a picture whose size follows from it, and grows somewhat to have `least_block`."""
        dots = cls.fitting(box, (_USUAL_SIDE, _USUAL_SIDE), is_hexagonal)
        if dots.pixels_per_cell < least_block:
            dots = cls.fitting(box, (_LONGEST_SIDE, _LONGEST_SIDE), is_hexagonal)
            dots = dots._replace(block=min(dots.block, least_block))
        return dots._replace(block=min(dots.block, _LARGEST_BLOCK))

    @property
    def pixels_per_cell(self) -> float:
        return self.block / (1 << self.shrink)

    def extent(self, box: Box) -> Size:
        """The pixels that the box takes."""
        viewport = Viewport(lambda: self.is_hexagonal)
        viewport.set_dots(self.block, self.shrink)
        _, _, columns, rows = zoomed_out(box, self.shrink)
        slant = rows * viewport.block // 2 if self.is_hexagonal else 0
        tips = viewport.row_height // 3 + 1 if viewport.hexagon else 0
        return columns * viewport.block + slant, rows * viewport.row_height + tips

    def middle(self, box: Box) -> tuple[Fraction, Fraction]:
        """Of the dots that hold the box, in cells."""
        x, y, width, height = (number << self.shrink for number in zoomed_out(box, self.shrink))
        return x + Fraction(width, 2), y + Fraction(height, 2)
