"""The dense engine, for Larger than Life on the plane. Its cost follows the live regions.

For a few generations at a time, the plane is cut into regions until the leaves that can affect each
one make a compact board. That board is run by itself, and the region is taken from the result.
"""

from collections.abc import Iterator
from itertools import islice

from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_BUDGET, MEGABYTE
from pylife.core.tasks import Task, TaskRun, sliced
from pylife.engines.dense.circuits import program_for
from pylife.engines.dense.stepper import PlacedLeaves, Stepper, cells_of, halves, leaves_of
from pylife.engines.kernels.states import plane_count
from pylife.engines.protocol import Stats
from pylife.engines.repeats import RepeatFinder
from pylife.rules import LargerThanLife, Rule
from pylife.tree import LEAF_SIDE, Box, Cell, Cells
from pylife.tree.builder import placed_leaves
from pylife.tree.node import LEAF_COST

_MARGIN = 40
"""How far the cells may spread before they get new boards."""
_MOST_LEAVES_PER_BOARD = 24 * 24
_LEAF_COST = 8 * LEAF_COST
"""A leaf now, later and at the checkpoint, with its share of the nodes and the boards."""


class Dense:
    def __init__(self, rule: Rule, budget: int = DEFAULT_BUDGET, is_metered: bool = False) -> None:
        """A metered one yields by its work alone, and not by the clock."""
        self.rule, self.budget, self._is_metered = rule, budget, is_metered
        self._range = rule.range
        program = program_for(rule.family)
        assert program
        self._stepper = Stepper(program, self._range)

    @staticmethod
    def supports(rule: Rule) -> bool:
        return isinstance(rule.family, LargerThanLife) and not rule.grid

    @property
    def stats(self) -> Stats:
        return self._stepper.stats

    def release(self) -> None:
        self._stepper.release()

    def check_fits(self, cells: Cells) -> None:
        most = self.budget // (_LEAF_COST * len(cells.planes))
        if cells.population > most and any(islice(placed_leaves(cells.occupied), most, None)):
            raise PatternError(
                "Larger than Life is run square by square, and the engine's "
                f"{self.budget / MEGABYTE:.3g} MB of memory hold {most:,} squares of "
                f"{LEAF_SIDE}×{LEAF_SIDE} cells. This pattern covers more."
            )

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        task = self._advance(cells, generation, generation + count)
        return task if self._is_metered else sliced(task)

    def _advance(self, cells: Cells, now: int, end: int) -> Task[Cells]:
        finder = RepeatFinder(self.rule, cells, now)
        while cells and now < end:
            self.check_fits(cells)
            step = min(max(_MARGIN // self._range, 1), end - now)
            cells = yield from self._step(cells, now, step)
            cells, now = finder.skipped(cells, now + step, end)
        return cells

    def _step(self, cells: Cells, now: int, count: int) -> Task[Cells]:
        assert cells.bounds
        margin, leaves = count * self._range, leaves_of(cells)
        reached = cells.bounds.grown(margin)
        later: PlacedLeaves = [{} for _ in range(plane_count(self.rule.states))]
        places = list({place for plane in leaves for place in plane})
        for region, near in self._regions(places, -(-margin // LEAF_SIDE)):
            box = _in_cells(_box_of(near)).grown(margin).intersection(reached)
            assert box
            board = [{place: plane[place] for place in near if place in plane} for plane in leaves]
            for _ in (run := TaskRun(self._stepper.run(board, box, (), now, count))):
                yield now
            for kept, plane in zip(later, run.result, strict=True):
                kept.update((place, plane[place]) for place in _within(region, list(plane)))
        return cells_of(later)

    def _regions(self, places: list[Cell], halo: int) -> Iterator[tuple[Box, list[Cell]]]:
        """Disjoint regions, each with the places that are within `halo` of it. All count leaves."""
        least_side = 2 * halo + 2
        waiting = [(_box_of(places).grown(halo), places)]
        while waiting:
            region, near = waiting.pop()
            board = _box_of(near).grown(halo)
            region = region.intersection(board) or region
            compact = min(4 * len(near) + 2 * least_side**2, _MOST_LEAVES_PER_BOARD)
            if max(region.width, region.height) <= least_side or (
                board.width * board.height <= compact
                and self._stepper.bytes_for(_in_cells(board)) <= self.budget // 2
            ):
                yield region, near
                continue
            for half in halves(region, across=region.width > region.height):
                if nearer := _within(half.grown(halo), near):
                    waiting.append((half, nearer))


def _within(box: Box, places: list[Cell]) -> list[Cell]:
    left, top, width, height = box
    return [(x, y) for x, y in places if 0 <= x - left < width and 0 <= y - top < height]


def _box_of(places: list[Cell]) -> Box:
    xs, ys = zip(*places, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _in_cells(leaves: Box) -> Box:
    return Box(*(LEAF_SIDE * each for each in leaves))
