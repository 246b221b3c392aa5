"""Copies of the board for the page to keep, and the list of saved work."""

import json
from typing import TypedDict

from pylife.applet.jobs import Job
from pylife.applet.model.board import Board, History
from pylife.applet.protocol import command
from pylife.applet.storage import archive, entries, journal, saved
from pylife.applet.storage.archive import Additions
from pylife.applet.storage.entries import Label, Slot
from pylife.applet.storage.journal import Journal, JournalPart
from pylife.applet.storage.thumbnail import Thumbnail, thumbnail_of
from pylife.core.tasks import Task
from pylife.drawing.viewport import Viewport

_LONGEST_NAME = 200


class WorkListing(TypedDict):
    id: str
    label: Label


class WorkCopy(WorkListing):
    text: str


class BoardCopy(TypedDict):
    key: str
    text: str
    work: WorkListing | None
    departed: list[WorkCopy]
    """Work that has left the board since the last copy."""
    history: JournalPart | None
    """What has changed in the undo history since the last copy."""


class Saving:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport
        self._departed: dict[str, saved.SavedBoard] = {}
        self._last_copied: object = None
        self._journal = Journal()
        board.on_leaving_work = self._keep_departing

    @command("store.save")
    def save(self, with_history: bool = False) -> Job[BoardCopy]:
        """The board as it is at this moment, however long the writing then takes."""
        current = self._current()
        if work := current.state.source.work:
            self._departed.pop(work.id, None)
        departed, self._departed = list(self._departed.values()), {}
        self._last_copied = current.state
        return Job(self._copy(current, departed, self._board.history if with_history else None))

    @command("store.restore_history")
    def restore_history(self, data: bytes) -> None:
        """After a restart. `data` is the texts of the copies' `history`, as JSON."""
        self._board.history = journal.read(data)

    @command("store.slot")
    def slot(self, label: Label, last: Slot | None, found: Label | None) -> Slot | None:
        return entries.slot_for(label, last, found)

    @command("store.rename")
    def rename(self, name: str) -> None:
        self._board.rename(name)

    @command("store.thumbnail")
    def thumbnail(self, data: bytes) -> Thumbnail:
        """For saved work of version 1, whose label has none."""
        return _thumbnail(saved.read(data.decode(errors="replace"), key=""))

    @command("store.export")
    def export_all(self, data: bytes) -> bytes:
        """`data` is the stored entries by key, as JSON."""
        return archive.write(json.loads(data))

    @command("store.additions")
    def additions(self, data: bytes, stored: dict[str, str]) -> Job[Additions]:
        return Job(archive.additions(data, stored))

    def _current(self) -> saved.SavedBoard:
        return saved.SavedBoard(self._board.state, self._viewport.visible, self._board.engine_name)

    def _keep_departing(self) -> None:
        """Copies are made a moment after an edit, and Clear or a script may come sooner."""
        state = self._board.state
        assert state.source.work
        if state is self._last_copied:
            self._departed.pop(state.source.work.id, None)
        else:
            self._departed[state.source.work.id] = self._current()

    def _copy(
        self, current: saved.SavedBoard, departed: list[saved.SavedBoard], history: History | None
    ) -> Task[BoardCopy]:
        earlier: list[WorkCopy] = []
        for board in departed:
            if work := _listing(board):
                earlier.append({**work, "text": (yield from saved.write(board))})
        key, text = current.state.source.key, (yield from saved.write(current))
        work, limit = _listing(current), self._board.memory.history_budget // 4
        part = (yield from self._journal.next_part(history, limit)) if history else None
        return {"key": key, "text": text, "work": work, "departed": earlier, "history": part}


def _listing(board: saved.SavedBoard) -> WorkListing | None:
    now, work = board.state.now, board.state.source.work
    if not work:
        return None
    label: Label = {
        "name": (now.name or work.description)[:_LONGEST_NAME],
        "population": str(now.live.population),
        "edition": work.edition,
        "thumbnail": _thumbnail(board),
    }
    return {"id": work.id, "label": label}


def _thumbnail(board: saved.SavedBoard) -> Thumbnail:
    """Of the cells as the user left them, since what they become may be scattered or gone."""
    edited = board.state.keyframe.document
    return thumbnail_of(edited.live or board.state.origin.live or edited.cells.occupied)
