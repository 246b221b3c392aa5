"""The recursion of ../leaps.py, step for step: it asks the same questions for the same work.

There are no exceptions here. When the fuel or the heap runs out, `state.is_interrupted` is set and
each call returns `NONE`. What was finished stays in the table, so the next `leap` carries on.
"""

from pylife.engines.hashlife.module.kernel import centre_leaf, run_leaves
from pylife.engines.hashlife.module.layout import (
    EMPTY_SQUARES,
    FULL_STEP,
    KERNEL_LEVEL,
    NONE,
    PLAN,
    REACHED,
    REACHED_BYTES,
    SMALL_LEAF_LEVEL,
    Record,
    state,
)
from pylife.engines.hashlife.module.look_up import look_up_leaves
from pylife.engines.hashlife.module.rule import is_looked_up, leaf_bytes
from pylife.engines.hashlife.module.table import draft_rows, drafted_leaf, join, question
from pylife.engines.hashlife.store import GENERATIONS_PER_WORK_LOG2
from pylife.tree import LEAF_LEVEL
from pylife.wasm.language import fill, inline, words


def leap(root: Record, level: int, padded_level: int, fuel: int) -> Record:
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
    asked = question(root.nw, root.ne, root.sw, root.se, _plan(padded_level) >> 1)
    later = _result(asked, padded_level)
    level = padded_level - 1
    while later and level > LEAF_LEVEL + 1 and _has_empty_rim(later, _empty(level - 2)):
        later, level = join(later.nw.se, later.ne.sw, later.sw.ne, later.se.nw), level - 1
    state.level = level
    return later


def _future(asked: Record, level: int) -> Record:
    """Works out and notes the result of a question that has none yet."""
    a, b, c, d = asked.nw, asked.ne, asked.sw, asked.se
    if state.work >= state.fuel or state.top > state.heap_limit:
        state.is_interrupted = True
        return NONE

    below = level - 1
    moves_early = asked.step == FULL_STEP or _plan(level) & 1
    if moves_early:
        # All the look-ups come first, so that the processor can wait for their memory together.
        n = question(a.ne, b.nw, a.se, b.sw, FULL_STEP)
        w = question(a.sw, a.se, c.nw, c.ne, FULL_STEP)
        middle = question(a.se, b.sw, c.ne, d.nw, FULL_STEP)
        e = question(b.sw, b.se, d.nw, d.ne, FULL_STEP)
        s = question(c.ne, d.nw, c.se, d.sw, FULL_STEP)
        nw, n, ne = _result(a, below), _result(n, below), _result(b, below)
        w, middle, e = _result(w, below), _result(middle, below), _result(e, below)
        sw, s, se = _result(c, below), _result(s, below), _result(d, below)
        if state.is_interrupted:
            return NONE
    else:
        nw = _centre(a.nw, a.ne, a.sw, a.se, below)
        n = _centre(a.ne, b.nw, a.se, b.sw, below)
        ne = _centre(b.nw, b.ne, b.sw, b.se, below)
        w = _centre(a.sw, a.se, c.nw, c.ne, below)
        middle = _centre(a.se, b.sw, c.ne, d.nw, below)
        e = _centre(b.sw, b.se, d.nw, d.ne, below)
        sw = _centre(c.nw, c.ne, c.sw, c.se, below)
        s = _centre(c.ne, d.nw, c.se, d.sw, below)
        se = _centre(d.nw, d.ne, d.sw, d.se, below)

    step = asked.step and _plan(below) >> 1
    nw, ne = question(nw, n, w, middle, step), question(n, ne, middle, e, step)
    sw, se = question(w, middle, sw, s, step), question(middle, e, s, se, step)
    nw, ne, sw, se = _result(nw, below), _result(ne, below), _result(sw, below), _result(se, below)
    if state.is_interrupted:
        words[REACHED + 4 * (level - 3 >> 5)] |= moves_early << (level - 3 & 31)
        return NONE

    state.results += 1
    state.work += 1
    if level == LEAF_LEVEL + 1:  # what the Python store does in one call of its kernel
        state.work += (asked.step >> 1 or 1 << LEAF_LEVEL - 1) >> GENERATIONS_PER_WORK_LOG2
    asked.result = question(nw, ne, sw, se, FULL_STEP)
    return asked.result


@inline
def _result(asked: Record, level: int) -> Record:
    return asked.result or (_run(asked) if level == KERNEL_LEVEL else _future(asked, level))


def _run(asked: Record) -> Record:
    generations = asked.step >> 1 or 1 << KERNEL_LEVEL - 2
    nw, ne, sw, se = asked.nw, asked.ne, asked.sw, asked.se
    if is_looked_up():
        asked.result = look_up_leaves(nw, ne, sw, se, generations)
    else:
        asked.result = run_leaves(nw, ne, sw, se, generations, asked.step & 1)
    return asked.result


def _centre(nw: Record, ne: Record, sw: Record, se: Record, level: int) -> Record:
    if level == KERNEL_LEVEL:
        return centre_leaf(nw, ne, sw, se)
    return join(nw.se, ne.sw, sw.ne, se.nw)


@inline
def _plan(level: int) -> int:
    return words[4 * level + PLAN]


def _has_empty_rim(node: Record, gap: Record) -> bool:
    return (
        node.nw == join(gap, gap, gap, node.nw.se)
        and node.ne == join(gap, gap, node.ne.sw, gap)
        and node.sw == join(gap, node.sw.ne, gap, gap)
        and node.se == join(node.se.nw, gap, gap, gap)
    )


def _empty(level: int) -> Record:
    if level > state.empty_levels:
        if level == SMALL_LEAF_LEVEL:
            fill(draft_rows(), 0, leaf_bytes())
            words[4 * level + EMPTY_SQUARES] = drafted_leaf()
        else:
            gap = _empty(level - 1)
            words[4 * level + EMPTY_SQUARES] = join(gap, gap, gap, gap)
        state.empty_levels = level
    return Record(words[4 * level + EMPTY_SQUARES])
