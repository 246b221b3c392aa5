"""What every engine can do."""

from typing import NamedTuple, Protocol

from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import Cells, Tree


class Stats(NamedTuple):
    work: int
    """How much it has computed so far, in units of its own. The clock has no part in it."""
    bytes_held: int
    collections: int = 0
    """How often its caches have outgrown the budget."""


class Engine(Protocol):
    """Runs one rule. An engine holds caches but no pattern, so any number of tasks can share it."""

    budget: int
    """The bytes that it may use. It can be changed at any time."""

    @staticmethod
    def supports(rule: Rule) -> bool: ...

    @property
    def stats(self) -> Stats: ...

    def check_fits(self, cells: Cells) -> None:
        """Raises the PatternError that `advance` would, for a pattern that is too large for it."""

    def advance(self, cells: Cells, generation: int, count: int) -> Task[Cells]:
        """The cells `count` generations after `generation`. Yields the generation reached."""

    def release(self) -> None:
        """Frees the caches at once. The engine can still be used."""


def advance_tree(engine: Engine, tree: Tree, generation: int, count: int) -> Task[Tree]:
    """`Engine.advance` for a rule with two states."""
    return (yield from engine.advance(Cells(tree), generation, count)).occupied
