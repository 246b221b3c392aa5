"""Text that lies over a picture: a caption and a legend.

Painters have different fonts, so a line's width is only estimated, and generously.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pylife.drawing.frame import Layout, LegendEntry, Point, Polygon, Shape, Text
from pylife.drawing.style import Style
from pylife.rules.colours import Colour, faded, ink_for

LINE_SPACING, BASELINE = 1.25, 0.27
"""Both as shares of the text's size. The baseline is so far below a `Text`'s `at`."""
_NARROW, _BROAD = " !'(),-./:;I[]fijlrt|", "%@MWmw—…ЖФШЩЫЮжфшщыю"
_CAPTION_SIZE, _LEGEND_SIZE, _PADDING = 16, 13, 8
_MOST_CAPTION_LINES = 6


def caption_shapes(caption: str, layout: Layout, style: Style) -> list[Shape]:
    """Along the bottom, in the middle."""
    size, padding = _CAPTION_SIZE * layout["density"], _PADDING * layout["density"]
    lines = wrapped(caption, max((layout["width"] - 4 * padding) / size, 5))
    if len(lines) > _MOST_CAPTION_LINES:
        lines[_MOST_CAPTION_LINES - 1 :] = [lines[_MOST_CAPTION_LINES - 1] + "…"]
    if not lines:
        return []
    width, height = _extent(lines, size)
    middle, top = layout["width"] / 2, layout["height"] - 3 * padding - height
    return [
        _backing((middle - width / 2, top), (width, height), padding, style),
        *text_lines(lines, (middle, top), "center", size, style),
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
        rectangle((left, top + row * pitch + (pitch - size) / 2), (size, size), entry["colours"][0])
        for row, entry in enumerate(shown, 1)
    )
    return [
        _backing((left, top), (width + pitch, height), padding, style),
        *text_lines([title], (left, top), "left", size, style),
        *text_lines(meanings, (left + pitch, top + pitch), "left", size, style),
        *swatches,
    ]


def text_width(text: str) -> float:
    """As a multiple of its size."""
    return sum(map(_letter_width, text))


def wrapped(text: str, width: float) -> list[str]:
    """Lines of at most that `text_width`. A word is broken only if it is longer than a line."""
    lines = []
    for paragraph in filter(str.strip, text.splitlines()):
        line, room = "", width
        for word in re.findall(r"[^ \t]+ ?", paragraph.replace("\t", " ")):
            for piece in [word] if text_width(word) <= width else word:
                if line and text_width(piece.rstrip(" ")) > max(room, 0):
                    lines.append(line.rstrip(" "))
                    line, room = "", width
                line, room = line + piece, room - text_width(piece)
        lines.append(line.rstrip(" "))
    return lines


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if letter in _BROAD or unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1
    return 0.4 if letter in _NARROW else 0.78 if letter.isupper() else 0.64


def _extent(lines: Sequence[str], size: float) -> Point:
    return max(map(text_width, lines)) * size, len(lines) * size * LINE_SPACING


def text_lines(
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
    return rectangle((x - padding, y - padding), padded, faded(style.background, 0.85))


def rectangle(corner: Point, size: Point, colour: Colour) -> Polygon:
    (x, y), (width, height) = corner, size
    ring = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return {"kind": "polygon", "rings": [ring], "colour": colour}
