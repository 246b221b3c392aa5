"""Bill Gosper's HashLife: slow in chaos, and almost free once a pattern is regular.

`leaps` has the recursion. This module pads the root so that the pattern cannot outrun it, cuts the
work into slices, and keeps the caches within their budget.

A jump is tried in one piece. When its slice of time is over, it unwinds and is later asked for
again. When the caches fill up, it unwinds too; they are thinned, and it goes on in shorter steps.
"""

import gc
from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any

from pylife.core.limits import DEFAULT_BUDGET
from pylife.core.tasks import SLICE_SECONDS, Task, counted_from
from pylife.engines.kernel import Kernel, best_kernel
from pylife.engines.leaps import Cache, Interrupted, Results
from pylife.engines.protocol import Stats
from pylife.rules import Rule
from pylife.tree import Tree
from pylife.tree.node import LEAF_BYTES, LEAF_LEVEL, Node, Quad, Square
from pylife.tree.small_leaves import merged, split
from pylife.tree.tree import level_to_hold

_SHARE_KEPT = 1 / 4
"""How much of the budget a thinning leaves filled."""

_ENTRIES_PER_CHECK = 256


class HashLife:
    def __init__(
        self,
        rule: Rule,
        budget: int = DEFAULT_BUDGET,
        *,
        leaf_level: int = LEAF_LEVEL,
        kernel: Kernel | None = None,
        new_results: Callable[[], Results] = dict,
    ) -> None:
        """Leaves are 2^`leaf_level` wide, from 2 to 64. To watch the caches at work, pass a kind
        of dict with a `get` that counts as `new_results`."""
        self.rule = rule
        self.budget = budget
        self.collections = 0
        self.pauses_in_leaps = True
        """Resuming a leap asks some questions again, so exact counts need this off."""
        self._cache_design = kernel or best_kernel(rule, leaf_level), leaf_level, new_results
        self.cache = Cache(*self._cache_design)
        self._cost_of_pattern = 0
        self._discarded: list[Cache] = []

    def __del__(self) -> None:
        # Leaps point back at their cache, so they would otherwise wait for the cycle collector.
        for cache in (self.cache, *self._discarded):
            cache.leaps.clear()

    @staticmethod
    def supports(rule: Rule) -> bool:
        return 0 not in rule.birth

    @property
    def stats(self) -> Stats:
        return Stats(self.cache.results, self.cache.cost, self.collections)

    def check_fits(self, cells: Tree) -> None:
        """Any tree fits, since the engine shares its squares."""

    def advance(self, cells: Tree, generation: int, count: int) -> Task[Tree]:
        return counted_from(generation, self._advance(cells, count))

    def _advance(self, tree: Tree, generations: int) -> Task[Tree]:
        done = furthest = 0
        step = generations
        # One kernel call's worth needs no more memory than a single generation, so it may overrun.
        least_step = 1 << self.cache.leaf_level - 1
        collections = self.collections
        deadline = perf_counter() + SLICE_SECONDS
        while tree and done < generations:
            step = min(step, generations - done)
            tree = self._adopted(tree)
            try:
                tree = self._leap(tree, step, may_overrun=step <= least_step)
                done += step
                if collections == self.collections:
                    step *= 2
                collections = self.collections
                if self._is_full():
                    yield from self._thin(tree, max(furthest, done))
            except Interrupted as interruption:
                furthest = max(furthest, done + interruption.reached)
                if step > least_step and self._is_full():
                    yield from self._thin(tree, furthest)
                    shorter = min(step // 2, interruption.reached)
                    step = 1 << max(shorter, least_step).bit_length() - 1
            if done < generations and perf_counter() > deadline:
                yield max(furthest, done)
                deadline = perf_counter() + SLICE_SECONDS
        return tree

    def release(self) -> None:
        """Frees the caches at once, for when memory has run out."""
        for cache in (self.cache, *self._discarded):
            for leap in cache.leaps.values():
                leap.known.clear()
            cache.leaps.clear()
        self._discarded = []
        self.cache = Cache(*self._cache_design)

    def _leap(self, tree: Tree, generations: int, may_overrun: bool) -> Tree:
        level = level_to_hold(tree.reach + generations)
        cache = self.cache
        if not cache.asked or cache.asked[:2] != (tree.root, level):
            cache.asked = tree.root, level, self._interned(tree, level + 1).quad
        quad = cache.asked[2]
        leap = cache.leap(level + 1, generations)
        deadline = perf_counter() + SLICE_SECONDS if self.pauses_in_leaps else inf
        cache.should_stop = lambda: (
            perf_counter() > deadline or (not may_overrun and self._is_full())
        )
        collecting = gc.isenabled()
        gc.disable()  # squares form no cycles, so searching them for some is time lost
        try:
            future = leap.known.get(quad) or leap.compute(quad)
        finally:
            cache.should_stop = bool
            if collecting:
                gc.enable()
        return Tree(future if cache.leaf_level == LEAF_LEVEL else merged(future, level, {}), level)

    def _adopted(self, tree: Tree) -> Tree:
        """The same cells in the cache's own squares, or else every slice would look them all up."""
        if self.cache.leaf_level != LEAF_LEVEL:
            return tree
        root = self._interned(tree, tree.level)
        return tree if root is tree.root else Tree(root, tree.level)

    def _interned(self, tree: Tree, level: int) -> Node:
        root = tree.root_at(level)
        if self.cache.leaf_level != LEAF_LEVEL:
            root = split(root, level, self.cache.leaf_level, {})
        node: Node = self.cache.interned(root, {})
        return node

    def _is_full(self) -> bool:
        # A pattern that fills the budget by itself still needs room to work in.
        return self.cache.cost > max(self.budget, 2 * self._cost_of_pattern)

    def _thin(self, tree: Tree, progress: int) -> Task[None]:
        """Starts a new cache with the pattern and the newest results, and frees the old one."""
        old, self.cache = self.cache, Cache(*self._cache_design)
        self._discarded.append(old)
        self.collections += 1
        self._interned(tree, tree.level)
        self._cost_of_pattern = self.cache.cost
        deadline = perf_counter() + SLICE_SECONDS
        for stage in (self._keep_newest(old, self.cache), self._free_discarded()):
            for _ in stage:
                if perf_counter() > deadline:
                    yield progress
                    deadline = perf_counter() + SLICE_SECONDS

    def _keep_newest(self, old: Cache, new: Cache) -> Task[None]:
        """Moves results over, from the lowest level up, in rounds that each take the same share
        of every leap. A result brings the squares that it mentions with it."""
        leaps = [
            (size, leap.known, len(leap.known) // _ENTRIES_PER_CHECK + 1)
            for size, leap in sorted(old.leaps.items())
        ]
        intern = new.interned
        while leaps := [leap for leap in leaps if leap[1]]:
            for size, known, share in leaps:
                for count in range(min(share, len(known))):
                    if not known or new.cost > self.budget * _SHARE_KEPT:
                        return
                    (nw, ne, sw, se), result = known.popitem()
                    seen: dict[Node, Node] = {}
                    quad = intern(nw, seen), intern(ne, seen), intern(sw, seen), intern(se, seen)
                    new.leap(*size).known[quad] = intern(result, seen)
                    new.results += 1
                    if not count % 16:
                        yield 0

    def _free_discarded(self) -> Task[None]:
        """Empties old caches bit by bit, because freeing one all at once would be a long pause."""
        while self._discarded:
            old = self._discarded[-1]
            tables: list[dict[Any, Any]] = [leap.known for leap in old.leaps.values()]
            for table in (*tables, old.nodes, old.leaves):
                while table:
                    for _ in range(min(_ENTRIES_PER_CHECK, len(table))):
                        table.popitem()
                    yield 0
            old.leaps.clear()
            self._discarded = [cache for cache in self._discarded if cache is not old]


_GENERATIONS_PER_WORK = 4


class _Meter:
    work = 0

    def kernel(self, kernel: Kernel) -> Kernel:
        def metered(quad: Quad, generations: int) -> bytes:
            leaf = kernel(quad, generations)
            # Crowded boards take the integer kernel about three times as long as sparse ones.
            crowded = leaf.count(0) < LEAF_BYTES // 2
            self.work += generations // _GENERATIONS_PER_WORK * (3 if crowded else 1)
            return leaf

        return metered

    def results(self) -> Results:
        return _MeteredResults(self)


class _MeteredResults(dict[Quad, Square]):
    __slots__ = ("_meter",)

    def __init__(self, meter: _Meter) -> None:
        self._meter = meter

    def __setitem__(self, quad: Quad, result: Square) -> None:
        self._meter.work += 1
        dict.__setitem__(self, quad, result)


class MeteredHashLife(HashLife):
    def __init__(self, rule: Rule, budget: int) -> None:
        self._meter = meter = _Meter()
        kernel = meter.kernel(best_kernel(rule, LEAF_LEVEL))
        super().__init__(rule, budget, kernel=kernel, new_results=meter.results)

    @property
    def stats(self) -> Stats:
        return super().stats._replace(work=self._meter.work)
