"""History and Super. Odd states are alive, and History is Super with only the states up to 6."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_
from typing import TypeAlias

from pylife.engines.kernels.circuit import Signal
from pylife.engines.kernels.states import Planes, States, chosen
from pylife.engines.kernels.transitions import lives, near
from pylife.rules import Marked
from pylife.rules.marked import HISTORY_STATES, SUPER_STATES, WALL

Near: TypeAlias = Callable[[Iterable[int]], Signal]
"""The cells that have a neighbour in one of some states."""

_LIVE = range(1, SUPER_STATES, 2)
_INHERITED = range(9, SUPER_STATES, 2)
_NO_TRAIL = range(13, SUPER_STATES, 2)
_ON_DEATH = {1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12} | dict.fromkeys(_NO_TRAIL, 0)
_ON_BIRTH = dict.fromkeys(range(0, SUPER_STATES, 2), 1) | {4: 3, 8: 7}
_ERASED_BY_WALLS = (7, 8, *range(13, SUPER_STATES))
_SPREADING = (
    (16, (14, *_LIVE), 14),
    (18, (22,), 22),
    (20, (18,), 18),
    (22, (20,), 20),
    (24, (14, 18, *_LIVE), 18),
)
"""A dead cell's state, those of which it needs one near, and what it then becomes."""


def next_with_marks(rule: Marked, cells: States) -> Planes:
    def near_any(states: Iterable[int]) -> Signal:
        return near(cells.among(states), rule.neighbourhood.offsets)

    alive, alive_next = cells.planes[0], _alive_next(rule, cells)
    changes = {old: new for old, new in (_ON_DEATH | _ON_BIRTH).items() if old != WALL}
    _, *marks = chosen(alive ^ alive_next, cells.mapped(changes), cells.planes)
    planes: Planes = [alive_next, *marks]
    if cells.count == HISTORY_STATES:
        return planes

    born = alive_next & ~alive & ~cells.among([4, 8])
    planes = chosen(born, _inheritance(cells, near_any), planes)
    planes = chosen(cells.among([14]) & ~alive_next, cells.constant(0), planes)
    for old, wanted, new in _SPREADING:
        spreads = cells.among([old]) & near_any(wanted) & ~alive_next
        planes = chosen(spreads, cells.constant(new), planes)
    return chosen(cells.among(_ERASED_BY_WALLS) & near_any([WALL]), cells.constant(0), planes)


def next_without_marks(rule: Marked, cells: States) -> Planes:
    """For cells that are only in the states 0, 1 and 6."""
    return [_alive_next(rule, cells), *cells.planes[1:]]


def _alive_next(rule: Marked, cells: States) -> Signal:
    alive, walls = cells.planes[0], cells.among([WALL])
    killed = alive & near(walls, rule.neighbourhood.offsets)
    return lives(rule.base.turns[0], alive) & ~(walls | killed)


def _inheritance(cells: States, near_any: Near) -> Planes:
    """The state that a cell is born in: that of its parents from 9 up, if they agree."""
    bits = range(1, len(cells.planes))
    some_set = [near_any(state for state in _INHERITED if state >> bit & 1) for bit in bits]
    some_clear = [near_any(state for state in _INHERITED if not state >> bit & 1) for bit in bits]
    disagree = reduce(or_, (a & b for a, b in zip(some_set, some_clear, strict=True)))
    plain, marked, with_trail = near_any([1, 5]), near_any([3]), near_any([9, 11])
    outvoted = plain | marked & with_trail | near_any([7]) & near_any(_NO_TRAIL)
    inherits = (some_set[0] | some_clear[0]) & ~(disagree | outvoted)
    is_13 = near_any(_LIVE) & ~(plain | marked | with_trail)
    otherwise = chosen(is_13, cells.constant(13), cells.constant(1))
    return chosen(inherits, [otherwise[0], *some_set], otherwise)
