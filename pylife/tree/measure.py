"""Reading a square: how many cells it has, where they end, and what it costs.

Counting and bounding visit each distinct node once, however many times it occurs.
"""

from functools import lru_cache, reduce
from operator import attrgetter, or_
from zlib import crc32

from pylife.core.box import Box
from pylife.tree.node import (
    LEAF_BYTES,
    LEAF_COST,
    LEAF_LEVEL,
    LEAF_SIDE,
    NODE_COST,
    ROW_BYTES,
    Node,
    Square,
    as_leaf,
    is_empty,
    to_bits,
)


def population(square: Square) -> int:
    if isinstance(square, bytes):
        return _leaf_population(square)
    if square.population is None:
        square.population = (
            population(square.nw)
            + population(square.ne)
            + population(square.sw)
            + population(square.se)
        )
    return square.population


@lru_cache(maxsize=4096)
def _leaf_population(leaf: bytes) -> int:
    return to_bits(leaf).bit_count()


_SMALL_LEVEL = LEAF_LEVEL + 2
_WEST, _EAST = attrgetter("nw", "sw"), attrgetter("ne", "se")
_NORTH, _SOUTH = attrgetter("nw", "ne"), attrgetter("sw", "se")


def bounds(node: Node, level: int) -> Box:
    """The smallest box round a non-empty node's cells, from the node's top-left corner."""
    if level <= _SMALL_LEVEL:
        west, north, east, south = _edges(node, level)
        return Box(west, north, east - west, south - north)
    side = 1 << level
    west, leaves = _outermost(node, level, _WEST, _EAST)
    columns = _columns(leaves)
    west += (columns & -columns).bit_length() - 1
    east, leaves = _outermost(node, level, _EAST, _WEST)
    east += LEAF_SIDE - _columns(leaves).bit_length()
    north, bits = _outermost(node, level, _NORTH, _SOUTH)
    north += ((bits & -bits).bit_length() - 1) // LEAF_SIDE
    south, bits = _outermost(node, level, _SOUTH, _NORTH)
    south += LEAF_SIDE - 1 - (bits.bit_length() - 1) // LEAF_SIDE
    return Box(west, north, side - west - east, side - north - south)


def _edges(square: Square, level: int) -> tuple[int, int, int, int]:
    """West, north, east and south. It visits every leaf, which is quicker only if they are few."""
    if isinstance(square, bytes):
        return _leaf_edges(square)
    half = 1 << level - 1
    west, north, east, south = 2 * half, 2 * half, 0, 0
    for quarter, x, y in zip(square.quad, (0, half, 0, half), (0, 0, half, half), strict=True):
        if not is_empty(quarter):
            left, top, right, bottom = _edges(quarter, level - 1)
            west, north = min(west, x + left), min(north, y + top)
            east, south = max(east, x + right), max(south, y + bottom)
    return west, north, east, south


@lru_cache(maxsize=1024)
def _leaf_edges(leaf: bytes) -> tuple[int, int, int, int]:
    columns = reduce(or_, filter(None, memoryview(leaf).cast("Q")))
    north = (LEAF_BYTES - len(leaf.lstrip(b"\0"))) // ROW_BYTES
    south = (len(leaf.rstrip(b"\0")) - 1) // ROW_BYTES + 1
    return (columns & -columns).bit_length() - 1, north, columns.bit_length(), south


def _outermost(
    node: Node,
    level: int,
    near: "attrgetter[tuple[Square, Square]]",
    far: "attrgetter[tuple[Square, Square]]",
) -> tuple[int, int]:
    """How far from one edge the first live leaves are, and those leaves laid over each other."""
    distance = 0
    front: set[Square] = {node}
    for below in range(level - 1, LEAF_LEVEL - 1, -1):
        nearer = {half for square in front for half in near(square) if not is_empty(half)}
        if not nearer:
            distance += 1 << below
        front = nearer or {half for square in front for half in far(square) if not is_empty(half)}
    return distance, reduce(or_, (to_bits(as_leaf(leaf)) for leaf in front))


def _columns(bits: int) -> int:
    """All the rows of a leaf laid over each other."""
    for halving in range(LEAF_LEVEL):
        bits |= bits >> (LEAF_SIDE << halving)
    return bits & ((1 << LEAF_SIDE) - 1)


def extra_cost(square: Square, beside: Square, seen: set[Square]) -> int:
    """The bytes that keeping `square` adds, at most, when `beside` is kept anyway."""
    if square is beside or square in seen or is_empty(square):
        return 0
    seen.add(square)
    if isinstance(square, bytes) or isinstance(beside, bytes):
        return LEAF_COST
    return (
        NODE_COST
        + extra_cost(square.nw, beside.nw, seen)
        + extra_cost(square.ne, beside.ne, seen)
        + extra_cost(square.sw, beside.sw, seen)
        + extra_cost(square.se, beside.se, seen)
    )


def checksum(square: Square, known: dict[Square, int]) -> int:
    if square not in known:
        if isinstance(square, bytes):
            known[square] = crc32(square)
        else:
            quarters = (
                checksum(square.nw, known),
                checksum(square.ne, known),
                checksum(square.sw, known),
                checksum(square.se, known),
            )
            known[square] = crc32(b"%d %d %d %d" % quarters)
    return known[square]
