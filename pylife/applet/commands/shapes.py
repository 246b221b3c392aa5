"""The geometry of strokes and selections."""

from collections.abc import Iterator

from pylife.tree import TRANSFORMS, Box, Cell, tree_of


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


def image_of(box: Box, transform: str) -> Box:
    corners = tree_of([(box.x, box.y), (box.x + box.width - 1, box.y + box.height - 1)])
    image = corners.transformed(transform).bounds
    assert image
    return image


def turned_in_place(box: Box, transform: str) -> Box:
    """Where the box goes when it turns about its middle. Two turns bring it back exactly."""
    if not TRANSFORMS[transform][0]:
        return box
    slack = abs(box.width - box.height) // 2 * (1 if box.width > box.height else -1)
    return Box(box.x + slack, box.y - slack, box.height, box.width)
