"""All the planes of some cells in one tree, which is how HashLife runs them.

A stacked leaf is the planes' leaves one after the other, without any empty ones at the end. So a
square in which only states 0 and 1 occur is an ordinary square, and the empty squares are the same.
"""

from typing import TypeAlias

from pylife.tree.cells import Cells
from pylife.tree.node import (
    EMPTY,
    EMPTY_NODES,
    LEAF_BYTES,
    LEAF_COST,
    LEAF_LEVEL,
    NODE_COST,
    Node,
    Quad,
    Square,
    as_leaf,
    as_node,
    join,
)
from pylife.tree.tree import Tree

Planes: TypeAlias = tuple[Square, ...]

_BYTES_PER_CALL = 1 << 19
_ENTRY_COST = 200


class _DoneEnough(Exception):
    pass


def stacked_leaf(planes: bytes) -> bytes:
    """From the leaves of all the planes, one after the other."""
    end = len(planes)
    while end > LEAF_BYTES and planes.endswith(as_leaf(EMPTY[LEAF_LEVEL]), 0, end):
        end -= LEAF_BYTES
    return planes[:end]


class Stacker:
    """Converts both ways, and each square only once. Where a call gives None, it has done a part,
    and is to be repeated. With one plane there is nothing to do."""

    def __init__(self, planes: int) -> None:
        self.cost = 0
        """The bytes that it holds on to, nearly."""
        self._count = planes
        self._most_cost = 0
        self._trees: dict[Planes, Tree] = {}
        self._stacks: dict[Planes, Square] = {}
        self._planes: dict[Square, Planes] = {}
        self._nodes: dict[Quad, Node] = dict(EMPTY_NODES) if planes > 1 else {}

    def stacked(self, cells: Cells) -> Tree | None:
        if len(cells.planes) == 1:
            return cells.planes[0]
        if _roots(cells) not in self._trees:
            level = max(plane.level for plane in cells.planes)
            roots = [plane.root_at(level) for plane in cells.planes]
            self._most_cost = self.cost + _BYTES_PER_CALL
            try:
                root = self._stack((*roots, *[EMPTY[level]] * (self._count - len(roots))))
            except _DoneEnough:
                return None
            self._trees[_roots(cells)] = Tree(root, level)
        return self._trees[_roots(cells)]

    def unstacked(self, root: Node, level: int) -> Cells | None:
        if self._count == 1:
            return Cells(Tree(root, level))
        self._most_cost = self.cost + _BYTES_PER_CALL
        try:
            cells = Cells(*(Tree(plane, level) for plane in self._unstack(root)))
        except _DoneEnough:
            return None
        self._trees[_roots(cells)] = Tree(root, level)
        self.cost += _ENTRY_COST + self._count * NODE_COST
        return cells

    def _stack(self, planes: Planes) -> Square:
        if known := self._stacks.get(planes):
            return known
        if isinstance(planes[0], bytes):
            return self._noted(stacked_leaf(b"".join(map(as_leaf, planes))), planes)
        if self.cost > self._most_cost:
            raise _DoneEnough
        nw, ne, sw, se = zip(*[as_node(plane).quad for plane in planes], strict=True)
        node = join(self._stack(nw), self._stack(ne), self._stack(sw), self._stack(se))
        return self._noted(node, planes)

    def _unstack(self, square: Square) -> Planes:
        if known := self._planes.get(square):
            return known
        planes: Planes
        if isinstance(square, bytes):
            starts = range(0, self._count * LEAF_BYTES, LEAF_BYTES)
            planes = tuple([square[at : at + LEAF_BYTES] or EMPTY[LEAF_LEVEL] for at in starts])
        elif self.cost > self._most_cost:
            raise _DoneEnough
        else:
            nw, ne = self._unstack(square.nw), self._unstack(square.ne)
            sw, se = self._unstack(square.sw), self._unstack(square.se)
            planes = tuple(map(self._node, zip(nw, ne, sw, se, strict=True)))
        self._noted(square, planes)
        return planes

    def _node(self, quad: Quad) -> Node:
        """Stacks that differ often have a plane in common, which then stays one square."""
        return self._nodes.get(quad) or self._nodes.setdefault(quad, Node(quad))

    def _noted(self, square: Square, planes: Planes) -> Square:
        self._stacks[planes], self._planes[square] = square, planes
        self.cost += _ENTRY_COST + self._count * (LEAF_COST if type(square) is bytes else NODE_COST)
        return square


def _roots(cells: Cells) -> Planes:
    return tuple([plane.root for plane in cells.planes])
