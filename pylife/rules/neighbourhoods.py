"""The cells that a cell looks at, and the turns and mirrors of the grid. y runs down."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from pylife.core.box import Cell

Matrix: TypeAlias = tuple[int, int, int, int]

N, NE, E, SE, S, SW, W, NW = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
CENTRE = (0, 0)

BLOCK = (NW, N, NE, W, CENTRE, E, SW, S, SE)
"""A cell and the eight round it, in reading order."""


class Neighbourhood(NamedTuple):
    name: str
    suffix: str
    offsets: tuple[Cell, ...]
    """Clockwise, without the cell itself."""


MOORE = Neighbourhood("Moore", "", (N, NE, E, SE, S, SW, W, NW))
HEXAGONAL = Neighbourhood("hexagonal", "H", (N, E, SE, S, W, NW))
VON_NEUMANN = Neighbourhood("von Neumann", "V", (N, E, S, W))
ONE_DIMENSIONAL = Neighbourhood("one-dimensional", "", (W, E))

SQUARE_SYMMETRIES: dict[str, Matrix] = {
    "identity": (1, 0, 0, 1),
    "flip_x": (-1, 0, 0, 1),
    "flip_y": (1, 0, 0, -1),
    "flip": (-1, 0, 0, -1),
    "swap_xy": (0, 1, 1, 0),
    "rcw": (0, -1, 1, 0),
    "rccw": (0, 1, -1, 0),
    "swap_xy_flip": (0, -1, -1, 0),
}

HEXAGONAL_SYMMETRIES: dict[str, Matrix] = {
    **{name: SQUARE_SYMMETRIES[name] for name in ("identity", "flip", "swap_xy", "swap_xy_flip")},
    "turn_60": (1, -1, 1, 0),
    "turn_120": (0, -1, 1, -1),
    "turn_240": (-1, 1, -1, 0),
    "turn_300": (0, 1, -1, 1),
    "swap_xy_turn_60": (-1, 1, 0, 1),
    "swap_xy_turn_120": (-1, 0, -1, 1),
    "swap_xy_turn_240": (1, -1, 0, -1),
    "swap_xy_turn_300": (1, 0, 1, -1),
}

SYMMETRIES = SQUARE_SYMMETRIES | HEXAGONAL_SYMMETRIES
"""(a, b, c, d) takes (x, y) to (ax + by, cx + dy). The first eight are named as a tree's."""


def turned_offsets(offsets: Iterable[Cell], matrix: Matrix) -> list[Cell]:
    a, b, c, d = matrix
    return [(a * x + b * y, c * x + d * y) for x, y in offsets]


def symmetries_where(holds: Callable[[Matrix], bool], is_hexagonal: bool) -> tuple[str, ...]:
    candidates = HEXAGONAL_SYMMETRIES if is_hexagonal else SQUARE_SYMMETRIES
    return tuple(name for name, matrix in candidates.items() if holds(matrix))
