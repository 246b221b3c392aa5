"""The known objects that a pattern is made of."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from pylife.analysis import SITE_EFFORT, apgcodes, names
from pylife.analysis.objects import groups
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.tools.dissection import Piece, loose_pieces
from pylife.analysis.tools.plane import simulator_for
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.tree import Cells
from pylife.tree.document import Document

_MOST_CELLS, _MOST_GROUPS = 3_000, 300
_FEWEST_CELLS_TO_SPLIT = 8
_FEWEST_ACTIVE_CELLS = 5
"""Fewer are a spark, whatever shape they happen to have."""

_STEPS_ALONE = 3


class ObjectCount(NamedTuple):
    key: str  # Its apgcode; or without one, the slug of the built-in entry that it is.
    name: str | None
    copies: int


class Makeup(NamedTuple):
    objects: tuple[ObjectCount, ...]  # Those that the built-in catalog names, commonest first.
    others: int  # The groups of cells that it does not.
    ships: int


def makeup_of(document: Document, pool: Pool) -> Makeup | None:
    """None for a single object, and for one that is too large or has no known part."""
    if document.rule.grid or not _FEWEST_CELLS_TO_SPLIT <= document.live.population <= _MOST_CELLS:
        return None
    sim = simulator_for(document, pool, SITE_EFFORT)
    if sim.is_confined or len(list(groups(document.live, sim.reach))) > _MOST_GROUPS:
        return None
    with suppress(OutOfWork):
        return finish(_makeup(sim, sim.start(document)))
    return None


def _makeup(sim: Simulator, cells: Cells) -> Task[Makeup | None]:
    pieces = yield from loose_pieces(sim, cells)
    if len(pieces) < 2:
        return None
    later = yield from sim.advance(cells, _STEPS_ALONE)
    counts: Counter[tuple[str, str]] = Counter()
    by_shape: dict[Cells, tuple[str, str] | None] = {}
    for piece in pieces:
        sim.reset_work()
        # Inside a busy pattern, a group may look like a known object for just a moment.
        if not piece.moves and (yield from sim.advance(piece.cells, _STEPS_ALONE)) - later:
            continue
        if (shape := piece.cells.at_origin()) not in by_shape:
            by_shape[shape] = yield from _key_and_name(sim, piece)
        if known := by_shape[shape]:
            counts[known] += 1
    objects = tuple(ObjectCount(*known, count) for known, count in counts.most_common())
    ships = sum(piece.moves for piece in pieces)
    return Makeup(objects, len(pieces) - counts.total(), ships) if objects else None


def _key_and_name(sim: Simulator, piece: Piece) -> Task[tuple[str, str] | None]:
    code = None
    if piece.cycle:
        spelt = yield from apgcodes.canonical(sim, piece.cycle)
        code = spelt[0] if spelt else None
        name, slug = yield from names.of_cycle(sim, piece.cycle, code)
    elif piece.cells.population >= _FEWEST_ACTIVE_CELLS:
        name, slug = yield from names.of_form(sim, piece.cells)
    else:
        return None
    return (code or slug, name) if name and slug else None
