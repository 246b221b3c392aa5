"""Whether a pattern has settled, and since when.

A pattern has settled when it is a few convoys, one for each velocity, that each repeat exactly and
that are separating for good. Ships that could still hit something fail that test, and the search
tries again later: HashLife makes waiting cheap.

Run backwards, the convoys are a model of the pattern. The lifespan is the first generation from
which the pattern always equals its model.
"""

from collections.abc import Iterator

from pylife.analysis.confinement import ship_on_torus
from pylife.analysis.convoy_model import ConvoyModel
from pylife.analysis.cycles import Cycle, all_separating, convoys, find_piece_cycle
from pylife.analysis.regions import cut_apart, girth
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import LEAF_LEVEL, Cells


def pieces(sim: Simulator, cells: Cells, generation: int) -> Iterator[Cells]:
    """The cells, cut along gaps of about √generation cells.

    Ships separate faster than that grows, so in the end each piece has one velocity, and no
    object is cut in two.
    """
    near = max(2 * sim.reach, girth(sim.rule.grid))
    return cut_apart(cells, max(LEAF_LEVEL, generation.bit_length() // 2, near.bit_length()))


def settled_convoys(
    sim: Simulator, cells: Cells, generation: int, longest: int
) -> Task[list[Cycle] | None]:
    """The convoys that the cells consist of for ever, if that can be shown."""
    if ship := (yield from ship_on_torus(sim, cells, longest)):
        return [ship]
    cycles = []
    for piece in pieces(sim, cells, generation):
        cycle = yield from find_piece_cycle(sim, piece, longest)
        if not cycle:
            return None
        cycles.append(cycle)
    found = convoys(cycles)
    if not all_separating(found, sim.reach):
        return None
    for convoy in found:
        later = yield from sim.advance(convoy.cells, convoy.period)
        if later != convoy.cells.shifted(*convoy.displacement):
            return None
    return found


def lifespan(
    sim: Simulator, history: dict[int, Cells], found: list[Cycle]
) -> Task[tuple[int, Cells]]:
    """When the pattern settled into the convoys `found` at the end of `history`, and its cells."""
    model = ConvoyModel(sim, found, max(history))
    generation, cells = model.now, history[model.now]
    for earlier in sorted(history, reverse=True)[1:]:
        if not (yield from model.matches(history[earlier], earlier)):
            generation, cells = yield from _first_match(
                model, earlier, history[earlier], generation
            )
            break
        generation, cells = earlier, history[earlier]
    # A passing ship can disturb an object that then recovers, which bisection may step over.
    while mismatch := (yield from _next_mismatch(model, generation, cells)):
        generation, cells = yield from _first_match(model, *mismatch, model.now)
    return generation, cells


def half_step_sooner(
    sim: Simulator, history: dict[int, Cells], found: list[Cycle], settled: int
) -> Task[Cells | None]:
    """Where a step is two generations, the cells one before `settled`, if they had settled too."""
    if sim.step == 1 or not settled:
        return None
    known = max(time for time in history if time < settled)
    cells = yield from sim.advance(history[known], settled - 1 - known)
    cells = yield from sim.next_generation(cells)
    expected = yield from ConvoyModel(sim, found, max(history)).half_step_after(settled - 1)
    return cells if cells == expected else None


def _first_match(
    model: ConvoyModel, early: int, cells: Cells, late: int
) -> Task[tuple[int, Cells]]:
    """Bisects between a generation that does not match the model, and a later one that does."""
    while late - early > 1:
        step = 1 << (late - early - 1).bit_length() - 1
        middle = yield from model.sim.advance(cells, step)
        if (yield from model.matches(middle, early + step)):
            late = early + step
        else:
            early, cells = early + step, middle
    return late, (yield from model.at(late))


def _next_mismatch(
    model: ConvoyModel, generation: int, cells: Cells
) -> Task[tuple[int, Cells] | None]:
    """The first later generation that differs from the model, if any does."""
    for times in (yield from model.close_passes(generation)):
        for later in range(max(times.start, generation + 1), times.stop):
            cells = yield from model.sim.advance(cells, later - generation)
            generation = later
            if not (yield from model.matches(cells, generation)):
                return generation, cells
    return None
