"""Splitting settled cells into objects, and counting them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle, find_cycle
from pylife.analysis.parts import independent_parts
from pylife.analysis.results import CensusObject
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import LEAF_LEVEL, Cell, Cells, Tree
from pylife.tree.clusters import clusters, connected

_WORK_PER_CELL = 2

_Shape: TypeAlias = tuple[tuple[int, int, int], ...]
"""(x, y, state) for each cell in order, with the first at (0, 0)."""


def count_objects(sim: Simulator, cycles: Iterable[Cycle]) -> Task[tuple[CensusObject, ...]]:
    """The separate objects, commonest first."""
    counts: Counter[str] = Counter()
    objects = {}
    for cycle in cycles:
        for shape, places in (yield from _shapes(sim, cycle)).items():
            for part in (yield from _parts(sim, Cells.of_states(shape), cycle.period)):
                found = yield from _census_object(sim, part)
                objects[found.apgcode] = found
                counts[found.apgcode] += len(places)
    return tuple(replace(objects[code], count=counts[code]) for code in commonest_first(counts))


def commonest_first(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda code: (-counts[code], len(code), code))


def separate(sim: Simulator, cycle: Cycle) -> Task[list[Cycle]]:
    """The objects that a census would count, each where it is and with its own period."""
    objects = []
    for shape, places in (yield from _shapes(sim, cycle)).items():
        for part in (yield from _parts(sim, Cells.of_states(shape), cycle.period)):
            for place in places:
                objects.append(part._replace(cells=part.cells.shifted(*place)))
                yield from sim.checkpoint()
    return objects


def groups(region: Tree, reach: int) -> Iterable[list[Cell]]:
    """The region in groups of cells, of which no two have a neighbour in common."""
    if reach == 1:
        return connected(set(region), 2)
    # Joining squares as wide as the gap is far quicker, if a little too eager.
    squares = defaultdict(list)
    for x, y in region:
        squares[x // (2 * reach), y // (2 * reach)].append((x, y))
    joined = connected(squares.keys(), 1)
    return ([cell for square in group for cell in squares[square]] for group in joined)


def _shapes(sim: Simulator, cycle: Cycle) -> Task[dict[_Shape, list[Cell]]]:
    """The groups of cells that never come within reach of each other, and the places of each."""
    envelope = yield from cycle.envelope(sim)
    yield from sim.spend(envelope.population * _WORK_PER_CELL)
    shapes = defaultdict(list)
    for cluster in clusters(envelope, max(LEAF_LEVEL, (2 * sim.reach).bit_length())):
        states = cycle.cells.within(cluster).by_place()
        for group in groups(cluster, sim.reach):
            cells = sorted(states.keys() & group)
            left, top = cells[0]
            shapes[tuple((x - left, y - top, states[x, y]) for x, y in cells)].append((left, top))
            yield from sim.checkpoint()
    return shapes


def _parts(sim: Simulator, cells: Cells, longest: int) -> Task[list[Cycle]]:
    cycle = yield from _cycle_of(sim, cells, longest)
    parts = yield from independent_parts(sim, cells, cycle.period, cycle.displacement)
    if len(parts) == 1:
        return [cycle]
    cycles = []
    for part in parts:
        cycles.append((yield from _cycle_of(sim, part, cycle.period)))
    return cycles


def _census_object(sim: Simulator, cycle: Cycle) -> Task[CensusObject]:
    spelt = yield from apgcodes.canonical(sim, cycle)
    code, cells = spelt or (f"ov_{apgcodes.prefix(sim, cycle)}", cycle.cells.at_origin())
    name, slug = yield from names.of_cycle(sim, cycle, spelt[0] if spelt else None)
    return CensusObject(code, 1, name, slug, cells)


def _cycle_of(sim: Simulator, cells: Cells, longest: int) -> Task[Cycle]:
    cycle = yield from find_cycle(sim, cells, longest)
    assert cycle, "an independent part of a cycle repeats at least as soon"
    return cycle
