"""Checking the board as a glider synthesis or as a conduit, and showing what the check found."""

from typing import NamedTuple, TypedDict

from pylife.analysis import DEFAULT_EFFORT
from pylife.analysis.tools.conduit import check_conduit
from pylife.analysis.tools.synthesis import check_synthesis
from pylife.applet.commands.editor import Editor
from pylife.applet.commands.highlighting import Highlighter
from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.drawing.highlights import Highlight
from pylife.tree import Tree
from pylife.tree.document import Document

_MOST_SIGHTS = 12


class Sight(TypedDict):
    """Something that "check.show" can mark, once the board is at its generation."""

    label: str
    generation: str


class CheckReport(TypedDict):
    text: str
    start: str
    """The generation that was checked."""
    sights: list[Sight]


class _Mark(NamedTuple):
    label: str
    generation: int
    title: str
    groups: dict[str, Tree]


class Checks:
    """They take the selection; or else the board as it was loaded or last edited, since a
    construction that has run is used up."""

    def __init__(
        self, board: Board, camera: Camera, editor: Editor, highlighter: Highlighter, jobs: Jobs
    ) -> None:
        self._board, self._camera, self._editor = board, camera, editor
        self._highlighter, self._jobs = highlighter, jobs
        self._marks: list[_Mark] = []

    @command("check.synthesis")
    def synthesis(self) -> Job[CheckReport]:
        self.stop()
        return Job(self._synthesis(self._subject()))

    @command("check.conduit")
    def conduit(self) -> Job[CheckReport]:
        self.stop()
        return Job(self._conduit(self._subject()))

    @command("check.stop")
    def stop(self) -> None:
        self._jobs.cancel()

    @command("check.show")
    def show(self, sight: int) -> None:
        """Marks one of the last report's sights, and brings it into view."""
        now, marks = self._board.now, self._marks[sight : sight + 1]
        groups = marks[0].groups if marks else {}
        if not groups or any(cells - now.live for cells in groups.values()):
            raise PatternError("It is not on the board: something else has changed its course.")
        self._highlighter.mark(Highlight(marks[0].title, groups))
        self._camera.reveal(*groups.values())

    def _subject(self) -> Document:
        now = self._board.now
        if self._editor.selection:
            return Document(self._editor.chosen_cells(), now.rule, now.generation)
        return self._board.state.keyframe.document

    def _synthesis(self, subject: Document) -> Task[CheckReport]:
        found = yield from check_synthesis(subject, self._board.pool, DEFAULT_EFFORT, _as_it_is)
        marks = []
        if found.meeting:
            groups = {"this": found.meeting[0].live, "and this": found.meeting[1].live}
            label = "Show the two that would have met"
            marks.append(_Mark(label, subject.generation, "Would have met", groups))
        return self._report(subject, str(found), marks)

    def _conduit(self, subject: Document) -> Task[CheckReport]:
        found = yield from check_conduit(subject, self._board.pool, DEFAULT_EFFORT, _as_it_is)
        marks = []
        for output in found.outputs[:_MOST_SIGHTS]:
            label = f"Go to generation {output.generation:,}: {output.name}"
            marks.append(_Mark(label, output.generation, "Output", {f"{output.name}": output.live}))
        return self._report(subject, str(found), marks)

    def _report(self, subject: Document, text: str, marks: list[_Mark]) -> CheckReport:
        self._marks = marks
        sights = [Sight(label=mark.label, generation=str(mark.generation)) for mark in marks]
        return {"text": text, "start": str(subject.generation), "sights": sights}


def _as_it_is(document: Document) -> Document:
    return document
