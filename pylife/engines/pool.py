"""The only place that picks or builds an engine. Engines are kept, since caches are their speed."""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_BUDGET
from pylife.core.tasks import Task, finish
from pylife.engines.hashlife import HashLife, MeteredHashLife, hashlife_for
from pylife.engines.protocol import Engine
from pylife.engines.sparse import Sparse
from pylife.rules import Rule

T = TypeVar("T")

_ENGINES: dict[str, type[Engine]] = {"hashlife": HashLife, "sparse": Sparse}
ENGINE_NAMES = tuple(_ENGINES)
"""In order of preference."""

_MOST_UNPINNED_RULES = 3


class Pool:
    """The engines of one thread, or of one page. The rules in use share its budget equally."""

    def __init__(self, budget: int = DEFAULT_BUDGET) -> None:
        self.budget = budget
        self.between_slices: Callable[[int], object] | None = None
        """Called by `finish` wherever the work can safely be broken off by an exception."""
        self._engines: dict[Rule, dict[str, Engine]] = {}  # the most recently used last
        self._pinned: set[Rule] = set()

    @property
    def bytes_held(self) -> int:
        return sum(engine.stats.bytes_held for engine in self._all())

    def engine(self, rule: Rule, name: str | None = None) -> Engine:
        """The engine of that name, or else the best one for the rule."""
        if name is None:
            name = next(name for name, kind in _ENGINES.items() if kind.supports(rule))
        elif name not in _ENGINES:
            raise PatternError(f'There is no engine "{name}". Choose {" or ".join(_ENGINES)}.')
        engines = self._engines[rule] = self._engines.pop(rule, {})
        if name not in engines:
            make = hashlife_for if name == "hashlife" else _ENGINES[name]
            engines[name] = make(rule, self.budget)
            self._keep_unpinned(_MOST_UNPINNED_RULES)
        engines[name].budget = self.budget // len(self._engines)
        return engines[name]

    def metered_engine(self, rule: Rule) -> Engine:
        """A new engine whose `stats.work`, at each yield, depends only on what it was asked."""
        if self.bytes_held > self.budget // 2:
            self.release()
        return hashlife_for(rule, self.budget // 2, MeteredHashLife)

    def pin(self, rules: Iterable[Rule]) -> None:
        """Keeps the engines of these rules however many there are, and lets the others go."""
        self._pinned = set(rules)
        self._keep_unpinned(0)

    def finish(self, task: Task[T]) -> T:
        if self.between_slices:
            self.between_slices(0)  # a loop of short tasks never gets to a second slice
        try:
            return finish(task, self.between_slices)
        except MemoryError:
            self.release()
            raise

    def release(self) -> None:
        for engine in self._all():
            engine.release()

    def _keep_unpinned(self, count: int) -> None:
        newest_first = [rule for rule in reversed(self._engines) if rule not in self._pinned]
        for rule in newest_first[count:]:
            del self._engines[rule]
        for engine in self._all():
            earlier, engine.budget = engine.budget, self.budget // len(self._engines)
            if engine.budget < min(earlier, engine.stats.bytes_held):
                engine.release()  # an idle engine would never collect

    def _all(self) -> list[Engine]:
        return [engine for engines in self._engines.values() for engine in engines.values()]


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.pool = Pool()


_per_thread = _PerThread()


def thread_pool() -> Pool:
    """The pool behind `Pattern`. Each thread has its own, so engines need no locks."""
    return _per_thread.pool


def use_pool(pool: Pool) -> None:
    """Makes `Pattern` use this pool in the calling thread."""
    _per_thread.pool = pool
