"""Groups of cells picked out in colours, with a legend."""

from collections.abc import Mapping
from colorsys import hsv_to_rgb
from dataclasses import dataclass

from pylife.drawing.colourings.plain import solid
from pylife.drawing.frame import Frame, LegendEntry
from pylife.drawing.lettering import legend_shapes
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, legible
from pylife.tree import Tree

_FIRST_HUE, _HUE_STEP = 0.06, 0.382
"""Steps of the golden angle keep any number of hues well apart."""


@dataclass(frozen=True, eq=False)
class Highlight:
    """`Highlight("Matches", {"3 gliders": cells})`, or `Highlight("Period", {2: a, 15: b})`."""

    title: str
    groups: Mapping[str, Tree] | Mapping[int, Tree]

    def add_to(self, frame: Frame, viewport: Viewport, style: Style) -> None:
        entries = []
        for index, (name, cells) in enumerate(self.groups.items()):
            colour = _colour(index, style.background)
            frame.layers.append(solid(cells, colour, viewport))
            entries.append(LegendEntry(meaning=str(name), colours=[colour]))
        frame.shapes.extend(legend_shapes(self.title, entries, frame.layout, style))


def _colour(index: int, background: Colour) -> Colour:
    parts = hsv_to_rgb((_FIRST_HUE + index * _HUE_STEP) % 1, 0.85, 1)
    return legible(tuple(round(255 * part) for part in parts), background, 2.5)
