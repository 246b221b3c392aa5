"""What is known of a board's population in the generations after one keyframe."""

from pylife.core.tasks import Task
from pylife.engines import Pool, advance_tree
from pylife.tree import Tree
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
        self._rule, self._pool = keyframe.rule, pool
        self._run = [keyframe.live.population]
        self._run_end = keyframe.live
        self._period = 0
        self._checkpoint = self._last_sampled = (self.start, keyframe.live)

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

    def note(self, generation: int, tree: Tree) -> None:
        """Takes a board that was worked out anyway, if it is the one that the run needs next."""
        if generation == self._next and self.can_count(generation + 1):
            self._run.append(tree.population)
            self._run_end = tree

    def can_count(self, stop: int) -> bool:
        return not self._period and self._next < stop and len(self._run) < _LONGEST_RUN

    def count_next(self) -> Task[None]:
        generation = self._next
        tree = yield from self._advance((generation - 1, self._run_end), generation)
        self.work += tree.population + _CELLS_OF_OVERHEAD
        self.note(generation, tree)
        # Brent's cycle detection: compare with a checkpoint that moves on at doubling distances.
        then, earlier = self._checkpoint
        if earlier.offset_to(tree) or not (earlier or tree):
            self._period = generation - then
        elif generation - then > then - self.start:
            self._checkpoint = generation, tree

    def sample(self, generation: int) -> Task[None]:
        base = self._last_sampled
        if not self._next <= base[0] < generation:
            base = self._next - 1, self._run_end
        tree = yield from self._advance(base, generation)
        self._last_sampled = generation, tree
        self.samples[generation] = tree.population

    @property
    def _next(self) -> int:
        return self.start + len(self._run)

    def _advance(self, base: tuple[int, Tree], target: int) -> Task[Tree]:
        """By the best engine, whichever one the user is trying."""
        generation, tree = base
        return advance_tree(self._pool.engine(self._rule), tree, generation, target - generation)
