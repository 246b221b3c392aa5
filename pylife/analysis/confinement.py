"""Whether a pattern on a bounded grid, or among walls, runs as it would on the open plane.

Only then has it an apgcode or a census. Cells that lie across a joined edge are first unrolled:
set down in one piece, partly outside the grid. They are then run on the plane beside the pattern
itself, and must agree with it in every generation.
"""

from collections.abc import Iterator
from itertools import pairwise

from pylife.analysis.cycles import Cycle, convoys, find_cycle, find_piece_cycle
from pylife.analysis.regions import union, wrapped
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.rules import Grid
from pylife.tree import Cells, Tree
from pylife.tree.clusters import around

_MOST_UNROLLED_CELLS = 10_000
_LONGEST_SHIP_PERIOD = 1024
_LONGEST_STRAY_PERIOD = 64


def ship_on_torus(sim: Simulator, cells: Cells, longest: int) -> Task[Cycle | None]:
    """The cells as a spaceship, if they are one on the plane too and never meet themselves."""
    grid = sim.rule.grid
    if not grid or grid.kind != "T" or sim.rule.is_marked:
        return None
    if not 0 < cells.population <= _MOST_UNROLLED_CELLS:
        return None
    whole = _unrolled(grid, cells)
    # Most patterns that fill the grid fail at once, and would be costly to run on the plane.
    if not (yield from _run_alike(sim, cells, [whole], 1)):
        return None
    ship = yield from find_cycle(sim.unconfined, whole, min(longest, _LONGEST_SHIP_PERIOD))
    if ship and ship.moves and (yield from _run_alike(sim, cells, [whole], ship.period)):
        return ship._replace(cells=cells)
    return None


def in_the_open(sim: Simulator, cycle: Cycle) -> Task[Cycle | None]:
    """The same cycle for `sim.unconfined`, unless it needs its grid or its walls."""
    if not sim.is_confined:
        return cycle
    grid, whole = sim.rule.grid, sim.live(cycle.cells)
    if grid and grid.kind == "T":
        whole = _unrolled(grid, whole)
    if not (yield from _run_alike(sim, cycle.cells, [whole], cycle.period)):
        return None
    found = yield from find_cycle(sim.unconfined, whole, cycle.period)
    return found if found == cycle._replace(cells=whole) else None


def convoys_in_the_open(sim: Simulator, cycle: Cycle) -> Task[list[Cycle] | None]:
    """The objects of a cycle for `sim.unconfined`, if they are seen to need no grid or walls."""
    if not sim.is_confined:
        return [cycle]
    grid, parts = sim.rule.grid, [sim.live(cycle.cells)]
    if grid and grid.kind != "P":
        parts = yield from _ships_and_the_rest(sim, grid, cycle)
    if not (yield from _run_alike(sim, cycle.cells, parts, cycle.period)):
        return None
    found = []
    for part in filter(None, parts):
        if not (convoy := (yield from find_cycle(sim.unconfined, part, cycle.period))):
            return None
        found.append(convoy)
    return found


def _run_alike(sim: Simulator, cells: Cells, parts: list[Cells], steps: int) -> Task[bool]:
    """Whether the parts, each alone on the plane, add up to the cells for so many steps."""
    for elapsed in range(steps * sim.step + 1):
        live = sim.live(cells)
        if live.population != sum(part.population for part in parts):
            return False
        if live != union(wrapped(part, sim.rule.grid) for part in parts):
            return False
        yield from sim.spend(live.population // 4)
        cells, earlier, parts = (yield from sim.next_generation(cells, elapsed)), parts, []
        for part in earlier:
            parts.append((yield from sim.unconfined.next_generation(part, elapsed)))
    return True


def _unrolled(torus: Grid, cells: Cells) -> Cells:
    """The cells as the plane has them if the torus is cut along its widest empty lanes."""
    moved = [0, 0]
    # Crossing a shifted edge moves cells along it, so that edge comes first.
    for axis in (1, 0) if torus.shift_x else (0, 1):
        if size := (torus.width, torus.height)[axis]:
            lines = sorted({cell[axis] for cell in cells.occupied})
            lanes = pairwise([lines[-1] - size, *lines])
            _, first = max(lanes, key=lambda lane: lane[1] - lane[0])
            moved[axis] = (torus.left, torus.top)[axis] - first
            cells = wrapped(cells.shifted(*((0, moved[1]) if axis else (moved[0], 0))), torus)
    return cells.shifted(-moved[0], -moved[1])


def _ships_and_the_rest(sim: Simulator, grid: Grid, cycle: Cycle) -> Task[list[Cells]]:
    """Unrolled: the ships of each velocity that go round the grid, then what stays in place."""
    live, gap, ships = sim.live(cycle.cells), 2 * sim.reach, []
    yield from sim.spend(live.population * gap**2)
    for group in _unrolled_groups(grid, live, live.occupied, gap) if cycle.period > 1 else ():
        found = yield from find_piece_cycle(sim.unconfined, group, _LONGEST_STRAY_PERIOD)
        if found and found.moves:
            ships.append(found)
    fleets = [convoy.cells for convoy in convoys(ships)]
    rest = cycle.cells - union(wrapped(fleet, grid) for fleet in fleets)
    if not (others := (yield from find_cycle(sim, rest, cycle.period))):
        return [*fleets, sim.live(rest)]
    envelope = yield from others.envelope(sim)
    yield from sim.spend(envelope.population * gap**2)
    return [*fleets, union(_unrolled_groups(grid, sim.live(rest), envelope, gap))]


def _unrolled_groups(grid: Grid, cells: Cells, region: Tree, gap: int) -> Iterator[Cells]:
    """The cells in each part of the region that is linked by steps of up to `gap`."""
    left, states = set(region), cells.by_place()
    for first in region:
        if first in left:
            left.remove(first)
            group = [(first, first)]
            for (x, y), _ in group:
                for dx, dy in around(gap):
                    if (inside := grid.joined((x + dx, y + dy))) and inside in left:
                        left.remove(inside)
                        group.append(((x + dx, y + dy), inside))
            yield Cells.of_states((*place, states[at]) for place, at in group if at in states)
