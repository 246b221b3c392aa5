"""Naming the object under the pointer. The answer goes with it for as long as it lasts."""

from math import ceil
from typing import NamedTuple, TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.model.tracking import Track
from pylife.applet.protocol import command
from pylife.core.errors import PatternError
from pylife.core.tasks import Task, sliced
from pylife.drawing.frame import Point
from pylife.drawing.outlines import outline
from pylife.drawing.viewport import Viewport
from pylife.tree import Cell, Tree
from pylife.tree.document import Document

_NEAR_PIXELS = 12
_MOST_DOUBLINGS_OUT = 4


class PointedObject(TypedDict):
    text: str
    name: str | None
    slug: str | None
    oscillates: bool
    corners: list[Point]
    """Of its outline, in the canvas's pixels."""


class _Found(NamedTuple):
    facts: PointedObject
    track: Track
    repeats: bool


class Pointer:
    def __init__(self, board: Board, viewport: Viewport, editor: Editor, jobs: Jobs) -> None:
        self._board, self._viewport, self._editor, self._jobs = board, viewport, editor, jobs
        self._found: _Found | None = None
        self._seen: tuple[Document, Tree | None] | None = None

    @command("object.point")
    def point(self, x: float | None = None, y: float | None = None) -> Job[None] | None:
        """At a point of the canvas, or else at the cell cursor. Empty space changes nothing."""
        from pylife.analysis.tools.pointing import nearest_cell

        viewport, now = self._viewport, self._board.now
        if viewport.shrink > _MOST_DOUBLINGS_OUT:
            raise PatternError("Zoom in to point at an object.")
        place = self._editor.cursor or viewport.centre
        if x is not None and y is not None:
            place = viewport.cell_at(x, y)
        cell = nearest_cell(now.live, place, ceil(_NEAR_PIXELS / viewport.pixels_per_cell))
        if not cell:
            return None
        self._jobs.cancel()
        if (cells := self._cells()) and cell in cells:
            return None
        self.forget()
        return Job(sliced(self._look_at(now, cell)))

    @command("object.forget")
    def forget(self) -> None:
        self._jobs.cancel()
        self._found = self._seen = None

    def subject(self) -> Document:
        """The object by itself, as it is now."""
        if not (cells := self._cells()):
            raise PatternError("That object is gone. Point at another.")
        now = self._board.now
        return Document(now.cells.within(cells), now.rule, now.generation)

    def status(self) -> PointedObject | None:
        cells = self._cells()
        if not (self._found and cells and cells.bounds):
            return None
        corners = outline(cells.bounds.grown(1), self._viewport.layout())
        return {**self._found.facts, "corners": corners}

    def _cells(self) -> Tree | None:
        """Its live cells now. Once it has been lost, it is forgotten."""
        now, found = self._board.now, self._found
        if found and not (self._seen and self._seen[0] is now):
            can_be_there = found.repeats or now.generation == found.track.start
            self._seen = now, found.track.cells_in(now) if can_be_there else None
            self._found = found if self._seen[1] else None
        return self._seen[1] if self._seen else None

    def _look_at(self, document: Document, cell: Cell) -> Task[None]:
        from pylife.analysis.tools.pointing import described, object_at

        pool, rule = self._board.pool, document.rule
        piece = yield from object_at(document, cell, pool)
        text, (name, slug) = yield from described(piece, document, pool)
        alone = Document(piece.cells, rule, document.generation)
        period = piece.period * rule.period if piece.period else 1
        track = yield from Track.of(alone, period, piece.displacement, pool)
        oscillates = period > 1 and not (piece.moves or piece.is_gun)
        facts = PointedObject(text=text, name=name, slug=slug, oscillates=oscillates, corners=[])
        self._found = _Found(facts, track, repeats=bool(piece.period))
