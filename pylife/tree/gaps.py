"""Closing up a tree's empty space for a while, so that far-flung cells have small coordinates."""

from collections.abc import Iterable

from pylife.core.box import Cell
from pylife.tree.builder import assembled
from pylife.tree.node import (
    LEAF_LEVEL,
    LEAF_SIDE,
    Square,
    as_leaf,
    as_node,
    is_empty,
)
from pylife.tree.tree import Tree


class ClosedUp:
    """A tree without the rows and columns of leaves that lie over `margin` cells from any life."""

    def __init__(self, tree: Tree, margin: int) -> None:
        leaves = _leaves(tree)
        self._columns = _within(margin, (x for x, _ in leaves))
        self._rows = _within(margin, (y for _, y in leaves))
        column, row = ({at: i for i, at in enumerate(kept)} for kept in (self._columns, self._rows))
        self.tree = assembled({(column[x], row[y]): leaf for (x, y), leaf in leaves.items()})

    def reopened(self, later: Tree) -> Tree:
        """Puts the gaps back into what `tree` has become, if that is still within the margin."""
        leaves = _leaves(later).items()
        return assembled({(self._columns[x], self._rows[y]): leaf for (x, y), leaf in leaves})


def _within(margin: int, used: Iterable[int]) -> list[int]:
    reach = margin // LEAF_SIDE + 1
    return sorted({at + step for at in set(used) for step in range(-reach, reach + 1)})


def _leaves(tree: Tree) -> dict[Cell, bytes]:
    """The leaves that are not empty, by column and row."""
    nw, ne, sw, se = tree.root.quad
    squares: dict[Cell, Square] = {(-1, -1): nw, (0, -1): ne, (-1, 0): sw, (0, 0): se}
    for _ in range(tree.level - 1 - LEAF_LEVEL):
        squares = {
            (2 * x + corner % 2, 2 * y + corner // 2): quarter
            for (x, y), square in squares.items()
            for corner, quarter in enumerate(as_node(square).quad)
            if not is_empty(quarter)
        }
    return {place: as_leaf(leaf) for place, leaf in squares.items() if not is_empty(leaf)}
