"""The geometry of strokes and selections."""

from collections.abc import Callable, Iterator

from pylife.core.errors import PatternError
from pylife.tree import TRANSFORMS, Box, Cell, Cells, tree_of

_MOST_HEXAGONS_TURNED = 200_000
_ON_HEXAGONS = {
    "rcw": "turn_60",
    "rccw": "turn_300",
    "flip_x": "swap_xy_turn_60",
    "flip_y": "swap_xy_turn_240",
}
"""What looks like each turn and flip there. The square ones would change the cells' future."""


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = max(abs(dx), abs(dy), 1)
    for along in range(length + 1):
        yield start[0] + round(dx * along / length), start[1] + round(dy * along / length)


def spanning(a: Cell, b: Cell, size: int) -> Box:
    """The box between two opposite corners, each a square of `size`."""
    return Box(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + size, abs(a[1] - b[1]) + size)


def far_corner(box: Box | None, corner: Cell) -> Cell:
    """The box's corner opposite this one; or the cell itself, if it is no corner of a box."""
    if box:
        xs, ys = (box.x, box.x + box.width - 1), (box.y, box.y + box.height - 1)
        if corner[0] in xs and corner[1] in ys:
            return sum(xs) - corner[0], sum(ys) - corner[1]
    return corner


def turn_of(box: Box, name: str, on_hexagons: bool) -> tuple[Callable[[Cells], Cells], Box | None]:
    """A turn or flip about the box's middle, and the box after it, if it is still a box."""
    if on_hexagons:
        x, y, name = box.x + box.width // 2, box.y + box.height // 2, _ON_HEXAGONS.get(name, name)
        return lambda cells: _turned_on_hexagons(cells.shifted(-x, -y), name).shifted(x, y), None
    image, after = _image_of(box, name), _turned_in_place(box, name)
    return lambda cells: cells.transformed(name).shifted(
        after.x - image.x, after.y - image.y
    ), after


def _turned_on_hexagons(cells: Cells, symmetry: str) -> Cells:
    from pylife.analysis.symmetry import turned

    if cells.population > _MOST_HEXAGONS_TURNED:
        raise PatternError(f"The limit for turning hexagons is {_MOST_HEXAGONS_TURNED:,} cells.")
    return turned(cells, symmetry)


def _image_of(box: Box, transform: str) -> Box:
    corners = tree_of([(box.x, box.y), (box.x + box.width - 1, box.y + box.height - 1)])
    image = corners.transformed(transform).bounds
    assert image
    return image


def _turned_in_place(box: Box, transform: str) -> Box:
    """Where the box goes when it turns about its middle. Two turns bring it back exactly."""
    if not TRANSFORMS[transform][0]:
        return box
    slack = abs(box.width - box.height) // 2 * (1 if box.width > box.height else -1)
    return Box(box.x + slack, box.y - slack, box.height, box.width)
