"""HashLife with caches that count. The engine's own are plain dicts, so it never pays for this."""

from dataclasses import dataclass
from typing import NamedTuple

from pylife.core.limits import DEFAULT_BUDGET
from pylife.engines.hashlife import HashLife
from pylife.rules import LIFE
from pylife.tree.node import Quad, Square

TINY_LEAVES = 1


@dataclass
class Tally:
    hits: int = 0
    misses: int = 0


class CountingResults(dict[Quad, Square]):
    """A miss counts when its answer is stored. That leaves out the leaps of no generations, which
    ask but never store, and the results that a collection moves, which nobody asked for."""

    def __init__(self, tally: Tally) -> None:
        self.hits: dict[Quad, int] = {}
        self._tally = tally
        self._unanswered: Quad | None = None  # only one: a leap asks nothing of its own level

    def get(self, quad: Quad, default: Square = None) -> Square:
        if quad not in self:
            self._unanswered = quad
            return default
        self._tally.hits += 1
        self.hits[quad] = self.hits.get(quad, 0) + 1
        return self[quad]

    def __setitem__(self, quad: Quad, result: Square) -> None:
        self._tally.misses += quad is self._unanswered
        super().__setitem__(quad, result)


class Question(NamedTuple):
    quad: Quad
    was_hit: bool


class LoggingResults(dict[Quad, Square]):
    def __init__(self) -> None:
        self.questions: list[Question] = []

    def get(self, quad: Quad, default: Square = None) -> Square:
        self.questions.append(Question(quad, quad in self))
        return super().get(quad, default)


def counting_engine(tally: Tally, leaf_level: int, budget: int = DEFAULT_BUDGET) -> HashLife:
    """For short leaps only. It does not pause in them, since resuming would ask questions twice."""
    engine = HashLife(
        LIFE, budget, leaf_level=leaf_level, new_results=lambda: CountingResults(tally)
    )
    engine.pauses_in_leaps = False
    return engine


def hits_by_entry(engine: HashLife) -> list[int]:
    """How often each result in a counting engine's caches has been used again."""
    tables = [leap.known for leap in engine.cache.leaps.values()]
    counting = [table for table in tables if isinstance(table, CountingResults)]
    return [table.hits.get(quad, 0) for table in counting for quad in table]
