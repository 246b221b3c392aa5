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
    box = with_grid(box, start.rule.grid)
    return framed(box).grown(max(box.width, box.height) // 64)


def with_grid(box: Box, grid: Grid | None) -> Box:
    if not grid:
        return box
    reach = _LARGEST_GRID_SHOWN * max(box.width, box.height, _SMALL_PATTERN)
    x, width = (grid.left, grid.width) if 0 < grid.width <= reach else (box.x, box.width)
    y, height = (grid.top, grid.height) if 0 < grid.height <= reach else (box.y, box.height)
    return box.union(Box(x, y, width, height))
