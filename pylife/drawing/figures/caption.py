"""A figure's caption. It has a band of its own along the bottom, so it hides no cells."""

from math import ceil
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.drawing.figures.options import PLAIN_SCREEN, Size
from pylife.drawing.frame import Shape
from pylife.drawing.lettering import LINE_SPACING, rectangle, text_lines, wrapped
from pylife.drawing.style import Style

_USUAL_SIZE, _SMALLEST_SIZE = 16, 8


class Caption(NamedTuple):
    lines: list[str]
    size: int

    @classmethod
    def fitting(cls, text: str, picture: Size, most_height: int) -> "Caption":
        """In smaller letters if it must be, but never cut short."""
        width, height = picture
        enlargement = max(min(width / PLAIN_SCREEN[0], height / PLAIN_SCREEN[1]), 1)
        for size in range(round(_USUAL_SIZE * enlargement), _SMALLEST_SIZE - 1, -1):
            caption = cls(wrapped(text, width / size - 1), size)
            if caption.height <= most_height:
                return caption
        raise PatternError(
            f"The caption does not fit in a figure of {width:,} × {height:,} pixels. "
            "Shorten it, or choose a larger size."
        )

    @property
    def height(self) -> int:
        return ceil((len(self.lines) * LINE_SPACING + 1) * self.size) if self.lines else 0

    def shapes(self, picture: Size, style: Style) -> list[Shape]:
        if not self.lines:
            return []
        width, top = picture[0], picture[1] - self.height
        return [
            rectangle((0, top), (width, self.height), style.background),
            *text_lines(self.lines, (width / 2, top + self.size / 2), "center", self.size, style),
        ]
