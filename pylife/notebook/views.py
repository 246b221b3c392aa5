"""The kernel's side of a viewer: a `Session` for each place where it is displayed.

A view sends `{view, commands}` and gets one answer, `{view, messages, hasMore}`, with a buffer for
each message that `hasData`. Commands and messages are the texts of applet/protocol.py. Nothing runs
between two requests, so a view that stops asking costs the kernel nothing.
"""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from weakref import WeakSet

from pylife.applet.jobs import Reply
from pylife.applet.model.board import State
from pylife.applet.model.memory import Memory
from pylife.applet.model.provenance import Provenance
from pylife.applet.protocol import Json
from pylife.applet.session import Session
from pylife.tree.document import Document

_TURN_SECONDS = 0.04

# All the viewers of a kernel share one budget, as the applets of a page do.
_memory = Memory()
_sessions: WeakSet[Session] = WeakSet()
# JupyterLab has widgets' messages handled on other threads than its cells.
_lock = threading.RLock()


@dataclass
class _View:
    session: Session
    number: int
    """What the page calls the session."""


class Views:
    def __init__(self, document: Document) -> None:
        self._views: dict[str, _View] = {}
        self._state = State.starting_at(document, Provenance())
        """Of the view that last changed generation. A new view goes on from there."""

    @property
    def shown(self) -> Document:
        return self._state.now

    def answer(self, request: Json, send: Callable[[Json, list[bytes]], None]) -> None:
        name, commands = request["view"], list(map(json.loads, request["commands"]))
        with _lock:
            if any(each["command"] == "close" for each in commands):
                self._close(name)
            elif commands or name in self._views:
                view = self._views.get(name) or self._open(name, commands[0]["session"])
                replies: list[Reply] = []
                try:
                    self._take_turn(view.session, commands, replies)
                finally:  # even if the kernel is interrupted, or the view would wait for ever
                    buffers = [data for _, data in replies if data is not None]
                    send({"view": name, **_answer(view, replies)}, buffers)

    def close(self) -> None:
        with _lock:
            for name in list(self._views):
                self._close(name)

    def _take_turn(self, session: Session, commands: list[Json], replies: list[Reply]) -> None:
        deadline, before = perf_counter() + _TURN_SECONDS, session.board.state
        session.opening.given = self._state
        for each in commands:
            session.receive(each["request"], each["command"], each["arguments"])
        if session.board.now.rule != before.now.rule:
            _share_memory()
        while session.needs_a_turn:
            session.work()
            replies.extend(session.messages())
            if perf_counter() > deadline:
                break
        if session.board.state is not before:
            self._state = session.board.state

    def _open(self, name: str, number: int) -> _View:
        view = self._views[name] = _View(Session(_memory), number)
        _sessions.add(view.session)
        _share_memory()
        return view

    def _close(self, name: str) -> None:
        if view := self._views.pop(name, None):
            view.session.close()
            _sessions.discard(view.session)
            _share_memory()


def _answer(view: _View, replies: list[Reply]) -> Json:
    messages = [
        {"text": json.dumps({"session": view.number, **message}), "hasData": data is not None}
        for message, data in replies
    ]
    return {"messages": messages, "hasMore": view.session.needs_a_turn}


def _share_memory() -> None:
    _memory.share_among([session.board.now.rule for session in _sessions])
