"""The engines behind `Pattern`. They are kept between calls, since their caches are their speed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pylife.engines import Engine, new_engine
from pylife.rule import Rule

_MOST_KEPT = 3
"""Each stays within its own budget."""

_idle: dict[tuple[str, Rule], Engine] = {}
_supplier: Callable[[str, Rule], Engine] | None = None


def use_engines(supplier: Callable[[str, Rule], Engine] | None) -> None:
    """Get engines from `supplier(name, rule)` from now on, or with None from here again."""
    global _supplier
    _supplier = supplier
    _idle.clear()


@contextmanager
def borrowed_engine(name: str, rule: Rule) -> Iterator[Engine]:
    """An engine that no other thread is using."""
    if _supplier:
        yield _supplier(name, rule)
        return
    engine = _idle.pop((name, rule), None) or new_engine(name, rule)
    yield engine  # one that was interrupted, or ran out of memory, is not kept
    _idle[name, rule] = engine
    for oldest in list(_idle)[:-_MOST_KEPT]:
        _idle.pop(oldest, None)
