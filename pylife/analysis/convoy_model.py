"""Convoys run forwards or backwards as if each were alone."""

from itertools import permutations

from pylife.analysis.cycles import Cycle
from pylife.analysis.regions import box_of, cut_apart, girth
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import LEAF_LEVEL, NO_CELLS, Box, Cells

_ROUNDING = 2
"""How far apart the rounded drifts of two convoys may be from the true ones."""

_SHORTEST_PASS = 32


class ConvoyModel:
    """The convoys as they would be at any generation, even a negative one, had they never met."""

    def __init__(self, sim: Simulator, found: list[Cycle], now: int) -> None:
        self.sim, self.convoys, self.now = sim, found, now

    def at(self, generation: int) -> Task[Cells]:
        cells = NO_CELLS
        for convoy in self.convoys:
            cells |= yield from convoy.at(self.sim, generation - self.now)
        return cells

    def half_step_after(self, generation: int) -> Task[Cells]:
        """Where a step is two generations, the cells between this step and the next."""
        cells = NO_CELLS
        for convoy in self.convoys:
            earlier = yield from convoy.at(self.sim, generation - self.now)
            cells |= yield from self.sim.next_generation(earlier)
        return cells

    def matches(self, cells: Cells, generation: int) -> Task[bool]:
        return cells == (yield from self.at(generation))

    def close_passes(self, since: int) -> Task[list[range]]:
        """Stretches of time outside which no two convoys are near enough to interact."""
        if len(self.convoys) < 2:
            return []
        envelopes = []
        for convoy in self.convoys:
            envelopes.append(convoy._replace(cells=Cells((yield from convoy.envelope(self.sim)))))
        passes = []
        for ships, others in permutations(envelopes, 2):
            for ship in cut_apart(ships.cells, LEAF_LEVEL) if ships.moves else ():
                passes += yield from self._passes(ships._replace(cells=ship), others, since)
        return sorted(passes, key=lambda times: times.start)

    def _passes(self, ship: Cycle, others: Cycle, since: int) -> Task[list[range]]:
        margin = 2 * self.sim.reach + _ROUNDING + girth(self.sim.rule.grid)

        def place(generation: int) -> Box:
            (x, y), (dx, dy) = (cycle.drift(generation - self.now) for cycle in (ship, others))
            return box_of(ship.cells).shifted(x - dx, y - dy).grown(margin)

        passes, untried = [], [(since, self.now)]
        while untried:
            start, end = untried.pop()
            swept = place(start).union(place(end))
            if swept.intersection(box_of(others.cells)) and others.cells.cropped(swept):
                if end - start <= _SHORTEST_PASS:
                    passes.append(range(start, end + 1))
                else:
                    untried += [(start, (start + end) // 2), ((start + end) // 2, end)]
            yield from self.sim.spend(10)
        return passes
