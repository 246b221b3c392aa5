"""Lines that follow the cells' sides: round a box, round a bounded grid, and between all cells."""

from pylife.core.limits import MAX_LEVEL
from pylife.drawing.frame import Layout, Point, Polyline, Shape
from pylife.drawing.style import Style
from pylife.rules import Grid, LargerThanLife, Rule
from pylife.rules.colours import Colour, faded
from pylife.tree import Box, Cell

_MARGIN = 8
"""In dots. An outline is cut off this far outside the picture."""
_ENDLESS = 1 << MAX_LEVEL + 16
_MOST_RUNS = 64


def outline(box: Box, layout: Layout) -> list[Point]:
    """The corners of the dots that hold a box of cells, or none if it is out of sight."""
    left, top = _dot((box.x, box.y), layout)
    right, bottom = _dot((box.x + box.width - 1, box.y + box.height - 1), layout)
    near = Box(0, 0, layout["columns"], layout["rows"]).grown(_MARGIN)
    dots = near.intersection(Box(left, top, right - left + 1, bottom - top + 1))
    if not dots:
        return []
    left, top, right, bottom = dots.x, dots.y, dots.x + dots.width, dots.y + dots.height
    if layout["hexagon"]:
        return _round_hexagons(range(left, right), range(top, bottom), layout)
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return [_box_corner(column, row, layout) for column, row in corners]


def neighbourhood_outlines(cell: Cell, rule: Rule, layout: Layout) -> list[list[Point]]:
    """Round the cells that decide a cell's fate, or round the square that holds very many."""
    family = rule.family
    if not isinstance(family, LargerThanLife):
        boxes = [Box(dx, dy, 1, 1) for dx, dy in family.neighbourhood.offsets]
    elif len(family.runs) <= _MOST_RUNS:
        boxes = [Box(first, dy, last - first + 1, 1) for dy, first, last in family.runs]
    else:
        boxes = [Box(0, 0, 1, 1).grown(family.range)]
    return [] if layout["shrink"] else [outline(box.shifted(*cell), layout) for box in boxes]


def grid_edge(grid: Grid, layout: Layout, style: Style) -> list[Shape]:
    """What is outside is shaded, and a line runs round the inside."""
    left, width = (grid.left, grid.width) if grid.width else (-_ENDLESS, 2 * _ENDLESS)
    top, height = (grid.top, grid.height) if grid.height else (-_ENDLESS, 2 * _ENDLESS)
    inside = outline(Box(left, top, width, height), layout)
    right, bottom = layout["width"], layout["height"]
    picture: list[Point] = [(0, 0), (right, 0), (right, bottom), (0, bottom)]
    rings = [picture, inside] if inside else [picture]
    shade: Shape = {"kind": "polygon", "rings": rings, "colour": faded(style.muted, 0.25)}
    if not inside:
        return [shade]
    return [shade, polyline([*inside, inside[0]], 2 * layout["density"], style.muted)]


def grid_lines(layout: Layout, style: Style) -> list[Shape]:
    block = layout["block"]
    if block < style.lines_from * layout["density"] or layout["shrink"]:
        return []
    width = max(int(layout["density"] * 0.75), 1)
    if layout["slant"]:
        return _honeycomb(layout, width, style.lines)

    def ruling(every: int, colour: Colour) -> Shape:
        x = layout["x"] + -int(layout["firstColumn"]) % every * block
        y = layout["y"] + -int(layout["firstRow"]) % every * block
        pitch = every * block
        return {"kind": "ruling", "at": (x, y), "pitch": pitch, "width": width, "colour": colour}

    major = [ruling(style.major_every, style.major_lines)] if style.major_every else []
    return [ruling(1, style.lines), *major]


def polyline(points: list[Point], width: float, colour: Colour) -> Polyline:
    return {"kind": "polyline", "points": points, "width": width, "colour": colour}


def _honeycomb(layout: Layout, width: int, colour: Colour) -> list[Shape]:
    if not layout["hexagon"]:
        return []
    at_origin: Layout = {**layout, "x": 0, "y": 0}
    nudge = width % 2 / 2  # which makes an upright line sharp
    # Every side that crosses a box of one dot by two is a side of one of these three hexagons.
    hexagons = (_hexagon(column, row, at_origin) for column, row in ((0, 0), (1, 1), (1, 2)))
    rings = ([(x + nudge, y) for x, y in (*corners, corners[0])] for corners in hexagons)
    lines = [polyline(ring, width, colour) for ring in rings]
    size = layout["block"], 2 * layout["rowHeight"]
    return [{"kind": "tiling", "at": (layout["x"], layout["y"]), "size": size, "lines": lines}]


def _round_hexagons(columns: range, rows: range, layout: Layout) -> list[Point]:
    """Clockwise, with the two corners that each hexagon adds to each side."""
    sides = (
        ([(column, rows[0]) for column in columns], (5, 0)),
        ([(columns[-1], row) for row in rows], (1, 2)),
        ([(column, rows[-1]) for column in reversed(columns)], (2, 3)),
        ([(columns[0], row) for row in reversed(rows)], (4, 5)),
    )
    return [
        hexagon[corner]
        for dots, corners in sides
        for hexagon in (_hexagon(*dot, layout) for dot in dots)
        for corner in corners
    ]


def _hexagon(column: int, row: int, layout: Layout) -> list[Point]:
    left, top = _box_corner(column, row, layout)
    return [(left + x, round(top + y, 2)) for x, y in layout["hexagon"] or ()]


def _box_corner(column: int, row: int, layout: Layout) -> Point:
    x = layout["x"] + column * layout["block"] - int(row * layout["slant"] // 1)
    return x, layout["y"] + row * layout["rowHeight"]


def _dot(cell: Cell, layout: Layout) -> Cell:
    x, y = (each >> layout["shrink"] for each in cell)
    return x - int(layout["firstColumn"]), y - int(layout["firstRow"])
