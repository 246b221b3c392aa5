"""Runs jumps on a store: pads the root, cuts the work into slices, and keeps to the budget.

A jump is tried in one piece. When its fuel is spent, it unwinds and is later asked for again. When
the store fills up, it unwinds too; the store is collected, and the jump goes on in shorter steps.

Jumps share a store, so one's collection undoes another's work. A jump that has suffered that gets
priority: until its step is done, no other may collect. Otherwise a giant might never finish a step.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_BUDGET
from pylife.core.tasks import Task, sliced
from pylife.engines.hashlife.store import OutOfFuel, Store
from pylife.engines.hashlife.wasm_store import WasmStore
from pylife.engines.kernels import Logic, logic_of
from pylife.engines.protocol import Stats
from pylife.rules import LargerThanLife, Rule
from pylife.tree import Cells
from pylife.tree.tree import level_to_hold
from pylife.wasm.host import Unavailable

_WORK_PER_READING = 2048
_BYTES_PER_RESULT = 640
"""For each plane, in either store: less in a regular pattern, and more in chaos."""


class HashLife:
    _share_kept = 1 / 4
    """How much of the budget a collection may leave filled."""

    def __init__(
        self, rule: Rule, budget: int = DEFAULT_BUDGET, logic: Logic | None = None
    ) -> None:
        """`logic` is run in place of the rule's own."""
        assert not isinstance(rule.family, LargerThanLife)
        self.rule = rule
        self.budget = budget
        self.logic = logic or logic_of(rule.family)
        self._store: Store[Any] | None = None
        self._collections = 0
        self._epoch = 0
        """Goes up whenever the store forgets anything."""
        self._jump_with_priority: object = None
        self._obtainable: int | None = None
        """Less than the budget, after memory has run out. It doubles again with each collection."""

    @property
    def store(self) -> Store[Any]:
        self._store = self._store or self.new_store()
        return self._store

    def new_store(self) -> Store[Any]:
        try:
            return WasmStore(self.logic, self.budget)
        except Unavailable:
            from pylife.engines.hashlife.python_store import PythonStore

            return PythonStore(self.logic, self.budget)

    @staticmethod
    def supports(rule: Rule) -> bool:
        return rule.grid is None and not isinstance(rule.family, LargerThanLife)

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

    def _jump(self, cells: Cells, now: int, end: int) -> Task[Cells]:
        """Yields after each call of the store, since other jumps may share it."""
        if len(cells.planes) > self.logic.planes:
            raise PatternError(f"The pattern has states that the rule {self.rule} lacks.")
        this_jump, step, furthest, has_collected = object(), end - now, now, False
        try:
            while cells and now < end:
                # B0 rules take two turns. All but single steps start with the first, so that a
                # square has only one future for each length of step.
                step, turn = min(step, end - now), now % self.logic.turns
                length = 1 if turn else step
                try:
                    later = self._attempt(cells, length, turn)
                except OutOfFuel as stop:
                    if self._is_checkpoint():
                        self._take_reading()
                        furthest = max(furthest, now + stop.reached)
                        # The least step may overrun the budget, if even a collection did not help.
                        would_help = step > self.store.least_step or not has_collected
                        if would_help and self._may_forget(this_jump) and self._is_full():
                            yield from self._collect(furthest)
                            step, has_collected = self._shortened(step, stop.reached), True
                else:
                    if later is not None:
                        self._take_reading()
                        cells, now, furthest = later, now + length, max(furthest, now + length)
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
        return cells

    def _attempt(self, cells: Cells, step: int, turn: int) -> Cells | None:
        """The cells after the step, or None if another attempt is needed, as for a large tree."""
        padded_level, work_limit = level_to_hold(cells.reach + step) + 1, self._work_limit()
        store = self.store
        store.budget = min(self.budget, self._obtainable or self.budget)
        try:
            with self._changing_store():
                root = store.load(cells)
                root = root and store.leap(root, padded_level, step, turn, work_limit)
                return root and store.cells(root)
        except MemoryError:
            tried, self._obtainable = self._obtainable, store.bytes_held // 2
            if not tried or tried <= self._obtainable:
                raise
            return None  # only the first failure is reported, as long as asking for less may help

    @contextmanager
    def _changing_store(self) -> Iterator[None]:
        """Gives the store up if Ctrl-C or a lack of memory leaves it half changed."""
        store, self._store = self._store, None
        try:
            yield
        except OutOfFuel:
            self._store = store
            raise
        self._store = store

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
            store = self.store
            with self._changing_store():
                store.forget_copies()
        return False

    def _collect(self, progress: int) -> Task[None]:
        self._collections += 1
        if self._obtainable:
            self._obtainable = 2 * self._obtainable if self._obtainable < self.budget else None
        self._epoch += 1
        parts = self.store.collect(int(self.budget * self._share_kept))
        while True:
            with self._changing_store():
                if next(parts, None) is None:
                    return
            yield progress

    def _shortened(self, step: int, reached: int) -> int:
        """A step that may fit, after this one filled the store so many generations in."""
        shorter = max(min(step // 2, reached), self.store.least_step)
        return min(step, 1 << shorter.bit_length() - 1)

    def _may_forget(self, jump: object) -> bool:
        return self._jump_with_priority in (None, jump)

    # What MeteredHashLife does differently

    def _is_checkpoint(self) -> bool:
        """Whether to act on a leap that has run out of fuel, rather than only resume it."""
        return True

    def _take_reading(self) -> None:
        """After a step, and at a checkpoint."""

    def _work_limit(self) -> int:
        return self.store.work + max(self.store.fuel_per_call // self.logic.relative_cost, 1)

    def _is_full(self) -> bool:
        return self.store.is_full


class MeteredHashLife(HashLife):
    """For searches whose answers must be the same on every machine, and so with either store.

    It reads the store's counts only after a step or a fixed amount of work, where both stores have
    done exactly the same. Those readings alone decide its `stats.work` and its collections.
    """

    _share_kept = 0
    _work = _results = 0
    """At the last reading."""

    @property
    def stats(self) -> Stats:
        return Stats(self._work, self._store.bytes_held if self._store else 0, self._collections)

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        return self._jump(cells, generation, generation + count)

    def _is_checkpoint(self) -> bool:
        """Not where the store has stopped early, for reasons of its own."""
        return self.store.work >= self._work + _WORK_PER_READING

    def _take_reading(self) -> None:
        self._work, self._results = self.store.work, self.store.results

    def _work_limit(self) -> int:
        return min(super()._work_limit(), self._work + _WORK_PER_READING)

    def _is_full(self) -> bool:
        return self._results * _BYTES_PER_RESULT * self.logic.planes > self.budget
