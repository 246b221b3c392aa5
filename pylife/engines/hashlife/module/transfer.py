"""Squares on their way from and to Python's trees, a batch at a time. `layout` has the format."""

from pylife.engines.hashlife.module.layout import (
    BATCH_ADDRESSES,
    BATCH_LEAVES,
    BATCH_NODES,
    DECISION_TREE,
    FETCHED_NODE_BYTES,
    FIRST_NODE_ADDRESS,
    MOST_LEAVES,
    MOST_NODES,
    NODE_BYTES,
    SMALL_LEAF_BYTES,
    SMALL_LEAF_LEVEL,
    SMALL_ROW,
    UNCOUNTED,
    Record,
    state,
)
from pylife.engines.hashlife.module.rule import leaf_bytes, plane_count
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf, join
from pylife.tree import LEAF_BYTES, LEAF_LEVEL
from pylife.wasm.encoding import VECTOR
from pylife.wasm.language import bit_count, inline, longs, shuffle, vectors, words

_SOUTH = LEAF_BYTES // 2


def load_batch(leaves: int, nodes: int) -> None:
    """Interns a batch in which each node comes after its quarters, and lists the addresses."""
    for number in range(0, leaves):
        at = BATCH_LEAVES + number * plane_count() * LEAF_BYTES
        square = join(
            _load_quarter(at),
            _load_quarter(at + SMALL_ROW),
            _load_quarter(at + _SOUTH),
            _load_quarter(at + _SOUTH + SMALL_ROW),
        )
        _list(square, BATCH_ADDRESSES + 4 * number)
    for number in range(0, nodes):
        at = BATCH_NODES + 16 * number
        square = join(_referred(at), _referred(at + 4), _referred(at + 8), _referred(at + 12))
        _list(square, FIRST_NODE_ADDRESS + 4 * number)


def fetch_batch(root: Record, level: int) -> None:
    """Fills a batch with squares of the root that Python has no copy of, quarters first."""
    state.leaves = 0
    state.nodes = 0
    _fetch(root, level)


def _fetch(square: Record, level: int) -> None:
    if square.shared_in == state.epoch or _is_full():
        return
    if level == LEAF_LEVEL:
        at = BATCH_LEAVES + state.leaves * plane_count() * LEAF_BYTES
        _fetch_half(square.nw, square.ne, at)
        _fetch_half(square.sw, square.se, at + _SOUTH)
        _list(square, BATCH_ADDRESSES + 4 * state.leaves)
        state.leaves += 1
    else:
        for quarter in range(square, square + 16, 4):
            _fetch(Record(words[quarter]), level - 1)
        if _is_full():
            return
        at = BATCH_NODES + FETCHED_NODE_BYTES * state.nodes
        vectors[at] = vectors[square]
        _list(square, at + 16)
        words[at + 20] = _population(square, level) if level == LEAF_LEVEL + 1 else UNCOUNTED
        state.nodes += 1


@inline
def _is_full() -> bool:
    return (state.leaves + 1) * plane_count() > MOST_LEAVES or state.nodes == MOST_NODES


def _population(square: Record, level: int) -> int:
    count = 0
    if level == SMALL_LEAF_LEVEL:
        for at in range(square, square + leaf_bytes(), 8):
            count += bit_count(longs[at + NODE_BYTES])
    else:
        for quarter in range(square, square + 16, 4):
            count += _population(Record(words[quarter]), level - 1)
    return count


@inline
def _list(square: Record, place: int) -> None:
    words[place] = square
    square.shared_in = state.epoch


def _referred(at: int) -> Record:
    reference = words[at]
    return Record(reference if reference >= DECISION_TREE else words[reference])


def _load_quarter(first_row: int) -> Record:
    rows = draft_rows()
    for _ in range(0, plane_count()):
        for at in range(0, SMALL_LEAF_BYTES, SMALL_ROW):
            words[rows + at] = words[first_row + 2 * at]
        rows, first_row = rows + SMALL_LEAF_BYTES, first_row + LEAF_BYTES
    return drafted_leaf()


def _fetch_half(west_leaf: Record, east_leaf: Record, target: int) -> None:
    for plane in range(0, leaf_bytes(), SMALL_LEAF_BYTES):
        for at in range(plane, plane + SMALL_LEAF_BYTES, VECTOR):
            west, east = vectors[west_leaf + at + NODE_BYTES], vectors[east_leaf + at + NODE_BYTES]
            vectors[target] = shuffle(west, east, 0, 4, 1, 5)
            vectors[target + VECTOR] = shuffle(west, east, 2, 6, 3, 7)
            target += 2 * VECTOR
        target += _SOUTH
