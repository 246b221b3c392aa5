"""The cells of a square in reading order. The first ones come soon, however many follow."""

from collections.abc import Iterator
from typing import TypeAlias

from pylife.tree.measure import population
from pylife.tree.node import LEAF_LEVEL, LEAF_SIDE, Node, Square, as_leaf, as_node, is_empty

_Band: TypeAlias = list[tuple[int, Square]]
"""The squares side by side at one height that are not empty, each with its x."""

_MANY_SQUARES, _MANY_CELLS = 1 << 16, 1 << 20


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
            for row, squares in _live_rows(band, level):
                yield from ((x, top + row, bits) for x, bits in _row(squares, level, row))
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


def _live_rows(band: _Band, level: int) -> Iterator[tuple[int, _Band]]:
    """Each row that has live cells, with those of the band's squares that have any in it."""
    # For each distinct square, its distinct parts in the rows that are being looked at.
    waiting = [(level, 0, band, {square: {square} for _, square in band})]
    while waiting:
        level, top, band, parts = waiting.pop()
        band = [placed for placed in band if parts[placed[1]]]
        if band and level == LEAF_LEVEL:
            for y in range(LEAF_SIDE):
                live = {square for square in parts if any(_word(leaf, y) for leaf in parts[square])}
                if live:
                    yield top + y, [placed for placed in band if placed[1] in live]
        elif band:
            for south in (1, 0):
                halves = {square: _halves(each, south) for square, each in parts.items() if each}
                waiting.append((level - 1, top + (south << level - 1), band, halves))


def _halves(squares: set[Square], south: int) -> set[Square]:
    return {part for square in squares for part in _half(square, south) if not is_empty(part)}


def _word(leaf: Square, y: int) -> int:
    return memoryview(as_leaf(leaf)).cast("Q")[y % LEAF_SIDE]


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
    if is_empty(square):
        return 0
    if isinstance(square, bytes):
        return _word(square, y)
    if square not in known:
        west, east = _half(square, y >> level - 1 & 1)
        known[square] = _overlaid_row(west, level - 1, y, known) | _overlaid_row(
            east, level - 1, y, known
        )
    return known[square]
