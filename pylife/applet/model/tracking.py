"""Keeping sight of an object while the board moves through time."""

from typing import NamedTuple

from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree import Cell, Tree
from pylife.tree.document import Document


class Track(NamedTuple):
    """Where an object's live cells will be, and were, as long as nothing disturbs it."""

    start: int
    phases: list[Tree]
    """Of one period, from the generation `start`."""
    displacement: Cell

    @staticmethod
    def of(alone: Document, period: int, displacement: Cell, pool: Pool) -> Task["Track"]:
        phases, cells = [alone.live], alone.cells
        for generation in range(alone.generation, alone.generation + period - 1):
            cells = yield from pool.engine(alone.rule).advance(cells, generation, 1)
            phases.append(Document(cells, alone.rule).live)
            yield 0
        return Track(alone.generation, phases, displacement)

    def cells_in(self, board: Document) -> Tree | None:
        """The object's cells, if they are where they should be and nothing touches them."""
        from pylife.tree.stencils import widened  # not needed to start

        periods, phase = divmod(board.generation - self.start, len(self.phases))
        cells = self.phases[phase].shifted(*(periods * step for step in self.displacement))
        is_intact = board.generation == self.start or board.live & widened(cells, 1) == cells
        return cells if is_intact else None
