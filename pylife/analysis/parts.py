"""Splitting cells into the parts that would each evolve the same way alone.

A live cell belongs with everything that was next to it a generation before. That leaves parts that
are near each other, which belong together only where one keeps a cell dead that the other would
bring to life. So a bi-block is two parts, but an aircraft carrier or a pulsar is one.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import Cell, Cells, tree_of
from pylife.tree.clusters import around

_CELLS_PER_CHECKPOINT = 256


class _DeadCell(NamedTuple):
    """A cell that will be dead, with the labels of itself (if it is alive) and its neighbours."""

    centre: int | None
    neighbours: list[int]


class _UnionFind:
    """Disjoint sets of labels: one set for each part."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def root(self, label: int) -> int:
        parents = self._parents
        while parents[label] != label:
            parents[label] = parents[parents[label]]
            label = parents[label]
        return label

    def merge(self, labels: Collection[int]) -> int:
        first, *rest = set(map(self.root, labels))
        for root in rest:
            self._parents[root] = first
        return first


def independent_parts(
    sim: Simulator, whole: Cells, generations: int, displacement: Cell | None = None
) -> Task[list[Cells]]:
    """The parts that do not interact for `generations`. With `displacement`, that is a whole
    period, after which the cells are back, moved so far; then the parts never interact."""
    yield from sim.spend(whole.population * generations)
    cells = sorted(whole.occupied)
    labels = _UnionFind(len(cells))
    labelled = {cell: label for label, cell in enumerate(cells)}
    dead_cells: list[_DeadCell] = []
    for _ in range(generations):
        labelled = yield from _next_generation(sim, labelled, labels, dead_cells)
    if displacement:
        for label, (x, y) in enumerate(cells):
            labels.merge([label, labelled[x + displacement[0], y + displacement[1]]])
    while (yield from _merge_dependent(sim, dead_cells, labels)):
        pass
    parts = defaultdict(list)
    for label, cell in enumerate(cells):
        parts[labels.root(label)].append(cell)
    return [whole] if len(parts) == 1 else [Cells(tree_of(part)) for part in parts.values()]


def _next_generation(
    sim: Simulator, labelled: dict[Cell, int], labels: _UnionFind, dead_cells: list[_DeadCell]
) -> Task[dict[Cell, int]]:
    neighbours: defaultdict[Cell, list[int]] = defaultdict(list, {cell: [] for cell in labelled})
    for count, ((x, y), label) in enumerate(labelled.items()):
        for dx, dy in around(1):
            neighbours[x + dx, y + dy].append(label)
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    born = {}
    for count, (place, near) in enumerate(neighbours.items()):
        centre = labelled.get(place)
        deciders = set(near) if centre is None else {centre, *near}
        if sim.rule.lives(centre is not None, len(near)):
            born[place] = labels.merge(deciders)
        elif len(deciders) > 1:
            dead_cells.append(_DeadCell(centre, near))
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    return born


def _merge_dependent(sim: Simulator, dead_cells: list[_DeadCell], labels: _UnionFind) -> Task[bool]:
    """Merges the parts round each dead cell that one part alone would make live. True if any."""
    merged = False
    for count, (centre, near) in enumerate(dead_cells):
        owner = None if centre is None else labels.root(centre)
        roots = [labels.root(label) for label in near]
        parts = set(roots) if owner is None else {owner, *roots}
        if any(sim.rule.lives(part == owner, roots.count(part)) for part in parts):
            labels.merge(parts)
            merged = True
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    return merged
