"""Finding where a small arrangement of cells occurs in trees, and stamping one in many places."""

import operator
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from pylife.core.box import Box, Cell
from pylife.core.tasks import Task
from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    Quad,
    Square,
    as_leaves,
    as_nodes,
    is_empty,
    join,
)
from pylife.tree.tree import EMPTY_TREE, Tree

_STRIDE = 2 * LEAF_SIDE
"""Four leaves are searched as one integer, in which cell (x, y) is bit `_STRIDE` * y + x."""

_FIRST_LEAF = sum((1 << LEAF_SIDE) - 1 << _STRIDE * y for y in range(LEAF_SIDE))

_Test: TypeAlias = tuple[int, int, bool]
"""A layer, an offset in bits, and whether the cell there must be set."""

_Found: TypeAlias = dict[int, Square]
"""For each stencil that occurs in a square, by its index, the places where it does."""


class Stencil(NamedTuple):
    """Within `region`, each layer must have just these cells. Not all of them may be empty."""

    region: Tree
    layers: tuple[Tree, ...]

    def fits(self, layers: Sequence[Tree], place: Cell) -> bool:
        region = self.region.shifted(*place)
        pairs = zip(layers, self.layers, strict=True)
        return all(layer & region == wanted.shifted(*place) for layer, wanted in pairs)


def places_of(stencils: Sequence[Stencil], layers: Sequence[Tree]) -> Task[list[Tree]]:
    """For each stencil, the shifts that make it fit. Each distinct square is searched once."""
    windows, tests = list(map(_window, stencils)), []
    for stencil, window in zip(stencils, windows, strict=True):
        tests.append(_tests(stencil, window))
        yield 0
    search = _Search(tests)
    level = max(layer.level for layer in layers) + 1
    gap = EMPTY[level]
    found = yield from search.of(tuple((t.root_at(level), gap, gap, gap) for t in layers), level)
    places = []
    for index, (stencil, window) in enumerate(zip(stencils, windows, strict=True)):
        tree = Tree(found.get(index, gap), level).shifted(-window.x, -window.y)
        if stencil.region.cropped(window) != stencil.region:
            for x, y in tree:
                if not stencil.fits(layers, (x, y)):
                    tree -= Tree.filled(Box(x, y, 1, 1))
                yield 0
        places.append(tree)
        yield 0
    return places


def stamped(shape: Tree, places: Tree) -> Tree:
    """The shape, shifted by every one of the places."""
    few, many = sorted((shape, places), key=lambda tree: tree.population)
    return reduce(operator.or_, (many.shifted(*cell) for cell in few), EMPTY_TREE)


def widened(tree: Tree, margin: int) -> Tree:
    """The cells, and all within `margin` of one in x and y."""
    steps = range(-margin, margin + 1)
    rows = reduce(operator.or_, (tree.shifted(step, 0) for step in steps))
    return reduce(operator.or_, (rows.shifted(0, step) for step in steps))


def _window(stencil: Stencil) -> Box:
    """The part that is searched for: all of a stencil no larger than a leaf, else some of it."""
    box = stencil.region.bounds
    assert box
    if max(box.width, box.height) <= LEAF_SIDE:
        return box
    x, y = next(iter(next(filter(None, stencil.layers))))
    return Box(x - LEAF_SIDE // 2, y - 1, LEAF_SIDE, LEAF_SIDE)


def _tests(stencil: Stencil, window: Box) -> list[_Test]:
    """Those for live cells come first, since they rule out the most."""
    region = list(stencil.region.cropped(window))
    tests = [
        (index, (y - window.y) * _STRIDE + x - window.x, (x, y) in live)
        for index, live in enumerate(set(layer.cropped(window)) for layer in stencil.layers)
        for x, y in region
    ]
    return sorted(tests, key=lambda test: (test[0] > 0, not test[2]))


class _Search:
    def __init__(self, stencils: list[list[_Test]]) -> None:
        self._stencils = stencils
        self._known: dict[tuple[Quad, ...], _Found] = {}

    def of(self, quads: tuple[Quad, ...], level: int) -> Task[_Found]:
        """What starts in the first of four squares. It may reach into the other three."""
        if all(is_empty(square) for quad in quads for square in quad):
            return {}
        if quads not in self._known:
            if level == LEAF_LEVEL:
                self._known[quads] = self._in_leaves(list(map(_joined, quads)))
                yield 0
            else:
                parts = []
                for inner in zip(*map(_overlapping_quads, quads), strict=True):
                    parts.append((yield from self.of(inner, level - 1)))
                self._known[quads] = {
                    index: join(*(part.get(index, EMPTY[level - 1]) for part in parts))
                    for index in set().union(*parts)
                }
        return self._known[quads]

    def _in_leaves(self, layers: list[int]) -> _Found:
        found: _Found = {}
        passing: dict[_Test, int] = {}
        for index, tests in enumerate(self._stencils):
            places = _FIRST_LEAF
            for test in tests:
                if test not in passing:
                    layer, offset, is_set = test
                    live = layers[layer] >> offset & _FIRST_LEAF
                    passing[test] = live if is_set else live ^ _FIRST_LEAF
                places &= passing[test]
                if not places:
                    break
            else:
                rows = places.to_bytes(_STRIDE * LEAF_SIDE // 8, "little")
                found[index] = memoryview(rows).cast("Q")[::2].tobytes()
        return found


def _overlapping_quads(quad: Quad) -> Iterator[Quad]:
    """For each quarter of the first square: it, and those to its east, south and south-east."""
    a, b, c, d = as_nodes(quad)
    yield a.quad
    yield a.ne, b.nw, a.se, b.sw
    yield a.sw, a.se, c.nw, c.ne
    yield a.se, b.sw, c.ne, d.nw


def _joined(quad: Quad) -> int:
    nw, ne, sw, se = as_leaves(quad)
    rows = memoryview(bytearray(4 * len(nw))).cast("Q")
    rows[::2], rows[1::2] = memoryview(nw + sw).cast("Q"), memoryview(ne + se).cast("Q")
    return int.from_bytes(rows, "little")
