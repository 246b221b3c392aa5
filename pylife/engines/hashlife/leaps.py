"""HashLife's recursion, and the caches that make it fast.

A square of side 2^k fixes the future of its centre for up to 2^(k-2) generations. A `Leap` works
that future out, for one level and one number of generations, and remembers it. It is asked with a
`Quad`, the square's four quarters, so the overlapping squares on the way never have to be built:

    the 4×4 grandchildren        nine overlapping squares,     four overlapping squares,
    of the square                by the first part of the time   by the rest of it

        . . . .
        . . . .                       nw  n  ne                     NW NE
        . . . .          ->           w   c  e           ->         SW SE
        . . . .                       sw  s  se

Results are interned, so that equal squares are one object and a question is answered once. Speed
and the count of work rest on that, but the cells are right whatever the caches hold or have lost.
"""

from typing import TypeAlias

from pylife.engines.hashlife.store import GENERATIONS_PER_WORK_LOG2, OutOfFuel
from pylife.engines.kernels.integers import IntegerKernel
from pylife.tree.node import (
    EMPTY_NODES,
    LEAF_COST,
    LEAF_LEVEL,
    NODE_COST,
    Node,
    Quad,
    Square,
    as_leaves,
    as_nodes,
)

Results: TypeAlias = dict[Quad, Square]

RESULT_COST = 80
_LEAP_COST = 500


class Cache:
    """The interned squares and the leaps of one rule."""

    def __init__(self, kernel: IntegerKernel, leaf_level: int = LEAF_LEVEL) -> None:
        self.kernel = kernel
        self.leaf_level = leaf_level
        self.leaves: dict[bytes, bytes] = {}
        self.nodes: dict[Quad, Node] = dict(EMPTY_NODES)
        self.leaps: dict[tuple[int, int, int], Leap] = {}
        self.results = 0
        self.fuel = 0
        """The work that may yet be done before a leap is unwound."""

    @property
    def cost(self) -> int:
        """The bytes that the cache holds on to, nearly."""
        return (
            len(self.leaves) * LEAF_COST * self.kernel.planes
            + (len(self.nodes) - len(EMPTY_NODES)) * NODE_COST
            + len(self.leaps) * _LEAP_COST
            + self.results * RESULT_COST
        )

    def leap(self, level: int, generations: int, turn: int = 0) -> "Leap":
        """`turn` is the parity of the first generation, which matters in a B0 rule."""
        if (level, generations, turn) not in self.leaps:
            leap: Leap
            if level == self.leaf_level + 1:
                leap = KernelLeap(self, self.new_results(), generations, turn)
            elif generations == 0:
                leap = Centre(self, self.new_results(), 0)
            else:
                half = 1 << level - 3
                early = half if generations > half else 0
                late = self.leap(level - 1, generations - early, turn)
                leap = TreeLeap(self, self.new_results(), self.leap(level - 1, early, turn), late)
            self.leaps[level, generations, turn] = leap
        return self.leaps[level, generations, turn]

    def new_results(self) -> Results:
        return {}

    def node(self, quad: Quad) -> Node:
        """The cache's one node with these quarters, which are its own already."""
        return self.nodes.get(quad) or self.nodes.setdefault(quad, Node(quad))


class Leap:
    """The centres of the squares of one level, a fixed number of generations later."""

    def __init__(self, cache: Cache, known: Results, generations: int) -> None:
        self.cache = cache
        self.known = known
        self.generations = generations

    def compute(self, quad: Quad) -> Square:
        """A result that is not in `known` yet."""
        raise NotImplementedError


class KernelLeap(Leap):
    """Four leaves, which the kernel runs cell by cell."""

    def __init__(self, cache: Cache, known: Results, generations: int, turn: int) -> None:
        super().__init__(cache, known, generations)
        self.turn = turn

    def compute(self, quad: Quad) -> Square:
        cache = self.cache
        if self.generations:  # else it is only the centre, which is free
            if cache.fuel <= 0:
                raise OutOfFuel
            cache.fuel -= 1 + (self.generations >> GENERATIONS_PER_WORK_LOG2)
            cache.results += 1
        leaf = cache.kernel(as_leaves(quad), self.generations, self.turn)
        self.known[quad] = leaf = cache.leaves.setdefault(leaf, leaf)
        return leaf


class Centre(Leap):
    """No time passes, so the centre is just the four inner grandchildren."""

    def compute(self, quad: Quad) -> Square:
        nw, ne, sw, se = as_nodes(quad)
        return self.cache.node((nw.se, ne.sw, sw.ne, se.nw))


class TreeLeap(Leap):
    """Two leaps of the level below, one after the other."""

    def __init__(self, cache: Cache, known: Results, early: Leap, late: Leap) -> None:
        super().__init__(cache, known, early.generations + late.generations)
        self.early = early
        self.late = late

    def compute(self, quad: Quad) -> Square:
        cache = self.cache
        if cache.fuel <= 0:
            raise OutOfFuel
        # The hot loop, written out: most look-ups hit, and a call would cost more than they do.
        a, b, c, d = as_nodes(quad)
        known, compute = self.early.known.get, self.early.compute
        nw = known(part := a.quad) or compute(part)
        n = known(part := (a.ne, b.nw, a.se, b.sw)) or compute(part)
        ne = known(part := b.quad) or compute(part)
        w = known(part := (a.sw, a.se, c.nw, c.ne)) or compute(part)
        middle = known(part := (a.se, b.sw, c.ne, d.nw)) or compute(part)
        e = known(part := (b.sw, b.se, d.nw, d.ne)) or compute(part)
        sw = known(part := c.quad) or compute(part)
        s = known(part := (c.ne, d.nw, c.se, d.sw)) or compute(part)
        se = known(part := d.quad) or compute(part)

        known, compute = self.late.known.get, self.late.compute
        try:
            north_west = known(part := (nw, n, w, middle)) or compute(part)
            north_east = known(part := (n, ne, middle, e)) or compute(part)
            south_west = known(part := (w, middle, sw, s)) or compute(part)
            south_east = known(part := (middle, e, s, se)) or compute(part)
        except OutOfFuel as stop:
            stop.reached += self.early.generations
            raise

        cache.fuel -= 1
        cache.results += 1
        node = self.known[quad] = cache.node((north_west, north_east, south_west, south_east))
        return node
