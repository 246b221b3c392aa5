"""Runs a pattern with its script, and lays out a figure's frame at each generation asked for."""

import re
from copy import copy
from dataclasses import replace

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_ENVELOPE_GENERATIONS
from pylife.core.tasks import Task
from pylife.drawing.annotations import annotation_shapes
from pylife.drawing.colourings import Colouring, ColouringName, colouring_named, implied_colouring
from pylife.drawing.composition import frame_of
from pylife.drawing.figures.framing import Framing
from pylife.drawing.figures.labels import label_zoom
from pylife.drawing.figures.options import FigureOptions, KnownColours
from pylife.drawing.frame import Frame, Point, Shape
from pylife.drawing.lettering import caption_shapes
from pylife.drawing.outlines import outline, polyline
from pylife.drawing.style import Style
from pylife.drawing.themes import style_for
from pylife.drawing.viewport import Viewport
from pylife.engines import Pool
from pylife.scripts import played, presentation_of
from pylife.scripts.presentation import Seconds
from pylife.tree import Box
from pylife.tree.document import Document

OLDEST_AGE = 64
_CELLS_WATCHED, _CELLS_A_STEP = 3_000_000, 500
"""Ages see every generation of a run, unless its cells and steps add up to more than this."""


def style_at(document: Document, options: FigureOptions, dwell: Seconds = 0) -> Style:
    script = presentation_of(document)
    return style_for(
        document.rule,
        script.look_at(document.generation, dwell) if script else None,
        theme=options.theme,
        lines=options.grid,
        page=options.page,
        page_sets=options.page_sets,
    )


def colours_of(document: Document, options: FigureOptions, dwell: Seconds = 0) -> ColouringName:
    return options.colours or implied_colouring(document.rule, style_at(document, options, dwell))


def check_envelope(options: FigureOptions, generations: int) -> None:
    if options.colours == "envelope" and generations > MAX_ENVELOPE_GENERATIONS:
        limit = f"{MAX_ENVELOPE_GENERATIONS:,}"
        raise PatternError(f"An envelope in a figure covers up to {limit} generations, the limit.")


class FrameMaker:
    def __init__(
        self, first: Document, last: int, options: FigureOptions, framing: Framing, pool: Pool
    ) -> None:
        """`last` is the furthest generation that will be asked for."""
        self._document, self._options, self._framing, self._pool = first, options, framing, pool
        self._span = last - first.generation
        self._known = options.known or KnownColours("plain", Colouring())
        check_envelope(options, self._span)

    def frame_at(self, generation: int, dwell: Seconds = 0) -> Task[Frame]:
        """Generations come in order."""
        name = colours_of(replace(self._document, generation=generation), self._options, dwell)
        colouring = self._known.colouring if name == self._known.name else colouring_named(name)
        first_seen = max(generation - self._generations_to_see(name), self._document.generation)
        earlier = yield from self._run(self._document, first_seen)
        self._document = document = yield from self._run(earlier, generation)
        viewport = self._framing.viewport_at(document, dwell)
        while earlier.generation < generation:
            colouring = colouring.seen(earlier, viewport)
            is_last = earlier.generation + 1 == generation
            earlier = (
                document if is_last else (yield from self._run(earlier, earlier.generation + 1))
            )
            yield earlier.generation
        self._known = KnownColours(name, colouring.seen(document, viewport))
        return self._frame(document, dwell, viewport)

    def _generations_to_see(self, name: ColouringName) -> int:
        """Before a frame, for its colours to be right."""
        cells = self._span * (self._document.cells.population + _CELLS_A_STEP)
        ages = self._span if cells <= _CELLS_WATCHED else OLDEST_AGE
        return {"changes": 1, "age": ages, "envelope": self._span}.get(name, 0)

    def _run(self, document: Document, generation: int) -> Task[Document]:
        if generation == document.generation:
            return document
        return (yield from played(document, generation, self._pool.engine(document.rule)))

    def _frame(self, document: Document, dwell: Seconds, viewport: Viewport) -> Frame:
        framing, view = self._framing, self._options.view
        style = style_at(document, self._options, dwell)
        if framing.box:  # its dots have the size that they have, whatever the density
            style = replace(style, lines_from=style.lines_from / viewport.density)
        frame = frame_of(document, viewport, style, self._known.colouring)
        if view:
            frame.shapes.extend(_margins(view, frame, style))
        frame.shapes.extend(self._script_shapes(document, dwell, viewport, style))
        frame.shapes.extend(framing.caption.shapes(framing.size, style))
        frame.layout["height"] = framing.size[1]
        return frame._replace(shapes=list(map(_printable, frame.shapes)))

    def _script_shapes(
        self, document: Document, dwell: Seconds, viewport: Viewport, style: Style
    ) -> list[Shape]:
        if not (script := presentation_of(document)):
            return []
        generation, zoom, enlarged = document.generation, viewport.pixels_per_cell, copy(viewport)
        if self._framing.box:
            pixels = zoom * viewport.density
            zoom = label_zoom(script, pixels)
            enlarged.density = pixels / zoom
        shown = script.annotations_at(generation, zoom, document.live.population, dwell)
        caption = script.caption_at(generation, dwell) or ""
        return [
            *annotation_shapes(shown, enlarged, style),
            *caption_shapes(caption, viewport.layout(), style),
        ]


def _margins(view: Box, frame: Frame, style: Style) -> list[Shape]:
    """They hide what is outside a view whose shape is not the picture's."""
    width, height = frame.layout["width"], frame.layout["height"]
    picture: list[Point] = [(0, 0), (width, 0), (width, height), (0, height)]
    inside = outline(view, frame.layout)
    if inside == picture:
        return []
    cover: Shape = {"kind": "polygon", "rings": [picture, inside], "colour": style.background}
    ruling = next((each for each in frame.shapes if each["kind"] == "ruling"), None)
    if not ruling:
        return [cover]
    # A cell's lines are along its top and left, so the last row and column lack theirs.
    half = ruling["width"] / 2
    rim = [(x + half, y + half) for x, y in inside[1:]]
    return [cover, polyline(rim, ruling["width"], ruling["colour"])]


def _printable(shape: Shape) -> Shape:
    """Fonts have no control characters or halves of a pair, and XML forbids them."""
    if shape["kind"] != "text":
        return shape
    text = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", shape["text"])
    return {**shape, "text": re.sub(r"[\ud800-\udfff\ufffe\uffff]", "\ufffd", text)}
