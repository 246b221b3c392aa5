"""The circuit of a rule file's decision tree."""

from collections import defaultdict
from functools import reduce
from operator import or_

from pylife.engines.kernels.circuit import Signal
from pylife.engines.kernels.states import Planes, States
from pylife.engines.kernels.transitions import ALIVE_IN, EVERY_ENTRY, by_counting
from pylife.rules import Table
from pylife.rules.neighbourhoods import CENTRE


def next_by_table(table: Table, cells: States) -> Planes:
    seen = _states_seen(table)
    return _counted(table, cells, seen) if seen else _decided(table, cells)


def _states_seen(table: Table) -> list[int]:
    """The states that a cell can tell from 0 in a neighbour, if it cannot tell them apart.

    In WireWorld that is the electron's head.
    """
    level, about_neighbours = {len(table.nodes) - 1}, []
    for offset in table.order:
        nodes = [table.nodes[number] for number in level]
        about_neighbours += nodes if offset != CENTRE else []
        level = set[int]().union(*nodes)
    effects = list(zip(*about_neighbours, strict=True))
    seen = [state for state, effect in enumerate(effects) if effect != effects[0]]
    return seen if len(set(effects)) == 2 else []


def _counted(table: Table, cells: States, seen: list[int]) -> Planes:
    """For a cell in any one state, each bit of the next is then a two-state rule."""
    outcomes = [_outcomes(table, state, seen[0]) for state in range(table.states)]
    synthesis = by_counting(cells.among(seen), [t for each in outcomes for t in each.values()])
    planes = []
    for bit in range(len(cells.planes)):
        alike = defaultdict(list)
        for state, truths in enumerate(outcomes):
            alike[sum(truth for later, truth in truths.items() if later >> bit & 1)].append(state)
        parts = (cells.among(states) & synthesis.signal(truth) for truth, states in alike.items())
        planes.append(reduce(or_, parts))
    return planes


def _outcomes(table: Table, state: int, seen: int) -> dict[int, int]:
    """For each next state, the truth table of the neighbours that lead to it."""
    reached = {len(table.nodes) - 1: EVERY_ENTRY}
    for offset in table.order:
        below = defaultdict[int, int](int)
        off, on = (state, state) if offset == CENTRE else (0, seen)
        for number, truth in reached.items():
            below[table.nodes[number][off]] |= truth & ~ALIVE_IN[offset]
            below[table.nodes[number][on]] |= truth & ALIVE_IN[offset]
        reached = below
    return reached


def _decided(table: Table, cells: States) -> Planes:
    """Sends all cells down the decision tree at once, with a signal for those at each node."""
    nowhere = cells.wiring.nowhere
    reached = {len(table.nodes) - 1: ~nowhere}
    for offset in table.order:
        below = defaultdict[int, Signal](lambda: nowhere)
        for number, here in reached.items():
            node = table.nodes[number]
            for child in dict.fromkeys(node):
                states = (state for state, each in enumerate(node) if each == child)
                below[child] |= here & cells.among(states).at(*offset)
        reached = below
    return [
        reduce(or_, (found for state, found in reached.items() if state >> bit & 1), nowhere)
        for bit in range(len(cells.planes))
    ]
