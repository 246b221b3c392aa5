"""Bounded grids, and how their edges are joined."""

from dataclasses import dataclass

from pylife.core.box import Box, Cell

GRID_NAMES = {
    "P": "bounded plane",
    "T": "torus",
    "K": "Klein bottle",
    "C": "cross-surface",
    "S": "sphere",
}


@dataclass(frozen=True)
class Grid:
    kind: str
    """One of `GRID_NAMES`."""
    width: int
    height: int
    """0 is endless."""
    shift_x: int = 0
    """Is added to x on leaving by the bottom. On a twisted edge it is 0 or 1."""
    shift_y: int = 0
    twists_x: bool = False
    """Whether x is mirrored on leaving by the top or the bottom."""
    twists_y: bool = False

    @property
    def name(self) -> str:
        is_tube = self.kind == "T" and not (self.width and self.height)
        return "tube" if is_tube else GRID_NAMES[self.kind]

    @property
    def left(self) -> int:
        return -(self.width // 2)

    @property
    def top(self) -> int:
        return -(self.height // 2)

    def __contains__(self, cell: Cell) -> bool:
        return self._laps(cell) == (0, 0)

    def clipped(self, box: Box) -> Box | None:
        """The part of the box that is on the grid."""
        x, width = (self.left, self.width) if self.width else (box.x, box.width)
        y, height = (self.top, self.height) if self.height else (box.y, box.height)
        return box.intersection(Box(x, y, width, height))

    def box(self, reach: int) -> Box:
        """Its cells, from -reach up to reach where it is endless."""
        x, width = (self.left, self.width) if self.width else (-reach, 2 * reach)
        y, height = (self.top, self.height) if self.height else (-reach, 2 * reach)
        return Box(x, y, width, height)

    def joined(self, cell: Cell) -> Cell | None:
        """The cell of the grid that is seen at this place. None is past a plane's edge.

        Only a torus is joined more than one cell deep.
        """
        across, down = self._laps(cell)
        if not (across or down):
            return cell
        if self.kind == "P":
            return None
        x, y = cell[0] - self.left, cell[1] - self.top
        if self.kind == "S":
            x, y = (min(max(each, 0), self.width - 1) for each in (x, y))
            return (
                (self.left + x, self.top + y) if across and down else (self.left + y, self.top + x)
            )
        x = -1 - x - self.shift_x if self.twists_x and down else x + down * self.shift_x
        y = -1 - y - self.shift_y if self.twists_y and across else y + across * self.shift_y
        return self.left + _wrapped(x, self.width), self.top + _wrapped(y, self.height)

    def _laps(self, cell: Cell) -> Cell:
        """How many widths and heights it is from the grid."""
        x, y = cell[0] - self.left, cell[1] - self.top
        return self.width and x // self.width, self.height and y // self.height

    def __str__(self) -> str:
        if self.kind == "S":
            return f":S{self.width}"
        width = self._side(self.width, self.twists_x, self.shift_x)
        return f":{self.kind}{width},{self._side(self.height, self.twists_y, self.shift_y)}"

    def _side(self, size: int, is_twisted: bool, shift: int) -> str:
        return f"{size}{'*' * (is_twisted and self.kind == 'K')}{f'{shift:+}' if shift else ''}"


def _wrapped(place: int, size: int) -> int:
    return place % size if size else place
