"""How much of each pixel a polygon or a line covers.

Pillow's own polygons have hard edges, take in their boundary, and go wrong far outside the image.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, floor, hypot, isqrt, sin, tau
from typing import NamedTuple, TypeAlias

from PIL import Image

from pylife.drawing.figures.options import Size
from pylife.drawing.frame import Point

Rings: TypeAlias = list[list[Point]]

_SAMPLES_A_SIDE, _MOST_SAMPLES = 4, 1 << 24
_JOINT = [(cos(tau * at / 16), sin(tau * at / 16)) for at in range(16)]


class Coverage(NamedTuple):
    corner: tuple[int, int]
    mask: Image.Image


def of_polygon(rings: Rings, image: Size) -> Coverage | None:
    return _union([rings], image)


def of_polyline(points: list[Point], width: float, image: Size) -> Coverage | None:
    half = width / 2
    joints = [[(x + half * dx, y + half * dy) for dx, dy in _JOINT] for x, y in points[1:-1]]
    return _union([[ring] for ring in (*_strokes(points, half), *joints)], image)


def _strokes(points: list[Point], half: float) -> Iterator[list[Point]]:
    for (x1, y1), (x2, y2) in pairwise(points):
        if length := hypot(x2 - x1, y2 - y1):
            dx, dy = (y1 - y2) * half / length, (x2 - x1) * half / length
            yield [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]


def _union(polygons: list[Rings], image: Size) -> Coverage | None:
    edges = [edge for rings in polygons for edge in _edges(rings)]
    xs, ys = [x for (x, _), _ in edges] or [0], [y for (_, y), _ in edges] or [0]
    left, top = max(floor(min(xs)), 0), max(floor(min(ys)), 0)
    width, height = min(ceil(max(xs)), image[0]) - left, min(ceil(max(ys)), image[1]) - top
    if width <= 0 or height <= 0:
        return None
    is_sharp = all((a == c or b == d) and a % 1 == b % 1 == 0 for (a, b), (c, d) in edges)
    side = 1 if is_sharp else min(max(isqrt(_MOST_SAMPLES // (width * height)), 1), _SAMPLES_A_SIDE)
    width, height = width * side, height * side
    samples = bytearray(width * height)
    for rings in polygons:
        scaled = [[((x - left) * side, (y - top) * side) for x, y in ring] for ring in rings]
        for row, crossings in _crossings(scaled, width, height).items():
            crossings.sort()
            for start, stop in zip(crossings[::2], crossings[1::2], strict=True):
                samples[row * width + start : row * width + stop] = b"\xff" * (stop - start)
    mask = Image.frombytes("L", (width, height), samples)
    return Coverage((left, top), mask.reduce(side))


def _crossings(rings: Rings, width: int, height: int) -> dict[int, list[int]]:
    """For each row, the first sample past each edge that crosses its middle."""
    found = defaultdict(list)
    for (x1, y1), (x2, y2) in _edges(rings):
        for row in range(max(ceil(min(y1, y2) - 0.5), 0), min(ceil(max(y1, y2) - 0.5), height)):
            x = x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)
            found[row].append(min(max(ceil(x - 0.5), 0), width))
    return found


def _edges(rings: Rings) -> Iterator[tuple[Point, Point]]:
    for ring in rings:
        yield from pairwise(ring + ring[:1])
