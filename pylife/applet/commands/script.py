"""What the page is told about the board's script."""

from typing import TypedDict

from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera


class ScriptStatus(TypedDict):
    speed: int | None
    """Generations a second, if the script sets the pace."""
    canRejoin: bool
    """Whether it has a camera, which the user has taken over."""
    hasBookmarks: bool
    hasOmissions: bool
    warning: str | None


class ScriptFacts:
    def __init__(self, board: Board, camera: Camera) -> None:
        self._board, self._camera = board, camera

    @command("script.notes")
    def notes(self) -> list[str]:
        """The commands that are skipped, and the mistakes."""
        presentation = self._board.presentation
        return list(presentation.notes) if presentation else []

    def status(self) -> ScriptStatus | None:
        board = self._board
        if not (presentation := board.presentation):
            return None
        route, report = presentation.route, presentation.report
        speed = presentation.speed_at(board.now.generation, board.dwell)
        return {
            "speed": speed if route.has_pace else None,
            "canRejoin": self._camera.can_rejoin,
            "hasBookmarks": bool(route.bookmarks),
            "hasOmissions": bool(report.skipped or report.mistakes),
            "warning": report.warning,
        }
