"""Splitting cells into the parts that would each evolve the same way alone.

A live cell belongs with everything that was next to it a generation before. That leaves parts that
are near each other, which belong together only where one keeps a cell dead that the other would
bring to life. So a bi-block is two parts, but an aircraft carrier or a pulsar is one.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from pylife.analysis.lab import Lab
from pylife.core.tasks import Task
from pylife.tree import Cell
from pylife.tree.clusters import around

_CELLS_PER_PAUSE = 256


class _Contest(NamedTuple):
    """A place that stays or falls dead, by the labels of the cells that decide so."""

    centre: int | None
    neighbours: list[int]


class _Labels:
    """Numbers that can be declared to mean the same part: union-find."""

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
    lab: Lab, cells: list[Cell], generations: int, displacement: Cell | None = None
) -> Task[list[list[Cell]]]:
    """The parts that stay independent for so long, or for ever if that is a whole period, after
    which the cells come back moved by `displacement`."""
    yield from lab.spend(len(cells) * generations)
    labels = _Labels(len(cells))
    labelled = {cell: label for label, cell in enumerate(cells)}
    contests: list[_Contest] = []
    for _ in range(generations):
        labelled = yield from _next_generation(lab, labelled, labels, contests)
    if displacement:
        for label, (x, y) in enumerate(cells):
            labels.merge([label, labelled[x + displacement[0], y + displacement[1]]])
    while (yield from _merge_dependent(lab, contests, labels)):
        pass
    parts = defaultdict(list)
    for label, cell in enumerate(cells):
        parts[labels.root(label)].append(cell)
    return list(parts.values())


def _next_generation(
    lab: Lab, labelled: dict[Cell, int], labels: _Labels, contests: list[_Contest]
) -> Task[dict[Cell, int]]:
    neighbours: defaultdict[Cell, list[int]] = defaultdict(list, {cell: [] for cell in labelled})
    for count, ((x, y), label) in enumerate(labelled.items()):
        for dx, dy in around(1):
            neighbours[x + dx, y + dy].append(label)
        if not count % _CELLS_PER_PAUSE:
            yield from lab.spend(0)
    born = {}
    for count, (place, near) in enumerate(neighbours.items()):
        centre = labelled.get(place)
        deciders = set(near) if centre is None else {centre, *near}
        if lab.rule.lives(centre is not None, len(near)):
            born[place] = labels.merge(deciders)
        elif len(deciders) > 1:
            contests.append(_Contest(centre, near))
        if not count % _CELLS_PER_PAUSE:
            yield from lab.spend(0)
    return born


def _merge_dependent(lab: Lab, contests: list[_Contest], labels: _Labels) -> Task[bool]:
    """Merges the parts round each place that one of them alone would leave alive. Did any?"""
    merged = False
    for count, (centre, near) in enumerate(contests):
        owner = None if centre is None else labels.root(centre)
        roots = [labels.root(label) for label in near]
        parts = set(roots) if owner is None else {owner, *roots}
        if any(lab.rule.lives(part == owner, roots.count(part)) for part in parts):
            labels.merge(parts)
            merged = True
        if not count % _CELLS_PER_PAUSE:
            yield from lab.spend(0)
    return merged
