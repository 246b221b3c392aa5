"""The view's commands, and the framing that it does by itself until the user takes over."""

from collections.abc import Callable
from copy import copy
from functools import reduce
from typing import NamedTuple

from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.script_camera import ScriptCamera
from pylife.drawing.viewport import Viewport, parse_box
from pylife.tree import Box, Tree
from pylife.tree.document import Document

_REVEALED_MARGIN = 4
_MOST_DOUBLINGS_OUT = 3
"""Zoomed out by more than this from a view that fits it, a pattern is too small to make out."""
_SMALL_GRID = 128
_MOST_GRID_PER_PATTERN = 4


class _Framing(NamedTuple):
    box: Box | None
    margin: bool

    def apply(self, viewport: Viewport) -> Viewport:
        if self.box and not self.margin:
            viewport.show(self.box)
        else:
            viewport.fit(self.box)
        return viewport


class Camera:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport
        self.following = False
        self._wants_to_follow = False
        """Panning only suspends following: Fit and Reset resume it."""
        self._framing: _Framing | None = None
        """None once the user has moved the view."""
        self._pinned: Box | None = None
        """The view that the page's author chose."""
        self._script = ScriptCamera(board, viewport)
        self.is_scripted = False
        """Whether the script's camera has the view. The user's and the page's choices win."""
        self.is_calm: Callable[[], bool] = lambda: False

    @command("view.resize")
    def resize(self, width: int, height: int, density: float, keep_top: bool = False) -> None:
        """A view that the user chose keeps its middle, or with `keep_top` its top edge."""
        if keep_top:
            self._viewport.pan(0, self._viewport.height // 2 - height // 2)
        self._viewport.resize(width, height, density)
        if self._framing:
            self._framing.apply(self._viewport)
        if self.is_scripted:
            self.rejoin()
        self.keep_up()

    @command("view.pan")
    def pan(self, dx: float, dy: float) -> None:
        self._viewport.pan(dx, dy)
        self.hold()

    @command("view.zoom")
    def zoom(self, by: float, x: float | None = None, y: float | None = None) -> None:
        """Zooms in by so many doublings, about a point of the canvas or its middle."""
        viewport = self._viewport
        if x is None or y is None or self.following:
            x, y = viewport.width / 2, viewport.height / 2
        viewport.zoom_to(viewport.zoom + by, x, y)
        self._framing, self.is_scripted = None, False
        bounds = self._board.now.live.bounds if self.following else None
        if bounds and not viewport.shows(bounds):
            self.following = False

    @command("view.set_zoom")
    def set_zoom(self, zoom: float) -> None:
        self.zoom(zoom - self._viewport.zoom)

    @command("view.fit")
    def fit(self) -> None:
        self._frame(_Framing(_worth_seeing(self._board.now), margin=True))

    @command("view.show")
    def show(self, view: str) -> None:
        """Frames a box that the page's author chose, and stays on it whatever the pattern does."""
        self._pinned, self._wants_to_follow = parse_box(view), False
        self._frame(self._opening())

    @command("view.follow")
    def follow(self, on: bool) -> None:
        self.following = self._wants_to_follow = on
        self.is_scripted &= not on
        self.keep_up()

    @property
    def can_rejoin(self) -> bool:
        is_taken = self.is_scripted or self._pinned or self._wants_to_follow
        return not is_taken and self._script.exists

    @command("view.rejoin")
    def rejoin(self) -> None:
        """Gives the view to the script's camera, if there is one."""
        if self._script.exists:
            self._framing, self.following, self.is_scripted = None, False, True
            self._script.aim(at_once=True)

    @command("view.next_bookmark")
    def next_bookmark(self) -> str | None:
        self.hold()
        return self._script.show_next_bookmark()

    def reveal(self, *trees: Tree) -> None:
        """Zooms out, if need be, until the cells are in view too."""
        viewport, boxes = self._viewport, [tree.bounds for tree in trees if tree.bounds]
        if boxes and not viewport.shows(box := reduce(Box.union, boxes)):
            self.hold()
            viewport.show(box.grown(_REVEALED_MARGIN).union(viewport.visible))

    def hold(self) -> None:
        """Stops all movement that the user did not ask for."""
        self._framing, self.following, self.is_scripted = None, False, False

    def open(self, *, pinned: bool = False) -> None:
        """The first view of the board's pattern."""
        view = self._board.state.source.view
        self._pinned, self._wants_to_follow = view if pinned else None, False
        self._frame(_Framing(view or self._bounds(self._board.now), margin=view is None))
        self._offer_to_script()

    def after_start(self) -> None:
        """Frames the generation at which a script starts."""
        if not self._has_view_of_link:
            self.after_jump()
        elif self.is_scripted or self._framing:  # or else the user has been quicker
            self._frame(_Framing(self._pinned or self._board.state.source.view, margin=False))
            self._offer_to_script()

    @property
    def _has_view_of_link(self) -> bool:
        source = self._board.state.source
        return bool(source.view and not source.slug)

    def _offer_to_script(self) -> None:
        """A link's view is somebody's choice, unless the script put it there."""
        is_free = not self._has_view_of_link
        if self.can_rejoin and (is_free or self._script.is_shown(at_any_zoom=True)):
            self.rejoin()

    def restore(self, view: Box) -> None:
        """The view in which the user left a saved board."""
        self._pinned, self._wants_to_follow = None, False
        self.hold()
        self._viewport.show(view)
        if self.can_rejoin and self._script.is_shown(at_any_zoom=False):
            self.rejoin()

    def after_reset(self, *, again: bool = False) -> None:
        """Goes back to the opening view. One that the user chose stays if it is a close-up of live
        cells or shows the whole pattern well, until Reset is pressed `again`."""
        if self.is_scripted or self.can_rejoin:
            return
        opening, viewport, tree = self._opening(), self._viewport, self._board.now.live
        is_close_up = viewport.zoom > self._tried(opening).zoom and tree.cropped(viewport.visible)
        shows_all = not tree.bounds or self._shows_well(tree.bounds)
        if self._framing or again or not (is_close_up or (shows_all and not self._wants_to_follow)):
            self._frame(opening)

    def after_jump(self) -> None:
        """Finds a pattern that is out of view or tiny, unless somebody chose the view."""
        bounds = self._board.now.live.bounds
        if not self._framing or self._pinned or not bounds:
            return
        is_opening = self._framing == self._opening()
        if not (self._viewport.shows(bounds) if is_opening else self._shows_well(bounds)):
            self.fit()

    def keep_up(self) -> None:
        if self.is_scripted and self._script.exists:
            self._script.aim(is_calm=self.is_calm())
        elif self.following and (bounds := self._board.now.live.bounds):
            self._viewport.follow(bounds)

    def _opening(self) -> _Framing:
        state = self._board.state
        view, tree = state.source.view, state.origin.live
        if self._pinned:
            return _Framing(self._pinned, margin=False)
        if view and tree.bounds and view.intersection(tree.bounds):  # edits may have left it empty
            return _Framing(view, margin=False)
        return _Framing(self._bounds(state.origin), margin=True)

    def _bounds(self, document: Document) -> Box | None:
        """A board that starts empty is framed for what will be pasted on it."""
        bounds, presentation = _worth_seeing(document), self._board.presentation
        if not bounds and presentation and presentation.pastes_after(document.generation):
            return presentation.first_box
        return bounds

    def _shows_well(self, box: Box) -> bool:
        fitted = self._tried(_Framing(box, margin=True))
        return (
            self._viewport.shows(box) and fitted.zoom - self._viewport.zoom <= _MOST_DOUBLINGS_OUT
        )

    def _tried(self, framing: _Framing) -> Viewport:
        return framing.apply(copy(self._viewport))

    def _frame(self, framing: _Framing) -> None:
        self._framing, self.following, self.is_scripted = framing, self._wants_to_follow, False
        framing.apply(self._viewport)


def _worth_seeing(document: Document) -> Box | None:
    """The live cells or else the marks; or their grid, if they would be no speck on it."""
    bounds, grid = document.live.bounds or document.cells.bounds, document.rule.grid
    if not (grid and grid.width and grid.height):
        return bounds
    longest = _MOST_GRID_PER_PATTERN * max(bounds.width, bounds.height) if bounds else 0
    is_small = max(grid.width, grid.height) <= max(longest, _SMALL_GRID)
    return Box(grid.left, grid.top, grid.width, grid.height) if is_small else bounds
