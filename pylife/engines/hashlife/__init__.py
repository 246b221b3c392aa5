"""Bill Gosper's HashLife: slow in chaos, and almost free once a pattern is regular.

A `driver` runs jumps on a `store`, which holds the squares and their results. There are two:
`python_store` with its recursion in `leaps`, and `wasm_store` with the same recursion in `module`.
Read `leaps` first.
"""

from pylife.engines.hashlife.driver import HashLife, MeteredHashLife
from pylife.engines.protocol import Engine
from pylife.rules import Rule

__all__ = ["HashLife", "MeteredHashLife", "hashlife_for"]


def hashlife_for(rule: Rule, budget: int, driver: type[HashLife] = HashLife) -> Engine:
    """In History and Super, it keeps the trail to its limit."""
    if not rule.is_marked:
        return driver(rule, budget)
    from pylife.engines.hashlife.trails import MarkedHashLife

    return MarkedHashLife(rule, budget, driver)
