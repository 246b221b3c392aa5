"""Running objects backwards, each as if it were alone, and finding where two would have met."""

from typing import NamedTuple

from pylife.analysis.convoy_model import ConvoyModel
from pylife.analysis.cycles import Cycle, all_separating, convoys, find_cycle
from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.analysis.tools.dissection import Piece, dissect
from pylife.analysis.wording import place
from pylife.core.errors import PatternError
from pylife.core.phrases import counted
from pylife.core.tasks import Task
from pylife.tree import Box, Cell, Cells

_LONGEST_PERIOD = 1 << 12


class Meeting(NamedTuple):
    """Two objects, as they are now, that would have disturbed each other so many steps ago."""

    ago: int
    first: Cells
    second: Cells

    def sentence(self, step: int) -> str:
        when = f"would have met {counted(self.ago * step, 'generation')} ago"
        return f"the objects at {place(self.first)} and {place(self.second)} {when}"


def rewound(sim: Simulator, cells: Cells, steps: int) -> Task[Cells]:
    found = yield from cycles_of(sim, cells)
    if isinstance(found, Piece):
        what = "is a gun" if found.is_gun else "does not repeat by itself"
        raise PatternError(
            "Only ships, oscillators and still lifes can be rewound, "
            f"and the object at {place(found.cells)} {what}."
        )
    if meeting := (yield from last_meeting(sim, found, steps)):
        raise PatternError(f"It cannot be rewound so far: {meeting.sentence(sim.step)}.")
    return (yield from ConvoyModel(sim, convoys(found), 0).at(-steps))


def cycles_of(sim: Simulator, cells: Cells) -> Task[list[Cycle] | Piece]:
    """The objects, or else the first of them that does not repeat."""
    pieces = yield from dissect(sim, cells)
    for piece in pieces:
        if not piece.cycle:
            whole = yield from find_cycle(sim, cells, _LONGEST_PERIOD)
            return [whole] if whole else piece
    return [piece.cycle for piece in pieces if piece.cycle]


def last_meeting(sim: Simulator, objects: list[Cycle], since: int | None) -> Task[Meeting | None]:
    """A meeting within so many steps before now, or with None at any time."""
    model = ConvoyModel(sim, convoys(objects), 0)
    # Those of one velocity meet within their common period, or never.
    enough = max((convoy.period for convoy in model.convoys), default=0)
    clear = 0
    while clear != since and (clear < enough or not (yield from _were_apart(model, clear))):
        ago = 2 * clear + 1 if since is None else min(2 * clear + 1, since)
        if not (yield from _leads_to(model, ago, clear)):
            while ago - clear > 1:
                middle = (ago + clear) // 2
                works = yield from _leads_to(model, middle, clear)
                clear, ago = (middle, ago) if works else (clear, middle)
            return (yield from _meeting_at(model, objects, ago))
        clear = ago
    return None


def _leads_to(model: ConvoyModel, ago: int, later: int) -> Task[bool]:
    cells = yield from model.sim.advance((yield from model.at(-ago)), ago - later)
    return (yield from model.matches(cells, -later))


def _were_apart(model: ConvoyModel, ago: int) -> Task[bool]:
    """Whether no two convoys were near each other then, or ever before."""
    backwards = []
    for convoy in model.convoys:
        cells = yield from convoy.at(model.sim, -ago)
        backwards.append(Cycle(cells, convoy.period, convoy.drift(-convoy.period)))
    return all_separating(backwards, model.sim.reach)


def _meeting_at(model: ConvoyModel, objects: list[Cycle], ago: int) -> Task[Meeting]:
    """The two objects that were nearest to the first cell that goes wrong."""
    sim = model.sim
    following = yield from sim.advance((yield from model.at(-ago)), 1)
    wrong = next(iter(following.differences((yield from model.at(1 - ago)))))
    distances = []
    for cycle in objects:
        distances.append(_distance(wrong, box_of((yield from cycle.at(sim, -ago)))))
    first, second = sorted(sorted(range(len(objects)), key=distances.__getitem__)[:2])
    return Meeting(ago, objects[first].cells, objects[second].cells)


def _distance(cell: Cell, box: Box) -> int:
    x, y = cell
    return max(box.x - x, x + 1 - box.x - box.width, box.y - y, y + 1 - box.y - box.height, 0)
