"""The console's `board`.

`board` is an ordinary variable, so it works in functions and loops too. It is compared with the
applet's board whenever the one side has had a turn and the other is about to.
"""

from dataclasses import replace
from typing import Any

from pylife.applet.session import Session
from pylife.library.scripted import without_credits
from pylife.pattern import Pattern
from pylife.tree import Box
from pylife.tree.document import Document


class BoardVariable:
    """The variable for the length of one command, all of whose assignments are one edit.

    Nothing tells a changed pattern from an unrelated one, so the edit begins a new piece of work
    unless it only adds cells.
    """

    _shown: Document
    _lent: Pattern

    def __init__(self, namespace: dict[str, Any], session: Session) -> None:
        self._namespace, self._session = namespace, session
        self._own_revision: int | None = None
        self._has_begun_work = False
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
        before = board.now
        after = _with_script_kept(before, value._document)
        if after != before:
            self._session.playback.interrupt()
            amend = board.revision == self._own_revision
            goes_on = amend and self._has_begun_work
            begins_work = not goes_on and not _only_adds(before, after)
            board.edit(after, amend=amend, new_work="From the console" if begins_work else None)
            self._has_begun_work = goes_on or begins_work
            self._own_revision = board.revision
            self._bring_into_view(before, after)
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

    def _bring_into_view(self, before: Document, after: Document) -> None:
        """A user who has zoomed in on a pattern stays there while there is something to see."""
        viewport, camera = self._session.viewport, self._session.camera
        old, new = before.live.bounds, after.live.bounds
        if not new:
            return
        is_renamed = after.name and after.name != before.name
        if is_renamed or (old and self._is_speck(new) and not self._is_speck(old)):
            camera.fit()
            return
        added = after.live - before.live if after.generation == before.generation else after.live
        in_sight = (added or after.live).cropped(viewport.visible)
        if in_sight and (not added or in_sight.population == added.population):
            return
        if not in_sight or not old or viewport.shows(old) or after.generation < before.generation:
            camera.fit()
        else:
            camera.after_jump()  # a pattern also outgrows the view by running, with no zooming in

    def _is_speck(self, box: Box) -> bool:
        visible = self._session.viewport.visible
        return 8 * max(box.width, box.height, 16) < min(visible.width, visible.height)


def _with_script_kept(before: Document, after: Document) -> Document:
    """A union of patterns has no script, but adding cells must not cost the board its labels."""
    if after.script or not (before.script and before.cells):
        return after
    lines = without_credits(before).comments
    kept = replace(after, comments=(*after.comments, *lines), script=before.script)
    return kept if _only_adds(before, kept) else after


def _only_adds(before: Document, after: Document) -> bool:
    is_another = after.name and after.name != before.name
    is_later = after.generation != before.generation
    loses_script = before.script and not after.script
    return not (is_another or is_later or loses_script or before.cells - after.cells)
