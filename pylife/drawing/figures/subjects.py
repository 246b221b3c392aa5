"""The box that a figure holds when nobody has chosen its view."""

from collections.abc import Iterable

from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.formats.picture.drawing import framed
from pylife.rules import Grid
from pylife.scripts import played, presentation_of
from pylife.tree import Box
from pylife.tree.document import Document

_LARGEST_GRID_SHOWN = 16
"""A bounded grid is shown whole, unless it is so many times as large as the pattern."""
_SMALL_PATTERN = 16


def box_of_run(start: Document, generations: Iterable[int], pool: Pool) -> Task[Box]:
    """Round the cells of these generations. The engine's caches make it cheap to run them again."""
    document, box = start, None
    for generation in generations:
        if generation > document.generation:
            document = yield from played(document, generation, pool.engine(document.rule))
            yield generation
        if bounds := document.cells.bounds:
            box = bounds.union(box or bounds)
    script = presentation_of(start)
    box = box or (script.first_box if script else Box(0, 0, 0, 0).grown(_SMALL_PATTERN // 2))
    box = framed(box).grown(max(box.width, box.height) // 64)
    return whole_grid(box, start.rule.grid) or box


def whole_grid(cells: Box | None, grid: Grid | None) -> Box | None:
    """With a margin, and any of the cells that lie outside it."""
    side = max(*cells[2:], _SMALL_PATTERN) if cells else _SMALL_PATTERN
    if not grid or not all(
        0 < each <= _LARGEST_GRID_SHOWN * side for each in (grid.width, grid.height)
    ):
        return None
    box = framed(Box(grid.left, grid.top, grid.width, grid.height))
    return box.union(cells or box)
