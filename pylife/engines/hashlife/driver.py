"""Runs jumps on a store: pads the root, cuts the work into slices, and keeps to the budget.

A jump is tried in one piece. When its fuel is spent, it unwinds and is later asked for again. When
the store fills up, it unwinds too; the store is collected, and the jump goes on in shorter steps.

Jumps share a store, so one's collection undoes another's work. A jump that has suffered that gets
priority: until its step is done, no other may collect. Otherwise a giant might never finish a step.
"""

from typing import Any

from pylife.core.limits import DEFAULT_BUDGET
from pylife.core.tasks import Task, sliced
from pylife.engines.hashlife.store import OutOfFuel, Store
from pylife.engines.hashlife.wasm_store import WasmStore
from pylife.engines.protocol import Stats
from pylife.rules import Rule
from pylife.tree import Cells, Tree
from pylife.tree.tree import level_to_hold
from pylife.wasm.host import Unavailable

_WORK_PER_READING = 2048
_BYTES_PER_RESULT = 640
"""About what one takes in either store: less in a regular pattern, and more in chaos."""


class HashLife:
    _share_kept = 1 / 4
    """How much of the budget a collection may leave filled."""

    def __init__(self, rule: Rule, budget: int = DEFAULT_BUDGET) -> None:
        self.rule = rule
        self.budget = budget
        self._store: Store[Any] | None = None
        self._collections = 0
        self._epoch = 0
        """Goes up whenever the store forgets anything."""
        self._jump_with_priority: object = None
        self._may_be_corrupt = False
        self._obtainable: int | None = None
        """Less than the budget, after memory has run out. It doubles again with each collection."""

    @property
    def store(self) -> Store[Any]:
        self._store = self._store or self.new_store()
        return self._store

    def new_store(self) -> Store[Any]:
        try:
            return WasmStore(self.rule, self.budget)
        except Unavailable:
            from pylife.engines.hashlife.python_store import PythonStore

            return PythonStore(self.rule, self.budget)

    @staticmethod
    def supports(rule: Rule) -> bool:
        return 0 not in rule.birth

    @property
    def stats(self) -> Stats:
        work, held = (self._store.work, self._store.bytes_held) if self._store else (0, 0)
        return Stats(work, held, self._collections)

    def check_fits(self, cells: Cells) -> None:
        """Any tree fits, since equal squares are shared."""

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        return sliced(self._jump(cells, generation, generation + count))

    def release(self) -> None:
        self._store = None
        self._may_be_corrupt = False

    def _jump(self, cells: Cells, now: int, end: int) -> Task[Cells]:
        """Yields after each call of the store, since other jumps may share it."""
        (tree,) = cells.planes
        this_jump, step, furthest, has_collected = object(), end - now, now, False
        try:
            while tree and now < end:
                step = min(step, end - now)
                try:
                    later = self._attempt(tree, step)
                except OutOfFuel as stop:
                    furthest = max(furthest, now + stop.reached)
                    # The least step may overrun the budget, if it has to even after a collection.
                    would_help = step > self.store.least_step or not has_collected
                    if would_help and self._may_forget(this_jump) and self._is_full():
                        yield from self._collect(furthest)
                        shorter = max(min(step // 2, stop.reached), self.store.least_step)
                        step, has_collected = min(step, 1 << shorter.bit_length() - 1), True
                else:
                    if later is not None:
                        tree, now, furthest = later, now + step, max(furthest, now + step)
                        step *= 1 if has_collected else 2
                        has_collected = yield from self._free_memory(this_jump, furthest)
                if now < end:
                    epoch = self._epoch
                    yield furthest
                    if epoch != self._epoch:
                        self._jump_with_priority = self._jump_with_priority or this_jump
        finally:
            if self._jump_with_priority is this_jump:
                self._jump_with_priority = None
        return Cells(tree)

    def _attempt(self, tree: Tree, step: int) -> Tree | None:
        """The cells after the step, or None if another attempt is needed, as for a large tree."""
        padded_level = level_to_hold(tree.reach + step) + 1
        if self._may_be_corrupt:  # Ctrl-C, or a lack of memory, has left the store half changed
            self.release()
        store, self._may_be_corrupt = self.store, True
        store.budget = min(self.budget, self._obtainable or self.budget)
        try:
            root = store.load(tree)
            root = root and store.leap(root, padded_level, step, self._work_limit())
            later = root and store.cells(root)
        except OutOfFuel:
            self._may_be_corrupt = False
            raise
        except MemoryError:
            tried, self._obtainable = self._obtainable, store.bytes_held // 2
            if not tried or tried <= self._obtainable:
                raise
            return None  # only the first failure is reported, as long as asking for less may help
        self._may_be_corrupt = False
        return later

    def _free_memory(self, jump: object, progress: int) -> Task[bool]:
        """After a step. Tells whether it came to a collection."""
        if not self._may_forget(jump):
            return False
        self._jump_with_priority = None
        if self._is_full():
            yield from self._collect(progress)
            return True
        if self.store.has_too_many_copies(self.budget):
            self._epoch += 1
            self.store.forget_copies()
        return False

    def _collect(self, progress: int) -> Task[None]:
        self._collections += 1
        if self._obtainable:
            self._obtainable = 2 * self._obtainable if self._obtainable < self.budget else None
        self._epoch += 1
        self._may_be_corrupt = True
        for _ in self.store.collect(int(self.budget * self._share_kept)):
            self._may_be_corrupt = False
            yield progress
            self._may_be_corrupt = True
        self._may_be_corrupt = False

    def _may_forget(self, jump: object) -> bool:
        return self._jump_with_priority in (None, jump)

    def _work_limit(self) -> int:
        return self.store.work + self.store.fuel_per_call

    def _is_full(self) -> bool:
        return self.store.is_full


class MeteredHashLife(HashLife):
    """For searches whose answers must be the same on every machine, and so with either store.

    It reads the store's counts only after a step or a fixed amount of work, where both stores have
    done exactly the same. Those readings alone decide its `stats.work` and its collections.
    """

    _share_kept = 0

    def __init__(self, rule: Rule, budget: int = DEFAULT_BUDGET) -> None:
        super().__init__(rule, budget)
        self._work = self._results = 0

    @property
    def stats(self) -> Stats:
        return super().stats._replace(work=self._work)

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        return self._jump(cells, generation, generation + count)

    def _attempt(self, tree: Tree, step: int) -> Tree | None:
        try:
            later = super()._attempt(tree, step)
        except OutOfFuel:
            if self.store.work < self._work + _WORK_PER_READING:
                return None  # the store has stopped for reasons of its own
            self._work, self._results = self.store.work, self.store.results
            raise
        if later is not None:
            self._work, self._results = self.store.work, self.store.results
        return later

    def _work_limit(self) -> int:
        return min(super()._work_limit(), self._work + _WORK_PER_READING)

    def _is_full(self) -> bool:
        return self._results * _BYTES_PER_RESULT > self.budget
