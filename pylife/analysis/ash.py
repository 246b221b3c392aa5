"""The quick census of what a soup leaves, for searches through many soups in one rule.

The cells are cut into islands, and what each shape does alone is worked out once. If all the
islands repeat, and no two will ever be near enough to interact, then the soup has settled into
their objects. Where that cannot be shown there is no answer, and `census` has to be asked.

Every limit here is in generations or cells, so no answer depends on what has been cached.
"""

import sys
from array import array
from collections import Counter
from contextlib import suppress
from itertools import chain, combinations
from typing import NamedTuple

from pylife.analysis.cycles import Cycle, find_cycle
from pylife.analysis.effort import Effort
from pylife.analysis.objects import count_objects
from pylife.analysis.parts import independent_parts
from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.core.limits import MEGABYTE
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.rules import LargerThanLife, Rule
from pylife.tree import Box, Cells
from pylife.tree.document import Document
from pylife.tree.islands import Island, TooSpreadOut, islands

_CHECKS = (256, 1024, 4096, 8192, 16384, 32768)
_LIKELY_SETTLED = 4096
"""By now 99% of Life's soups have settled. Running ash is cheaper than testing what is not ash."""

_LONGEST_PERIOD = 32
_PHASES = (2, _LONGEST_PERIOD)
"""How many phases islands are kept apart in: two do for nearly all ash."""

_MOST_CELLS = 6000
_MOST_ISLAND_CELLS = 1000
_MOST_MEMOISED = 20_000
_CACHE_BYTES = 32 * MEGABYTE


class Ash(NamedTuple):
    settled_by: int
    """A generation that is no earlier than its lifespan."""
    population: int
    objects: dict[str, int]


class _Repeating(NamedTuple):
    """What an island does alone."""

    period: int
    velocity: tuple[float, float]
    envelope: Box
    """Of all its phases, in the frame that moves with it."""
    apgcodes: list[str]


class _Course(NamedTuple):
    """The edges of a box, and the cells that it moves in a step."""

    left: int
    top: int
    right: int
    bottom: int
    dx: float
    dy: float

    def stays_beyond(self, other: "_Course", gap: int) -> bool:
        """Whether it will always be to the right of the other, or always below it."""
        return (self.left - other.right >= gap and self.dx >= other.dx) or (
            self.top - other.bottom >= gap and self.dy >= other.dy
        )


class AshCounter:
    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._sim = Simulator(rule, Pool(2 * _CACHE_BYTES), Effort(_CHECKS[-1], sys.maxsize))
        self._gap = 2 * self._sim.reach
        self._by_island: dict[Island, _Repeating] = {}
        self._by_shape: dict[bytes, _Repeating] = {}
        """The same again, since a shape is another `Island` on a board of another width."""
        self._apgcodes: dict[Cells, list[str]] = {}

    def ash(self, soup: Document) -> Task[Ash | None]:
        # On a grid a shape's fate depends on its place, and without HashLife ash is dear to run.
        if self.rule.grid or isinstance(self.rule.family, LargerThanLife):
            return None
        cells, now = self._sim.start(soup), 0
        for check in _CHECKS:
            earlier, cells, now = cells, (yield from self._sim.advance(cells, check - now)), check
            if cells.population > _MOST_CELLS:
                break
            is_likely = now >= _LIKELY_SETTLED or cells.population in (0, earlier.population)
            if is_likely and (objects := (yield from self._objects(cells))) is not None:
                return Ash(now * self._sim.step, cells.population, objects)
        return None

    def has_settled(self, soup: Document, generation: int, population: int) -> Task[bool]:
        """Whether it can be shown to have settled by then. `population` is that of its ash."""
        cells = yield from self._sim.advance(self._sim.start(soup), generation // self._sim.step)
        return cells.population == population and (yield from self._objects(cells)) is not None

    def _objects(self, cells: Cells) -> Task[Counter[str] | None]:
        """The census, if the cells have settled."""
        phases = [cells]
        with suppress(TooSpreadOut):
            for count in _PHASES:
                while len(phases) < count:
                    phases.append((yield from self._sim.advance(phases[-1], 1)))
                if (objects := (yield from self._objects_apart_in(phases))) is not None:
                    return objects
        return None

    def _objects_apart_in(self, phases: list[Cells]) -> Task[Counter[str] | None]:
        """Islands that stay in place, and repeat within the phases, are apart for good."""
        apgcodes, courses, at_rest = [], [], []
        for x, y, island in islands(phases, self._gap):
            found = self._by_island.get(island) or (yield from self._learn(island))
            if not found:
                return None
            apgcodes += found.apgcodes
            left, top, width, height = found.envelope
            edges = left + x, top + y, left + x + width, top + y + height
            if found.velocity != (0, 0):
                courses.append(_Course(*edges, *found.velocity))
            elif found.period <= len(phases):
                at_rest.append(edges)
            else:
                return None
        if courses and at_rest:
            lefts, tops, rights, bottoms = zip(*at_rest, strict=True)
            courses.append(_Course(min(lefts), min(tops), max(rights), max(bottoms), 0, 0))
        gap, pairs = self._gap, combinations(courses, 2)
        are_apart = all(a.stays_beyond(b, gap) or b.stays_beyond(a, gap) for a, b in pairs)
        return Counter(apgcodes) if are_apart else None

    def _learn(self, island: Island) -> Task[_Repeating | None]:
        if len(self._by_island) >= _MOST_MEMOISED:
            for memo in (self._by_island, self._by_shape, self._apgcodes):
                memo.clear()
        if island.region.bit_count() > _MOST_ISLAND_CELLS:
            return None
        states = island.states()
        shape = array("h", chain.from_iterable(states)).tobytes()  # far smaller than a tree
        found = self._by_shape.get(shape) or (yield from self._examine(Cells.of_states(states)))
        if found:
            self._by_island[island] = self._by_shape[shape] = found
        return found

    def _examine(self, cells: Cells) -> Task[_Repeating | None]:
        sim = self._sim
        if not (cycle := (yield from find_cycle(sim, cells, _LONGEST_PERIOD))):
            return None
        apgcodes = []
        for part in (yield from independent_parts(sim, cells, cycle.period, cycle.displacement)):
            apgcodes += yield from self._apgcodes_of(cycle._replace(cells=part))
        (dx, dy), envelope = cycle.displacement, box_of((yield from cycle.envelope(sim)))
        return _Repeating(cycle.period, (dx / cycle.period, dy / cycle.period), envelope, apgcodes)

    def _apgcodes_of(self, part: Cycle) -> Task[list[str]]:
        """New islands are mostly familiar objects in a new arrangement."""
        shape = part.cells.at_origin()
        if shape not in self._apgcodes:
            objects = yield from count_objects(self._sim, [part])
            self._apgcodes[shape] = [each.apgcode for each in objects for _ in range(each.count)]
        return self._apgcodes[shape]
