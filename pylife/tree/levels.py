"""Trees as plain lists, level by level, for storing. Squares that they share are listed once."""

from collections.abc import Sequence
from typing import NamedTuple

from pylife.core.tasks import Task
from pylife.tree.node import (
    LEAF_LEVEL,
    Square,
    as_leaf,
    as_node,
    join,
)
from pylife.tree.tree import Tree

_NODES_PER_SLICE = 2048


class Levels(NamedTuple):
    nodes: list[list[int]]
    """For each level from the roots down, its nodes' quarters as places in the level below."""
    leaves: Sequence[bytes]


def levels_of(trees: Sequence[Tree]) -> Task[Levels]:
    level = max(tree.level for tree in trees)
    squares: list[Square] = [tree.root_at(level) for tree in trees]
    nodes = []
    for _ in range(level - LEAF_LEVEL):
        places: dict[Square, int] = {}
        quarters = []
        for count, node in enumerate(squares, 1):
            quarters += [places.setdefault(quarter, len(places)) for quarter in as_node(node).quad]
            if not count % _NODES_PER_SLICE:
                yield 0
        squares = list(places)
        nodes.append(quarters)
    return Levels(nodes, list(map(as_leaf, squares)))


def trees_of(levels: Levels) -> list[Tree]:
    """The reverse of `levels_of`."""
    squares: Sequence[Square] = levels.leaves
    for places in reversed(levels.nodes):
        quarters = [squares[place] for place in places]
        squares = [join(*quarters[at : at + 4]) for at in range(0, len(quarters), 4)]
    return [Tree(root, LEAF_LEVEL + len(levels.nodes)) for root in squares]
