"""The logic of each family of range-1 rules."""

from collections.abc import Callable
from functools import lru_cache, partial, reduce
from operator import and_, or_
from typing import TypeAlias

from pylife.engines.kernels.circuit import Circuit, Signal
from pylife.engines.kernels.logic import DecisionTree, Logic
from pylife.engines.kernels.states import Planes, States, plane_count
from pylife.engines.kernels.transitions import lives
from pylife.rules import Generations, Marked, Table, Transition
from pylife.rules.marked import HISTORY_STATES

RangeOne: TypeAlias = Transition | Generations | Marked | Table

_MOST_BRANCHES = 200
_MOST_GATES = 300
"""Past these, looking up only the cells that may change is quicker than a table's circuit."""


@lru_cache(maxsize=16)
def logic_of(family: RangeOne) -> Logic:
    if isinstance(family, Transition):
        return Logic(1, tuple(map(_two_states, family.turns)))
    if isinstance(family, Table):
        return _table(family)
    cells = States(family.states)
    if isinstance(family, Generations):
        planes = decayed(cells.planes, family.states, partial(lives, family.base))
        return _logic(cells, planes, family)
    from pylife.engines.kernels.marks import next_with_marks

    # Only in Super do dead cells change with no live one near.
    active_planes = 1 if family.states == HISTORY_STATES else None
    return _logic(cells, next_with_marks(family, cells), family, active_planes)


@lru_cache(maxsize=16)
def logic_without_marks(family: Marked) -> Logic:
    """For live cells and walls alone, which leave no trail."""
    from pylife.engines.kernels.marks import next_without_marks

    cells = States(HISTORY_STATES)
    return _logic(cells, next_without_marks(family, cells), family, active_planes=1)


def _logic(
    cells: States, planes: Planes, family: RangeOne, active_planes: int | None = None
) -> Logic:
    circuit = cells.wiring.circuit(planes, "flip_y" in family.symmetries, active_planes)
    return Logic(circuit.planes, (circuit,))


def _two_states(turn: Transition) -> Circuit:
    cells = States(2)
    return _logic(cells, [lives(turn, cells.planes[0])], turn).circuits[0]


def decayed(now: Planes, states: int, next_alive: Callable[[Signal], Signal]) -> Planes:
    """Generations over a two-state rule. A cell that is not alive next counts on from its state,
    unless that is 0."""
    lowest, *higher = now
    dying = reduce(or_, higher, lowest.wiring.nowhere)
    alive_next = next_alive(lowest & ~dying) & ~dying
    planes, carry = [alive_next | dying & ~lowest], lowest & ~alive_next
    for plane in higher:
        planes.append(plane ^ carry)
        carry &= plane
    if states == 1 << len(planes):  # the count wraps round by itself
        return planes
    last = reduce(and_, (each for bit, each in enumerate(now) if states - 1 >> bit & 1))
    return [plane & ~last for plane in planes]


def _table(table: Table) -> Logic:
    from pylife.engines.kernels.tables import next_by_table

    planes = plane_count(table.states)
    if sum(len(set(node)) for node in table.nodes) <= _MOST_BRANCHES:
        cells = States(table.states)
        logic = _logic(cells, next_by_table(table, cells), table)
        if len(logic.circuits[0].gates) <= _MOST_GATES:
            return logic
    # A state that the planes can hold, and the table lacks, must not lead out of the tree.
    nodes = tuple((*node, *[node[0]] * ((1 << planes) - len(node))) for node in table.nodes)
    return Logic(planes, tree=DecisionTree(tuple(table.order), nodes))
