"""The cells that PASTE puts down, and how they combine with the board's."""

from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PASTED_CELLS, MAX_PIECE_GENERATIONS
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.formats import runs
from pylife.formats.state_runs import StateRuns
from pylife.formats.text import quoted
from pylife.rules import Rule
from pylife.scripts.grammar import PASTE_MODES
from pylife.tree import EMPTY_TREE, Box, Cells
from pylife.tree.document import Document

OR, COPY = PASTE_MODES.index("OR"), PASTE_MODES.index("COPY")

_BOARD_ONLY, _PIECE_ONLY, _BOTH = 0b100, 0b010, 0b001
"""A mode's bits say which cells live. Dead on dead stays dead, whatever its highest bit says."""


class ScriptLimitError(PatternError):
    """The script is too large to be obeyed at all."""


class PastedPiece(NamedTuple):
    text: str
    age: int
    """The generations that it has been run for, alone."""
    cells: Cells
    box: Box
    """Its whole rectangle, with the dead cells that are written out."""


class Paste(NamedTuple):
    generation: int
    cells: Cells
    box: Box
    mode: int

    def applied(self, board: Cells, rule: Rule) -> Cells:
        piece = self.cells.cropped(rule.grid.box(self.cells.reach)) if rule.grid else self.cells
        if self.mode == COPY:
            return board.without(board.occupied.cropped(self.box)).overlaid(piece)
        if self.mode == OR and not rule.is_marked:
            return board.overlaid(piece)
        ours, theirs = Document(piece, rule).live, Document(board, rule).live.cropped(self.box)
        kinds = {_BOARD_ONLY: theirs - ours, _PIECE_ONLY: ours - theirs, _BOTH: ours & theirs}
        born = kinds[_PIECE_ONLY] if self.mode & _PIECE_ONLY else EMPTY_TREE
        for kind in (_BOARD_ONLY, _BOTH):
            board = board if self.mode & kind else board.without(kinds[kind])
        return board.painted(born, 1) if rule.is_marked else board.overlaid(piece.within(born))


class PieceReader:
    """Reads each piece once, and keeps count of what they all cost."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule.on(None)
        self._pieces: dict[tuple[str, int], PastedPiece] = {}
        self._cells = self._generations = 0
        self._pool = Pool()

    def read(self, text: str, age: int) -> PastedPiece:
        if (text, age) not in self._pieces:
            piece = self._aged(self.read(text, 0), age) if age else self._decoded(text)
            self._pieces[text, age] = piece
        return self._pieces[text, age]

    def count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MAX_PASTED_CELLS:
            raise ScriptLimitError(f"it pastes more than the limit of {MAX_PASTED_CELLS:,} cells")

    def _decoded(self, text: str) -> PastedPiece:
        body = StateRuns(text.removesuffix("!"))
        if body.highest_state >= self._rule.states:
            raise PatternError(f"{quoted(text)} has a state that the rule lacks")
        plain = body.plain()
        self.count(runs.population(plain))
        return PastedPiece(text, 0, body.cells(self._rule, 0, 0), Box(0, 0, *runs.size(plain)))

    def _aged(self, piece: PastedPiece, age: int) -> PastedPiece:
        self._generations += age
        if self._generations > MAX_PIECE_GENERATIONS:
            limit = f"{MAX_PIECE_GENERATIONS:,} generations"
            raise ScriptLimitError(f"its pieces are run for more than the limit of {limit}")
        cells = finish(self._pool.engine(self._rule).advance(piece.cells, 0, age))
        self.count(cells.population)
        return PastedPiece(piece.text, age, cells, cells.bounds or Box(0, 0, 0, 0))
