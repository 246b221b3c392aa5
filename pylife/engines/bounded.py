"""Any engine on a bounded grid: the plane's engine, with the edges joined round it.

A grid that is small or well filled is run whole, as one board of bits. On a larger one, only what
happens at the edges is run a generation at a time. In n generations, the cells that are more than n
from every edge fare as on the plane, so the plane's engine jumps them. The others depend only on
the rim that is 2n deep, which is run in two halves in the same way. Those results are memoised, so
debris at an edge costs next to nothing. A narrow tube is all rim, and gets a board for each stretch
that has cells.
"""

from pylife.core.tasks import Task, TaskRun, sliced
from pylife.engines.dense.circuits import program_for
from pylife.engines.dense.stepper import Stepper, cells_of, halves, leaves_of
from pylife.engines.protocol import Engine, Stats
from pylife.engines.repeats import RepeatFinder
from pylife.engines.seams import seams_of
from pylife.rules import Rule
from pylife.tree import NO_CELLS, Box, Cells, Tree

_BOARD_STRIDE = 120
"""The generations between two looks for a repeat. The common periods divide it."""
_CHEAP_GENERATION = 1 << 19
"""In operations on 128 cells: less than joining the edges of a tree takes."""
_MOST_AREA_PER_CELL = 256
_MOST_AREA = 1 << 26
_WORK_PER_SPLIT = 100
_RESULT_COST, _COST_PER_CELL = 16 << 10, 64


class Bounded:
    def __init__(self, rule: Rule, budget: int, inner: Engine, is_metered: bool = False) -> None:
        """`inner` runs the rule on the plane. If that is metered, so can this be."""
        assert rule.grid
        self.rule, self.inner, self._is_metered = rule, inner, is_metered
        self.budget = budget
        self._grid, self._range = rule.grid, rule.range
        program = program_for(rule.family)
        self._stepper = Stepper(program, self._range) if program else None
        self._rims: dict[tuple[Cells, bool, int, int], Cells] = {}
        self._rims_cost = self._work = 0

    @staticmethod
    def supports(rule: Rule) -> bool:
        return rule.grid is not None

    @property
    def budget(self) -> int:
        """Half is for the inner engine, three eighths for a board, and the rest for the rims."""
        return self._budget

    @budget.setter
    def budget(self, budget: int) -> None:
        self._budget, self.inner.budget = budget, budget // 2

    @property
    def stats(self) -> Stats:
        inner, board = self.inner.stats, self._stepper.stats if self._stepper else Stats(0, 0)
        work = inner.work + board.work + self._work
        return Stats(work, inner.bytes_held + board.bytes_held + self._rims_cost, inner.collections)

    def check_fits(self, cells: Cells) -> None:
        if cells and not self._suits_boards(cells, _BOARD_STRIDE):
            self.inner.check_fits(cells)

    def release(self) -> None:
        self.inner.release()
        self._forget_rims()
        if self._stepper:
            self._stepper.release()

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        task = self._advance(cells, generation, generation + count)
        return task if self._is_metered else sliced(task)

    def _advance(self, cells: Cells, now: int, end: int) -> Task[Cells]:
        if now < end and self._clearance(cells) < 0:  # cells outside are neighbours once, then gone
            cells, now = (yield from self._joined_step(cells, now)), now + 1
        finder, approach = RepeatFinder(self.rule, cells, now), None
        while cells and now < end:
            step = min(end - now, _BOARD_STRIDE)
            if self._suits_boards(cells, step):
                cells = _marked_like((yield from self._on_boards(cells, now, step)), cells)
            else:
                # Steps that shrink towards an edge meet a ship at the same places on each lap.
                free = self._clearance(cells) // self._range & ~1
                is_closing_in = free >= _BOARD_STRIDE and (approach is None or free < approach)
                approach = free if is_closing_in else None
                step = min(end - now, approach or self._long_stride)
                cells = yield from self._split(cells, now, step)
            cells, now = finder.skipped(cells, now + step, end)
        return cells

    @property
    def _long_stride(self) -> int:
        """A power of two, which leaves some of the grid out of the rim."""
        shortest = min(filter(None, (self._grid.width, self._grid.height)))
        return 1 << max(shortest // (16 * self._range), _BOARD_STRIDE).bit_length()

    # On boards

    def _suits_boards(self, cells: Cells, count: int) -> bool:
        if not self._stepper or cells.population > _MOST_AREA:
            return False
        whole = self._board_round(cells, count)
        least = self._shortened(whole)
        is_cheap = self._fits(least) and self._stepper.operations_for(least) <= _CHEAP_GENERATION
        return is_cheap or self._is_filled(whole, cells)

    def _on_boards(self, cells: Cells, now: int, count: int) -> Task[Cells]:
        assert self._stepper
        box = self._board_round(cells, count)
        if box == self._shortened(box) or self._is_filled(box, cells):
            seams = seams_of(self._grid, box, self._range)
            leaves = yield from self._stepper.run(leaves_of(cells), box, seams, now, count)
            return cells_of(leaves)
        later = NO_CELLS
        for half in halves(box, across=not self._grid.width):
            if near := cells.cropped(half.grown(count * self._range)):
                for _ in (run := TaskRun(self._on_boards(near, now, count))):
                    yield now
                later |= run.result.cropped(half)
        return later

    def _board_round(self, cells: Cells, count: int) -> Box:
        """The part of the grid that matters for so many generations."""
        assert cells.bounds
        box = reached = cells.bounds.grown(count * self._range)
        grid = self._grid.box(cells.reach + count * self._range)
        if self._grid.kind != "P":
            x, _, width, _ = grid if self._grid.width else reached
            _, y, _, height = grid if self._grid.height else reached
            box = Box(x, y, width, height)
        return box.intersection(grid) or box

    def _shortened(self, box: Box) -> Box:
        """To a stretch that is not worth halving, where the grid is endless."""
        most = 8 * _BOARD_STRIDE * self._range
        width = box.width if self._grid.width else min(box.width, most)
        height = box.height if self._grid.height else min(box.height, most)
        return Box(box.x, box.y, width, height)

    def _is_filled(self, box: Box, cells: Cells) -> bool:
        """Well enough to be one board, however large."""
        return box.width * box.height <= _MOST_AREA_PER_CELL * cells.population and self._fits(box)

    def _fits(self, box: Box) -> bool:
        assert self._stepper
        is_small = box.width * box.height <= _MOST_AREA
        return is_small and self._stepper.bytes_for(box) <= self.budget * 3 // 8

    # As a core and a rim

    def _split(self, cells: Cells, now: int, count: int) -> Task[Cells]:
        """The later cells: the core from the plane's engine, and the rest from the rim."""
        spread = count * self._range
        if not cells or self._clearance(cells) >= spread:
            return (yield from self.inner.advance(cells, now, count))
        self._work += _WORK_PER_SPLIT
        yield now
        if count == 1:
            return (yield from self._joined_step(cells, now))
        rim = cells.without(self._core(cells, 2 * spread))
        later = yield from self._rim_after(rim, now, count)
        if rim == cells:
            return later
        on_the_plane = yield from self.inner.advance(cells, now, count)
        core = self._core(cells, spread)
        return _marked_like(on_the_plane.within(core) | later.without(core), on_the_plane, later)

    def _rim_after(self, rim: Cells, now: int, count: int) -> Task[Cells]:
        question = rim, rim.marks_dropped, now % self.rule.period, count
        if (later := self._rims.get(question)) is None:
            half = count // 2
            later = yield from self._split(rim, now, half)
            later = yield from self._split(later, now + half, count - half)
            self._rims[question] = later
            self._rims_cost += _RESULT_COST + _COST_PER_CELL * (rim.population + later.population)
            if self._rims_cost > self.budget // 8:
                self._forget_rims()
        return later

    def _joined_step(self, cells: Cells, now: int) -> Task[Cells]:
        """One generation, with copies of the edges in a border round the grid."""
        box = self._grid.box(cells.reach + self._range)
        bordered = cells
        for seam in seams_of(self._grid, box, self._range):
            if seam.is_corner and self._clearance(cells) < 0:  # Golly clears only these first
                bordered = bordered.without(Tree.filled(seam.border))
            bordered |= seam.image(cells)
        return (yield from self.inner.advance(_marked_like(bordered, cells), now, 1)).cropped(box)

    def _core(self, cells: Cells, depth: int) -> Tree:
        """All but a rim of this depth. It goes on for more than that past the cells."""
        core = self._grid.box(cells.reach + 2 * depth).grown(-depth)
        return Tree.filled(core if min(core.width, core.height) > 0 else Box(0, 0, 0, 0))

    def _clearance(self, cells: Cells) -> int:
        """How many empty rows or columns there are between the cells and the nearest edge."""
        grid, (x, y, width, height) = self._grid, cells.bounds or Box(0, 0, 0, 0)
        axes = (x - grid.left, width, grid.width), (y - grid.top, height, grid.height)
        return min(min(start, side - start - size) for start, size, side in axes if side)

    def _forget_rims(self) -> None:
        self._rims, self._rims_cost = {}, 0


def _marked_like(cells: Cells, *sources: Cells) -> Cells:
    """A trail that is missing in part is dropped as a whole."""
    return cells.without_marks() if any(each.marks_dropped for each in sources) else cells
