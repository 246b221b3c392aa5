"""The recursion of ../leaps.py, step for step: it asks the same questions for the same work.

There are no exceptions here. When the fuel or the heap runs out, `state.is_interrupted` is set and
each call returns `NONE`. What was finished stays in the table, so the next `leap` carries on.
"""

from pylife.engines.hashlife.module.kernel import run_leaves
from pylife.engines.hashlife.module.layout import (
    EMPTY_SQUARES,
    FULL_STEP,
    KERNEL_LEVEL,
    NONE,
    PLAN,
    REACHED,
    REACHED_BYTES,
    SMALL_LEAF_BYTES,
    SMALL_LEAF_LEVEL,
    Square,
    state,
)
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf, join, question
from pylife.engines.hashlife.store import GENERATIONS_PER_WORK_LOG2
from pylife.tree import LEAF_LEVEL
from pylife.wasm.language import fill, inline, words


def leap(root: Square, level: int, padded_level: int, fuel: int) -> Square:
    """The root's future after the planned step, without its empty rim. Sets `state.level`."""
    state.fuel = fuel
    state.work = 0
    state.results = 0
    state.is_interrupted = False
    fill(REACHED, 0, REACHED_BYTES)
    for inner in range(level, padded_level):
        gap = _empty(inner - 1)
        root = join(
            join(gap, gap, gap, root.nw),
            join(gap, gap, root.ne, gap),
            join(gap, root.sw, gap, gap),
            join(root.se, gap, gap, gap),
        )
    later = _ask(root.nw, root.ne, root.sw, root.se, _plan(padded_level) >> 1, padded_level)
    level = padded_level - 1
    while later and level > LEAF_LEVEL + 1 and _has_empty_rim(later, _empty(level - 2)):
        later, level = join(later.nw.se, later.ne.sw, later.sw.ne, later.se.nw), level - 1
    state.level = level
    return later


def _future(asked: Square, level: int) -> Square:
    """Works out and notes the result of a question that has none yet."""
    a, b, c, d = asked.nw, asked.ne, asked.sw, asked.se
    if level == KERNEL_LEVEL:
        asked.result = run_leaves(a, b, c, d, asked.step or 1 << KERNEL_LEVEL - 2)
        return asked.result
    if state.work >= state.fuel or state.top > state.heap_limit:
        state.is_interrupted = True
        return NONE

    below = level - 1
    moves_early = asked.step == FULL_STEP or _plan(level) & 1
    nw = _early_quarter(a, below, moves_early)
    n = _early(a.ne, b.nw, a.se, b.sw, below, moves_early)
    ne = _early_quarter(b, below, moves_early)
    w = _early(a.sw, a.se, c.nw, c.ne, below, moves_early)
    middle = _early(a.se, b.sw, c.ne, d.nw, below, moves_early)
    e = _early(b.sw, b.se, d.nw, d.ne, below, moves_early)
    sw = _early_quarter(c, below, moves_early)
    s = _early(c.ne, d.nw, c.se, d.sw, below, moves_early)
    se = _early_quarter(d, below, moves_early)
    if state.is_interrupted:
        return NONE

    late_step = asked.step and _plan(below) >> 1
    a = _ask(nw, n, w, middle, late_step, below)
    b = _ask(n, ne, middle, e, late_step, below)
    c = _ask(w, middle, sw, s, late_step, below)
    d = _ask(middle, e, s, se, late_step, below)
    if state.is_interrupted:
        words[REACHED + 4 * (level - 3 >> 5)] |= moves_early << (level - 3 & 31)
        return NONE

    state.results += 1
    state.work += 1
    if level == LEAF_LEVEL + 1:  # what the Python store does in one call of its kernel
        state.work += (asked.step or 1 << LEAF_LEVEL - 1) >> GENERATIONS_PER_WORK_LOG2
    asked.result = join(a, b, c, d)
    return asked.result


@inline
def _ask(nw: Square, ne: Square, sw: Square, se: Square, step: int, level: int) -> Square:
    asked = question(nw, ne, sw, se, step)
    return asked.result or _future(asked, level)


@inline
def _early(nw: Square, ne: Square, sw: Square, se: Square, level: int, moves: int) -> Square:
    """The first part of a step is a full step of the level below, or else takes no time."""
    return _ask(nw, ne, sw, se, FULL_STEP, level) if moves else _centre(nw, ne, sw, se, level)


@inline
def _early_quarter(node: Square, level: int, moves: int) -> Square:
    """The same for a node that exists already, which saves looking it up."""
    if moves:
        return node.result or _future(node, level)
    return _centre(node.nw, node.ne, node.sw, node.se, level)


def _centre(nw: Square, ne: Square, sw: Square, se: Square, level: int) -> Square:
    if level == KERNEL_LEVEL:
        return run_leaves(nw, ne, sw, se, 0)
    return join(nw.se, ne.sw, sw.ne, se.nw)


@inline
def _plan(level: int) -> int:
    return words[4 * level + PLAN]


def _has_empty_rim(node: Square, gap: Square) -> bool:
    return (
        node.nw == join(gap, gap, gap, node.nw.se)
        and node.ne == join(gap, gap, node.ne.sw, gap)
        and node.sw == join(gap, node.sw.ne, gap, gap)
        and node.se == join(node.se.nw, gap, gap, gap)
    )


def _empty(level: int) -> Square:
    if level > state.empty_levels:
        if level == SMALL_LEAF_LEVEL:
            fill(draft_rows(), 0, SMALL_LEAF_BYTES)
            words[4 * level + EMPTY_SQUARES] = drafted_leaf()
        else:
            gap = _empty(level - 1)
            words[4 * level + EMPTY_SQUARES] = join(gap, gap, gap, gap)
        state.empty_levels = level
    return Square(words[4 * level + EMPTY_SQUARES])
