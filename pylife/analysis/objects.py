"""Splitting settled cells into objects, and counting them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle, find_cycle
from pylife.analysis.parts import independent_parts
from pylife.analysis.results import CensusObject
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import Cell, tree_of
from pylife.tree.clusters import clusters, connected

_WORK_PER_CELL = 2


def count_objects(sim: Simulator, cycles: Iterable[Cycle]) -> Task[tuple[CensusObject, ...]]:
    """The separate objects, commonest first."""
    counts: Counter[str] = Counter()
    objects = {}
    for cycle in cycles:
        for shape, count in (yield from _shapes(sim, cycle)).items():
            for found in (yield from _objects(sim, list(shape), cycle.period)):
                objects[found.apgcode] = found
                counts[found.apgcode] += count
    order = sorted(counts, key=lambda code: (-counts[code], len(code), code))
    return tuple(replace(objects[code], count=counts[code]) for code in order)


def _shapes(sim: Simulator, cycle: Cycle) -> Task[Counter[tuple[Cell, ...]]]:
    """The groups of cells that never come within reach of each other, each moved to (0, 0)."""
    envelope = yield from cycle.envelope(sim)
    yield from sim.spend(envelope.population * _WORK_PER_CELL)
    shapes: Counter[tuple[Cell, ...]] = Counter()
    for cluster in clusters(envelope):
        alive = set(cluster & cycle.tree)
        for group in connected(set(cluster), 2):
            cells = sorted(alive.intersection(group))
            left, top = cells[0]
            shapes[tuple((x - left, y - top) for x, y in cells)] += 1
            yield from sim.checkpoint()
    return shapes


def _objects(sim: Simulator, cells: list[Cell], longest: int) -> Task[list[CensusObject]]:
    cycle = yield from _cycle_of(sim, cells, longest)
    parts = yield from independent_parts(sim, cells, cycle.period, cycle.displacement)
    objects = []
    for part in parts:
        own = cycle if len(parts) == 1 else (yield from _cycle_of(sim, part, cycle.period))
        spelt = yield from apgcodes.canonical(sim, own)
        code, tree = spelt or (f"ov_{apgcodes.prefix(own)}", own.tree.at_origin())
        name, slug = yield from names.of_cycle(sim, own, spelt[0] if spelt else None)
        objects.append(CensusObject(code, 1, name, slug, tree))
    return objects


def _cycle_of(sim: Simulator, cells: list[Cell], longest: int) -> Task[Cycle]:
    cycle = yield from find_cycle(sim, tree_of(cells), longest)
    assert cycle, "an independent part of a cycle repeats at least as soon"
    return cycle
