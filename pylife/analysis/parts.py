"""Splitting cells into the parts that would each evolve the same way alone.

A cell that is not 0 belongs with everything that was next to it a generation before. That leaves
parts that are near each other, which belong together only where one keeps a cell dead that the
other would bring to life. So a bi-block is two parts, but an aircraft carrier or a pulsar is one.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import TypeAlias

from pylife.analysis.local_rules import LocalRule, local_rules
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import Cell, Cells, tree_of

_CELLS_PER_CHECKPOINT = 256
_NEIGHBOURS_PER_WORK = 16

_Labelled: TypeAlias = dict[Cell, tuple[int, int]]
"""The label and the state of each cell that is not 0."""

_DeadCell: TypeAlias = tuple[LocalRule, list[tuple[int, int]]]
"""A cell that will be 0, with the label and the weight of each cell that it sees."""


class _UnionFind:
    """Disjoint sets of labels: one set for each part."""

    def __init__(self, count: int) -> None:
        self.count = count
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
        self.count -= len(rest)
        return first


def independent_parts(
    sim: Simulator, whole: Cells, steps: int, displacement: Cell | None = None
) -> Task[list[Cells]]:
    """The parts that do not interact for so many steps. With `displacement`, that is a whole
    period, after which the cells are back, moved so far; then the parts never interact."""
    yield from sim.spend(whole.population * steps * sim.step)
    cells = sorted(whole.by_place().items())
    labels, rules = _UnionFind(len(cells)), local_rules(sim.rule.family)
    labelled = {cell: (label, state) for label, (cell, state) in enumerate(cells)}
    dead_cells: list[_DeadCell] = []
    for generation in range(sim.parity, sim.parity + steps * sim.step):
        if labels.count == 1:
            return [whole]
        rule = rules[generation % sim.step]
        labelled = yield from _next_generation(sim, rule, labelled, labels, dead_cells)
    if displacement:
        for label, ((x, y), _) in enumerate(cells):
            labels.merge([label, labelled[x + displacement[0], y + displacement[1]][0]])
    while (yield from _merge_dependent(sim, dead_cells, labels)):
        pass
    parts = defaultdict(list)
    for label, (cell, _) in enumerate(cells):
        parts[labels.root(label)].append(cell)
    return [whole] if len(parts) == 1 else [whole.within(tree_of(part)) for part in parts.values()]


def _next_generation(
    sim: Simulator,
    rule: LocalRule,
    labelled: _Labelled,
    labels: _UnionFind,
    dead_cells: list[_DeadCell],
) -> Task[_Labelled]:
    yield from sim.spend(len(labelled) * (len(rule.weights(1)) // _NEIGHBOURS_PER_WORK))
    seen = defaultdict[Cell, list[tuple[int, int]]](list, {cell: [] for cell in labelled})
    for count, ((x, y), (label, state)) in enumerate(labelled.items(), 1):
        for dx, dy, weight in rule.weights(state):
            seen[x + dx, y + dy].append((label, weight))
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    following = {}
    for count, (place, near) in enumerate(seen.items(), 1):
        deciders, weights = zip(*near, strict=True)
        if state := rule.outcome(sum(weights)):
            following[place] = labels.merge(deciders), state
        elif len(set(deciders)) > 1:
            dead_cells.append((rule, near))
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    return following


def _merge_dependent(sim: Simulator, dead_cells: list[_DeadCell], labels: _UnionFind) -> Task[bool]:
    """Merges the parts round each dead cell that one part alone would make live. True if any."""
    merged = False
    for count, (rule, near) in enumerate(dead_cells if labels.count > 1 else (), 1):
        totals = defaultdict[int, int](int)
        for label, weight in near:
            totals[labels.root(label)] += weight
        if any(map(rule.outcome, totals.values())):
            labels.merge(totals)
            merged = True
        if not count % _CELLS_PER_CHECKPOINT:
            yield from sim.checkpoint()
    return merged
