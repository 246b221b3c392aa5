"""The cells of a pattern, as an immutable quadtree. Everything else is built on `Tree`."""

from pylife.core.box import Box, Cell
from pylife.tree.builder import TreeBuilder, tree_of
from pylife.tree.cells import NO_CELLS, Cells
from pylife.tree.node import LEAF_BYTES, LEAF_LEVEL, LEAF_SIDE
from pylife.tree.tree import EMPTY_TREE, TRANSFORMS, Tree

__all__ = [
    "EMPTY_TREE",
    "LEAF_BYTES",
    "LEAF_LEVEL",
    "LEAF_SIDE",
    "NO_CELLS",
    "TRANSFORMS",
    "Box",
    "Cell",
    "Cells",
    "Tree",
    "TreeBuilder",
    "tree_of",
]
