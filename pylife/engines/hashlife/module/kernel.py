"""The base case: four leaves in, the leaf at their centre out, up to 16 generations later.

The leaves make a board of 64 rows of 64 bits, which is folded in half: vector i holds row i and row
63 - i. So one pass works from the top and the bottom towards the middle at once, and each
generation can leave out one more vector, which the outside has spoilt by then. The lower half is
upside down, which the rule's code allows for. Each plane has such a board.
"""

from pylife.engines.hashlife.module.layout import (
    BOARD,
    FOLDED_PLANE_BYTES,
    MARGIN,
    NODE_BYTES,
    SMALL_LEAF_BYTES,
    Record,
)
from pylife.engines.hashlife.module.rule import (
    active_cells,
    leaf_bytes,
    plane_count,
    run_generation,
)
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf
from pylife.wasm.encoding import VECTOR
from pylife.wasm.language import Long, any_set, inline, longs, shuffle, vectors

_FOLD = BOARD + 32 * VECTOR
_WESTERN_HALVES = 0x0000FFFF_0000FFFF


def run_leaves(
    nw: Record, ne: Record, sw: Record, se: Record, generations: int, turn: int
) -> Record:
    """`turn` is the parity of the first generation, which matters in a B0 rule."""
    for plane in range(0, plane_count()):
        rows = plane * SMALL_LEAF_BYTES
        _fold(nw + rows, ne + rows, sw + rows, se + rows, BOARD + plane * FOLDED_PLANE_BYTES)
    # Only the vectors from `first` up to `end` have active cells that can still reach the centre.
    first, end = BOARD, _FOLD
    for valid in range(BOARD + (MARGIN - generations) * VECTOR, BOARD + MARGIN * VECTOR, VECTOR):
        first = first if first > valid else valid
        while first < end and not any_set(active_cells(first)):
            first += VECTOR
        while first < end and not any_set(active_cells(end - VECTOR)):
            end -= VECTOR
        if first < end:
            first = first - VECTOR if first - VECTOR > valid else valid + VECTOR
            end = end + VECTOR if end < _FOLD else _FOLD
            _join_halves()
            run_generation(first - VECTOR, end - VECTOR, turn)
        turn ^= 1
    for plane in range(0, plane_count()):
        _unfold_centre(BOARD + plane * FOLDED_PLANE_BYTES, draft_rows() + plane * SMALL_LEAF_BYTES)
    return drafted_leaf()


def centre_leaf(nw: Record, ne: Record, sw: Record, se: Record) -> Record:
    """The same after no time at all."""
    rows, half = draft_rows(), SMALL_LEAF_BYTES // 2
    for plane in range(0, leaf_bytes(), SMALL_LEAF_BYTES):
        for at in range(plane, plane + half, 8):
            longs[rows + at] = _inner_rows(nw + half + at, ne + half + at)
            longs[rows + half + at] = _inner_rows(sw + at, se + at)
    return drafted_leaf()


@inline
def _inner_rows(west: int, east: int) -> Long:
    """Two rows, half from each leaf."""
    left, right = longs[west + NODE_BYTES] >> MARGIN, longs[east + NODE_BYTES] << MARGIN
    return Long(left & _WESTERN_HALVES | right & ~_WESTERN_HALVES)


@inline
def _join_halves() -> None:
    """Past the fold, each half's next row is the innermost one of the other."""
    for fold in range(_FOLD, _FOLD + plane_count() * FOLDED_PLANE_BYTES, FOLDED_PLANE_BYTES):
        innermost = vectors[fold - VECTOR]
        vectors[fold] = shuffle(innermost, innermost, 2, 3, 0, 1)


@inline
def _fold(nw: int, ne: int, sw: int, se: int, board: int) -> None:
    """Four rows of each leaf at a time: the northern ones downwards, the southern ones upwards."""
    for down in range(0, SMALL_LEAF_BYTES, VECTOR):
        up, at = SMALL_LEAF_BYTES - VECTOR - down, board + 4 * down
        west, east = vectors[nw + down + NODE_BYTES], vectors[ne + down + NODE_BYTES]
        north_01, north_23 = shuffle(west, east, 0, 4, 1, 5), shuffle(west, east, 2, 6, 3, 7)
        west, east = vectors[sw + up + NODE_BYTES], vectors[se + up + NODE_BYTES]
        west, east = shuffle(west, west, 3, 2, 1, 0), shuffle(east, east, 3, 2, 1, 0)
        south_01, south_23 = shuffle(west, east, 0, 4, 1, 5), shuffle(west, east, 2, 6, 3, 7)
        vectors[at] = shuffle(north_01, south_01, 0, 1, 4, 5)
        vectors[at + VECTOR] = shuffle(north_01, south_01, 2, 3, 6, 7)
        vectors[at + 2 * VECTOR] = shuffle(north_23, south_23, 0, 1, 4, 5)
        vectors[at + 3 * VECTOR] = shuffle(north_23, south_23, 2, 3, 6, 7)


@inline
def _unfold_centre(board: int, rows: int) -> None:
    for down in range(0, SMALL_LEAF_BYTES // 2, VECTOR):
        at = board + MARGIN * VECTOR + 4 * down
        # Each of these has two northern rows, and then the two southern ones that go with them.
        first = shuffle(vectors[at] >> MARGIN, vectors[at + VECTOR] >> MARGIN, 0, 4, 2, 6)
        at += 2 * VECTOR
        second = shuffle(vectors[at] >> MARGIN, vectors[at + VECTOR] >> MARGIN, 0, 4, 2, 6)
        vectors[rows + down] = shuffle(first, second, 0, 1, 4, 5)
        vectors[rows + (SMALL_LEAF_BYTES - VECTOR) - down] = shuffle(first, second, 7, 6, 3, 2)
