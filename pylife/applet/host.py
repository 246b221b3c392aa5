"""All the applets on a page, taking turns on one worker."""

import json
from collections.abc import Callable
from time import perf_counter

from pylife.applet.model.memory import Memory
from pylife.applet.protocol import Json
from pylife.applet.session import Session
from pylife.rules import Rule

_TURN_SECONDS = 0.005
_to_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Host:
    def __init__(self, send: Callable[[str, bytes | None], None]) -> None:
        self.memory = Memory()
        self.sessions: dict[int, Session] = {}
        self._send = send
        self._served: object = None

    def receive(self, message: str, data: bytes | None = None) -> None:
        fields = json.loads(message)
        number = fields["session"]
        if fields["command"] == "close":
            if number in self.sessions:
                self.sessions.pop(number).close()
            return
        if number not in self.sessions:
            self.sessions[number] = Session(self.memory)
        arguments = fields["arguments"] | ({} if data is None else {"data": data})
        self.sessions[number].receive(fields["request"], fields["command"], arguments)

    def work(self) -> bool:
        """Gives applets a slice of time each, and tells whether there is more to do.

        It soon stops, so that new commands get in. Those who were served go to the back.
        """
        if (needs := (self._rules(), self.memory.budget)) != self._served:
            self._served = needs
            self.share_memory()
        deadline = perf_counter() + _TURN_SECONDS
        for number, session in list(self.sessions.items()):
            if session.needs_a_turn:
                self.sessions[number] = self.sessions.pop(number)
                session.work()
                for message, data in session.messages():
                    self._send(_to_json({"session": number, **message}), data)
                if perf_counter() > deadline:
                    break
        return any(session.needs_a_turn for session in self.sessions.values())

    def announce(self, number: int, message: Json) -> None:
        """Sends a message out of turn, after a frame of the board as it now is."""
        if session := self.sessions.get(number):
            for each, data in (*session.messages(at_once=True), (message, None)):
                self._send(_to_json({"session": number, **each}), data)

    def share_memory(self) -> None:
        self.memory.share_among(list(self._rules().values()))

    def _rules(self) -> dict[int, Rule]:
        return {number: session.board.now.rule for number, session in self.sessions.items()}
