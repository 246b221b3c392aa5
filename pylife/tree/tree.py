"""A finite set of cells on the plane."""

import operator
from collections.abc import Iterator

from pylife.core.box import Box, Cell
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_LEVEL
from pylife.tree import algebra, geometry, measure, rows
from pylife.tree.node import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    Node,
    Square,
    as_leaf,
    as_node,
    is_empty,
    padded,
    to_bits,
    trimmed,
)

TRANSFORMS = {
    "identity": (False, False, False),
    "flip_x": (False, True, False),
    "flip_y": (False, False, True),
    "flip": (False, True, True),
    "swap_xy": (True, False, False),
    "rcw": (True, True, False),
    "rccw": (True, False, True),
    "swap_xy_flip": (True, True, True),
}
"""The eight symmetries of the grid: whether to swap x and y, then negate x, then negate y."""


def level_to_hold(reach: int) -> int:
    """The level of a root that covers the coordinates from -reach to reach - 1.

    It may be a little past the limit, as room to work in: a `Tree` checks where the cells end up.
    """
    return _checked(max((reach - 1).bit_length() + 1, LEAF_LEVEL + 1), slack=2)


def _checked(level: int, slack: int = 0) -> int:
    if level > MAX_LEVEL + slack:
        raise PatternError(
            f"The pattern reaches past the limit of 2^{MAX_LEVEL - 1} cells from the origin."
        )
    return level


class Tree:
    """Immutable cells. The root is the smallest node centred on the origin that holds them all,
    so equal trees have the same shape. Costs follow the distinct nodes, not the population."""

    __slots__ = ("_bounds", "level", "root")

    def __init__(self, root: Square, level: int) -> None:
        self.root, self.level = trimmed(as_node(root), level)
        self._bounds: Box | None = None
        _checked(self.level)

    @staticmethod
    def filled(box: Box) -> "Tree":
        """Every cell of the box."""
        x, y, width, height = box
        level = level_to_hold(max(-x, -y, x + width, y + height, 1))
        x, y = x + (1 << level - 1), y + (1 << level - 1)
        return Tree(algebra.filled(level, x, y, x + width, y + height, {}), level)

    @property
    def reach(self) -> int:
        """The root covers the coordinates from -reach to reach - 1."""
        return 1 << self.level - 1

    @property
    def population(self) -> int:
        return measure.population(self.root)

    @property
    def bounds(self) -> Box | None:
        if self._bounds is None and self:
            x, y, width, height = measure.bounds(self.root, self.level)
            self._bounds = Box(x - self.reach, y - self.reach, width, height)
        return self._bounds

    @property
    def checksum(self) -> int:
        """32 bits that are the same for equal trees, on every machine."""
        return measure.checksum(self.root, {})

    def root_at(self, level: int) -> Node:
        """The root, padded to at least `level`."""
        return padded(self.root, self.level, level)

    def extra_cost(self, beside: "Tree") -> int:
        """The bytes that keeping this tree adds, at most, when `beside` is kept anyway."""
        level = max(self.level, beside.level)
        return measure.extra_cost(self.root_at(level), beside.root_at(level), set())

    def words(self) -> Iterator[tuple[int, int, int]]:
        """(x, y, bits) in reading order, where bit i of up to 64 is the cell (x + i, y)."""
        return rows.words(self.root, self.level, -self.reach, -self.reach)

    def __iter__(self) -> Iterator[Cell]:
        """The live cells in reading order."""
        for x, y, bits in self.words():
            while bits:
                lowest = bits & -bits
                yield x + lowest.bit_length() - 1, y
                bits ^= lowest

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell[0] + self.reach, cell[1] + self.reach
        if x >> self.level or y >> self.level:
            return False
        square: Square = self.root
        for below in range(self.level - 1, LEAF_LEVEL - 1, -1):
            square = as_node(square).quad[(y >> below & 1) * 2 + (x >> below & 1)]
        return bool(to_bits(as_leaf(square)) >> (y % LEAF_SIDE * LEAF_SIDE + x % LEAF_SIDE) & 1)

    def __bool__(self) -> bool:
        return not is_empty(self.root)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        return self.level == other.level and algebra.same(self.root, other.root, set())

    def __hash__(self) -> int:
        square: Square = self.root
        while isinstance(square, Node):
            square = next((part for part in square.quad if not is_empty(part)), square.nw)
        return hash((self.population, self.bounds, square))

    def __repr__(self) -> str:
        return f"<Tree of {self.population} cells in {self.bounds}>"

    def __or__(self, other: "Tree") -> "Tree":
        return self._combined(other, operator.or_)

    def __and__(self, other: "Tree") -> "Tree":
        return self._combined(other, operator.and_)

    def __xor__(self, other: "Tree") -> "Tree":
        return self._combined(other, operator.xor)

    def __sub__(self, other: "Tree") -> "Tree":
        return self._combined(other, lambda ours, theirs: ours & ~theirs)

    def _combined(self, other: "Tree", bitwise: algebra.Bitwise) -> "Tree":
        level = max(self.level, other.level)
        root = algebra.Combiner(bitwise).combined(self.root_at(level), other.root_at(level), level)
        return Tree(root, level)

    def cropped(self, box: Box) -> "Tree":
        """The cells inside the box, which may be of any size."""
        within = box.intersection(Box(0, 0, 0, 0).grown(self.reach))
        return self & Tree.filled(within) if within else EMPTY_TREE

    def shifted(self, dx: int, dy: int) -> "Tree":
        if not self or dx == dy == 0:
            return self
        distance, box = max(abs(dx), abs(dy)), self._bounds and self._bounds.shifted(dx, dy)
        # Known bounds mostly show that the root need not grow, which spares most of the work.
        reach = max(-box.x, -box.y, box.x + box.width, box.y + box.height) if box else None
        level = level_to_hold(max(reach or self.reach + distance, self.reach, distance + 1))
        half = 1 << level - 1
        root = geometry.window(self.root_at(level + 1).quad, level, half - dx, half - dy, {})
        moved = Tree(root, level)
        moved._bounds = box
        if self.root.population:
            moved.root.population = self.root.population
        return moved

    def shifted_a_row(self, dy: int, most_nodes: int) -> "Tree":
        """One row up (-1) or down (1), or refused if that takes more than so many nodes."""
        root, gap = self.root_at(self.level + 1), EMPTY[self.level + 1]
        upper, lower = (gap, root) if dy > 0 else (root, gap)
        return Tree(geometry.across(upper, lower, dy, most_nodes), self.level + 1)

    def offset_to(self, other: "Tree") -> Cell | None:
        """The shift that makes this tree the other, if there is one and they are not empty."""
        if self.population != other.population:
            return None
        ours, theirs = self.bounds, other.bounds
        if not ours or not theirs or ours[2:] != theirs[2:]:
            return None
        dx, dy = theirs.x - ours.x, theirs.y - ours.y
        return (dx, dy) if self.shifted(dx, dy) == other else None

    def at_origin(self) -> "Tree":
        """The same shape, with the top-left corner of its bounds at (0, 0)."""
        box = self.bounds
        return self.shifted(-box.x, -box.y) if box else self

    def transformed(self, name: str) -> "Tree":
        """The cells turned or mirrored about the cell (0, 0), by one of `TRANSFORMS`."""
        steps = TRANSFORMS[name]
        root: Square = self.root
        mirrors = (geometry.DIAGONAL, geometry.LEFT_TO_RIGHT, geometry.UPSIDE_DOWN)
        for wanted, mirror in zip(steps, mirrors, strict=True):
            if wanted:
                root = geometry.mirrored(root, mirror, {})
        # A mirror stands between two cells, so it sends x to -1 - x.
        return Tree(root, self.level).shifted(int(steps[1]), int(steps[2]))


EMPTY_TREE = Tree(EMPTY[LEAF_LEVEL + 1], LEAF_LEVEL + 1)
