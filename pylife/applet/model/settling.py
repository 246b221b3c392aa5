"""Where a run ends for a user who asked it to stop when the board settles."""

from typing import NamedTuple

from pylife.applet.model.board import Board
from pylife.applet.model.timeline import Keyframe
from pylife.core.limits import MAX_PASTES_A_JUMP
from pylife.core.tasks import Task, counted_from
from pylife.library.scripted import advanced
from pylife.tree.document import Document


class TickEnd(NamedTuple):
    generation: int
    has_settled: bool = False
    remark: str | None = None


class SettlingWatch:
    """It looks ahead once, and again after each edit."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._looked_from: Keyframe | None = None
        self._settles_at: int | None = None

    @property
    def has_looked_ahead(self) -> bool:
        return self._looked_from is self._board.state.keyframe

    def end_of_tick(self, target: int) -> Task[TickEnd]:
        """The target, unless the board settles before it."""
        board, is_news = self._board, not self.has_looked_ahead
        keyframe, now = board.state.keyframe, board.now.generation
        if is_news:
            self._settles_at = yield from self._settling_after(keyframe.document)
            self._looked_from = keyframe
        if (end := self._settles_at) is None:
            remark = "No end is in sight, so it will keep running." if is_news else None
            return TickEnd(target, remark=remark)
        if not (now < end <= target or (is_news and end <= now)):
            return TickEnd(target)
        verb = "Settled" if (yield from board.at(end)).live else "Died out"
        is_edited = keyframe.generation > board.state.origin.generation
        since = f", {end - keyframe.generation:,} after the last edit" if is_edited else ""
        return TickEnd(max(end, now), True, f"{verb} at generation {end:,}{since}.")

    def _settling_after(self, start: Document) -> Task[int | None]:
        """The generation at which it settles, which is no sooner than the script's last paste."""
        from pylife.analysis import settle  # not needed to start

        presentation = self._board.presentation
        if presentation and (last := presentation.schedule.last) and last > start.generation:
            if presentation.schedule.count(start.generation, last) > MAX_PASTES_A_JUMP:
                return None
            start = yield from advanced(start, last, self._board.pool)
        lifespan = yield from counted_from(start.generation, settle(start, self._board.pool))
        return None if lifespan is None else start.generation + lifespan
