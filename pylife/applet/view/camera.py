"""The view's commands, and the framing that it does by itself until the user takes over."""

from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.viewport import Viewport, parse_box
from pylife.tree import Box


class Camera:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport
        self.following = False
        self._framed: tuple[Box | None, bool] | None = None
        """What was last framed, and whether with a margin; None once the user has moved on."""
        self._pinned = False

    @command("view.resize")
    def resize(self, width: int, height: int, density: float) -> None:
        self._viewport.resize(width, height, density)
        if self._framed:
            self._frame(*self._framed)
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
        self._framed = None
        bounds = self._board.now.tree.bounds if self.following else None
        if bounds and not viewport.shows(bounds):
            self.following = False

    @command("view.set_zoom")
    def set_zoom(self, zoom: float) -> None:
        self.zoom(zoom - self._viewport.zoom)

    @command("view.fit")
    def fit(self) -> None:
        self._frame(self._board.now.tree.bounds, margin=True)

    @command("view.show")
    def show(self, view: str) -> None:
        """Frames a box that the page's author chose, and stays on it whatever the pattern does."""
        self._frame(parse_box(view), margin=False)
        self.following, self._pinned = False, True

    @command("view.follow")
    def follow(self, on: bool) -> None:
        self.following = on
        self.keep_up()

    def hold(self) -> None:
        """Stops all movement that the user did not ask for."""
        self._framed, self.following = None, False

    def open(self, *, pinned: bool = False) -> None:
        """The first view of the board's pattern."""
        view = self._board.state.source.view
        self._frame(view or self._board.now.tree.bounds, margin=view is None)
        self._pinned = pinned

    def after_reset(self) -> None:
        if self._framed and not self._pinned:
            self.open()

    def after_jump(self) -> None:
        bounds = self._board.now.tree.bounds
        if self._framed and not self._pinned and bounds and not self._viewport.shows(bounds):
            self.fit()

    def keep_up(self) -> None:
        if self.following and (bounds := self._board.now.tree.bounds):
            self._viewport.follow(bounds)

    def _frame(self, box: Box | None, margin: bool) -> None:
        self._framed = box, margin
        if box and not margin:
            self._viewport.show(box)
        else:
            self._viewport.fit(box)
