"""What a gun, rake or puffer leaves in each period: the ships of its streams, and its trail."""

from collections import Counter
from itertools import product

from pylife.analysis.cycles import Cycle, find_cycle, find_piece_cycle
from pylife.analysis.emitters import TRAIL_STEPS, TRAIL_WINDOW, Emitter, parts_near
from pylife.analysis.objects import commonest_first, count_objects
from pylife.analysis.regions import box_of, union
from pylife.analysis.results import CensusObject
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import Cell, tree_of


def debris(
    sim: Simulator, emitter: Emitter, fired: tuple[CensusObject, ...]
) -> Task[dict[str, int] | None]:
    """{apgcode: count}, given the census of `emitter.fired`. None unless it is all objects."""
    gained, _ = emitter.samples.changes(emitter.core.drift(emitter.samples.span))
    ships = Counter({ship.apgcode: ship.count for ship in fired})
    trail: Counter[str] | None = Counter()
    for end in emitter.output:
        if not end.moves:
            trail = yield from _trail(sim, emitter, end)
        elif rearmost := end.cells - gained:
            # A group that escaped ahead of the stream gains at its front what it loses behind.
            if not (strays := (yield from find_cycle(sim, rearmost, end.period))):
                return None
            ships.subtract((yield from _counts(sim.unconfined, strays)))
    periods = emitter.samples.span // emitter.core.period
    if trail is None or any(count % periods or count < 0 for count in ships.values()):
        return None
    counts = trail + Counter({code: count // periods for code, count in ships.items()})
    return {code: counts[code] for code in commonest_first(counts)}


def _trail(sim: Simulator, emitter: Emitter, tail: Cycle) -> Task[Counter[str] | None]:
    """The objects that begin in a stretch of the trail as long as the core moves in a period."""
    core, (_, _, cells, span) = emitter.core, emitter.samples
    dx, dy = core.displacement
    length = max(abs(dx), abs(dy))

    def along(cell: Cell) -> int:
        return cell[0] * dx // length if abs(dx) == length else cell[1] * dy // length

    # The stretch lies well ahead of whatever the start left, and well behind the core.
    steps = max(TRAIL_STEPS, tail.period)
    margin = (TRAIL_WINDOW + 3 * steps) * sim.reach
    first = max(map(along, tail.cells.occupied)) + margin
    stretch = range(first, first + length)
    left, top, width, height = box_of(core.cells)
    rear = min(map(along, product((left, left + width), (top, top + height))))
    spans = (stretch.stop + margin - rear) // along(core.drift(span))
    cells = sim.live((yield from sim.advance(cells, span * max(spans, 0))))
    lane = tree_of(
        (x + (end - along((x, y))) * dx // length, y + (end - along((x, y))) * dy // length)
        for x, y in sim.live(tail.cells).occupied
        for end in (stretch.start, stretch.stop)
    )
    sim, window = sim.unconfined, box_of(lane)
    parts = yield from parts_near(sim, cells, window.grown(TRAIL_WINDOW * sim.reach), steps)
    if cells.cropped(window) - union(parts):
        return None
    shapes: Counter[Cycle] = Counter()
    for part in parts:
        if not (cycle := (yield from find_piece_cycle(sim, part, span))):
            if part.cropped(window):
                return None
        elif not cycle.moves and min(map(along, (yield from cycle.envelope(sim)))) in stretch:
            shapes[cycle._replace(cells=part.at_origin())] += 1
    found: Counter[str] = Counter()
    for shape, copies in shapes.items():
        for code, count in (yield from _counts(sim, shape)).items():
            found[code] += copies * count
    return found


def _counts(sim: Simulator, cycle: Cycle) -> Task[dict[str, int]]:
    return {each.apgcode: each.count for each in (yield from count_objects(sim, [cycle]))}
