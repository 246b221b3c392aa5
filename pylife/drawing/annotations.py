"""A script's labels, arrows, lines and polygons, as shapes."""

from collections.abc import Iterable, Iterator

from pylife.drawing.frame import Point, Shape
from pylife.drawing.lettering import LINE_SPACING
from pylife.drawing.outlines import polyline
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, faded, ink_for, legible
from pylife.scripts.annotations import ShownLabel, ShownLine

_LEAST_CONTRAST = 2
"""A colour that was chosen for LifeViewer's black may be drawn on a page's white."""
_HEAD_SPREAD = 0.45
"""How far each barb of an arrow's head is from the shaft, as a share of the head's length."""


def annotation_shapes(
    annotations: Iterable[ShownLabel | ShownLine], viewport: Viewport, style: Style
) -> list[Shape]:
    """Labels lie over the rest."""
    shapes: list[Shape] = []
    for each in sorted(annotations, key=lambda each: isinstance(each, ShownLabel)):
        chosen = legible(
            each.colour or ink_for(style.background), style.background, _LEAST_CONTRAST
        )
        colour, halo = faded(chosen, each.opacity), faded(style.background, each.opacity)
        if isinstance(each, ShownLabel):
            shapes += _label(each, viewport, colour, halo)
        else:
            shapes += _line(each, viewport, colour)
    return shapes


def _label(label: ShownLabel, viewport: Viewport, colour: Colour, halo: Colour) -> Iterator[Shape]:
    (x, top), size = viewport.pixel_of(*label.at), label.size * viewport.density
    for row, text in enumerate(label.text.split("\n")):
        y, reach = top + row * size * LINE_SPACING, len(text) * size
        if text and _may_show([(x - reach, y - size), (x + reach, y + size)], 0, viewport):
            yield {
                "kind": "text",
                "text": text,
                "at": (x, y),
                "align": "center",
                "size": size,
                "colour": colour,
                "halo": halo,
            }


def _line(line: ShownLine, viewport: Viewport, colour: Colour) -> Iterator[Shape]:
    points = [viewport.pixel_of(*point) for point in line.points]
    width = line.width * viewport.density
    head = _head(points[-2], points[-1], line.head) if line.kind == "arrow" else []
    if not _may_show(points + head, width, viewport):
        return
    if line.kind == "polyfill":
        yield {"kind": "polygon", "rings": [points], "colour": colour}
    else:
        # One stroke, so that a fading arrow is no darker where its parts meet.
        yield polyline(points + head, width, colour)


def _head(tail: Point, tip: Point, share: float) -> list[Point]:
    """From the tip out to one barb, back, and out to the other."""
    dx, dy = (tail[0] - tip[0]) * share, (tail[1] - tip[1]) * share
    x, y, across, down = tip[0] + dx, tip[1] + dy, -dy * _HEAD_SPREAD, dx * _HEAD_SPREAD
    return [(x + across, y + down), tip, (x - across, y - down)] if share else []


def _may_show(points: list[Point], margin: float, viewport: Viewport) -> bool:
    xs, ys = zip(*points, strict=True)
    is_across = max(xs) >= -margin and min(xs) <= viewport.width + margin
    return bool(is_across and max(ys) >= -margin and min(ys) <= viewport.height + margin)
