"""Hash-consing: equal squares have one address, so that a question is answered only once."""

from pylife.engines.hashlife.module.layout import (
    FULL_STEP,
    HEADROOM,
    IS_LEAF,
    NODE_BYTES,
    NONE,
    Record,
    state,
)
from pylife.engines.hashlife.module.rule import leaf_bytes
from pylife.wasm.encoding import VECTOR
from pylife.wasm.language import Long, any_set, fill, inline, longs, vectors, words

_MIX_A, _MIX_B = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F


def join(nw: Record, ne: Record, sw: Record, se: Record) -> Record:
    return question(nw, ne, sw, se, FULL_STEP)


@inline
def question(nw: Record, ne: Record, sw: Record, se: Record, step: int) -> Record:
    """The one record with these quarters and this step. A new one has no result yet."""
    slot = _slot(_node_hash(nw, ne, sw, se, step))
    known = Record(words[slot])
    while known:
        if not known.nw ^ nw | known.ne ^ ne | known.sw ^ sw | known.se ^ se | known.step ^ step:
            return known
        known = known.next
    return _new_question(nw, ne, sw, se, step, slot)


@inline
def _new_question(nw: Record, ne: Record, sw: Record, se: Record, step: int, slot: int) -> Record:
    new = Record(state.top)
    state.top += NODE_BYTES
    new.nw = nw
    new.ne = ne
    new.sw = sw
    new.se = se
    new.step = step
    new.result = NONE
    new.shared_in = 0
    _link(new, slot)
    return new


@inline
def draft_rows() -> int:
    """Where to write the rows of a leaf before `drafted_leaf`. If it is new, they stay there."""
    return state.top + NODE_BYTES


def drafted_leaf() -> Record:
    """The one leaf with the rows that were just written."""
    new = Record(state.top)
    checksum = _leaf_hash(new)
    slot = _slot(checksum)
    known = Record(words[slot])
    while known:
        if known.result == checksum and known.step == IS_LEAF and _same_rows(known, new):
            return known
        known = known.next
    state.top += NODE_BYTES + leaf_bytes()
    new.step = IS_LEAF
    new.result = Record(checksum)
    _link(new, slot)
    return new


def clear(heap: int) -> None:
    """Forgets every square, and starts the heap at an address."""
    state.heap = heap
    state.top = heap
    state.indexed = heap
    state.empty_levels = 0
    fill(state.table, 0, 4 * state.slots)


def move_table(memory_size: int, table_size: int) -> None:
    """Puts an empty table at the end of the memory, which has just grown."""
    state.table = memory_size - table_size
    state.slots = table_size >> 2
    state.heap_limit = state.table - HEADROOM
    state.indexed = state.heap
    fill(state.table, 0, table_size)


def reindex(most_bytes: int) -> bool:
    """Enters some more of the heap in a new table. Tells whether that was the last of it."""
    square = Record(state.indexed)
    stop = square + most_bytes if square + most_bytes < state.top else state.top
    while square < stop:
        if square.step == IS_LEAF:
            _link(square, _slot(square.result))
            square = Record(square + NODE_BYTES + leaf_bytes())
        else:
            _link(
                square, _slot(_node_hash(square.nw, square.ne, square.sw, square.se, square.step))
            )
            square = Record(square + NODE_BYTES)
    state.indexed = square
    return square == state.top


@inline
def _link(square: Record, slot: int) -> None:
    square.next = Record(words[slot])
    words[slot] = square


@inline
def _slot(checksum: int) -> int:
    """Scaling in place of a remainder is quick, and suits a table of any size."""
    return state.table + 4 * int(Long(checksum) * Long(state.slots) >> 32)


@inline
def _node_hash(nw: Record, ne: Record, sw: Record, se: Record, step: int) -> int:
    north = (Long(nw + step) | Long(ne) << 32) * _MIX_A
    return int(((north ^ north >> 29) + (Long(sw) | Long(se) << 32)) * _MIX_B >> 32)


@inline
def _leaf_hash(leaf: Record) -> int:
    even: int = Long(0)
    odd: int = Long(0)
    for at in range(leaf, leaf + leaf_bytes(), VECTOR):
        even = (even ^ even >> 32 ^ longs[at + NODE_BYTES]) * _MIX_A
        odd = (odd ^ odd >> 32 ^ longs[at + (NODE_BYTES + 8)]) * _MIX_B
    return int(((even ^ even >> 32) * _MIX_B + (odd ^ odd >> 32) * _MIX_A) >> 32)


@inline
def _same_rows(a: Record, b: Record) -> bool:
    differing = vectors[a + NODE_BYTES] ^ vectors[b + NODE_BYTES]
    for at in range(NODE_BYTES + VECTOR, NODE_BYTES + leaf_bytes(), VECTOR):
        differing |= vectors[a + at] ^ vectors[b + at]
    return not any_set(differing)
