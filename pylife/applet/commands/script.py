"""What the page is told about the board's script."""

from typing import Literal, TypedDict

from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera


class ScriptStatus(TypedDict):
    speed: int | None
    """Generations a second, if the script sets the pace."""
    camera: Literal["scripted", "taken"] | None
    """Whether its camera has the view, or the user has taken that over."""
    chosenAnnotation: int | None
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
        board, camera = self._board, self._camera
        if not (presentation := board.presentation):
            return None
        route, report = presentation.route, presentation.report
        speed = presentation.speed_at(board.now.generation, board.dwell)
        return {
            "speed": speed if route.has_pace else None,
            "camera": "scripted" if camera.is_scripted else "taken" if camera.can_rejoin else None,
            "chosenAnnotation": board.chosen_annotation,
            "hasBookmarks": bool(route.bookmarks),
            "hasOmissions": bool(report.skipped or report.mistakes),
            "warning": report.warning,
        }
