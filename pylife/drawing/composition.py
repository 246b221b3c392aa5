"""A pattern in a view, as a frame."""

from pylife.drawing.colourings import Colouring
from pylife.drawing.frame import Frame
from pylife.drawing.outlines import grid_edge, grid_lines
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.tree.document import Document


def frame_of(document: Document, viewport: Viewport, style: Style, colouring: Colouring) -> Frame:
    """The colouring has just `seen` this document in this view. Labels and highlights are for the
    caller to add to the frame's lists."""
    layout, grid = viewport.layout(), document.rule.grid
    shapes = grid_lines(layout, style) + (grid_edge(grid, layout, style) if grid else [])
    return Frame(layout, style.background, colouring.layers(document, viewport, style), shapes)
