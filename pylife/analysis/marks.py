"""Marks: short texts that stand for a shape wherever it lies, however many cells it has."""

from collections.abc import Collection
from math import isqrt

from pylife.analysis.cycles import Cycle, outline
from pylife.analysis.lab import Lab
from pylife.analysis.sources import Source, core_of
from pylife.core.tasks import Task
from pylife.tree import TRANSFORMS, Tree


def mark(tree: Tree) -> str:
    """The population, width and height, then a checksum of the cells."""
    return f"{_start(*outline(tree))}{tree.at_origin().checksum:08x}"


def matching_mark(lab: Lab, tree: Tree, marks: Collection[str]) -> Task[str | None]:
    """The one of `marks` that stands for the tree in some orientation."""
    population, width, height = outline(tree)
    for transform, (swaps, _, _) in TRANSFORMS.items():
        start = _start(population, height, width) if swaps else _start(population, width, height)
        if any(known.startswith(start) for known in marks):
            turned = tree.transformed(transform)
            yield from lab.spend(0)
            if (found := mark(turned)) in marks:
                return found
            yield from lab.spend(0)
    return None


def spaced_phases(lab: Lab, subject: Cycle | Source) -> Task[list[Tree]]:
    """A few phases from all round the period, so close that any `next_phases` include one."""
    period = period_of(subject)
    spacing = isqrt(period)
    return (yield from _phases(lab, subject, spacing, -(-period // spacing)))


def next_phases(lab: Lab, subject: Cycle | Source) -> Task[list[Tree]]:
    return (yield from _phases(lab, subject, 1, isqrt(period_of(subject))))


def period_of(subject: Cycle | Source) -> int:
    return subject.period if isinstance(subject, Cycle) else subject.core.period


def _phases(lab: Lab, subject: Cycle | Source, step: int, count: int) -> Task[list[Tree]]:
    """Phases of a cycle, or of a source without its output."""
    if isinstance(subject, Cycle):
        phases = [subject.tree]
        while len(phases) < count:
            phases.append((yield from lab.advance(phases[-1], step)))
        return phases
    phases = [subject.core.tree]
    _, now, after, _ = subject.moments
    while len(phases) < count:
        now = yield from lab.advance(now, step)
        after = yield from lab.advance(after, step)
        phases.append(core_of(now, after, subject.end_moves))
    return phases


def _start(population: int, width: int, height: int) -> str:
    return f"{population}:{width}x{height}:"
