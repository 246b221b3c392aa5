"""Brent's cycle detection: compare with a checkpoint that moves on at doubling distances."""

from typing import NamedTuple

from pylife.rules import Grid, Rule
from pylife.tree import NO_CELLS, Cell, Cells


class Repeat(NamedTuple):
    period: int
    """A multiple of the true one, unless every generation was looked at."""
    move: Cell


class RepeatFinder:
    """Is shown a run at any rising generations, and tells when all the rest of it is known."""

    def __init__(self, rule: Rule, cells: Cells, generation: int) -> None:
        self._rule, self._start = rule, generation
        self._checkpoint = generation, cells

    def look(self, cells: Cells, generation: int) -> Repeat | None:
        then, earlier = self._checkpoint
        period = generation - then
        if period and not period % self._rule.period and (move := self._move(earlier, cells)):
            return Repeat(period, move)
        if period > then - self._start:
            self._checkpoint = generation, cells
        return None

    def skipped(self, cells: Cells, now: int, end: int) -> tuple[Cells, int]:
        """The cells and the generation after all the whole periods that fit, if any are known."""
        if now == end or not (repeat := self.look(cells, now)):
            return cells, now
        laps, (dx, dy) = (end - now) // repeat.period, repeat.move
        later = shifted_round(cells, laps * dx, laps * dy, self._rule.grid)
        return later, now + laps * repeat.period

    def _move(self, earlier: Cells, later: Cells) -> Cell | None:
        """A ship is no repeat if it is bound to meet an edge that will change it."""
        if earlier == later:
            return 0, 0
        grid = self._rule.grid
        if not grid or (grid.kind == "T" and not (grid.shift_x or grid.shift_y)):
            return earlier.offset_to(later)
        if grid.width and grid.height:
            return None
        move = earlier.offset_to(later)
        return move if move and not move[0 if grid.width else 1] else None


def shifted_round(cells: Cells, dx: int, dy: int, grid: Grid | None) -> Cells:
    """By a move that `RepeatFinder` has found, which on a torus goes round the edges."""
    if not grid or dx == dy == 0:
        return cells.shifted(dx, dy)
    moved = NO_CELLS
    for x in _laps(dx, grid.width):
        for y in _laps(dy, grid.height):
            moved |= cells.shifted(x, y)
    return Cells(*moved.cropped(grid.box(moved.reach)).planes, marks_dropped=cells.marks_dropped)


def _laps(shift: int, size: int) -> list[int]:
    """The shift for the cells that stay short of the edge, and for those that go round."""
    return [shift % size, shift % size - size] if size else [shift]
