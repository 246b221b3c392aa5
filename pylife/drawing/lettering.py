"""Text that lies over a picture: a caption and a legend.

Painters have different fonts, so a line's width is only estimated, and generously.
"""

import textwrap
from collections.abc import Sequence
from typing import Literal

from pylife.drawing.frame import Layout, LegendEntry, Point, Polygon, Shape, Text
from pylife.drawing.style import Style
from pylife.rules.colours import Colour, faded, ink_for

LINE_SPACING, LETTER_WIDTH = 1.25, 0.6
"""Both as shares of the text's size."""
_CAPTION_SIZE, _LEGEND_SIZE, _PADDING = 16, 13, 8
_MOST_CAPTION_LINES = 6


def caption_shapes(caption: str, layout: Layout, style: Style) -> list[Shape]:
    """Along the bottom, in the middle."""
    size, padding = _CAPTION_SIZE * layout["density"], _PADDING * layout["density"]
    letters = max(int((layout["width"] - 4 * padding) / (size * LETTER_WIDTH)), 8)
    lines = [line for each in caption.splitlines() for line in textwrap.wrap(each, letters)]
    if len(lines) > _MOST_CAPTION_LINES:
        lines[_MOST_CAPTION_LINES - 1 :] = [lines[_MOST_CAPTION_LINES - 1] + "…"]
    if not lines:
        return []
    width, height = _extent(lines, size)
    middle, top = layout["width"] / 2, layout["height"] - 3 * padding - height
    return [
        _backing((middle - width / 2, top), (width, height), padding, style),
        *_lines(lines, (middle, top), "center", size, style),
    ]


def legend_shapes(
    title: str, entries: Sequence[LegendEntry], layout: Layout, style: Style
) -> list[Shape]:
    """In the bottom-left corner, with as many entries as fit in half the height."""
    size, padding = _LEGEND_SIZE * layout["density"], _PADDING * layout["density"]
    pitch, room = size * LINE_SPACING, max(int(layout["height"] / 2 / (size * LINE_SPACING)), 3)
    shown = entries if len(entries) < room else entries[: room - 2]
    rest = [f"and {len(entries) - len(shown):,} more"] * (len(shown) < len(entries))
    meanings = [*(entry["meaning"] for entry in shown), *rest]
    width, height = _extent([title, *meanings], size)
    left, top = 2 * padding, layout["height"] - 2 * padding - height
    swatches = (
        _rectangle(
            (left, top + row * pitch + (pitch - size) / 2), (size, size), entry["colours"][0]
        )
        for row, entry in enumerate(shown, 1)
    )
    return [
        _backing((left, top), (width + pitch, height), padding, style),
        *_lines([title], (left, top), "left", size, style),
        *_lines(meanings, (left + pitch, top + pitch), "left", size, style),
        *swatches,
    ]


def _extent(lines: Sequence[str], size: float) -> Point:
    return max(map(len, lines)) * size * LETTER_WIDTH, len(lines) * size * LINE_SPACING


def _lines(
    lines: Sequence[str], top: Point, align: Literal["left", "center"], size: float, style: Style
) -> list[Text]:
    return [
        {
            "kind": "text",
            "text": line,
            "at": (top[0], top[1] + (row + 0.5) * size * LINE_SPACING),
            "align": align,
            "size": size,
            "colour": ink_for(style.background),
            "halo": style.background,
        }
        for row, line in enumerate(lines)
    ]


def _backing(corner: Point, size: Point, padding: float, style: Style) -> Polygon:
    (x, y), (width, height) = corner, size
    padded = width + 2 * padding, height + 2 * padding
    return _rectangle((x - padding, y - padding), padded, faded(style.background, 0.85))


def _rectangle(corner: Point, size: Point, colour: Colour) -> Polygon:
    (x, y), (width, height) = corner, size
    ring = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return {"kind": "polygon", "rings": [ring], "colour": colour}
