"""Helpers for a tree's bounds."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from pylife.tree import EMPTY_TREE, LEAF_LEVEL, Box, Tree


def box_of(tree: Tree) -> Box:
    """The bounds, with an empty box for an empty tree."""
    return tree.bounds or Box(0, 0, 0, 0)


def extent(tree: Tree) -> int:
    """The longer side of the bounds."""
    return max(box_of(tree)[2:])


def union(trees: Iterable[Tree]) -> Tree:
    return reduce(or_, trees, EMPTY_TREE)


def near_origin(tree: Tree) -> Tree:
    """The same shape near (0, 0). The shift is a multiple of its size, so its nodes are reused."""
    box = box_of(tree)
    side = 1 << max(extent(tree).bit_length(), LEAF_LEVEL)
    if tree.reach <= 4 * side:
        return tree
    return tree.shifted(-(box.x // side) * side, -(box.y // side) * side)
