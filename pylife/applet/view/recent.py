"""What a colouring knows of the run that led to the board's generation."""

from contextlib import suppress
from typing import NamedTuple

from pylife.applet.model.board import Board
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.drawing.colourings import Colouring
from pylife.drawing.viewport import Viewport
from pylife.library.scripted import advanced
from pylife.tree.document import Document

_LONGEST_REPLAY = 64
_REPLAY_CELLS, _CELLS_A_CALL, _FURTHEST_REPLAYED = 100_000, 500, 1 << 24
"""A longer step is run again one generation at a time, if that takes little more than a frame:
if the cells of all those generations, and an allowance for each call, are few and near."""
_KEPT, _KEPT_IF_LARGE, _LARGE = 32, 2, 20_000
"""Frames to step back to. Even a pause goes back, when Python was a frame ahead of the screen."""


class Sighting(NamedTuple):
    document: Document
    colouring: Colouring


class RecentFrames:
    """An edit, an undo or another pattern makes it forget them."""

    def __init__(self, board: Board, viewport: Viewport, blank: Colouring) -> None:
        self._board, self._viewport, self._blank = board, viewport, blank
        self._revision = board.revision
        self._sightings: list[Sighting] = []

    def see_board(self) -> Sighting:
        now, sightings = self._board.now, self._sightings
        if not self._blank.has_memory:
            return Sighting(now, self._blank)
        if self._revision != self._board.revision:
            self._revision = self._board.revision
            sightings.clear()
        while sightings and sightings[-1].document.generation > now.generation:
            sightings.pop()
        colouring = sightings[-1].colouring if sightings else self._blank
        for document in (*self._unseen(), now):
            colouring = colouring.seen(document, self._viewport)
        if sightings and sightings[-1].document.generation == now.generation:
            sightings.pop()
        sightings.append(Sighting(now, colouring))
        del sightings[: -(_KEPT if now.live.population < _LARGE else _KEPT_IF_LARGE)]
        return sightings[-1]

    def _unseen(self) -> list[Document]:
        """The generations that lead up to the board's, if they are cheap to come by."""
        now, keyframe = self._board.now, self._board.state.keyframe
        start = (self._sightings[-1] if self._sightings else keyframe).document
        gap = now.generation - start.generation
        run = [start] if gap == 1 else self._replayed(start, gap) if gap else []
        return run[1:] if self._sightings else run

    def _replayed(self, start: Document, gap: int) -> list[Document]:
        board, run = self._board, [start]
        cells = max(start.cells.population, board.now.cells.population) + _CELLS_A_CALL
        is_near = board.now.cells.reach <= _FURTHEST_REPLAYED
        if gap > _LONGEST_REPLAY or gap * cells > _REPLAY_CELLS or not is_near:
            return []
        with suppress(PatternError):  # an engine's limit is no reason to lose the frame
            for generation in range(start.generation, board.now.generation):
                run.append(finish(advanced(run[-1], generation + 1, board.pool)))
            # It ends elsewhere if the timeline has an edit on the way.
            if run.pop().cells == board.now.cells:
                return run
        return []
