"""A frame as SVG. Its text is text, and its cells are paths unless they are very many."""

import re
from binascii import b2a_base64
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from math import floor

from pylife.drawing.figures.palette import dots_of, palette_of
from pylife.drawing.figures.pixels import png_of
from pylife.drawing.frame import Frame, Layout, Point, Polyline, Ruling, Shape, Text, Tiling
from pylife.drawing.lettering import BASELINE
from pylife.formats.picture.raster import Raster
from pylife.rules.colours import Colour

_MOST_PATH_BYTES = 100_000
"""Cells that would take more are an image inside the file, which is many times smaller."""
_SHORTEST_OUTLINE = len("m0 0h1v1h-1z")
_RUN, _DOT = re.compile(rb"(?s)([^\0])\1*"), re.compile(rb"([^\0])")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def svg_of(frame: Frame) -> str:
    width, height = frame.layout["width"], frame.layout["height"]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="system-ui, sans-serif" stroke-linejoin="round">',
        f'<rect width="{width}" height="{height}" {_paint("fill", frame.background)}/>',
        *_cells(frame),
        *(_shape(shape, frame.layout) for shape in frame.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _cells(frame: Frame) -> list[str]:
    layout, bare = frame.layout, frame._replace(shapes=[])
    palette, most = palette_of(bare), _MOST_PATH_BYTES // _SHORTEST_OUTLINE
    runs = list(islice(_runs(dots_of(bare, palette), layout), most + 1))
    outlines: dict[int, list[str]] = defaultdict(list)
    pens: dict[int, Point] = {}
    hexagon = layout["hexagon"] and _relative(layout["hexagon"])
    for place, x, y, width in runs:
        (left, top), pens[place] = pens.get(place, (0, 0)), (x, y)
        outline = hexagon or f"h{width}v{layout['rowHeight']}h-{width}z"
        outlines[place].append(f"m{_pair((x - left, y - top))}{outline}")
    edges = "" if hexagon else ' shape-rendering="crispEdges"'
    paths = [
        f'<path {_paint("fill", palette[place])}{edges} d="{"".join(parts)}"/>'
        for place, parts in outlines.items()
    ]
    if sum(map(len, paths)) <= _MOST_PATH_BYTES:
        return paths
    data = b2a_base64(png_of(bare), newline=False).decode()
    return [
        f'<image width="{layout["width"]}" height="{layout["height"]}" '
        f'style="image-rendering:pixelated" xlink:href="data:image/png;base64,{data}"/>'
    ]


def _runs(dots: Raster, layout: Layout) -> Iterator[tuple[int, float, float, int]]:
    """For each hexagon, or each run of boxes: its place in the palette, its first corner, and its
    width."""
    block, hexagon = layout["block"], layout["hexagon"]
    dx, dy = hexagon[0] if hexagon else (0, 0)
    for row, places in enumerate(dots.rows()):
        left, top = (
            layout["x"] - floor(row * layout["slant"]),
            layout["y"] + row * layout["rowHeight"],
        )
        first, last = max(-left // block, 0), (layout["width"] - left) // block
        for run in (_DOT if hexagon else _RUN).finditer(places, first, last + 1):
            yield run[1][0], left + run.start() * block + dx, top + dy, len(run[0]) * block


def _relative(corners: list[Point]) -> str:
    """An outline from its first corner."""
    steps = ((x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(corners))
    return f"l{' '.join(map(_pair, steps))}z"


def _shape(shape: Shape, layout: Layout) -> str:
    if shape["kind"] == "text":
        return _text(shape)
    if shape["kind"] == "ruling":
        return _ruling(shape, layout)
    if shape["kind"] == "tiling":
        return _tiling(shape, layout)
    if shape["kind"] == "polyline":
        return _polyline(shape)
    path = "".join(f"M{' '.join(map(_pair, ring))}z" for ring in shape["rings"] if ring)
    return f'<path {_paint("fill", shape["colour"])} fill-rule="evenodd" d="{path}"/>'


def _text(shape: Text) -> str:
    (x, y), size = shape["at"], shape["size"]
    anchor = "middle" if shape["align"] == "center" else "start"
    return (
        f'<text x="{_number(x)}" y="{_number(y + BASELINE * size)}" font-size="{_number(size)}" '
        f'text-anchor="{anchor}" {_paint("fill", shape["colour"])} '
        f'{_paint("stroke", shape["halo"])} stroke-width="{_number(size / 5)}" '
        f'paint-order="stroke" xml:space="preserve">{shape["text"].translate(_ESCAPES)}</text>'
    )


def _ruling(shape: Ruling, layout: Layout) -> str:
    (x, y), pitch, half = shape["at"], shape["pitch"], shape["width"] / 2
    width, height = layout["width"], layout["height"]
    upright = (f"M{left + half:g} 0V{height}" for left in range(int(x), width, pitch))
    level = (f"M0 {top + half:g}H{width}" for top in range(int(y), height, pitch))
    return (
        f'<path fill="none" {_paint("stroke", shape["colour"])} stroke-width="{shape["width"]}" '
        f'd="{"".join(upright)}{"".join(level)}"/>'
    )


def _tiling(shape: Tiling, layout: Layout) -> str:
    (x, y), (width, height), lines = shape["at"], shape["size"], shape["lines"]
    # Two figures in one page may share an id only if they share what it names.
    name = f"tiling{x}_{y}_{width}_{lines[0]['width']}_{bytes(lines[0]['colour']).hex()}"
    return (
        f'<defs><pattern id="{name}" x="{x}" y="{y}" width="{width}" height="{height}" '
        f'patternUnits="userSpaceOnUse">{"".join(map(_polyline, lines))}</pattern></defs>\n'
        f'<rect width="{layout["width"]}" height="{layout["height"]}" fill="url(#{name})"/>'
    )


def _polyline(shape: Polyline) -> str:
    stroke = f'{_paint("stroke", shape["colour"])} stroke-width="{_number(shape["width"])}"'
    return f'<polyline fill="none" {stroke} points="{" ".join(map(_pair, shape["points"]))}"/>'


def _paint(what: str, colour: Colour) -> str:
    alpha = (*colour, 255)[3]
    opacity = f' {what}-opacity="{_number(alpha / 255)}"' if alpha < 255 else ""
    return f'{what}="#{bytes(colour[:3]).hex()}"{opacity}'


def _pair(point: Point) -> str:
    return " ".join(map(_number, point))


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").removesuffix(".")
