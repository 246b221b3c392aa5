"""What console code prints, on its way to the page. Of a flood, only the end is kept."""

from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["output", "value", "error", "traceback", "note"]

MAX_CHARACTERS = 100_000
MAX_LINES = 2000
LEFT_OUT = "Some output is left out here.\n"


class Output:
    def __init__(self) -> None:
        self._runs: list[tuple[Kind, list[str]]] = []
        self._size = 0
        self._has_gap = False

    def write(self, kind: Kind, text: str) -> None:
        if not self._runs or self._runs[-1][0] != kind:
            self._runs.append((kind, []))
        self._runs[-1][1].append(text)
        self._size += len(text) or 1
        if self._size > 4 * MAX_CHARACTERS:
            self._trim()

    def take(self) -> list[tuple[Kind, str]]:
        """All that was written since the last call, in runs of one kind."""
        self._trim()
        runs: list[tuple[Kind, str]] = [("note", LEFT_OUT)] if self._has_gap else []
        runs += [(kind, text) for kind, [text] in self._runs if text]
        self._runs, self._size, self._has_gap = [], 0, False
        return runs

    def _trim(self) -> None:
        kept: list[tuple[Kind, list[str]]] = []
        characters, lines = MAX_CHARACTERS, MAX_LINES
        for kind, pieces in reversed(self._runs):
            text = "".join(pieces)
            end = "".join(text[-characters:].splitlines(keepends=True)[-lines:])
            kept.append((kind, [end]))
            characters, lines = characters - len(end), lines - max(end.count("\n"), 1)
            if end != text or characters <= 0 or lines <= 0:
                self._has_gap |= end != text or len(kept) < len(self._runs)
                break
        self._runs, self._size = kept[::-1], MAX_CHARACTERS - characters
