"""A tree as a list of squares that refer to earlier ones by number, as macrocell files have it.

Numbers start at 1, and 0 is an empty square. The smallest squares are blocks of 8×8, given as one
byte a row, or of 2×2, given as four cells.
"""

from collections.abc import Iterable
from typing import TypeAlias

from pylife.tree.builder import TreeBuilder
from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    ROW_BYTES,
    Square,
    as_node,
    is_empty,
    join,
    to_leaf,
)
from pylife.tree.tree import EMPTY_TREE, Tree

BLOCK_LEVEL = 3

Numbered: TypeAlias = bytes | tuple[int, int, int, int, int]
"""A block, without its empty last rows; or a level and the numbers of four quarters."""


def tree_of_numbered(squares: Iterable[Numbered]) -> Tree:
    """The last square, centred on the origin."""
    builder = _Builder()
    for square in squares:
        if isinstance(square, bytes):
            builder.add_block(square)
        else:
            builder.add_node(*square)
    return builder.tree()


class _Builder:
    def __init__(self) -> None:
        self.levels = [0]
        """Of each square so far."""
        self._squares: dict[int, Square] = {}
        self._bits = {0: 0}
        """Squares smaller than a leaf, laid out like its top-left corner."""

    def add_block(self, rows: bytes) -> None:
        words = bytearray(len(rows) * ROW_BYTES)
        words[::ROW_BYTES] = rows
        self._bits[len(self.levels)] = int.from_bytes(words, "little")
        self.levels.append(BLOCK_LEVEL)

    def add_node(self, level: int, nw: int, ne: int, sw: int, se: int) -> None:
        """The quarters are earlier squares of the level below or, on level 1, cells: 0 or 1."""
        number = len(self.levels)
        self.levels.append(level)
        if level > LEAF_LEVEL:
            get, gap = self._squares.get, EMPTY[level - 1]
            self._squares[number] = join(get(nw, gap), get(ne, gap), get(sw, gap), get(se, gap))
            return
        if level > 1:
            small = self._bits
            nw, ne, sw, se = small[nw], small[ne], small[sw], small[se]
        half = 1 << level - 1
        bits = nw | ne << half | (sw | se << half) << half * LEAF_SIDE
        if level == LEAF_LEVEL:
            self._squares[number] = to_leaf(bits)
        else:
            self._bits[number] = bits

    def tree(self) -> Tree:
        number, level = len(self.levels) - 1, self.levels[-1]
        if not level:
            return EMPTY_TREE
        root = self._squares.get(number) or to_leaf(self._bits[number])
        if not isinstance(root, bytes):
            return Tree(as_node(root), level)
        builder, half = TreeBuilder(), 1 << level - 1
        for y, row in enumerate(memoryview(root).cast("Q"), -half):
            builder.add_row(-half, y, row)
        return builder.tree()


def numbered(tree: Tree) -> list[Numbered]:
    """The distinct squares that are not empty, each after its quarters, and the root last."""
    numbers: dict[Numbered, int] = {}
    _number(tree.root, tree.level, numbers, {})
    return list(numbers)


def interned(tree: Tree) -> Tree:
    """The same cells, with equal squares as one. Shifts and unions make copies of them."""
    return tree_of_numbered(numbered(tree))


def _number(
    square: Square, level: int, numbers: dict[Numbered, int], known: dict[Square, int]
) -> int:
    if is_empty(square):
        return 0
    if square not in known:
        if isinstance(square, bytes):
            known[square] = _number_in_leaf(square, 0, level, numbers)
        else:
            nw = _number(square.nw, level - 1, numbers, known)
            ne = _number(square.ne, level - 1, numbers, known)
            sw = _number(square.sw, level - 1, numbers, known)
            se = _number(square.se, level - 1, numbers, known)
            known[square] = numbers.setdefault((level, nw, ne, sw, se), len(numbers) + 1)
    return known[square]


def _number_in_leaf(leaf: bytes, start: int, level: int, numbers: dict[Numbered, int]) -> int:
    """The same for the part of a leaf whose top-left corner is in the byte at `start`."""
    if level == BLOCK_LEVEL:
        block = leaf[start : start + 8 * ROW_BYTES : ROW_BYTES].rstrip(b"\0")
        return numbers.setdefault(block, len(numbers) + 1) if block else 0
    across, down = (1 << level - 1) // 8, ROW_BYTES << level - 1
    nw = _number_in_leaf(leaf, start, level - 1, numbers)
    ne = _number_in_leaf(leaf, start + across, level - 1, numbers)
    sw = _number_in_leaf(leaf, start + down, level - 1, numbers)
    se = _number_in_leaf(leaf, start + down + across, level - 1, numbers)
    if not (nw or ne or sw or se):
        return 0
    return numbers.setdefault((level, nw, ne, sw, se), len(numbers) + 1)
