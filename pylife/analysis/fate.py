"""Finds a pattern's fate: runs it to steps 64, 128, 256 and so on, testing it at each."""

from typing import NamedTuple, TypeAlias

from pylife.analysis import growth
from pylife.analysis.confinement import ship_on_torus
from pylife.analysis.cycles import Cycle, find_cycle
from pylife.analysis.emitters import Emitter, find_emitter
from pylife.analysis.regions import extent
from pylife.analysis.settling import half_step_sooner, lifespan, settled_convoys
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.core.tasks import Task
from pylife.tree import NO_CELLS, Cells

_FIRST_CHECK = 64
_SHORT_PERIOD = 256
_LONG_PERIOD = 1 << 16

_EARLIEST_GROWTH = 1 << 10
_ENOUGH_GROWTH = 1 << 16
_LIGHT_CROSSINGS = 64
"""Growth is watched for at least as long as light takes to cross the pattern so many times."""


class Settled(NamedTuple):
    """From the step `generation` on, when its cells are `cells`, it is just these convoys."""

    generation: int
    cells: Cells
    convoys: list[Cycle]
    sooner: Cells | None = None
    """The cells in the middle of the step before, if it had settled by then."""

    def lifespan(self, sim: Simulator) -> int:
        """In generations."""
        return self.generation * sim.step - (self.sooner is not None)


class Growing(NamedTuple):
    order: int | None


Fate: TypeAlias = Cycle | Settled | Emitter | Growing | None


class FateFinder:
    def __init__(self, sim: Simulator, cells: Cells) -> None:
        self._sim = sim
        self._start = cells
        self._history = {0: cells}
        self._populations: list[int] = []
        grid = sim.rule.grid
        self._can_grow = not (grid and grid.width and grid.height)
        self.searched = 0
        """In steps."""
        self.is_exhausted = False
        """Whether it ended for lack of effort, so that more might change the answer."""

    def fate(self) -> Task[Fate]:
        """What becomes of the pattern, or None if the effort ran out before that was clear."""
        try:
            fate = yield from self._run()
        except OutOfWork:
            fate, self.is_exhausted = self._growth(), True
        if isinstance(fate, Cycle):
            self.searched = max(self.searched, fate.period)
        self._sim.reset_work()
        return fate

    def _run(self) -> Task[Fate]:
        sim, cells, limit = self._sim, self._start, self._sim.effort.generations // self._sim.step
        if not sim.live(cells):
            return Settled(0, NO_CELLS, [])
        if limit and (cycle := (yield from self._cycle_from_start(min(_FIRST_CHECK, limit)))):
            return cycle
        enough = max(_ENOUGH_GROWTH, _LIGHT_CROSSINGS * extent(cells))
        while self.searched < limit:
            stop = max(_FIRST_CHECK, 2 * self.searched)
            generation = min(stop, limit)
            cells = yield from sim.advance(cells, generation - self.searched, start=self.searched)
            self.searched, self._history[generation] = generation, cells
            if generation == stop and self._can_grow:
                self._populations.append(cells.population)
            if fate := (yield from self._examine(cells, generation)):
                return fate
            growing = self._growth()
            if growing and generation >= enough:
                return growing
            if growing and growing.order == 2 and sim.spent > sim.effort.work // 16:
                break  # each further doubling could cost eight times the last
        self.is_exhausted = True
        return self._growth()

    def _examine(self, cells: Cells, generation: int) -> Task[Fate]:
        sim = self._sim
        if cycle := (yield from self._whole_cycle(cells, generation)):
            return cycle
        if growth.order(self._populations) == 2:
            return None
        if growth.gains(self._populations, 1):
            # If it has settled all the same, a later check will find it no larger.
            return None if sim.rule.grid else (yield from find_emitter(sim, cells, generation))
        longest = min(max(_SHORT_PERIOD, generation // 2), _LONG_PERIOD)
        found = yield from settled_convoys(sim, cells, generation, longest)
        if found is None:
            return None
        sim.reset_work()
        return (yield from self._settled_into(found))

    def _settled_into(self, found: list[Cycle]) -> Task[Cycle | Settled]:
        sim, start = self._sim, self._start
        generation, cells = yield from lifespan(sim, self._history, found)
        sooner = yield from half_step_sooner(sim, self._history, found, generation)
        found = [convoy for convoy in found if sim.live(convoy.cells)]
        if generation == 0 and len(found) == 1:
            return found[0]._replace(cells=sim.live(start) if found[0].moves else start)
        return Settled(generation, sim.live(cells), found, sooner)

    def _cycle_from_start(self, longest: int) -> Task[Cycle | None]:
        ship = yield from ship_on_torus(self._sim, self._start, longest)
        return ship or (yield from find_cycle(self._sim, self._start, longest))

    def _whole_cycle(self, cells: Cells, generation: int) -> Task[Cycle | None]:
        """Whether the whole pattern repeats from the start. Tried while it is about as wide."""
        sim, start = self._sim, self._start
        displacement = sim.offset(start, cells)
        if displacement and generation.bit_count() == 1:
            # No earlier check matched, so the period is this power of two, however long.
            return Cycle(start, generation, displacement)
        if extent(cells) <= extent(start) + _FIRST_CHECK * sim.reach and generation <= _LONG_PERIOD:
            return (yield from self._cycle_from_start(generation))
        return None

    def _growth(self) -> Growing | None:
        order = growth.order(self._populations)
        if order and self.searched >= _EARLIEST_GROWTH:
            return Growing(order)
        if growth.keeps_growing(self._populations) and self.searched > _ENOUGH_GROWTH:
            return Growing(None)
        return None
