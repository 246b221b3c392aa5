"""Runs patterns for one search, and stops it when its effort is spent.

Each search gets a new metered engine, whose cache starts empty. So the work that is counted, and
with it the answer, does not depend on the user's engine or on what has run before. The clock
decides only when to yield.

The analysis counts time in steps. A step is one generation, or two where B0 makes the background
flash, so that the same cells always have the same future.
"""

from time import perf_counter

from pylife.analysis.effort import Effort
from pylife.analysis.regions import near_origin, wrapped
from pylife.analysis.symmetry import Symmetry
from pylife.core.tasks import SLICE_SECONDS, Task, TaskRun
from pylife.engines import Pool
from pylife.rules import Rule
from pylife.rules.marked import WALL
from pylife.tree import Cell, Cells
from pylife.tree.document import Document

_WORK_PER_ADVANCE = 20


class OutOfWork(Exception):
    """The effort is spent."""


class Simulator:
    def __init__(self, rule: Rule, pool: Pool, effort: Effort, generation: int = 0) -> None:
        self.rule = rule
        self.effort = effort
        self.step = rule.period
        """The generations in a step."""
        self.parity = generation % self.step
        """1 if each step starts at a generation whose background is alive."""
        self.reach = self.step * rule.range
        """How far a cell's influence spreads in a step."""
        self.periods: dict[Cells, tuple[int, Cell]] = {}
        """The period and displacement of small shapes that were found to repeat."""
        self._pool = pool
        self._engine = pool.metered_engine(rule)
        self._unconfined: Simulator | None = None
        self._extra_work = 0
        self._progress = 0
        self._deadline = perf_counter() + SLICE_SECONDS

    @classmethod
    def of(cls, document: Document, pool: Pool, effort: Effort) -> "Simulator":
        """One for the document's rule, which keeps History or Super only for the sake of walls."""
        rule = document.rule
        has_walls = rule.is_marked and document.cells.in_state(WALL)
        return cls(rule if has_walls else rule.unmarked, pool, effort, document.generation)

    def start(self, document: Document) -> Cells:
        """The cells of the document that bear on its future, where they are."""
        return Cells(*document.deciding_cells.planes)

    def live(self, cells: Cells) -> Cells:
        """The cells without any walls."""
        return Cells(cells.planes[0]) if self.rule.is_marked else cells

    @property
    def is_confined(self) -> bool:
        """Whether there are walls, or the edges of a bounded grid."""
        return self.rule.is_marked or self.rule.grid is not None

    @property
    def unconfined(self) -> "Simulator":
        """The same rule on the endless plane without walls. It has an effort of its own."""
        if not self.is_confined:
            return self
        if not self._unconfined:
            rule = self.rule.unmarked.on(None)
            self._unconfined = Simulator(rule, self._pool, self.effort, self.parity)
        self._unconfined._progress = self._progress
        return self._unconfined

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The ways to turn a pattern that leave its fate alone, with the identity first."""
        return self.rule.symmetries[:1] if self.rule.grid else self.rule.symmetries

    def recentred(self, cells: Cells) -> Cells:
        """The cells near (0, 0), where they are cheaper to run, if that leaves their fate alone."""
        return cells if self.rule.grid else near_origin(cells)

    def shifted(self, cells: Cells, dx: int, dy: int) -> Cells:
        """The cells moved, and round a torus if need be."""
        return wrapped(cells.shifted(dx, dy), self.rule.grid) if dx or dy else cells

    def offset(self, earlier: Cells, later: Cells) -> Cell | None:
        """How far the cells have moved, if they are the same but for that and so must repeat.

        A move towards an edge of the grid does not count, since it cannot go on for ever.
        """
        offset, grid = earlier.offset_to(later), self.rule.grid
        if offset and grid and (offset[0] * grid.width or offset[1] * grid.height):
            return None
        return offset

    @property
    def spent(self) -> int:
        return self._engine.stats.work + self._extra_work

    def reset_work(self) -> None:
        """Sets `spent` to 0, so that describing a late find gets the whole effort again."""
        self._extra_work = -self._engine.stats.work
        if self._unconfined:
            self._unconfined.reset_work()

    def spend(self, work: int) -> Task[None]:
        """Counts work that was done outside the engine."""
        self._extra_work += work
        return self.checkpoint()

    def checkpoint(self) -> Task[None]:
        """Raises OutOfWork if the effort is spent, and yields if the time slice is over."""
        if self.spent > self.effort.work:
            raise OutOfWork
        if perf_counter() > self._deadline:
            yield self._progress
            self._deadline = perf_counter() + SLICE_SECONDS

    def advance(self, cells: Cells, steps: int, start: int | None = None) -> Task[Cells]:
        """The later cells. With `start`, their time in steps, the run is reported as progress."""
        return self._run(cells, self.parity, steps * self.step, start)

    def next_generation(self, cells: Cells, elapsed: int = 0) -> Task[Cells]:
        """The cells one generation on. They are `elapsed` generations past the start of a step."""
        return self._run(cells, (self.parity + elapsed) % self.step, 1)

    def at_even_generation(self, cells: Cells) -> Task[Cells]:
        """The cells on a dead background, which is how codes and the catalog have them."""
        return (yield from self.next_generation(cells)) if self.parity else cells

    def _run(self, cells: Cells, parity: int, count: int, start: int | None = None) -> Task[Cells]:
        if self.rule.is_marked:
            cells = cells.without_marks()
        for reached in (run := TaskRun(self._engine.advance(cells, parity, count))):
            self._report(start, reached - parity)
            yield from self.checkpoint()
        self._report(start, count)
        yield from self.spend(_WORK_PER_ADVANCE)
        return run.result

    def _report(self, start: int | None, generations: int) -> None:
        if start is not None:
            self._progress = max(self._progress, start * self.step + generations)
