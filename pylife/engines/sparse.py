"""Paul Callahan's sparse engine, whose cost follows the live cells and nothing else.

The state is a list of integers in increasing order, which is reading order:

    |  y  |  x  | accumulator: 5 bits |

Adding one displacement to every entry gives the neighbours on that side, still in order. Merging
such lists adds up the accumulators of entries at the same place. Every live cell starts at 2, so
merging west, self and east, then north, self and south, leaves twice the count of each non-empty
3×3 box. Taking 1 off at the live cells leaves "alive" in bit 0 and the neighbours in bits 1 to 4,
and a table of 32 entries then says which places live on.

The x field is as wide as the pattern needs, and is widened as it grows, so there is no edge.
Python is about a third quicker with integers under 2^30, so wide gaps are closed up beforehand.
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_BUDGET, MAX_SPARSE_GENERATIONS, MEGABYTE
from pylife.core.tasks import Task, sliced
from pylife.engines.protocol import Stats
from pylife.engines.repeats import RepeatFinder
from pylife.rules import MOORE, Rule, Transition
from pylife.rules.marked import WALL
from pylife.tree import Box, Cell, Cells, Tree, TreeBuilder
from pylife.tree.gaps import ClosedUp

ACCUMULATOR_BITS = 5
ACCUMULATOR = (1 << ACCUMULATOR_BITS) - 1
ONE_COLUMN = 1 << ACCUMULATOR_BITS
LIVE = 2

_CELL_COST = 100
_GENERATIONS_PER_PACKING = 128
_WORK_TO_REPEAT = 500_000
"""Live cells, summed over the generations."""
_BAND_CELLS = 1024
"""A generation is worked in bands of rows with about so many cells, and can pause between them."""


class Packing(NamedTuple):
    """How cells become entries: the corner that counts as (0, 0), and the width of the x field."""

    left: int
    top: int
    x_bits: int

    @classmethod
    def around(cls, box: Box, generations: int) -> "Packing":
        """Fields with room for all that the box can grow to in so many generations."""
        margin = generations + 1
        return cls(box.x - margin, box.y - margin, (box.width + 2 * margin).bit_length())

    @property
    def one_row(self) -> int:
        return ONE_COLUMN << self.x_bits

    def pack(self, cells: Iterable[Cell]) -> list[int]:
        left, top, one_row = self.left, self.top, self.one_row
        return [(y - top) * one_row + (x - left) * ONE_COLUMN + LIVE for x, y in cells]

    def unpack(self, entries: list[int]) -> list[Cell]:
        left, top, one_row = self.left, self.top, self.one_row
        return [(e % one_row // ONE_COLUMN + left, e // one_row + top) for e in entries]


def displaced(entries: list[int], displacement: int) -> list[int]:
    return [entry + displacement for entry in entries]


def merged(entries: list[int], displacement: int) -> list[int]:
    """The entries and their copies to either side, with one sum for each place."""
    # `sort` finds the three runs and merges them, in C: twice as fast as two fingers in Python.
    runs = displaced(entries, -displacement) + entries + displaced(entries, displacement)
    runs.sort()
    sums = []
    total = end_of_place = -1
    for entry in runs:
        if entry > end_of_place:
            sums.append(total)
            total, end_of_place = entry, entry | ACCUMULATOR
        else:
            total += entry & ACCUMULATOR
    sums.append(total)
    return sums[1:]


def less_one_where_alive(boxes: list[int], cells: list[int]) -> list[int]:
    counts = boxes.copy()
    for cell in cells:
        counts[bisect_left(boxes, cell)] -= 1
    return counts


def lookup_table(rule: Rule) -> list[bool]:
    return [rule.lives(bool(value & 1), value >> 1) for value in range(ACCUMULATOR + 1)]


def survivors(counts: list[int], table: list[bool]) -> list[int]:
    return [entry & ~ACCUMULATOR | LIVE for entry in counts if table[entry & ACCUMULATOR]]


class Sparse:
    def __init__(self, rule: Rule, budget: int = DEFAULT_BUDGET) -> None:
        self.rule = rule
        self.budget = budget
        self._work = 0
        family = rule.unmarked.family
        assert isinstance(family, Transition)
        self._tables = [lookup_table(Rule.of(turn)) for turn in family.turns]
        """A B0 rule has one for the even generations, and one for the odd."""

    @staticmethod
    def supports(rule: Rule) -> bool:
        """Those that only count the eight neighbours. History and Super lose their marks."""
        family = rule.unmarked.family
        if rule.grid or not isinstance(family, Transition):
            return False
        return family.neighbourhood == MOORE and family.counts is not None

    @property
    def stats(self) -> Stats:
        return Stats(self._work, bytes_held=0)

    def release(self) -> None:
        """It keeps nothing between calls."""

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        return sliced(self._advance(cells, generation, generation + count))

    def _advance(self, cells: Cells, now: int, end: int) -> Task[Cells]:
        """Skips whole periods once the shape repeats."""
        if now == end:
            return cells
        self.check_fits(cells)
        tree, work_at_start = cells.planes[0], self._work
        finder = RepeatFinder(self.rule, Cells(tree), now)
        while now < end and tree:
            self._check_population(tree.population)
            step = min(end - now, _GENERATIONS_PER_PACKING)
            closed, builder = ClosedUp(tree, margin=step), TreeBuilder()
            for reached in self._run(closed.tree, now, step, builder):
                if (
                    end - now > MAX_SPARSE_GENERATIONS
                    and self._work - work_at_start > _WORK_TO_REPEAT
                ):
                    raise PatternError(
                        "The sparse engine runs every generation, so its limit for a pattern that "
                        f"does not soon repeat is {MAX_SPARSE_GENERATIONS:,}: use HashLife."
                    )
                yield now + reached
            cells, now = finder.skipped(Cells(closed.reopened(builder.tree())), now + step, end)
            tree = cells.planes[0]
        return Cells(tree, marks_dropped=self.rule.is_marked)

    def check_fits(self, cells: Cells) -> None:
        if cells.in_state(WALL):
            raise PatternError("The sparse engine has no walls, which are state 6: use HashLife.")
        self._check_population(cells.planes[0].population)

    def _check_population(self, population: int) -> None:
        most = self.budget // _CELL_COST
        if population > most:
            raise PatternError(
                f"The sparse engine lists every cell, and its {self.budget / MEGABYTE:.3g} MB of "
                f"memory hold {most:,}. This pattern has {population:,}: use HashLife."
            )

    def _run(self, tree: Tree, now: int, generations: int, out: TreeBuilder) -> Task[None]:
        """Packs the cells, runs them and adds them to `out`, yielding after every band."""
        assert tree.bounds
        packing = Packing.around(tree.bounds, generations)
        cells: list[int] = []
        unpacked = iter(tree)
        while band := packing.pack(islice(unpacked, _BAND_CELLS)):
            cells += band
            yield 0
        for generation in range(generations):
            table = self._tables[(now + generation) % len(self._tables)]
            future: list[int] = []
            for start in range(0, len(cells), _BAND_CELLS):
                future += self._future_of_band(cells, start, packing.one_row, table)
                yield generation
            self._work += len(cells)
            cells = future
            self._check_population(len(cells))
        for start in range(0, len(cells), _BAND_CELLS):
            out.add_cells(packing.unpack(cells[start : start + _BAND_CELLS]))
            yield generations

    def _future_of_band(
        self, cells: list[int], start: int, one_row: int, table: list[bool]
    ) -> list[int]:
        """The next generation, from the row of the band's first cell up to the next band's."""
        end = start + _BAND_CELLS
        top = cells[start] // one_row * one_row if start else 0
        bottom = cells[end] // one_row * one_row if end < len(cells) else cells[-1] + 2 * one_row
        if top == bottom:
            return []
        nearby = cells[bisect_left(cells, top - one_row) : bisect_left(cells, bottom + one_row)]
        lift = max(top - 2 * one_row, 0)  # moving the band to the top keeps its integers small
        nearby = displaced(nearby, -lift)
        boxes = merged(merged(nearby, ONE_COLUMN), one_row)
        future = displaced(survivors(less_one_where_alive(boxes, nearby), table), lift)
        return future[bisect_left(future, top) : bisect_left(future, bottom)]
