"""Picking cells out on the board: an object's copies, or an oscillator's cells by their periods."""

from math import lcm
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.pointing import Pointer
from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.model.tracking import Track
from pylife.applet.protocol import command
from pylife.applet.view.display import Display
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_HIGHLIGHTED_CELLS
from pylife.core.tasks import Task, sliced
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.drawing.highlights import Highlight

Subject: TypeAlias = Literal["object", "selection"]
"""What was pointed at; or the selection, and without one the whole board."""


class Highlighted(TypedDict):
    text: str
    """What its legend says, in a sentence."""
    isDue: bool
    """Whether the board has moved on, so that it is hidden until "highlight.follow"."""


class Highlighter:
    def __init__(
        self, board: Board, display: Display, editor: Editor, pointer: Pointer, jobs: Jobs
    ) -> None:
        self._board, self._display, self._jobs = board, display, jobs
        self._editor, self._pointer = editor, pointer
        self._text = ""
        self._checked: Document | None = None
        """The board for which the highlight is known to be right."""
        self._wanted: Document | None = None
        self._oscillator: Track | None = None

    @command("highlight.copies")
    def copies(self, of: Subject) -> Job[None]:
        wanted = self._subject(of)
        if wanted.live.population > MAX_HIGHLIGHTED_CELLS:
            limit = f"{MAX_HIGHLIGHTED_CELLS:,} cells"
            raise PatternError(f"The limit for highlighting copies is an object of {limit}.")
        self.clear()
        return Job(sliced(self._find_copies(wanted)))

    @command("highlight.follow")
    def follow(self) -> Job[None] | None:
        """Finds the copies again, in the present generation."""
        return Job(sliced(self._find_copies(self._wanted))) if self._wanted else None

    @command("highlight.periods")
    def periods(self, of: Subject) -> Job[None]:
        oscillator = self._subject(of)
        self.clear()
        return Job(sliced(self._find_periods(oscillator)))

    @command("highlight.clear")
    def clear(self) -> None:
        self._jobs.cancel()
        self._text, self._checked, self._wanted, self._oscillator = "", None, None, None
        self._display.highlight(None)

    def mark(self, highlight: "Highlight") -> None:
        """Shows it for this generation only."""
        self.clear()
        self._display.highlight(highlight)

    def status(self) -> Highlighted | None:
        """Also takes the colours off an oscillator that is no longer there."""
        now = self._board.now
        if self._oscillator and now is not self._checked:
            self._checked = now
            if self._oscillator.cells_in(now) is None:
                self.clear()
        return {"text": self._text, "isDue": now is not self._checked} if self._text else None

    def _subject(self, of: Subject) -> Document:
        if of == "object":
            return self._pointer.subject()
        now = self._board.now
        return Document(self._editor.chosen_cells(), now.rule, now.generation)

    def _find_copies(self, wanted: Document) -> Task[None]:
        from pylife.analysis.tools.matching import match
        from pylife.analysis.tools.plane import within_effort
        from pylife.drawing.highlights import Highlight

        now = self._board.now
        with within_effort("Running what is looked for"):
            copies = yield from match(now, wanted, self._board.pool)
        cells = yield from copies.together()
        count = "1 copy" if copies.total == 1 else f"{copies.total:,} copies"
        self._wanted, self._text = wanted, f"{count}, in any orientation and phase."
        if now is self._board.now:
            self._checked = now
            self._display.highlight(Highlight("Matches", {count: cells.occupied}))

    def _find_periods(self, oscillator: Document) -> Task[None]:
        from pylife.analysis import cell_periods
        from pylife.core.phrases import counted, listed
        from pylife.drawing.highlights import Highlight

        pool = self._board.pool
        groups = yield from cell_periods(oscillator, pool)
        period = lcm(oscillator.rule.period, *groups)
        self._oscillator = yield from Track.of(oscillator, period, (0, 0), pool)
        counts = [f"{counted(groups[p].population, 'cell')} of period {p:,}" for p in groups]
        self._text = f"{listed(counts)}."
        self._display.highlight(Highlight("Period", groups), while_running=True)
