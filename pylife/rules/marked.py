"""History and Super: a two-state rule whose cells carry marks. The odd states are alive."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pylife.rules.neighbourhoods import BLOCK, Neighbourhood
from pylife.rules.transition import Transition

HISTORY_STATES, SUPER_STATES = 7, 26

WALL = 6
"""The one mark that changes the run: it kills the live cells near it."""

STATE_NAMES = (
    *("dead", "alive", "once alive", "marked, alive", "marked, dead", "alive from the start"),
    *("wall", "second mark, alive", "second mark, dead"),
    *(f"trail {trail}, {life}" for trail in (1, 2) for life in ("alive", "dead")),
    "no trail, alive",
    *(f"label {state}, {'alive' if state & 1 else 'dead'}" for state in range(14, SUPER_STATES)),
)

_AFTER_DEATH = {1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}
_LABEL_GIVES_WAY_TO = {18: 22, 20: 18, 22: 20}


@dataclass(frozen=True)
class Marked:
    base: Transition
    """The odd states follow `base.turns[0]`, which is its only turn."""
    states: int
    spelling: str = field(compare=False)

    @property
    def neighbourhood(self) -> Neighbourhood:
        return self.base.neighbourhood

    @property
    def symmetries(self) -> tuple[str, ...]:
        return self.base.symmetries

    def next_state(self, block: Sequence[int]) -> int:
        """Of the middle one of nine states in reading order."""
        state = block[4]
        near = {block[BLOCK.index(offset)] for offset in self.neighbourhood.offsets}
        if state == WALL:
            return WALL
        if WALL in near and state not in (0, 2, 4, 10, 12):
            return 0 if state == 7 else _AFTER_DEATH.get(state, 0)
        lives = self.base.turns[0].next_state([each & 1 for each in block])
        if state & 1:
            return state if lives else _AFTER_DEATH.get(state, 0)
        if lives:
            return state - 1 if state in (4, 8) else _newborn({each for each in near if each & 1})
        return _left_dead(state, near)


def _newborn(parents: set[int]) -> int:
    youngest = max(parents, default=0)
    if youngest >= 9 and parents <= {youngest, 3 if youngest >= 13 else 7}:
        return youngest
    return 13 if parents and all(each == 7 or each >= 13 for each in parents) else 1


def _left_dead(state: int, near: set[int]) -> int:
    """Some of Super's labels burn away, or pass a signal on."""
    is_touched = 14 in near or any(each & 1 for each in near)
    if state == 14:
        return 0
    if state == 16 and is_touched:
        return 14
    if state == 24 and (is_touched or 18 in near):
        return 18
    successor = _LABEL_GIVES_WAY_TO.get(state, state)
    return successor if successor in near else state
