"""How large a figure is, and which part of the plane each of its frames shows.

Either it holds a box of cells, in dots as large as fit, or it has the zoom of a camera: the
script's or the screen's.
"""

from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from functools import reduce
from math import ceil
from typing import NamedTuple

from pylife.core.limits import MAX_FIGURE_SIDE, MIN_FIGURE_SIDE
from pylife.drawing.figures.caption import Caption
from pylife.drawing.figures.fitting import DotSize
from pylife.drawing.figures.labels import closest_zoom, label_boxes
from pylife.drawing.figures.options import PLAIN_SCREEN, FigureOptions, Size, check_size
from pylife.drawing.viewport import Viewport
from pylife.scripts import Presentation, presentation_of
from pylife.scripts.presentation import USUAL_CANVAS, Seconds
from pylife.tree import Box
from pylife.tree.document import Document

_LEAST_CAPTIONED_WIDTH = 400


class Subject(NamedTuple):
    """What a figure holds if nobody has chosen its view."""

    box: Box
    generations: Sequence[int]
    """Those whose labels need room."""
    velocity: tuple[Fraction | int, Fraction | int] = (0, 0)
    """Of the box, in cells a generation."""


def has_chosen_view(document: Document, options: FigureOptions) -> bool:
    return bool(options.view or options.screen or _script_with_camera(document, options))


class Framing:
    def __init__(
        self,
        first: Document,
        options: FigureOptions,
        subject: Subject | None = None,
        *,
        is_even: bool = False,
    ) -> None:
        """It needs a `subject` unless it `has_chosen_view`. Video wants the sides to be even."""
        self._first, self._options = first, options
        self._script, self._lived = _script_with_camera(first, options), first.live.bounds
        self._velocity = subject.velocity if subject else (0, 0)
        self.box = self._with_labels(subject) if subject else options.view
        """None in a camera's view."""
        width, height = options.size or self._usual_size()
        room = height // 2 if options.size else MAX_FIGURE_SIDE - height
        self.caption = Caption.fitting(options.caption, (width, height), room)
        height += 0 if options.size else self.caption.height
        self.size = (width + width % 2, height + height % 2) if is_even else (width, height)
        self._area = self.size[0], self.size[1] - self.caption.height
        self._dots = self.box and self._dots_for(self.box, options.size and self._area)
        self._viewport = Viewport(lambda: first.rule.is_hexagonal)
        self._viewport.resize(*self._area, self._density())
        self._is_aimed = False

    def viewport_at(self, document: Document, dwell: Seconds = 0) -> Viewport:
        """Asked for one frame after another."""
        viewport, screen = self._viewport, self._options.screen
        if self.box and self._dots:
            (x, y), (dx, dy) = self._dots.middle(self.box), self._velocity
            time = document.generation - self._first.generation
            viewport.look_at(x + dx * time, y + dy * time, 1)
            viewport.set_dots(self._dots.block, self._dots.shrink)
        elif self._script:
            self._follow(self._script, document, dwell)
        elif screen:
            middle = screen.point_at(screen.width // 2, screen.height // 2)
            viewport.look_at(*middle, screen.pixels_per_cell)
        if self._options.scale:
            viewport.set_dots(self._options.scale, 0)
        return copy(viewport)

    def _follow(self, script: Presentation, document: Document, dwell: Seconds) -> None:
        viewport, bounds = self._viewport, document.live.bounds
        if script.fits_history and self._lived:
            bounds = self._lived = self._lived.union(bounds or self._lived)
        canvas = viewport.width / viewport.density, viewport.height / viewport.density
        view = script.view_at(document.generation, dwell, canvas, bounds)
        is_close = self._is_aimed and view.zoom < 2 * viewport.pixels_per_cell
        if is_close and view.is_fitted and bounds and viewport.shows(bounds):
            viewport.follow(bounds)  # an exact fit would shake with the pattern's phases
        else:
            viewport.look_at(view.x, view.y, view.zoom)
        self._is_aimed = True

    def _with_labels(self, subject: Subject) -> Box:
        box = subject.box
        if not (script := presentation_of(self._first)):
            return box
        # Making room zooms out. The second round leaves out the labels that fade away then.
        for _ in range(2):
            zoom = self._dots_for(box, self._options.size).pixels_per_cell
            boxes = label_boxes(script, self._first, subject.generations, zoom)
            box = reduce(Box.union, boxes, subject.box)
        return box

    def _dots_for(self, box: Box, area: Size | None) -> DotSize:
        is_hexagonal, script = self._first.rule.is_hexagonal, presentation_of(self._first)
        if self._options.scale:
            return DotSize(self._options.scale, 0, is_hexagonal)
        if area:
            return DotSize.fitting(box, area, is_hexagonal)
        return DotSize.usual(box, is_hexagonal, ceil((script and closest_zoom(script)) or 1))

    def _usual_size(self) -> Size:
        """Without the caption's band."""
        screen, size = self._options.screen, USUAL_CANVAS
        if self.box:
            size = self._dots_for(self.box, None).extent(self.box)
        elif screen:
            size = screen.width, screen.height
        least_width = _LEAST_CAPTIONED_WIDTH if self._options.caption.strip() else MIN_FIGURE_SIDE
        size = max(size[0], least_width), max(size[1], MIN_FIGURE_SIDE)
        check_size(size)
        return size

    def _density(self) -> float:
        """A large figure is drawn as on a dense screen, so that its lines and labels grow too."""
        (width, height), screen = self._area, self._options.screen
        if screen:
            return screen.density * min(width / screen.width, height / screen.height)
        return max(min(self.size[0] // PLAIN_SCREEN[0], self.size[1] // PLAIN_SCREEN[1]), 1)


def _script_with_camera(document: Document, options: FigureOptions) -> Presentation | None:
    """If the view is left to it."""
    script = presentation_of(document) if options.uses_script_camera and not options.view else None
    return script if script and script.route.has_camera else None
