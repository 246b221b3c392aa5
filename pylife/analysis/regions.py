"""Boxes, and trees cut apart along wide gaps without listing their cells."""

from collections.abc import Iterable, Iterator, Set
from functools import cache, reduce
from operator import or_

from pylife.tree import EMPTY_TREE, Box, Cell, Tree
from pylife.tree.node import EMPTY, LEAF_LEVEL, Square, is_empty, join

_MOST_SQUARES = 1024


def box_of(tree: Tree) -> Box:
    """The bounds, with an empty box for an empty tree."""
    return tree.bounds or Box(0, 0, 0, 0)


def extent(tree: Tree) -> int:
    """The longer side of the bounds."""
    return max(box_of(tree)[2:])


def grown(box: Box, margin: int) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def moved(box: Box, dx: int, dy: int) -> Box:
    return box._replace(x=box.x + dx, y=box.y + dy)


def spanning(a: Box, b: Box) -> Box:
    """The smallest box that holds both."""
    x, y = min(a.x, b.x), min(a.y, b.y)
    right, bottom = max(a.x + a.width, b.x + b.width), max(a.y + a.height, b.y + b.height)
    return Box(x, y, right - x, bottom - y)


def overlap(a: Box, b: Box) -> bool:
    return -b.width < b.x - a.x < a.width and -b.height < b.y - a.y < a.height


def union(trees: Iterable[Tree]) -> Tree:
    return reduce(or_, trees, EMPTY_TREE)


def near_origin(tree: Tree) -> Tree:
    """The same shape in a shallow tree. It moves by whole squares, which costs next to nothing."""
    box = box_of(tree)
    side = 1 << max(extent(tree).bit_length(), LEAF_LEVEL)
    if tree.reach <= 4 * side:
        return tree
    return tree.shifted(-(box.x // side) * side, -(box.y // side) * side)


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
            for i, quarter in enumerate(square.quad)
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
