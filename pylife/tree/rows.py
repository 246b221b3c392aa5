"""The cells of a square in reading order. The first ones come soon, however many follow."""

from collections.abc import Iterator
from typing import TypeAlias

from pylife.tree.measure import population
from pylife.tree.node import LEAF_LEVEL, LEAF_SIDE, Node, Square, as_leaf, as_node, is_empty

_Band: TypeAlias = list[tuple[int, Square]]
"""The squares side by side at one height that are not empty, each with its x."""

_MANY_SQUARES, _MANY_CELLS = 4096, 1 << 20


def words(node: Node, level: int, left: int, top: int) -> Iterator[tuple[int, int, int]]:
    """Each non-empty row of each leaf as (x, y, bits)."""
    bands: list[tuple[int, int, _Band]] = [(level, top, [(left, node)])]
    while bands:
        level, top, band = bands.pop()
        if level == LEAF_LEVEL:
            leaves = [(x, memoryview(as_leaf(leaf)).cast("Q")) for x, leaf in band]
            for row in range(LEAF_SIDE):
                for x, rows in leaves:
                    if rows[row]:
                        yield x, top + row, rows[row]
        elif len(band) > _MANY_SQUARES and sum(population(each) for _, each in band) > _MANY_CELLS:
            # Halving such a band down to its leaves might never end, so it is read row by row.
            for row in _live_rows({square for _, square in band}, level):
                yield from ((x, top + row, bits) for x, bits in _row(band, level, row))
        else:
            half = 1 << level - 1
            for south in (1, 0):
                narrower = [
                    placed
                    for x, square in band
                    for placed in zip((x, x + half), _half(square, south), strict=True)
                    if not is_empty(placed[1])
                ]
                if narrower:
                    bands.append((level - 1, top + south * half, narrower))


def _half(square: Square, south: int) -> tuple[Square, Square]:
    node = as_node(square)
    return (node.sw, node.se) if south else (node.nw, node.ne)


def _live_rows(squares: set[Square], level: int) -> Iterator[int]:
    waiting = [(level, 0, squares)]
    while waiting:
        level, top, squares = waiting.pop()
        if level == LEAF_LEVEL:
            leaves = [memoryview(as_leaf(leaf)).cast("Q") for leaf in squares]
            yield from (top + y for y in range(LEAF_SIDE) if any(rows[y] for rows in leaves))
            continue
        for south in (1, 0):
            if parts := {
                part for each in squares for part in _half(each, south) if not is_empty(part)
            }:
                waiting.append((level - 1, top + (south << level - 1), parts))


def _row(band: _Band, level: int, y: int) -> Iterator[tuple[int, int]]:
    known: dict[Square, int] = {}
    waiting = [(x, square, level) for x, square in reversed(band)]
    while waiting:
        x, square, level = waiting.pop()
        if bits := _overlaid_row(square, level, y, known):
            if level == LEAF_LEVEL:
                yield x, bits
            else:
                west, east = _half(square, y >> level - 1 & 1)
                waiting += (x + (1 << level - 1), east, level - 1), (x, west, level - 1)


def _overlaid_row(square: Square, level: int, y: int, known: dict[Square, int]) -> int:
    """The row's words in all the square's leaves, laid over each other."""
    if isinstance(square, bytes):
        return memoryview(square).cast("Q")[y % LEAF_SIDE]
    if square not in known:
        west, east = _half(square, y >> level - 1 & 1)
        known[square] = _overlaid_row(west, level - 1, y, known) | _overlaid_row(
            east, level - 1, y, known
        )
    return known[square]
