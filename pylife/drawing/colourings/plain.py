"""Each cell in the colour of its state."""

from pylife.drawing.frame import Layer, LegendEntry
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour
from pylife.tree import Tree
from pylife.tree.document import Document

_MOST_PLANES_TOLD_APART = 3
"""Zoomed out, each state is a picture of its own. With more states, all look like state 1."""
_MOST_STATES_LISTED = 32


class Colouring:
    """The plain one, which the others build on."""

    has_memory = False
    """Whether it should see every generation, and not only those that are drawn."""

    def seen(self, document: Document, viewport: Viewport) -> "Colouring":
        """What it knows with this too: the last generation again, or a later one of the run."""
        return self

    def layers(self, document: Document, viewport: Viewport, style: Style) -> list[Layer]:
        """Of the document and the view that it saw last."""
        cells, colours = document.cells, style.states
        if len(cells.planes) == 1 or not viewport.shrink:
            return [Layer([viewport.render(plane) for plane in cells.planes], list(colours[1:]))]
        # A dot may hold several states. The live or the lowest one shows.
        if document.rule.is_marked:
            by_state = {2: cells.occupied, 1: document.live}
        elif len(cells.planes) <= _MOST_PLANES_TOLD_APART:
            by_state = cells.by_state()
        else:
            by_state = {1: cells.occupied}
        states = sorted(by_state, reverse=True)
        return [solid(by_state[state], colours[state], viewport) for state in states]

    def legend(self, document: Document, style: Style) -> list[LegendEntry]:
        rule, colours = document.rule, style.states
        if rule.states == 2:
            return []
        if rule.states > _MOST_STATES_LISTED:
            return [
                LegendEntry(meaning=f"States 1 to {rule.states - 1}", colours=list(colours[1:]))
            ]
        names = map(rule.state_name, range(1, rule.states))
        return [
            LegendEntry(meaning=name[:1].upper() + name[1:], colours=[colour])
            for name, colour in zip(names, colours[1:], strict=True)
        ]


def marks(document: Document, viewport: Viewport, style: Style) -> list[Layer]:
    """Those of History and Super, to go under the colours of the live cells."""
    return Colouring().layers(document, viewport, style) if document.rule.is_marked else []


def solid(tree: Tree, colour: Colour, viewport: Viewport) -> Layer:
    return Layer([viewport.render(tree)], [colour])
