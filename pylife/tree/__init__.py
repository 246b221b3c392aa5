"""The cells of a pattern, as an immutable quadtree. Everything else is built on `Tree`."""

from pylife.tree.builder import TreeBuilder, tree_of
from pylife.tree.measure import Box, Cell
from pylife.tree.tree import EMPTY_TREE, TRANSFORMS, Tree

__all__ = ["EMPTY_TREE", "TRANSFORMS", "Box", "Cell", "Tree", "TreeBuilder", "tree_of"]
