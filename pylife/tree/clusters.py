"""Trees cut apart along wide gaps, without listing their cells."""

from collections.abc import Iterator, Set
from functools import cache

from pylife.core.box import Cell
from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    Square,
    as_node,
    is_empty,
    join,
)
from pylife.tree.tree import Tree

_MOST_SQUARES = 1024


def clusters(tree: Tree, level: int = LEAF_LEVEL) -> Iterator[Tree]:
    """The tree in pieces that are at least 2^`level` cells apart, the widest first.

    A tree with very many squares of that level is cut only along wider gaps.
    """
    top = max(tree.level, level + 1)
    squares: dict[Cell, Square] = {(0, 0): tree.root_at(top)}
    depth = 0
    while top - depth > level and len(squares) <= _MOST_SQUARES:
        squares = {
            (2 * x + i % 2, 2 * y + i // 2): quarter
            for (x, y), square in squares.items()
            for i, quarter in enumerate(as_node(square).quad)
            if not is_empty(quarter)
        }
        depth += 1
    groups = sorted(connected(squares.keys(), 1), key=len, reverse=True)
    if len(groups) == 1:
        yield tree
        return
    for places in groups:
        yield _assembled({place: squares[place] for place in places}, top - depth, top)


def _assembled(squares: dict[Cell, Square], level: int, top: int) -> Tree:
    for below in range(level, top):
        at, gap = squares.get, EMPTY[below]
        squares = {
            (x >> 1, y >> 1): join(
                at((x, y), gap), at((x + 1, y), gap), at((x, y + 1), gap), at((x + 1, y + 1), gap)
            )
            for x, y in {(x & ~1, y & ~1) for x, y in squares}
        }
    return Tree(squares[0, 0], top)


def connected(places: Set[Cell], reach: int) -> Iterator[list[Cell]]:
    """The groups of places that are linked by steps of up to `reach` in x and y."""
    left = set(places)
    for first in places:
        if first in left:
            left.remove(first)
            group = [first]
            for x, y in group:
                near = left.intersection([(x + dx, y + dy) for dx, dy in around(reach)])
                left -= near
                group += near
            yield group


@cache
def around(reach: int) -> list[Cell]:
    """The steps to all other places within `reach`."""
    steps = range(-reach, reach + 1)
    return [(dx, dy) for dy in steps for dx in steps if dx or dy]
