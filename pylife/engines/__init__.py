"""The engines, which carry a tree of cells through time."""

from typing import Protocol

from pylife.engines.hashlife import HashLife
from pylife.engines.sparse import Sparse
from pylife.errors import PatternError
from pylife.limits import DEFAULT_BUDGET
from pylife.rule import Rule
from pylife.tasks import Task
from pylife.tree import Tree

__all__ = ["ENGINES", "Engine", "HashLife", "Sparse", "new_engine"]


class Engine(Protocol):
    """Runs one rule. An engine holds caches but no pattern, so any number of tasks can share it."""

    rule: Rule
    budget: int
    """The bytes that it may use. It can be changed at any time."""

    def advance(self, tree: Tree, generations: int) -> Task[Tree]:
        """The cells that many generations later."""


ENGINES = {"hashlife": HashLife, "sparse": Sparse}


def new_engine(name: str, rule: Rule, budget: int = DEFAULT_BUDGET) -> Engine:
    if name not in ENGINES:
        raise PatternError(f'There is no engine "{name}". Choose {" or ".join(ENGINES)}.')
    engine: Engine = ENGINES[name](rule, budget)
    return engine
