"""Which annotation a pointer is on, and the outline of one that is chosen."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pylife.scripts.annotations import ShownLabel, ShownLine
from pylife.scripts.arguments import Point

_LETTER_WIDTH, _LINE_HEIGHT = 0.6, 1.2
"""As shares of a label's size. They are estimates, since only the page knows the font."""
_MARGIN_PIXELS, _REACH_PIXELS = 6, 14


class Grip(NamedTuple):
    number: int
    corner: int | None = None
    """Which of its points is held. None is the whole."""


def grip_at(shown: Iterable[ShownLabel | ShownLine], point: Point, zoom: float) -> Grip | None:
    """A label comes before a line, and a line's corner before the rest of it."""

    def from_pointer(other: Point) -> complex:
        return complex(other[0] - point[0], other[1] - point[1]) * zoom

    found: list[tuple[int, float, Grip]] = []
    for each in shown:
        if isinstance(each, ShownLabel):
            offset, (side, above, below) = -from_pointer(each.at), _extent(each, _REACH_PIXELS)
            if abs(offset.real) <= side and -above <= offset.imag <= below:
                found.append((0, abs(offset), Grip(each.number)))
            continue
        corners = list(map(from_pointer, each.points))
        near = [(1, abs(corner), Grip(each.number, at)) for at, corner in enumerate(corners)]
        near += [(2, _distance(*edge), Grip(each.number)) for edge in pairwise(corners)]
        found += [candidate for candidate in near if candidate[1] <= _REACH_PIXELS]
    return min(found, key=lambda candidate: candidate[:2])[2] if found else None


def outlines(chosen: ShownLabel | ShownLine, zoom: float) -> list[ShownLine]:
    """A frame round a label, or one round each corner of a line."""
    if isinstance(chosen, ShownLabel):
        centres, extent = [chosen.at], _extent(chosen, _MARGIN_PIXELS)
    else:
        centres, extent = list(chosen.points), (_MARGIN_PIXELS,) * 3
    side, above, below = (Fraction(pixels / zoom) for pixels in extent)
    frame = [(-side, -above), (side, -above), (side, below), (-side, below), (-side, -above)]
    frames = (tuple((x + dx, y + dy) for dx, dy in frame) for x, y in centres)
    return [ShownLine("polyline", each, 1, 0, None, 1, chosen.number) for each in frames]


def _extent(label: ShownLabel, margin: float) -> tuple[float, float, float]:
    """The pixels to either side of its point, above it and below it."""
    lines = label.text.split("\n")
    side = _LETTER_WIDTH * label.size * max(map(len, lines)) / 2
    above = label.size / 2
    return (
        side + margin,
        above + margin,
        above + _LINE_HEIGHT * label.size * (len(lines) - 1) + margin,
    )


def _distance(start: complex, end: complex) -> float:
    """From 0 to the nearest point between the two."""
    share = min(max((-start / (end - start)).real, 0), 1) if start != end else 0
    return abs(start + share * (end - start))
