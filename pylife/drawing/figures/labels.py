"""A script's labels and arrows in a figure that is framed by a box of cells.

A label fades as a viewer zooms past the zoom that it was written for. A figure that is closer than
that is taken for an enlargement, so that a large size does not lose it.
"""

from collections.abc import Iterable, Iterator
from math import ceil, floor

from pylife.drawing.lettering import LINE_SPACING, text_width
from pylife.scripts import Presentation
from pylife.scripts.annotations import ShownLabel, ShownLine
from pylife.tree import Box
from pylife.tree.document import Document


def closest_zoom(presentation: Presentation) -> float | None:
    """Of those that its annotations were written for, in pixels a cell."""
    zooms = (
        (each.command.arguments[1], *(each.style.zooms or ())) for each in presentation.annotations
    )
    return max((float(max(each)) for each in zooms), default=None)


def label_zoom(presentation: Presentation, zoom: float) -> float:
    """The zoom at which to ask for the annotations."""
    return min(zoom, closest_zoom(presentation) or zoom)


def label_boxes(
    presentation: Presentation, document: Document, generations: Iterable[int], zoom: float
) -> Iterator[Box]:
    """The cells that the annotations cover in those generations, at about that zoom."""
    zoom = label_zoom(presentation, zoom)
    for generation in generations:
        for each in presentation.annotations_at(generation, zoom, document.live.population):
            yield from _boxes(each, zoom)


def _boxes(shown: ShownLabel | ShownLine, zoom: float) -> Iterator[Box]:
    if isinstance(shown, ShownLine):
        for x, y in shown.points:
            yield Box(floor(x), floor(y), 1, 1).grown(ceil(shown.width / zoom) + 1)
        return
    (x, y), lines, size = shown.at, shown.text.split("\n"), shown.size / zoom
    across, up = ceil((max(map(text_width, lines)) + 1) * size / 2), ceil(size)
    down = ceil(len(lines) * LINE_SPACING * size)
    yield Box(floor(x) - across, floor(y) - up, 2 * across + 1, up + down + 1)
