"""How a pattern's LifeViewer script is tied to its cells."""

from typing import NamedTuple

from pylife.core.box import Box, Cell
from pylife.rules import SYMMETRIES
from pylife.tree.tree import TRANSFORMS

_TURNS = tuple(TRANSFORMS)


class ScriptAnchor(NamedTuple):
    """What a script's times and places are counted from. It is stored as a list of numbers."""

    generation: int
    """The script's generation 0."""
    width: int
    height: int
    """The size that the file's body spelt out, dead cells included."""
    on_grid: bool = False
    """Whether the file had a bounded grid, on which LifeViewer counts from other places."""
    left: int = 0
    top: int = 0
    columns: int = 0
    rows: int = 0
    """The box of the file's cells, which the camera fits."""
    turn: int = 0
    dx: int = 0
    dy: int = 0
    """How the pattern has since been turned, as an index of `TRANSFORMS`, and then shifted."""
    is_played: bool = False
    """Whether the cells include the pastes up to their own generation."""

    @property
    def box(self) -> Box | None:
        has_cells = self.columns > 0 and self.rows > 0
        return Box(self.left, self.top, self.columns, self.rows) if has_cells else None

    @property
    def transform(self) -> str:
        return _TURNS[self.turn % len(_TURNS)]

    def moved(self, transform: str, dx: int, dy: int) -> "ScriptAnchor":
        """For the pattern after that transform, and then that shift."""
        box = turned_box(Box(self.left, self.top, self.columns, self.rows), transform)
        left, top, columns, rows = box.shifted(dx, dy)
        x, y = turned((self.dx, self.dy), transform)
        turn = _TURNS.index(composed(self.transform, transform))
        return self._replace(
            left=left, top=top, columns=columns, rows=rows, turn=turn, dx=x + dx, dy=y + dy
        )


def turned(cell: Cell, transform: str) -> Cell:
    a, b, c, d = SYMMETRIES[transform]
    return a * cell[0] + b * cell[1], c * cell[0] + d * cell[1]


def turned_box(box: Box, transform: str) -> Box:
    swaps, negates_x, negates_y = TRANSFORMS[transform]
    x, y, width, height = (box.y, box.x, box.height, box.width) if swaps else box
    return Box(1 - x - width if negates_x else x, 1 - y - height if negates_y else y, width, height)


def composed(first: str, then: str) -> str:
    """The one transform that does both."""
    image = turned(turned((1, 2), first), then)
    return next(name for name in TRANSFORMS if turned((1, 2), name) == image)
