"""Patterns that repeat exactly, in place or moved: still lifes, oscillators and spaceships."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, product
from math import gcd, lcm
from typing import NamedTuple

from pylife.analysis.regions import box_of, union
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import Cell, Cells, Tree

_MOST_MEMOISED_CELLS = 32
_WORK_PER_LOOK_UP = 20


class Cycle(NamedTuple):
    """Cells that are the same after `period` steps, but for `displacement`."""

    cells: Cells
    period: int
    displacement: Cell

    @property
    def moves(self) -> bool:
        return self.displacement != (0, 0)

    @property
    def velocity(self) -> tuple[int, int, int]:
        """The displacement and the period, in lowest terms."""
        dx, dy = self.displacement
        common = gcd(dx, dy, self.period)
        return dx // common, dy // common, self.period // common

    def drift(self, generations: int) -> Cell:
        """How far it moves in that time: exactly for whole periods, otherwise on average."""
        dx, dy = self.displacement
        return dx * generations // self.period, dy * generations // self.period

    def at(self, sim: Simulator, generation: int) -> Task[Cells]:
        """The cells at any generation, earlier ones too."""
        phase = generation % self.period
        cells = yield from sim.advance(self.cells, phase)
        return sim.shifted(cells, *self.drift(generation - phase))

    def phases(self, sim: Simulator) -> Task[list[Cells]]:
        """The cells in each generation of a period."""
        phases = [self.cells]
        for elapsed in range(self.period * sim.step - 1):
            phases.append((yield from sim.next_generation(phases[-1], elapsed)))
        return phases

    def envelope(self, sim: Simulator) -> Task[Tree]:
        """Every cell that is not 0 in some phase, in the frame that moves with the cycle."""
        phase, envelope = self.cells, self.cells.occupied
        for generation in range(1, self.period):
            phase = yield from sim.advance(phase, 1)
            dx, dy = self.drift(generation)
            envelope |= phase.occupied.shifted(-dx, -dy)
        return envelope


def size_of(cells: Cells) -> tuple[int, int, int]:
    """The population, width and height: a quick way to tell most shapes apart."""
    box = box_of(cells)
    return cells.population, box.width, box.height


def find_cycle(sim: Simulator, cells: Cells, longest: int) -> Task[Cycle | None]:
    """The shortest period, if the cells repeat from now on with one of up to `longest`.

    This is baby-step giant-step: keep a stride's worth of single generations, then go on in
    strides. The first stride to pass a full period lands on a shape that was kept.
    """
    stride = 1 << longest.bit_length() // 2
    kept: defaultdict[tuple[int, int, int], list[tuple[int, Cells]]] = defaultdict(list)
    later = cells
    for generation in range(stride):
        kept[size_of(later)].append((generation, later))
        later = yield from sim.advance(later, 1)
        if not later:
            return None
        if displacement := sim.offset(cells, later):
            return Cycle(cells, generation + 1, displacement)
    for generation in range(stride, longest + stride, stride):
        for then, earlier in reversed(kept.get(size_of(later), [])):
            if sim.offset(earlier, later):
                # It repeats by now, but that may not have been so at the start.
                displacement = sim.offset(cells, (yield from sim.advance(cells, generation - then)))
                return Cycle(cells, generation - then, displacement) if displacement else None
            yield from sim.spend(1)
        later = yield from sim.advance(later, stride)
    return None


def find_piece_cycle(sim: Simulator, cells: Cells, longest: int) -> Task[Cycle | None]:
    """`find_cycle`, memoised by shape for the small pieces that recur, such as gliders."""
    if cells.population > _MOST_MEMOISED_CELLS or sim.rule.grid:
        return (yield from find_cycle(sim, cells, longest))
    shape = cells.at_origin()
    if (known := sim.periods.get(shape)) and known[0] <= longest:
        yield from sim.spend(_WORK_PER_LOOK_UP)
        return Cycle(cells, *known)
    if not (cycle := (yield from find_cycle(sim, shape, longest))):
        return None
    sim.periods[shape] = cycle.period, cycle.displacement
    return cycle._replace(cells=cells)


def convoys(cycles: Iterable[Cycle]) -> list[Cycle]:
    """Merges the cycles of each velocity into one, assuming that they do not interact."""
    by_velocity = defaultdict(list)
    for cycle in cycles:
        by_velocity[cycle.velocity].append(cycle)
    merged = []
    for members in by_velocity.values():
        period = lcm(*(member.period for member in members))
        cells = union(member.cells for member in members)
        merged.append(Cycle(cells, period, members[0].drift(period)))
    return merged


def all_separating(cycles: Iterable[Cycle], reach: int = 1) -> bool:
    """Whether every two are apart in x or in y, by a gap that will never close."""
    return all(stays_ahead(a, b, _separation(a, b), reach) for a, b in combinations(cycles, 2))


def stays_ahead(a: Cycle, b: Cycle, direction: Cell, reach: int = 1) -> bool:
    """Whether all of `a` is beyond all of `b` in that direction, and always will be."""

    def along(x: int, y: int) -> int:
        return x * direction[0] + y * direction[1]

    def corners(cycle: Cycle) -> list[int]:
        # Within a period a cycle can stray at the speed of light, and lag behind its average drift.
        x, y, width, height = box_of(cycle.cells).grown((2 * cycle.period + 1) * reach)
        return [along(*corner) for corner in product((x, x + width), (y, y + height))]

    no_slower = along(*a.displacement) * b.period >= along(*b.displacement) * a.period
    return no_slower and min(corners(a)) >= max(corners(b))


def _separation(a: Cycle, b: Cycle) -> Cell:
    """The direction, along x or y, in which `a` leaves `b` faster."""
    (ax, ay), (bx, by) = a.drift(a.period * b.period), b.drift(a.period * b.period)
    return (0, ay - by) if abs(ay - by) > abs(ax - bx) else (ax - bx, 0)
