"""What is known of a board's population in the generations after one keyframe."""

from dataclasses import replace

from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.engines.repeats import RepeatFinder
from pylife.library.scripted import advanced, presentation_in
from pylife.tree.document import Document

_LONGEST_RUN = 100_000
_CELLS_OF_OVERHEAD = 500
"""A step costs about as much as this many cells would, however few there are."""


class Populations:
    """An unbroken run of generations from the keyframe on, and samples beyond it.

    Once the run is seen to repeat, in place or moved, it tells every later generation too.
    """

    def __init__(self, keyframe: Document, pool: Pool) -> None:
        self.start = keyframe.generation
        self.work = 0
        """What `count_next` has cost so far, in cells. The clock has no part in it."""
        self.samples: dict[int, int] = {}
        self._pool = pool
        self._run = [keyframe.live.population]
        self._run_end = self._last_sampled = _without_trail(keyframe)
        self._period = 0
        self._finder: RepeatFinder | None = None

    def get(self, generation: int) -> int | None:
        index, length = generation - self.start, len(self._run)
        if index < length:
            return self._run[index]
        if self._period:
            return self._run[(index - length) % self._period - self._period]
        return self.samples.get(generation)

    def first_gap(self, stop: int) -> int | None:
        """The first generation before `stop` that is not known."""
        if self._period:
            return None
        beyond = range(self._next, stop)
        return next((generation for generation in beyond if generation not in self.samples), None)

    def unbroken(self, first: int, stop: int) -> list[int]:
        """The populations that the run gives from `first` on, with at most one period repeated."""
        counts = self._run[first - self.start : stop - self.start]
        if self._period and stop > self._next:
            first = max(first, self._next)
            phase = (first - self._next) % self._period
            cycle = self._run[-self._period :] * 2
            counts += cycle[phase : phase + min(stop - first, self._period)]
        return counts

    def note(self, board: Document) -> None:
        """Takes a board that was worked out anyway, if it is the one that the run needs next."""
        if board.generation == self._next and self.can_count(board.generation + 1):
            self._run.append(board.live.population)
            self._run_end = board

    def can_count(self, stop: int) -> bool:
        return not self._period and self._next < stop and len(self._run) < _LONGEST_RUN

    def count_next(self) -> Task[None]:
        last = _without_trail(self._run_end)
        presentation = presentation_in(last)
        # A repeat says nothing of the future while a paste is still to come.
        if not (self._finder or (presentation and presentation.pastes_after(last.generation))):
            self._finder = RepeatFinder(last.rule, last.cells, last.generation)
        board = yield from self._advance(last, self._next)
        self.work += board.live.population + _CELLS_OF_OVERHEAD
        self.note(board)
        if self._finder and (repeat := self._finder.look(board.cells, board.generation)):
            self._period = repeat.period

    def sample(self, generation: int) -> Task[None]:
        base = self._last_sampled
        if not self._next <= base.generation < generation:
            base = self._run_end
        board = self._last_sampled = yield from self._advance(base, generation)
        self.samples[generation] = board.live.population

    @property
    def _next(self) -> int:
        return self.start + len(self._run)

    def _advance(self, base: Document, target: int) -> Task[Document]:
        """By the best engine, whichever one the user is trying."""
        return advanced(_without_trail(base), target, self._pool)


def _without_trail(board: Document) -> Document:
    """It does not change the population, and would keep a ship from repeating."""
    return replace(board, cells=board.cells.without_marks()) if board.rule.is_marked else board
