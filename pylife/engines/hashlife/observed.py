"""The Python store with leaves of any size and caches that count, for the page "How it works".

These are subclasses, so the engine that runs patterns never pays for being watched.
"""

from dataclasses import dataclass
from typing import NamedTuple, cast

from pylife.core.limits import DEFAULT_BUDGET
from pylife.engines.hashlife.driver import HashLife
from pylife.engines.hashlife.leaps import Cache, Results, TreeLeap
from pylife.engines.hashlife.python_store import PythonStore
from pylife.engines.hashlife.store import Root
from pylife.engines.kernels import Logic
from pylife.rules import Rule
from pylife.tree import LEAF_LEVEL, Cell, Cells, Tree
from pylife.tree.node import EMPTY_NODES, Node, Quad, Square, as_node
from pylife.tree.small_leaves import cells_of, merged, split

_ENDLESS_FUEL = 1 << 29


@dataclass
class Tally:
    hits: int = 0
    misses: int = 0


class _CountingResults(dict[Quad, Square]):
    """A miss counts when its answer is stored. That leaves out the leaps of no generations, which
    ask but never store, and the results that a collection moves, which nobody asked for."""

    def __init__(self, tally: Tally) -> None:
        self.hits: dict[Quad, int] = {}
        self.asked: list[tuple[Quad, bool]] | None = None
        self._tally = tally
        self._unanswered: Quad | None = None  # only one: a leap asks nothing of its own level

    def get(self, quad: Quad) -> Square | None:  # type: ignore[override]
        if self.asked is not None:
            self.asked.append((quad, quad in self))
        if quad not in self:
            self._unanswered = quad
            return None
        self._tally.hits += 1
        self.hits[quad] = self.hits.get(quad, 0) + 1
        return self[quad]

    def __setitem__(self, quad: Quad, result: Square) -> None:
        self._tally.misses += quad is self._unanswered
        super().__setitem__(quad, result)


class _CountingCache(Cache):
    tally: Tally

    def new_results(self) -> Results:
        return _CountingResults(self.tally)


class _SmallLeafStore(PythonStore):
    def __init__(self, logic: Logic, budget: int, leaf_level: int, tally: Tally | None) -> None:
        self.leaf_level, self._tally = leaf_level, tally
        if tally:  # resuming a leap would ask some questions twice
            self.fuel_per_call = _ENDLESS_FUEL
        super().__init__(logic, budget)

    def new_cache(self) -> Cache:
        if not self._tally:
            return super().new_cache()
        cache = _CountingCache(self.kernel, self.leaf_level)
        cache.tally = self._tally
        return cache

    def load(self, cells: Cells) -> Root[Node]:
        (tree,) = cells.planes
        return Root(tree.root, tree.level)

    def question(self, root: Root[Node], level: int) -> Node:
        whole = split(Tree(*root).root_at(level), level, self.leaf_level, {})
        return as_node(self.own(whole, {}))

    def cells(self, root: Root[Node]) -> Cells:
        if self.leaf_level == LEAF_LEVEL:
            return Cells(Tree(*root))
        return Cells(Tree(as_node(merged(root.square, root.level, {})), root.level))


class Question(NamedTuple):
    square: list[Cell]
    result: list[Cell]
    hit: bool


class ObservedHashLife(HashLife):
    """Its leaves are 2^`leaf_level` wide, from 2 to 64. It runs two states without B0, and
    with a `tally`, only short leaps."""

    def __init__(
        self,
        rule: Rule,
        budget: int = DEFAULT_BUDGET,
        *,
        leaf_level: int,
        tally: Tally | None = None,
    ) -> None:
        self._leaf_level, self._tally = leaf_level, tally
        super().__init__(rule, budget)

    def new_store(self) -> _SmallLeafStore:
        return _SmallLeafStore(self.logic, self.budget, self._leaf_level, self._tally)

    @property
    def store(self) -> _SmallLeafStore:
        return cast(_SmallLeafStore, super().store)

    @property
    def distinct_squares(self) -> int:
        return len(self.store.cache.leaves) + len(self.store.cache.nodes) - len(EMPTY_NODES)

    def hits_by_entry(self) -> list[int]:
        """How often each result in the caches has been used again."""
        tables = [leap.known for leap in self.store.cache.leaps.values()]
        counting = [table for table in tables if isinstance(table, _CountingResults)]
        return [table.hits.get(quad, 0) for table in counting for quad in table]

    def full_leap(self, tree: Tree, level: int) -> tuple[Question, list[Question]]:
        """The leap of the square of that level round the origin, and the 13 that it asks for."""
        cache, square = (
            self.store.cache,
            self.store.question(Root(tree.root, tree.level), tree.level),
        )
        cache.fuel = _ENDLESS_FUEL
        for outer in range(tree.level, level, -1):
            square = as_node(cache.leap(outer, 0).compute(square.quad))
        whole = cache.leap(level, 1 << level - 2)
        assert isinstance(whole, TreeLeap)
        known = whole.early.known  # the two halves of the time are equal, so they are one leap
        assert isinstance(known, _CountingResults)
        known.asked = []
        result = whole.compute(square.quad)
        return Question(cells_of(square, level), cells_of(result, level - 1), hit=False), [
            Question(cells_of(Node(quad), level - 1), cells_of(known[quad], level - 2), hit)
            for quad, hit in known.asked
        ]
