"""Trees from cells or rows of bits, given in any order."""

from array import array
from collections.abc import Iterable, Iterator, Mapping

from pylife.core.box import Cell
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_TREE_NODES
from pylife.tree.node import (
    EMPTY,
    LEAF_BYTES,
    LEAF_LEVEL,
    LEAF_SIDE,
    ROW_BYTES,
    Quad,
    Square,
    as_node,
    is_empty,
    join,
)
from pylife.tree.tree import EMPTY_TREE, Tree, level_to_hold

_MOST_DRAFTS = 1 << 14
_SAMPLED_LEVELS = 16
_RUNS = [
    [(1 << length) - 1 << offset for offset in range(LEAF_SIDE + 1 - length)]
    for length in range(LEAF_SIDE + 1)
]


class TreeBuilder:
    """Collects live cells. Equal leaves and nodes become one, so repetition costs little."""

    def __init__(self) -> None:
        self._drafts: dict[Cell, array[int]] = {}
        self._in_band: dict[int, array[int]] = {}  # the drafts that add_runs is at, by column
        self._leaves: dict[Cell, bytes] = {}
        self._distinct: dict[bytes, bytes] = {}
        self._leaves_checked = _MOST_DRAFTS // 2

    def add_cells(self, cells: Iterable[Cell]) -> None:
        drafts = self._drafts
        for x, y in cells:
            place = x >> LEAF_LEVEL, y >> LEAF_LEVEL
            rows = drafts.get(place) or self._draft(place)
            rows[y % LEAF_SIDE] |= 1 << x % LEAF_SIDE

    def add_row(self, x: int, y: int, bits: int) -> None:
        """Brings (x + i, y) to life for each bit i that is set."""
        column, offset = divmod(x, LEAF_SIDE)
        band, row = divmod(y, LEAF_SIDE)
        bits <<= offset
        length = bits.bit_length() // LEAF_SIDE + 1
        words = (bits,) if length == 1 else array("Q", bits.to_bytes(length * ROW_BYTES, "little"))
        for word in words:
            if word:
                rows = self._drafts.get((column, band)) or self._draft((column, band))
                rows[row] |= word
            column += 1

    def add_runs(self, left: int, y: int, runs: Iterable[tuple[int, int, int]]) -> None:
        """Adds runs in reading order, from (left, y) on. Each is (down, dead, live): the rows to
        go down, back to `left`; the cells to pass over; and the cells to bring to life."""
        # Measured: a million runs are markedly quicker without a tuple to hash for each.
        in_band = self._in_band
        in_band.clear()
        first_column, first_offset = divmod(left, LEAF_SIDE)
        column, offset = first_column, first_offset
        band, row = divmod(y, LEAF_SIDE)
        for down, dead, live in runs:
            if down:
                column, offset, row = first_column, first_offset, row + down
                if row >= LEAF_SIDE:
                    band, row = divmod(band * LEAF_SIDE + row, LEAF_SIDE)
                    in_band.clear()
            offset += dead
            if offset >= LEAF_SIDE:
                column, offset = column + (offset >> LEAF_LEVEL), offset % LEAF_SIDE
            if offset + live > LEAF_SIDE:
                self.add_row(column * LEAF_SIDE + offset, band * LEAF_SIDE + row, (1 << live) - 1)
            elif live:
                if column not in in_band:
                    place = column, band
                    in_band[column] = self._drafts.get(place) or self._draft(place)
                in_band[column][row] |= _RUNS[live][offset]
            offset += live

    def tree(self) -> Tree:
        self._seal_drafts()
        return assembled(self._leaves)

    def _draft(self, place: Cell) -> "array[int]":
        if len(self._drafts) >= _MOST_DRAFTS:
            self._seal_drafts()
        rows = self._drafts[place] = array("Q", self._leaves.get(place, bytes(LEAF_BYTES)))
        return rows

    def _seal_drafts(self) -> None:
        for place, rows in self._drafts.items():
            leaf = rows.tobytes()
            self._leaves[place] = self._distinct.setdefault(leaf, leaf)
        self._drafts.clear()
        self._in_band.clear()
        if len(self._leaves) >= 2 * self._leaves_checked:
            self._leaves_checked = len(self._leaves)
            _check_scatter(self._leaves)


def tree_of(cells: Iterable[Cell]) -> Tree:
    builder = TreeBuilder()
    builder.add_cells(cells)
    return builder.tree()


def assembled(leaves: dict[Cell, bytes]) -> Tree:
    """The tree with these leaves, each placed by its column and row in the grid of leaves."""
    if not leaves:
        return EMPTY_TREE
    top = level_to_hold(max(max(-x, -y, x + 1, y + 1) for x, y in leaves) * LEAF_SIDE)
    squares: Mapping[Cell, Square] = leaves
    distinct: dict[Quad, Square] = {}
    for level in range(LEAF_LEVEL, top - 1):
        parents = {}
        for x, y in {(x >> 1, y >> 1) for x, y in squares}:
            quad = _quad_at(squares, 2 * x, 2 * y, EMPTY[level])
            parents[x, y] = distinct.get(quad) or distinct.setdefault(quad, join(*quad))
        _check_nodes(len(distinct))
        squares = parents
    return Tree(join(*_quad_at(squares, -1, -1, EMPTY[top - 1])), top)


def placed_leaves(tree: Tree) -> Iterator[tuple[Cell, bytes]]:
    """The reverse of `assembled`: the leaves that are not empty."""
    half = tree.reach >> LEAF_LEVEL
    waiting: list[tuple[int, int, int, Square]] = [(-half, -half, half, tree.root)]
    while waiting:
        x, y, half, square = waiting.pop()
        for at, quarter in enumerate(as_node(square).quad):
            if not is_empty(quarter):
                place = x + at % 2 * half, y + at // 2 * half
                if isinstance(quarter, bytes):
                    yield place, quarter
                else:
                    waiting.append((*place, half // 2, quarter))


def _check_scatter(leaves: dict[Cell, bytes]) -> None:
    """Refuses early what would take minutes to assemble, by counting the nodes of a few levels."""
    places, nodes = set(leaves), 0
    while len(places) > 4:
        places = {(x >> _SAMPLED_LEVELS, y >> _SAMPLED_LEVELS) for x, y in places}
        nodes += len(places) * _SAMPLED_LEVELS
        _check_nodes(nodes)


def _check_nodes(count: int) -> None:
    if count > MAX_TREE_NODES:
        raise PatternError(
            f"The cells are too widely scattered: the limit is {MAX_TREE_NODES:,} tree nodes."
        )


def _quad_at(squares: Mapping[Cell, Square], x: int, y: int, empty: Square) -> Quad:
    at = squares.get
    return (
        at((x, y), empty),
        at((x + 1, y), empty),
        at((x, y + 1), empty),
        at((x + 1, y + 1), empty),
    )
