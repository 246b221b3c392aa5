"""Small patterns cut into groups of nearby cells, at a cost per group and not per cell.

Leaves that touch are laid out as one integer, row after row, with an empty leaf's width between
the rows. A group is then a flood fill of a few shifts, and its bits serve as a key for its shape.
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pylife.core.box import Box, Cell
from pylife.tree.cells import Cells
from pylife.tree.clusters import connected
from pylife.tree.node import LEAF_BYTES, LEAF_LEVEL, LEAF_SIDE
from pylife.tree.tiles import tiles
from pylife.tree.tree import Tree

_MOST_LEAVES = 256


class TooSpreadOut(Exception):
    """The box round some leaves that touch is too large for an integer, as for a long stream."""


class Island(NamedTuple):
    """Rows of `stride` bits, counted from the first cell of the region in reading order."""

    stride: int
    region: int
    planes: tuple[int, ...]

    def states(self) -> list[tuple[int, int, int]]:
        """(x, y, state) in reading order, with the region's first cell at (0, 0)."""
        places = [bit.start() for bit in re.finditer("1", f"{self.region:b}"[::-1])]
        columns = sorted({at % self.stride for at in places})
        # What lies left of the first cell is at the end of the row above, beyond the empty leaf.
        left = next((self.stride - b for a, b in pairwise(columns) if b - a > LEAF_SIDE), 0)
        return [
            ((at + left) % self.stride - left, (at + left) // self.stride, state)
            for at in places
            if (state := sum((plane >> at & 1) << bit for bit, plane in enumerate(self.planes)))
        ]


def islands(phases: Sequence[Cells], gap: int) -> Iterator[tuple[int, int, Island]]:
    """(x, y, island) for the cells of the first phase, in groups that are more than `gap` apart.

    Groups are that far from each other in all the phases, whose union is their region. The gap
    is at most a leaf's side.
    """
    layers = [_leaves(plane) for phase in phases for plane in phase.planes]
    for places in connected(set().union(*layers), 1):
        columns, rows = zip(*places, strict=True)
        left, top = min(columns), min(rows)
        box = Box(left, top, max(columns) - left + 2, max(rows) - top + 1)
        if box.width * box.height > _MOST_LEAVES:
            raise TooSpreadOut
        boards = [_board(layer, places, box) for layer in layers]
        planes, region, stride = boards[: len(phases[0].planes)], 0, box.width * LEAF_SIDE
        for board in boards:
            region |= board
        for at, bits in _flood_fills(region, stride, gap):
            y, x = divmod(at, stride)
            island = Island(stride, bits, tuple([plane >> at & bits for plane in planes]))
            yield left * LEAF_SIDE + x, top * LEAF_SIDE + y, island


def _leaves(tree: Tree) -> dict[Cell, bytes]:
    found = tiles(tree, 0, Box(0, 0, 0, 0).grown(tree.reach))
    return {(x >> LEAF_LEVEL, y >> LEAF_LEVEL): leaf for x, y, leaf in found}


def _board(leaves: dict[Cell, bytes], places: list[Cell], box: Box) -> int:
    """The leaves at these places, in a box that is measured in leaves."""
    words = array("Q", bytes(box.width * box.height * LEAF_BYTES))
    band = box.width * LEAF_SIDE
    for x, y in places:
        if leaf := leaves.get((x, y)):
            first = (y - box.y) * band + x - box.x
            words[first : first + band : box.width] = array("Q", leaf)
    return int.from_bytes(words, "little")


def _flood_fills(board: int, stride: int, gap: int) -> Iterator[tuple[int, int]]:
    """The place of each group's first bit, and its bits from there on."""
    shifts, back, at = _shifts(stride, gap), gap * (stride + 1), 0
    while board:
        empty = (board ^ board - 1).bit_length() - 1
        board, at = board >> empty, at + empty
        group, grown = 0, 1
        while grown != group:
            group = grown
            for shift in shifts:
                grown |= grown << shift
            grown = grown >> back & board
        yield at, group
        board ^= group


@cache
def _shifts(stride: int, gap: int) -> list[int]:
    """Those that smear a bit into a square of side 2 * `gap` + 1, by doubling."""
    side = 2 * gap + 1
    steps = [min(1 << power, side - (1 << power)) for power in range(side.bit_length())]
    return [*steps, *(step * stride for step in steps)]
