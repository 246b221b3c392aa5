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

ENGINE_NAMES = ("hashlife", "sparse", "dense")
"""In order of preference."""

_SCOPES = {
    "hashlife": "HashLife does not run Larger than Life",
    "sparse": "The sparse engine runs only two-state rules that count the eight neighbours",
    "dense": "The dense engine runs only Larger than Life",
}
_MOST_UNPINNED_RULES = 3


def engine_name_for(rule: Rule, preferred: str | None = None) -> str:
    """The preferred engine if it runs the whole rule, or else the best one that does."""
    names = (preferred, *ENGINE_NAMES) if preferred and not rule.is_marked else ENGINE_NAMES
    return next(name for name in names if _can_run(name, rule))


def _can_run(name: str, rule: Rule) -> bool:
    """Perhaps without its marks."""
    return _kind(name).supports(rule.on(None))


def why_it_gives_way(name: str, rule: Rule) -> str | None:
    """A notice, if that engine cannot run the rule. The first one is nobody's special choice."""
    if name == ENGINE_NAMES[0] or engine_name_for(rule, name) == name:
        return None
    cause = f"The {name} engine keeps no marks" if _can_run(name, rule) else _SCOPES[name]
    return f"{cause}, so another engine runs this one."


def _kind(name: str) -> type[Engine]:
    if name == "dense":
        from pylife.engines.dense.engine import Dense

        return Dense
    return HashLife if name == "hashlife" else Sparse


def _check_choice(rule: Rule, name: str) -> None:
    if name not in ENGINE_NAMES:
        choices = " or ".join(each for each in ENGINE_NAMES if _can_run(each, rule))
        raise PatternError(f'There is no engine "{name}". Choose {choices}.')
    if not _can_run(name, rule):
        best = engine_name_for(rule)
        raise PatternError(f'{_SCOPES[name]}. For {rule}, use the engine "{best}".')


def _new_engine(rule: Rule, name: str, budget: int, is_metered: bool = False) -> Engine:
    """What only grids and long ranges need is imported when one is met."""
    if rule.grid:
        from pylife.engines.bounded import Bounded

        inner = _new_engine(rule.on(None), name, budget, is_metered)
        return Bounded(rule, budget, inner, is_metered)
    if name == "dense":
        from pylife.engines.dense.engine import Dense

        return Dense(rule, budget, is_metered)
    if name == "sparse":
        return Sparse(rule, budget)
    return hashlife_for(rule, budget, MeteredHashLife if is_metered else HashLife)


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
            name = engine_name_for(rule)
        else:
            _check_choice(rule, name)
        engines = self._engines[rule] = self._engines.pop(rule, {})
        if name not in engines:
            engines[name] = _new_engine(rule, name, self.budget)
            self._keep_unpinned(_MOST_UNPINNED_RULES)
        self._share_budget()  # which may have been changed
        return engines[name]

    def metered_engine(self, rule: Rule) -> Engine:
        """A new engine whose `stats.work`, at each yield, depends only on what it was asked."""
        if self.bytes_held > self.budget // 2:
            self.release()
        return _new_engine(rule, engine_name_for(rule), self.budget // 2, is_metered=True)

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
        self._share_budget()

    def _share_budget(self) -> None:
        share = self.budget // max(len(self._engines), 1)
        for engine in self._all():
            earlier, engine.budget = engine.budget, share
            if share < earlier and share < engine.stats.bytes_held:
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
