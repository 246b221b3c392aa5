"""The base case: four leaves in, the leaf at their centre out, up to 16 generations later.

The leaves make a board of 64 rows of 64 bits, which is folded in half: vector i holds row i and row
63 - i. So one pass works from the top and the bottom towards the middle at once, and each
generation can leave out one more vector, which the outside has spoilt by then. The lower half is
upside down, which makes no difference to a rule that only counts neighbours.
"""

from typing import NamedTuple

from pylife.engines.hashlife.module.layout import (
    BOARD,
    NODE_BYTES,
    SMALL_LEAF_BYTES,
    VECTOR,
    Record,
)
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf
from pylife.wasm.language import Vector, any_set, inline, shuffle, supplied_later, vectors

_FOLD = BOARD + 32 * VECTOR
_MARGIN = 16


class _Row(NamedTuple):
    """Cells, and their counts in binary: of the two cells beside each, and of all three."""

    alive: Vector
    ones_beside: Vector
    twos_beside: Vector
    ones: Vector
    twos: Vector


@supplied_later
def _next_cells(
    alive: Vector,
    ones_above: Vector,
    twos_above: Vector,
    ones_beside: Vector,
    twos_beside: Vector,
    ones_below: Vector,
    twos_below: Vector,
) -> Vector:
    """The rule's circuit, from pylife/engines/kernels/simd.py."""
    raise NotImplementedError


def run_leaves(nw: Record, ne: Record, sw: Record, se: Record, generations: int) -> Record:
    _fold(nw, ne, sw, se)
    # Only the vectors from `first` up to `end` have live cells that can still reach the centre.
    first, end = BOARD, _FOLD
    for valid in range(BOARD + (_MARGIN - generations) * VECTOR, BOARD + _MARGIN * VECTOR, VECTOR):
        first = first if first > valid else valid
        while first < end and not any_set(vectors[first]):
            first += VECTOR
        while first < end and not any_set(vectors[end - VECTOR]):
            end -= VECTOR
        if first < end:
            first = first - VECTOR if first - VECTOR > valid else valid + VECTOR
            end = end + VECTOR if end < _FOLD else _FOLD
            _run_generation(first, end)
    _unfold_centre()
    return drafted_leaf()


@inline
def _run_generation(first: int, end: int) -> None:
    innermost = vectors[_FOLD - VECTOR]
    vectors[_FOLD] = shuffle(innermost, innermost, 2, 3, 0, 1)  # each half's next row
    above, here = _counted(vectors[first - VECTOR]), _counted(vectors[first])
    for at in range(first, end, VECTOR):
        below = _counted(vectors[at + VECTOR])
        vectors[at] = _next_cells(
            here.alive,
            above.ones,
            above.twos,
            here.ones_beside,
            here.twos_beside,
            below.ones,
            below.twos,
        )
        above, here = here, below


@inline
def _counted(alive: Vector) -> _Row:
    west, east = alive << 1, alive >> 1
    ones, twos = west ^ east, west & east
    return _Row(alive, ones, twos, ones ^ alive, twos | ones & alive)


@inline
def _fold(nw: Record, ne: Record, sw: Record, se: Record) -> None:
    """Four rows of each leaf at a time: the northern ones downwards, the southern ones upwards."""
    for down in range(0, SMALL_LEAF_BYTES, VECTOR):
        up, at = SMALL_LEAF_BYTES - VECTOR - down, BOARD + 4 * down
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
def _unfold_centre() -> None:
    rows = draft_rows()
    for down in range(0, SMALL_LEAF_BYTES // 2, VECTOR):
        at = BOARD + _MARGIN * VECTOR + 4 * down
        # Each of these has two northern rows, and then the two southern ones that go with them.
        first = shuffle(vectors[at] >> _MARGIN, vectors[at + VECTOR] >> _MARGIN, 0, 4, 2, 6)
        at += 2 * VECTOR
        second = shuffle(vectors[at] >> _MARGIN, vectors[at + VECTOR] >> _MARGIN, 0, 4, 2, 6)
        vectors[rows + down] = shuffle(first, second, 0, 1, 4, 5)
        vectors[rows + (SMALL_LEAF_BYTES - VECTOR) - down] = shuffle(first, second, 7, 6, 3, 2)
