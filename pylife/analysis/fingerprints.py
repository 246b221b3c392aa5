"""Fingerprints: short hashes of a shape, such as `5:3x3:1c9e04d7`, that ignore its position."""

from collections.abc import Collection
from math import isqrt

from pylife.analysis.cycles import Cycle, size_of
from pylife.analysis.emitters import Emitter, core_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import TRANSFORMS, Tree


def fingerprint(tree: Tree) -> str:
    """The population, width and height, then a checksum of the cells."""
    return f"{_prefix(*size_of(tree))}{tree.at_origin().checksum:08x}"


def matching_fingerprint(
    sim: Simulator, tree: Tree, fingerprints: Collection[str]
) -> Task[str | None]:
    """The one of `fingerprints` that the tree has in some orientation."""
    population, width, height = size_of(tree)
    for transform, (swaps, _, _) in TRANSFORMS.items():
        prefix = _prefix(population, height, width) if swaps else _prefix(population, width, height)
        if any(known.startswith(prefix) for known in fingerprints):
            turned = tree.transformed(transform)
            yield from sim.checkpoint()
            if (found := fingerprint(turned)) in fingerprints:
                return found
            yield from sim.checkpoint()
    return None


def spaced_phases(sim: Simulator, subject: Cycle | Emitter) -> Task[list[Tree]]:
    """Every √period-th phase, which the index stores. Any `next_phases` include one of them."""
    period = period_of(subject)
    spacing = isqrt(period)
    return (yield from _phases(sim, subject, spacing, -(-period // spacing)))


def next_phases(sim: Simulator, subject: Cycle | Emitter) -> Task[list[Tree]]:
    """The next √period phases."""
    return (yield from _phases(sim, subject, 1, isqrt(period_of(subject))))


def period_of(subject: Cycle | Emitter) -> int:
    return subject.period if isinstance(subject, Cycle) else subject.core.period


def _phases(sim: Simulator, subject: Cycle | Emitter, step: int, count: int) -> Task[list[Tree]]:
    """Phases of a cycle, or of an emitter without its output."""
    if isinstance(subject, Cycle):
        phases = [subject.tree]
        while len(phases) < count:
            phases.append((yield from sim.advance(phases[-1], step)))
        return phases
    phases = [subject.core.tree]
    _, now, after, _ = subject.samples
    while len(phases) < count:
        now = yield from sim.advance(now, step)
        after = yield from sim.advance(after, step)
        phases.append(core_of(now, after, subject.end_moves))
    return phases


def _prefix(population: int, width: int, height: int) -> str:
    return f"{population}:{width}x{height}:"
