"""Fingerprints: short hashes of a shape, such as `5:3x3:1c9e04d7`, that ignore its position."""

from collections.abc import Collection
from math import isqrt

from pylife.analysis.cycles import Cycle
from pylife.analysis.emitters import Emitter, core_of
from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import turned, turned_size
from pylife.core.tasks import Task
from pylife.tree import Cells


def fingerprint(cells: Cells) -> str:
    """The population, width and height, then a checksum of each plane of the cells."""
    checksums = "".join(f"{plane.checksum:08x}" for plane in cells.at_origin().planes)
    return _prefix(cells.population, box_of(cells)[2:]) + checksums


def matching_fingerprints(sim: Simulator, cells: Cells, known: Collection[str]) -> Task[set[str]]:
    """Those of `known` that the cells have in some orientation."""
    population = _prefix(cells.population)
    candidates = {each for each in known if each.startswith(population)}
    found: set[str] = set()
    for symmetry in sim.symmetries if candidates else ():
        prefix = _prefix(cells.population, turned_size(cells, symmetry))
        if any(each.startswith(prefix) for each in candidates - found):
            shape = turned(cells, symmetry)
            yield from sim.checkpoint()
            found |= candidates & {fingerprint(shape)}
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
    """Phases of a cycle, or of an emitter without its output. Each is of an even generation."""
    phases = []
    if isinstance(subject, Cycle):
        cells = subject.cells
        for index in range(count):
            if index:
                cells = yield from sim.advance(cells, step)
            phases.append(sim.live((yield from sim.at_even_generation(cells))))
        return phases
    _, now, after, _ = subject.samples
    for generation in range(0, count * step, step):
        if generation:
            now = yield from sim.advance(now, step)
            after = yield from sim.advance(after, step)
        # Cropping leaves out what escaped at the start, which is no part of its identity.
        box = box_of(subject.core.cells).grown(2 * subject.core.period * sim.reach)
        near = yield from sim.at_even_generation(now)
        near = near.cropped(box.shifted(*subject.core.drift(generation)))
        later = yield from sim.at_even_generation(after)
        phases.append(sim.live(core_of(near, later, subject.output_moves)))
    return phases


def _prefix(population: int, size: tuple[int, int] | None = None) -> str:
    return f"{population}:{size[0]}x{size[1]}:" if size else f"{population}:"
