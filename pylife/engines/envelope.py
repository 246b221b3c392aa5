"""Every cell that lives at some time in a run."""

from dataclasses import replace

from pylife.core.tasks import Task
from pylife.engines.hashlife import HashLife
from pylife.engines.pool import Pool
from pylife.rules import Marked, Rule, Transition
from pylife.rules.marked import HISTORY_STATES, WALL
from pylife.tree import Cells, Tree
from pylife.tree.document import Document


def envelope_of(document: Document, count: int, pool: Pool) -> Task[Tree]:
    """From the document's generation to `count` later, both included."""
    family = document.rule.unmarked.family
    if isinstance(family, Transition) and len(family.turns) == 1 and not document.rule.grid:
        return _as_trail(document, family, count, pool)
    return _step_by_step(document, count, pool)


def _as_trail(document: Document, family: Transition, count: int, pool: Pool) -> Task[Tree]:
    """HashLife jumps, as it does for History, but with no limit to the trail."""
    history = Rule.of(Marked(family, HISTORY_STATES, f"{family.spelling}History"))
    walls = document.cells.in_state(WALL)
    cells = Cells(document.live).painted(walls, WALL)
    later = yield from HashLife(history, pool.budget // 2).advance(cells, 0, count)
    return later.occupied - walls


def _step_by_step(document: Document, count: int, pool: Pool) -> Task[Tree]:
    """It stops early once the pattern repeats in place."""
    engine, cells = pool.engine(document.rule), document.cells
    found, kept = document.live, cells
    for done in range(1, count + 1):
        cells = yield from engine.advance(cells, document.generation + done - 1, 1)
        found |= replace(document, cells=cells).live
        if done % document.rule.period == 0 and cells == kept:
            break
        if done > 1 and done.bit_count() == 1:
            kept = cells
        yield done
    return found
