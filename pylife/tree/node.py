"""The squares that trees are made of.

A square of level k is 2^k cells wide. At `LEAF_LEVEL` it is a leaf: `bytes`, holding 64 rows from
the top, each a little-endian word whose lowest bit is the leftmost cell. Above that it is a `Node`
of four squares one level down.

Squares never change and know neither their place nor a rule, so trees and engines share them
freely. An empty node is always the one in `EMPTY`; other equal nodes may or may not be one object.
"""

from typing import TypeAlias

from pylife.core.limits import MAX_LEVEL

LEAF_LEVEL = 6
LEAF_SIDE = 1 << LEAF_LEVEL
ROW_BYTES = LEAF_SIDE // 8
LEAF_BYTES = LEAF_SIDE * ROW_BYTES

# What squares cost, with their entries in a table. Measured under Pyodide, where it matters.
LEAF_COST = 580
NODE_COST = 140


class Node:
    """Four quarters, and two facts about them that are worked out when first wanted."""

    __slots__ = ("ne", "nw", "picture", "population", "quad", "se", "sw")

    def __init__(self, quad: "Quad") -> None:
        self.quad = quad
        self.nw, self.ne, self.sw, self.se = quad
        self.population: int | None = None
        self.picture: tuple[int, int] | None = None

    def __reduce__(self) -> tuple[object, "Quad"]:
        return join, self.quad  # an empty node must come back as the one in EMPTY


Square: TypeAlias = Node | bytes

Quad: TypeAlias = tuple[Square, Square, Square, Square]
"""Four squares of one level: north-west, north-east, south-west, south-east."""
Leaves: TypeAlias = tuple[bytes, bytes, bytes, bytes]
Nodes: TypeAlias = tuple[Node, Node, Node, Node]


def as_node(square: Square) -> Node:
    """For a square whose level is known to be above the leaves."""
    assert isinstance(square, Node)
    return square


def as_leaf(square: Square) -> bytes:
    assert isinstance(square, bytes)
    return square


def as_leaves(quad: Quad) -> Leaves:
    return quad  # type: ignore[return-value]


def as_nodes(quad: Quad) -> Nodes:
    return quad  # type: ignore[return-value]


def _empty_squares() -> dict[int, Square]:
    squares: dict[int, Square] = {LEAF_LEVEL: bytes(LEAF_BYTES)}
    # A step or a shift pads its tree by a few levels before the limit is checked.
    for level in range(LEAF_LEVEL, MAX_LEVEL + 4):
        squares[level + 1] = Node((squares[level],) * 4)
    return squares


EMPTY = _empty_squares()
"""The empty square of each level."""

EMPTY_NODES = {node.quad: node for node in EMPTY.values() if isinstance(node, Node)}

is_empty = frozenset(EMPTY.values()).__contains__


def join(nw: Square, ne: Square, sw: Square, se: Square) -> Node:
    """The node with these quarters."""
    quad = nw, ne, sw, se
    return EMPTY_NODES.get(quad) or Node(quad)


def to_bits(leaf: bytes) -> int:
    """The leaf as one integer, in which cell (x, y) is bit 64y + x."""
    return int.from_bytes(leaf, "little")


def to_leaf(bits: int) -> bytes:
    return bits.to_bytes(LEAF_BYTES, "little")


_EACH_ROW = sum(1 << LEAF_SIDE * y for y in range(LEAF_SIDE))


def in_each_row(row: int) -> int:
    """The bits of a leaf whose rows are all `row`."""
    return row * _EACH_ROW


def padded(node: Node, level: int, wanted: int) -> Node:
    """The node in the middle of an otherwise empty square of level `wanted`."""
    for inner in range(level, wanted):
        gap = EMPTY[inner - 1]
        node = join(
            join(gap, gap, gap, node.nw),
            join(gap, gap, node.ne, gap),
            join(gap, node.sw, gap, gap),
            join(node.se, gap, gap, gap),
        )
    return node


def trimmed(node: Node, level: int) -> tuple[Node, int]:
    """The smallest node with the same centre and the same cells, and its level."""
    while level > LEAF_LEVEL + 1:
        nw, ne, sw, se = as_nodes(node.quad)
        rim = (nw.nw, nw.ne, ne.nw, ne.ne, nw.sw, ne.se, sw.nw, se.ne, sw.sw, sw.se, se.sw, se.se)
        if not all(map(is_empty, rim)):
            break
        node, level = join(nw.se, ne.sw, sw.ne, se.nw), level - 1
    return node, level
