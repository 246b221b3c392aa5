"""Heat, rotor, volatility and mod, and the period of each cell, from all the phases of a cycle."""

from functools import reduce
from operator import or_

from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import ways_to_turn
from pylife.core.tasks import Task
from pylife.tree import Cell, Cells, Tree

_ORDERS = (6, 4, 3, 2)
"""How often a turn or a mirror has to be made to bring a pattern back."""


def changes(sim: Simulator, phases: list[Cells], displacement: Cell) -> Task[list[Tree]]:
    """The cells that change in each generation of the period."""
    found, again = [], sim.shifted(phases[0], *displacement)
    for phase, later in zip(phases, [*phases[1:], again], strict=True):
        found.append(phase.differences(later))
        yield from sim.checkpoint()
    return found


def heat(changed: list[Tree]) -> float:
    """The mean number of cells that change in a generation."""
    return sum(tree.population for tree in changed) / len(changed)


def rotor_and_volatility(phase: Cells, changed: list[Tree]) -> tuple[int, float]:
    """The cells that ever change, and their share of those that ever live."""
    rotor = reduce(or_, changed)
    return rotor.population, rotor.population / (rotor | phase.occupied).population


def mod(sim: Simulator, phases: list[Cells]) -> int:
    """The generations until the pattern is a turn, a mirror or a shift of itself."""
    period = len(phases)
    for order in _ORDERS:
        time, rest = divmod(period, order)
        if not (rest or time % sim.step) and any(ways_to_turn(phases[0], phases[time], sim.rule)):
            return time
    return period


def cells_by_period(sim: Simulator, phases: list[Cells]) -> Task[dict[int, Tree]]:
    """The cells of an oscillator that ever live, by the period of each. The stator's is 1."""
    found, left = {}, reduce(or_, (phase.occupied for phase in phases))
    for period in range(1, len(phases) + 1):
        if not len(phases) % period:
            steady = left
            for phase, later in zip(phases, phases[period:], strict=False):
                steady -= phase.differences(later)
                yield from sim.checkpoint()
            if steady:
                found[period], left = steady, left - steady
    return found
