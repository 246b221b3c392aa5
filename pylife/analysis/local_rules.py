"""Any rule, one cell at a time: each cell that is seen adds a weight, and the sum decides."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from pylife.rules import Family, Generations, LargerThanLife, Marked, Table, Transition
from pylife.rules.neighbourhoods import BLOCK, CENTRE

_MOST_FAMILIES, _MOST_OUTCOMES = 4, 4096


class LocalRule(NamedTuple):
    weights: Callable[[int], list[tuple[int, int, int]]]
    """For a cell in that state, (dx, dy, weight) for each cell that sees it, itself included."""
    outcome: Callable[[int], int]
    """The next state of a cell, from the sum of the weights that it sees."""


@lru_cache(_MOST_FAMILIES)
def local_rules(family: Family) -> list[LocalRule]:
    """For the stored cells: one, or under a flashing B0 those of even and odd generations."""
    if isinstance(family, LargerThanLife):
        return [_counting(turn) for turn in family.turns]
    if isinstance(family, Transition):
        return [_of_range_one(turn) for turn in family.turns]
    return [_of_range_one(family)]


def _of_range_one(family: Transition | Generations | Marked | Table) -> LocalRule:
    """The sum has the state of each of the nine cells in a byte of its own."""
    seen = (CENTRE, *family.neighbourhood.offsets)

    def weights(state: int) -> list[tuple[int, int, int]]:
        return [(x, y, state << 8 * BLOCK.index((-x, -y))) for x, y in BLOCK if (-x, -y) in seen]

    def outcome(total: int) -> int:
        return family.next_state(total.to_bytes(len(BLOCK), "little"))

    return LocalRule(cache(weights), lru_cache(_MOST_OUTCOMES)(outcome))


def _counting(family: LargerThanLife) -> LocalRule:
    """The sum has the cell's own state in its low byte, and above that its live neighbours."""

    def weights(state: int) -> list[tuple[int, int, int]]:
        runs = family.runs if state == 1 else ((0, 0, 0),)
        places = ((x, y) for y, first, last in runs for x in range(first, last + 1))
        return [(-x, -y, 256 if x or y else state) for x, y in places]

    def outcome(total: int) -> int:
        count, state = divmod(total, 256)
        if state <= 1 and family.lives(state == 1, count):
            return 1
        return (state + 1) % family.states if state else 0

    return LocalRule(cache(weights), lru_cache(_MOST_OUTCOMES)(outcome))
