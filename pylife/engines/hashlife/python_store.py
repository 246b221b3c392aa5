"""The store whose squares are a tree's own Python objects: the reference, and the fallback."""

import gc
import weakref
from typing import Any

from pylife.core.tasks import Task
from pylife.engines.hashlife.leaps import Cache
from pylife.engines.hashlife.store import SHARE_FOR_COPIES, Root
from pylife.engines.kernels import Logic
from pylife.engines.kernels.integers import IntegerKernel
from pylife.tree import LEAF_LEVEL, Cells
from pylife.tree.node import NODE_COST, Node, Quad, Square, as_node, padded
from pylife.tree.stacked import Stacker

_NODES_PER_LOAD = 2048
_ENTRIES_PER_YIELD = 256


class _LoadedEnough(Exception):
    pass


class PythonStore:
    leaf_level = LEAF_LEVEL
    fuel_per_call = 128

    def __init__(self, logic: Logic, budget: int) -> None:
        self.budget = budget
        self.least_step = 1 << self.leaf_level - 1
        self.work = 0
        self.kernel = IntegerKernel(logic, self.leaf_level)
        self.cache = self.new_cache()
        self._caches = [self.cache]
        """The last is in use, and any others are being freed."""
        weakref.finalize(self, _break_cycles, self._caches).atexit = False
        self._pattern_bytes: int | None = 0
        self._question: tuple[Root[Node], int, Quad] | None = None
        """The last root as padded to a level, for when its leap is resumed."""
        self.forget_copies()

    def new_cache(self) -> Cache:
        return Cache(self.kernel, self.leaf_level)

    @property
    def results(self) -> int:
        return self.cache.results

    @property
    def bytes_held(self) -> int:
        return self.cache.cost + self._copied_bytes

    @property
    def is_full(self) -> bool:
        allowed = self.budget * (1 - SHARE_FOR_COPIES)
        return self.cache.cost > max(allowed, 2 * (self._pattern_bytes or 0))

    def has_too_many_copies(self, budget: int) -> bool:
        return self._copied_bytes > budget * SHARE_FOR_COPIES

    @property
    def _copied_bytes(self) -> int:
        return len(self._own_copies) * NODE_COST + self._stacker.cost

    def load(self, cells: Cells) -> Root[Node] | None:
        if (tree := self._stacker.stacked(cells)) is None:
            return None
        try:
            root = self.own(tree.root, self._own_copies, len(self._own_copies) + _NODES_PER_LOAD)
        except _LoadedEnough:
            return None
        if self._pattern_bytes is None:
            self._pattern_bytes = self.cache.cost
        return Root(as_node(root), tree.level)

    def leap(
        self, root: Root[Node], level: int, generations: int, turn: int, work_limit: int
    ) -> Root[Node]:
        cache = self.cache
        if not self._question or self._question[:2] != (root, level):
            self._question = root, level, self.question(root, level).quad
        quad, leap = self._question[2], cache.leap(level, generations, turn)
        cache.fuel = work_limit - self.work
        was_collecting = gc.isenabled()
        if was_collecting:
            gc.disable()  # squares form no cycles, so searching them for some is time lost
        try:
            future = leap.known.get(quad) or leap.compute(quad)
        finally:
            self.work = work_limit - cache.fuel
            if was_collecting:
                gc.enable()
        return Root(as_node(future), level - 1)

    def cells(self, root: Root[Node]) -> Cells | None:
        return self._stacker.unstacked(*root)

    def forget_copies(self) -> None:
        self._own_copies: dict[Node, Node] = {}
        self._stacker = Stacker(self.kernel.planes)
        self._question = None

    def collect(self, keep_bytes: int) -> Task[None]:
        old, self.cache = self.cache, self.new_cache()
        self._caches.append(self.cache)
        self._pattern_bytes = None
        self.forget_copies()
        if keep_bytes:
            yield from self._keep_newest(old, keep_bytes)
        yield from self._free_discarded()

    def question(self, root: Root[Node], level: int) -> Node:
        """The root padded to a level, as one of the cache's own squares."""
        return as_node(self.own(padded(root.square, root.level, level), {}))

    def own(self, square: Square, seen: dict[Node, Node], most_seen: int | None = None) -> Square:
        """The cache's own copy of a square. The parts of its own squares are its own already."""
        if isinstance(square, bytes):
            return self.cache.leaves.setdefault(square, square)
        quad = nw, ne, sw, se = square.quad
        if known := self.cache.nodes.get(quad) or seen.get(square):
            return known
        if most_seen and len(seen) >= most_seen:
            raise _LoadedEnough
        parts = (
            self.own(nw, seen, most_seen),
            self.own(ne, seen, most_seen),
            self.own(sw, seen, most_seen),
            self.own(se, seen, most_seen),
        )
        node = square if parts == quad else Node(parts)
        node = seen[square] = self.cache.nodes.setdefault(node.quad, node)
        return node

    def _keep_newest(self, old: Cache, keep_bytes: int) -> Task[None]:
        """Moves results over, from the lowest level up, in rounds that each take the same share
        of every leap. A result brings the squares that it mentions with it."""
        leaps = [
            (size, leap.known, len(leap.known) // _ENTRIES_PER_YIELD + 1)
            for size, leap in sorted(old.leaps.items())
        ]
        while leaps := [leap for leap in leaps if leap[1]]:
            for size, known, share in leaps:
                for count in range(min(share, len(known))):
                    if not known or self.cache.cost > keep_bytes:
                        return
                    quad, result = known.popitem()
                    seen: dict[Node, Node] = {}
                    nw, ne, sw, se, result = (self.own(part, seen) for part in (*quad, result))
                    self.cache.leap(*size).known[nw, ne, sw, se] = result
                    self.cache.results += 1
                    if not count % 16:
                        yield 0

    def _free_discarded(self) -> Task[None]:
        """Empties old caches bit by bit, because freeing one all at once would be a long pause."""
        while (old := self._caches[0]) is not self.cache:
            tables: list[dict[Any, Any]] = [leap.known for leap in old.leaps.values()]
            for table in (*tables, old.nodes, old.leaves):
                while table:
                    for _ in range(min(_ENTRIES_PER_YIELD, len(table))):
                        table.popitem()
                    yield 0
            old.leaps.clear()
            self._caches[:] = [cache for cache in self._caches if cache is not old]


def _break_cycles(caches: list[Cache]) -> None:
    """Leaps point back at their cache, so they would otherwise wait for the cycle collector."""
    for cache in caches:
        cache.leaps.clear()
