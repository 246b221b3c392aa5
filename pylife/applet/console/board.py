"""The console's `board`.

`board` is an ordinary variable, so it works in functions and loops too. It is compared with the
applet's board whenever the one side has had a turn and the other is about to.
"""

from typing import Any

from pylife.applet.session import Session
from pylife.pattern import Pattern
from pylife.tree.document import Document


class BoardVariable:
    """The variable for the length of one command, all of whose assignments are one edit."""

    _shown: Document
    _lent: Pattern

    def __init__(self, namespace: dict[str, Any], session: Session) -> None:
        self._namespace, self._session = namespace, session
        self._own_revision: int | None = None
        self._lend()

    def refresh(self) -> None:
        """Catches up with a board that has run on, or been edited by hand."""
        is_untouched = self._namespace.get("board") is self._lent
        if is_untouched and self._session.board.now is not self._shown:
            self._lend()

    def commit(self) -> None:
        """Puts a newly assigned pattern on the board."""
        value, board = self._namespace.get("board"), self._session.board
        if value is self._lent or not isinstance(value, Pattern):
            return
        before, after = board.now, value._document
        if after != before:
            self._session.playback.interrupt()
            board.edit(after, amend=board.revision == self._own_revision)
            self._own_revision = board.revision
            if self._needs_framing(before, after):
                self._session.camera.fit()
        self._lent, self._shown = value, board.now

    def settle(self) -> str | None:
        """Commits for the last time. If `board` is no pattern, it is put back, and this says so."""
        self.commit()
        value = self._namespace.get("board", self._lent)
        self._lend()
        if isinstance(value, Pattern):
            return None
        hint = "pylife.parse(text)" if isinstance(value, str | bytes) else "pylife.Pattern(cells)"
        return (
            f"TypeError: board must be a Pattern, not {type(value).__name__}, "
            f"so it was not assigned. Try {hint}."
        )

    def _lend(self) -> None:
        self._shown = self._session.board.now
        self._lent = self._namespace["board"] = Pattern._of(self._shown)

    def _needs_framing(self, before: Document, after: Document) -> bool:
        """Somebody who has zoomed in stays there, for as long as there is something to see."""
        viewport = self._session.viewport
        old, new = before.tree.bounds, after.tree.bounds
        if not new:
            return False
        if after.name and after.name != before.name:
            return True
        if not old or viewport.shows(old):
            return not viewport.shows(new)
        added = after.tree - before.tree if after.generation == before.generation else None
        return not (added or after.tree).cropped(viewport.visible)
