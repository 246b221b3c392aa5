"""Fingerprints: short hashes of a shape, such as `5:3x3:1c9e04d7`, that ignore its position."""

from collections.abc import Collection
from math import isqrt

from pylife.analysis.cycles import Cycle, size_of
from pylife.analysis.emitters import Emitter, core_of
from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import TRANSFORMS, Cells


def fingerprint(cells: Cells) -> str:
    """The population, width and height, then a checksum of the cells."""
    return f"{_prefix(*size_of(cells))}{cells.at_origin().occupied.checksum:08x}"


def matching_fingerprints(sim: Simulator, cells: Cells, known: Collection[str]) -> Task[set[str]]:
    """Those of `known` that the cells have in some orientation."""
    population, width, height = size_of(cells)
    prefixes = _prefix(population, width, height), _prefix(population, height, width)
    candidates = {each for each in known if each.startswith(prefixes)}
    found: set[str] = set()
    for transform, (swaps, _, _) in TRANSFORMS.items():
        if any(each.startswith(prefixes[swaps]) for each in candidates - found):
            turned = cells.transformed(transform)
            yield from sim.checkpoint()
            found |= candidates & {fingerprint(turned)}
            yield from sim.checkpoint()
    return found


def spaced_phases(sim: Simulator, subject: Cycle | Emitter) -> Task[list[Cells]]:
    """Every √period-th phase, which the index stores. Any `next_phases` include one of them."""
    period = period_of(subject)
    spacing = isqrt(period)
    return (yield from _phases(sim, subject, spacing, -(-period // spacing)))


def next_phases(sim: Simulator, subject: Cycle | Emitter) -> Task[list[Cells]]:
    """The next √period phases."""
    return (yield from _phases(sim, subject, 1, isqrt(period_of(subject))))


def period_of(subject: Cycle | Emitter) -> int:
    return subject.period if isinstance(subject, Cycle) else subject.core.period


def _phases(sim: Simulator, subject: Cycle | Emitter, step: int, count: int) -> Task[list[Cells]]:
    """Phases of a cycle, or of an emitter without its output."""
    if isinstance(subject, Cycle):
        phases = [subject.cells]
        while len(phases) < count:
            phases.append((yield from sim.advance(phases[-1], step)))
        return phases
    phases = []
    _, now, after, _ = subject.samples
    for generation in range(0, count * step, step):
        if generation:
            now = yield from sim.advance(now, step)
            after = yield from sim.advance(after, step)
        # Cropping leaves out what escaped at the start, which is no part of its identity.
        box = box_of(subject.core.cells).grown(2 * subject.core.period)
        near = now.cropped(box.shifted(*subject.core.drift(generation)))
        phases.append(core_of(near, after, subject.output_moves))
    return phases


def _prefix(population: int, width: int, height: int) -> str:
    return f"{population}:{width}x{height}:"
