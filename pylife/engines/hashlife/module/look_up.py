"""The base case for a table that is too large for a circuit: each cell asks the decision tree.

The four leaves are unpacked to a byte for each cell. A cell is looked up only if it or a neighbour
changed in the generation before, which in most such rules is true of few. At the start, a cell
counts as changed if it is not empty.
"""

from pylife.engines.hashlife.module.layout import (
    BOARD_SIDE,
    CHANGED,
    CHANGES,
    MARGIN,
    NODE_BYTES,
    SMALL_LEAF_BYTES,
    SMALL_ROW,
    STATES,
    Record,
)
from pylife.engines.hashlife.module.rule import next_state, plane_count
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf
from pylife.wasm.language import Long, fill, inline, longs, octets, trailing_zeros, words

_HALF = BOARD_SIDE // 2
_EACH_BYTE, _DIAGONAL, _GATHERER = 0x0101010101010101, 0x8040201008040201, 0x0102040810204080


def look_up_leaves(nw: Record, ne: Record, sw: Record, se: Record, generations: int) -> Record:
    fill(STATES, 0, CHANGES - STATES)
    _unpack(nw, 0, 0)
    _unpack(ne, _HALF, 0)
    _unpack(sw, 0, _HALF)
    _unpack(se, _HALF, _HALF)
    for margin in range(MARGIN + 1 - generations, MARGIN + 1):
        for change in range(CHANGES, _list_changes(margin), 4):
            octets[(words[change] >> 8) + STATES] = words[change]
    _pack_centre()
    return drafted_leaf()


@inline
def _list_changes(margin: int) -> int:
    """Lists those of the cells inside the margin, and gives the end of the list."""
    inside = (Long(1) << Long(BOARD_SIDE - 2 * margin)) - 1 << Long(margin)
    end = CHANGES
    above, here = longs[8 * margin + (CHANGED - 8)], longs[8 * margin + CHANGED]
    for y in range(margin, BOARD_SIDE - margin):
        below = longs[8 * y + (CHANGED + 8)]
        column = above | here | below
        due = (column << 1 | column | column >> 1) & inside
        changed: int = Long(0)
        while due != 0:
            x = trailing_zeros(Long(due))
            due &= due - 1
            cell = BOARD_SIDE * y + x
            state = next_state(cell - (BOARD_SIDE + 1))
            differs = state != octets[cell + STATES]
            words[end] = cell << 8 | state  # always, since a branch would often be mispredicted
            end += 4 * differs
            changed |= Long(differs) << Long(x)
        longs[8 * y + CHANGED] = Long(changed)
        above, here = here, below
    return end


def _unpack(leaf: Record, left: int, top: int) -> None:
    for plane in range(0, plane_count()):
        for y in range(0, _HALF):
            row = words[leaf + plane * SMALL_LEAF_BYTES + y * SMALL_ROW + NODE_BYTES]
            at = BOARD_SIDE * (top + y) + left
            words[(at >> 3) + CHANGED] |= row
            while row:
                longs[at + STATES] = Long(longs[at + STATES] | _spread(row & 255) << Long(plane))
                row >>= 8
                at += 8


@inline
def _spread(bits: int) -> Long:
    """Eight bits as eight bytes of 0 or 1."""
    return Long((Long(bits) * _EACH_BYTE & _DIAGONAL) + 127 * _EACH_BYTE >> 7 & _EACH_BYTE)


@inline
def _pack_centre() -> None:
    target = draft_rows()
    for plane in range(0, plane_count()):
        for y in range(MARGIN, MARGIN + _HALF):
            for at in range(BOARD_SIDE * y + MARGIN, BOARD_SIDE * y + MARGIN + _HALF, 8):
                bits = longs[at + STATES] >> Long(plane) & _EACH_BYTE
                octets[target] = int(bits * _GATHERER >> 56)
                target += 1
