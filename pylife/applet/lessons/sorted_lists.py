"""One generation of the sparse engine, with every list on the way."""

from typing import TypedDict

from pylife.applet.lessons.board import BOARD
from pylife.engines import sparse
from pylife.engines.sparse import ACCUMULATOR, ACCUMULATOR_BITS, ONE_COLUMN, Packing
from pylife.rules import LIFE
from pylife.tree import Cell, Tree

_PACKING = Packing.around(BOARD, generations=1)


class ListEntry(TypedDict):
    entry: int
    x: int
    y: int
    accumulator: int


class SparseFigure(TypedDict):
    lists: dict[str, list[ListEntry]]
    table: list[bool]
    corner: Cell
    xBits: int
    accumulatorBits: int
    oneColumn: int
    oneRow: int


def generation(tree: Tree) -> SparseFigure:
    one_row = _PACKING.one_row
    table = sparse.lookup_table(LIFE)
    cells = _PACKING.pack(tree)
    rows = sparse.merged(cells, ONE_COLUMN)
    boxes = sparse.merged(rows, one_row)
    counts = sparse.less_one_where_alive(boxes, cells)
    lists = {
        "cells": cells,
        "west": sparse.displaced(cells, -ONE_COLUMN),
        "east": sparse.displaced(cells, ONE_COLUMN),
        "rows": rows,
        "north": sparse.displaced(rows, -one_row),
        "south": sparse.displaced(rows, one_row),
        "boxes": boxes,
        "counts": counts,
        "future": sparse.survivors(counts, table),
    }
    return {
        "lists": {name: _described(entries) for name, entries in lists.items()},
        "table": table,
        "corner": (_PACKING.left, _PACKING.top),
        "xBits": _PACKING.x_bits,
        "accumulatorBits": ACCUMULATOR_BITS,
        "oneColumn": ONE_COLUMN,
        "oneRow": one_row,
    }


def _described(entries: list[int]) -> list[ListEntry]:
    return [
        {"entry": entry, "x": x, "y": y, "accumulator": entry & ACCUMULATOR}
        for entry, (x, y) in zip(entries, _PACKING.unpack(entries), strict=True)
    ]
