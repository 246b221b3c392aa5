"""The known objects that a pattern is made of."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from pylife.analysis import SITE_EFFORT, apgcodes, names
from pylife.analysis.cycles import find_cycle
from pylife.analysis.objects import groups, separate
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.tools.dissection import Piece, loose_pieces
from pylife.analysis.tools.plane import simulator_for
from pylife.core.box import Cell
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.rules import Rule
from pylife.tree import Cells
from pylife.tree.document import Document

GLIDER_CELLS = 5
MOST_CELLS = 1_000

_MOST_GROUPS = 60
_FEWEST_CELLS_TO_SPLIT = 8
_FEWEST_ACTIVE_CELLS = 5
"""Fewer are a spark, whatever shape they happen to have."""

_STEPS_ALONE = 3
_LONGEST_CLUSTER_PERIOD = 2
"""Of objects that lie close enough to be one group, as in a bi-block or a traffic light."""


class ObjectCount(NamedTuple):
    key: str  # Its apgcode; or without one, the slug of the built-in entry that it is.
    name: str | None
    copies: int


class Makeup(NamedTuple):
    objects: tuple[ObjectCount, ...]  # Those that the built-in catalog names, commonest first.
    others: int  # The groups of cells that it does not.
    ships: int


class _Part(NamedTuple):
    key_and_name: tuple[str, str] | None
    moves: bool


# The same few objects make up most of a catalog, so each shape is run once a process.
_PARTS: dict[tuple[Rule, int, Cells], list[_Part]] = {}


def makeup_of(document: Document, pool: Pool) -> Makeup | None:
    """None for a single object, and for one that is too large or has no known part."""
    if document.rule.grid or not _FEWEST_CELLS_TO_SPLIT <= document.live.population <= MOST_CELLS:
        return None
    sim = simulator_for(document, pool, SITE_EFFORT)
    found = list(groups(document.live, sim.reach))
    if sim.is_confined or len(found) > _MOST_GROUPS:
        return None
    with suppress(OutOfWork):
        return finish(_makeup(sim, sim.start(document), found))
    return None


def _makeup(sim: Simulator, cells: Cells, found: list[list[Cell]]) -> Task[Makeup | None]:
    later, states = (yield from sim.advance(cells, _STEPS_ALONE)), cells.by_place()
    if len(found) == 1:
        cycle = yield from find_cycle(sim, cells, _LONGEST_CLUSTER_PERIOD)
        if not cycle or len((yield from separate(sim, cycle))) == 1:
            return None
    parts: list[_Part] = []
    for places in found:
        sim.reset_work()
        group = Cells.of_states((x, y, states[x, y]) for x, y in places)
        # Inside a busy pattern, a group may look like a known object for just a moment.
        if not (yield from sim.advance(group, _STEPS_ALONE)) - later or (
            yield from _is_glider(sim, group)
        ):
            parts += yield from _parts_of(sim, group.at_origin())
        else:
            parts.append(_Part(None, moves=False))
    counts = Counter(part.key_and_name for part in parts if part.key_and_name)
    if len(parts) < 2 or not counts:
        return None
    objects = tuple(ObjectCount(*known, count) for known, count in counts.most_common())
    return Makeup(objects, len(parts) - counts.total(), sum(part.moves for part in parts))


def _is_glider(sim: Simulator, group: Cells) -> Task[bool]:
    """A synthesis is often shown just before its gliders meet."""
    if group.population != GLIDER_CELLS:
        return False
    return all(part.moves for part in (yield from _parts_of(sim, group.at_origin())))


def _parts_of(sim: Simulator, shape: Cells) -> Task[list[_Part]]:
    if (key := (sim.rule, sim.parity, shape)) not in _PARTS:
        parts = []
        for piece in (yield from loose_pieces(sim, shape)):
            parts.append(_Part((yield from _key_and_name(sim, piece)), piece.moves))
        _PARTS[key] = parts
    return _PARTS[key]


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
