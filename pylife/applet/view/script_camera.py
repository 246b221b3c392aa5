"""Puts the viewport where the board's script wants it."""

from copy import copy
from math import log2
from typing import TYPE_CHECKING

from pylife.applet.model.board import Board
from pylife.drawing.viewport import Viewport
from pylife.tree import Box

if TYPE_CHECKING:
    from pylife.scripts.route import CameraView

_CALM_SHARE = 1 / 3
"""For reduced motion, a moving camera waits until it is this much of the canvas behind."""
_SLACK_CELLS, _SLACK_CELLS_IN_MOTION = 1, 4


class ScriptCamera:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport
        self._lived: tuple[tuple[int, int], Box | None] = ((0, 0), None)
        """For HISTORYFIT: a revision and a generation, and the box of all that was seen by then."""
        self._next_bookmark = 0

    @property
    def exists(self) -> bool:
        presentation = self._board.presentation
        return presentation is not None and presentation.route.has_camera

    def aim(self, *, is_calm: bool = False, at_once: bool = False) -> None:
        """With `is_calm` it cuts from view to view, and does not glide."""
        view, viewport, bounds = self._view(), self._viewport, self._bounds()
        is_close = not at_once and self._doublings_from(view) < 1
        if is_close and view.is_fitted and bounds and viewport.shows(bounds):
            if not is_calm:
                viewport.follow(bounds)  # an exact fit would shake with the pattern's phases
            return
        reach = _CALM_SHARE * min(viewport.visible[2:])
        if not (is_close and is_calm and view.is_moving and self._distance(view) < reach):
            viewport.look_at(*view[:3])

    def is_shown(self, *, at_any_zoom: bool) -> bool:
        """Whether the viewport is where the script would have it.

        A view from another canvas has another zoom, which is no reason to stop a camera that moves.
        """
        presentation = self._board.presentation
        assert presentation
        view, route, viewport = self._view(), presentation.route, self._viewport
        moves = view.is_moving or view.is_fitted or len(route.waypoints) > 1
        slack = (_SLACK_CELLS_IN_MOTION if view.is_fitted else _SLACK_CELLS) << viewport.shrink
        is_as_large = self._doublings_from(view) < (1 if view.is_fitted else 0.3)
        is_as_large |= moves and at_any_zoom
        return is_as_large and self._distance(view) <= slack + max(map(abs, route.velocity))

    def show_next_bookmark(self) -> str | None:
        """Goes to the next point of interest, and gives its caption."""
        presentation = self._board.presentation
        if not presentation or not (bookmarks := presentation.route.bookmarks):
            return None
        index = self._next_bookmark % len(bookmarks)
        self._next_bookmark = index + 1
        self._viewport.look_at(*presentation.bookmark_view(index, self._canvas)[:3])
        return bookmarks[index].caption

    @property
    def _canvas(self) -> tuple[float, float]:
        viewport = self._viewport
        return viewport.width / viewport.density, viewport.height / viewport.density

    def _view(self) -> "CameraView":
        board, presentation = self._board, self._board.presentation
        assert presentation
        return presentation.view_at(board.now.generation, board.dwell, self._canvas, self._bounds())

    def _bounds(self) -> Box | None:
        """What AUTOFIT fits. Measuring it takes time, so that is left out for other cameras."""
        board, presentation = self._board, self._board.presentation
        if not presentation or not presentation.route.autofits:
            return None
        bounds, ((revision, generation), lived) = board.now.live.bounds, self._lived
        if presentation.fits_history:
            if lived and revision == board.revision and generation <= board.now.generation:
                bounds = lived.union(bounds or lived)
            self._lived = (board.revision, board.now.generation), bounds
        return bounds

    def _doublings_from(self, view: "CameraView") -> float:
        """Between the two zooms as they are drawn."""
        wanted = copy(self._viewport)
        wanted.look_at(*view[:3])
        return abs(log2(wanted.pixels_per_cell / self._viewport.pixels_per_cell))

    def _distance(self, view: "CameraView") -> float:
        viewport = self._viewport
        x, y = viewport.point_at(viewport.width / 2, viewport.height / 2)
        return float(max(abs(view.x - x), abs(view.y - y)))
