"""Every cell that lives at some time in a run."""

from dataclasses import replace

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_ENVELOPE_GENERATIONS
from pylife.core.tasks import Task
from pylife.engines.hashlife import HashLife
from pylife.engines.pool import Pool
from pylife.engines.protocol import Engine
from pylife.engines.repeats import Repeat, RepeatFinder, shifted_round
from pylife.rules import Grid, Marked, Rule, Transition
from pylife.rules.marked import HISTORY_STATES, WALL
from pylife.tree import EMPTY_TREE, NO_CELLS, Cell, Cells, Tree
from pylife.tree.document import Document
from pylife.tree.numbered import interned

_GENERATIONS_TO_FIND_A_REPEAT = 1024
"""After this many, a run that is past the limit is refused."""


def envelope_of(document: Document, count: int, pool: Pool) -> Task[Tree]:
    """From the document's generation to `count` later, both included."""
    rule, document = document.rule, replace(document, cells=document.deciding_cells)
    family = rule.unmarked.family
    if isinstance(family, Transition) and rule.period == 1 and not rule.grid:
        return _as_trail(document, family, count, pool)
    return _Run(document, pool.engine(rule)).envelope(count)


def _as_trail(document: Document, family: Transition, count: int, pool: Pool) -> Task[Tree]:
    """HashLife jumps, as it does for History, but with no limit to the trail."""
    history = Rule.of(Marked(family, HISTORY_STATES, f"{family.spelling}History"))
    later = yield from HashLife(history, pool.budget // 2).advance(document.cells, 0, count)
    return later.occupied - document.cells.in_state(WALL)


class _Run:
    """A generation at a time, until the pattern repeats."""

    def __init__(self, document: Document, engine: Engine) -> None:
        self._now, self._engine = document, engine

    def envelope(self, count: int) -> Task[Tree]:
        # The first step brings in any cells that lie off the grid.
        found = self._now.live | (yield from self._next(min(count, 1)))
        finder = RepeatFinder(self._now.rule, self._now.cells, self._now.generation)
        for done in range(2, count + 1):
            found |= yield from self._next(1)
            if repeat := finder.look(self._now.cells, self._now.generation):
                return found | (yield from self._repeating(repeat, count - done))
            if done == _GENERATIONS_TO_FIND_A_REPEAT and count > MAX_ENVELOPE_GENERATIONS:
                raise PatternError(
                    f"In the rule {self._now.rule}, the limit for the envelope of a pattern that "
                    f"does not soon repeat is {MAX_ENVELOPE_GENERATIONS:,} generations."
                )
        return found

    def _repeating(self, repeat: Repeat, count: int) -> Task[Tree]:
        laps, rest = divmod(count, repeat.period)
        start = yield from self._next(rest)
        lap = start | (yield from self._next(repeat.period - rest if laps else 0))
        (dx, dy), grid = repeat.move, self._now.rule.grid
        last = shifted_round(Cells(start), laps * dx, laps * dy, grid)
        return (_copies(Cells(lap), laps, repeat.move, grid) | last).occupied

    def _next(self, count: int) -> Task[Tree]:
        """The cells that live in the next so many generations."""
        found = EMPTY_TREE
        for _ in range(count):
            cells = yield from self._engine.advance(self._now.cells, self._now.generation, 1)
            self._now = replace(self._now, cells=cells, generation=self._now.generation + 1)
            found |= self._now.live
            yield self._now.generation
        return found


def _copies(cells: Cells, count: int, move: Cell, grid: Grid | None) -> Cells:
    """So many, each moved on from the last. Doubling makes them in log(count) steps."""
    (dx, dy), found, made = move, NO_CELLS, 0
    for digit in f"{count:b}":
        found, made = found | shifted_round(found, made * dx, made * dy, grid), 2 * made
        if digit == "1":
            found, made = found | shifted_round(cells, made * dx, made * dy, grid), made + 1
        found = Cells(interned(found.occupied))
    return found
