"""The object that one cell belongs to, from a look at its surroundings only.

A group of cells that the window may have cut is left out, so no part is taken for a whole.
"""

from contextlib import suppress
from dataclasses import replace

from pylife.analysis import names
from pylife.analysis.effort import SITE_EFFORT
from pylife.analysis.identification import identify
from pylife.analysis.objects import groups
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.tools.dissection import Piece, machine_at, split_group
from pylife.analysis.tools.plane import simulator_for
from pylife.analysis.wording import heading
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_CELLS_ROUND_POINTER, MAX_POINTED_REACH
from pylife.core.phrases import counted
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree import Box, Cell, Cells, Tree, tree_of
from pylife.tree.document import Document

_RADII = (MAX_POINTED_REACH // 4, MAX_POINTED_REACH)
_MOST_ASSEMBLED = 600
"""Among more cells than this, looking for the other parts of a machine takes seconds."""

_TRIAL_STEPS = 32
"""What repeats by itself, but is gone so soon where it stands, may be a part of something else."""


def nearest_cell(tree: Tree, cell: Cell, radius: int) -> Cell | None:
    """The nearest of its cells that is at most so far away in x and in y."""
    x, y = cell
    for doublings in range(radius.bit_length() + 1):
        if near := tree.cropped(Box(x, y, 1, 1).grown(min(1 << doublings, radius))):
            return min(near, key=lambda each: (each[0] - x) ** 2 + (each[1] - y) ** 2)
    return None


def object_at(document: Document, cell: Cell, pool: Pool) -> Task[Piece]:
    """The object that has this live cell."""
    (x, y), grid, piece = cell, document.rule.grid, None
    for radius in _RADII:
        window = Box(x, y, 1, 1).grown(radius)
        window = (grid and grid.clipped(window)) or window
        # Cells near (0, 0) are cheaper to run.
        near = replace(document, cells=document.cells.cropped(window).shifted(-x, -y))
        if near.live.population > (_MOST_ASSEMBLED if piece else MAX_CELLS_ROUND_POINTER):
            break
        sim = simulator_for(near, pool, SITE_EFFORT)
        piece = yield from _piece_at_origin(sim, sim.start(near), window.shifted(-x, -y))
        if piece and (piece.period or near.live.population == document.live.population):
            break
    if not piece:
        edge = f" or too near the {grid.name}'s edge" if grid else ""
        raise PatternError(f"That is too large{edge} to make out here. Select it to identify it.")
    return replace(piece, cells=piece.cells.shifted(x, y))


def described(piece: Piece, document: Document, pool: Pool) -> Task[tuple[str, names.CatalogName]]:
    """A sentence on an object of the document, and its entry in the catalog."""
    alone = Document(piece.cells, document.rule.on(None), document.generation)
    if not piece.period:
        sim = simulator_for(alone, pool)
        entry = yield from names.of_form(sim, sim.start(alone))
        cells = f"{counted(alone.live.population, 'cell')}, not seen to repeat"
        return f"{entry.name or 'Active'}: {cells}.", entry
    identity = yield from identify(alone, pool, SITE_EFFORT)
    text, (dx, dy) = str(identity), piece.displacement
    if identity.kind == "unknown":
        text = f"It repeats with period {piece.period * alone.rule.period:,}."
    if piece.moves:
        # Each row of hexagons is drawn half a cell to the left of the one above.
        text = f"{text[:-1]}, heading {heading(2 * dx - dy * alone.rule.is_hexagonal, dy)}."
    return text, names.CatalogName(identity.name, identity.slug)


def _piece_at_origin(sim: Simulator, cells: Cells, window: Box) -> Task[Piece | None]:
    """None if the window may have cut it."""
    inner, whole, own = window.grown(-2 * sim.reach), [], None
    for group in groups(cells.occupied, sim.reach):
        if all(inner.intersection(Box(*each, 1, 1)) for each in group):
            whole += group
            own = group if (0, 0) in group else own
    yield 0
    if not own:
        return None
    pieces = yield from split_group(sim, cells.within(tree_of(own)))
    piece = next(piece for piece in pieces if (0, 0) in piece.cells.occupied)
    if len(whole) > _MOST_ASSEMBLED:
        return piece
    sim.reset_work()
    with suppress(OutOfWork):
        if cycle := piece.cycle:
            expected = yield from cycle.at(sim, _TRIAL_STEPS)
            later = yield from sim.advance(cells, _TRIAL_STEPS)
            if not expected - later:
                return piece
    return (yield from machine_at(sim, cells.within(tree_of(whole)), (0, 0)))
