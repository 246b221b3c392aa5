"""Runs with more than two states: `.` is 0, `A` to `X` are 1 to 24, and `pA` to `yO` go on to 255.

Each bit plane is respelt in `b` and `o`, and decoded as a two-state body.
"""

import heapq
import re
from collections.abc import Callable, Iterator

from pylife.core.limits import MAX_LISTED_CELLS
from pylife.formats import runs
from pylife.formats.listing import check_population, stretches
from pylife.rules import Rule
from pylife.rules.marked import WALL
from pylife.tree import Cells, Tree

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX"
PREFIXES = "pqrstuvwxy"
TAGS = [".", *(prefix + letter for prefix in ("", *PREFIXES) for letter in LETTERS)]
"""By state. The last few are past 255."""

_FIRST_SIGN = 0x100
_SIGNS = {tag: tag if len(tag) == 1 else chr(_FIRST_SIGN + at) for at, tag in enumerate(TAGS)}
"""One character for each tag, so that `str.translate` can respell it."""
_STATES = {"b": 0, **dict.fromkeys("o" + PREFIXES, 1)} | {
    sign: state for state, sign in enumerate(_SIGNS.values())
}


class StateRuns:
    """A body, which has no letters but those of states."""

    def __init__(self, body: str) -> None:
        check_population(sum(map(body.count, PREFIXES)))  # before the slow work on them
        body = body.translate(dict.fromkeys(b" \t\n"))
        self._signs = re.sub("[p-y][A-X]", lambda tag: _SIGNS[tag[0]], body)
        self._states = {sign: _STATES[sign] for sign in set(self._signs) & _STATES.keys()}
        self.highest_state = max(self._states.values(), default=0)

    def plain(self, is_alive: Callable[[int], int] = bool) -> str:
        """In `b` and `o`."""
        letters = {ord(sign): "bo"[is_alive(state)] for sign, state in self._states.items()}
        return self._signs.translate(letters)

    def rename(self, new_state: Callable[[int], int]) -> None:
        self._states = {sign: new_state(state) for sign, state in self._states.items()}
        self.highest_state = max(self._states.values(), default=0)

    def cells(self, rule: Rule, x: int, y: int) -> Cells:
        """With the first row from (x, y). Too many marks are dropped; other cells are refused."""
        population = runs.population(self.plain())
        if rule.is_marked and population > MAX_LISTED_CELLS:
            self.rename(lambda state: state if state == WALL else state & 1)
            return self._cells(x, y).without_marks()
        check_population(population)
        return self._cells(x, y)

    def _cells(self, x: int, y: int) -> Cells:
        return Cells(*(self._plane(bit, x, y) for bit in range(self.highest_state.bit_length())))

    def _plane(self, bit: int, x: int, y: int) -> Tree:
        return runs.decode(self.plain(lambda state: state >> bit & 1), x, y)


def first_tag_from(state: int, body: str) -> re.Match[str] | None:
    """The first cell of that state or a higher one."""
    prefix, letter = TAGS[state][:-1], TAGS[state][-1]
    if not prefix:
        return re.search(rf"[p-y]\s*+[A-X]|[{letter}-X]", body)
    later = PREFIXES.partition(prefix)[2]
    return re.search(rf"{prefix}\s*+[{letter}-X]" + rf"|[{later}]\s*+[A-X]" * bool(later), body)


def encode(cells: Cells, left: int, top: int) -> Iterator[str]:
    """The pieces of the body whose first row starts at (left, top)."""
    x, y = left, top
    by_state = (_runs_of(tree, TAGS[state]) for state, tree in cells.by_state().items())
    for row, start, length, tag in heapq.merge(*by_state):
        if row != y:
            yield runs.run(row - y, "$")
            x, y = left, row
        yield runs.run(start - x, ".") + runs.run(length, tag)
        x = start + length


def _runs_of(tree: Tree, tag: str) -> Iterator[tuple[int, int, int, str]]:
    for x, y, cells in stretches(tree):
        for run in re.finditer("1+", cells):
            yield y, x + run.start(), len(run[0]), tag
