"""A frame as places in a palette of up to 256 colours."""

from array import array
from collections.abc import Iterable, Iterator
from math import dist
from struct import iter_unpack

from pylife.drawing.frame import Frame, Layer, Layout
from pylife.formats.picture.raster import Raster
from pylife.rules.colours import Colour, mixed
from pylife.tree import LEAF_BYTES, LEAF_SIDE

_MOST_COLOURS = 256
_BLEND_STEPS = 8
_LEAST_DISTANCE = 10
"""A blend that is nearer to a colour than this is not worth a place."""


def palette_of(frame: Frame) -> list[Colour]:
    """The background first. What room is left goes to the soft edges of the shapes.

    It does not depend on which colours are in use, so that most frames of a run share it.
    """
    inks = _distinct(_inks(frame))
    dots = [colour for layer in frame.layers for colour in layer.palette]
    palette = _distinct([frame.background, *inks[: _MOST_COLOURS // 4], *dots])[:_MOST_COLOURS]
    blends = (
        mixed(ground, ink, step / _BLEND_STEPS)
        for ground in _distinct([frame.background, *dots[-1:]])
        for ink in inks
        for step in range(1, _BLEND_STEPS)
    )
    for blend in blends:
        if len(palette) == _MOST_COLOURS:
            break
        if all(dist(blend, colour) >= _LEAST_DISTANCE for colour in palette):
            palette.append(blend)
    return palette


def as_bytes(palette: list[Colour]) -> bytes:
    """Filled up to a power of two, as a GIF wants it."""
    count = max(1 << (len(palette) - 1).bit_length(), 4)
    return b"".join(map(bytes, palette + palette[-1:] * (count - len(palette))))


def dots_of(frame: Frame, palette: list[Colour]) -> Raster:
    """A pixel for each dot."""
    layout, places = frame.layout, {colour: place for place, colour in enumerate(palette)}
    count, pixels = layout["columns"] * layout["rows"], b""

    def place_of(colour: Colour) -> int:
        if colour not in places:
            places[colour] = places[min(palette, key=lambda other: dist(colour, other))]
        return places[colour]

    for layer in frame.layers:
        if any(layer.planes):
            numbers = _numbers(layer, layout)
            table = bytes([0, *map(place_of, layer.palette)]).ljust(256, b"\0")
            painted = numbers.translate(table)
            if pixels:
                kept = _integer(pixels) & _integer(numbers.translate(b"\xff" + bytes(255)))
                painted = (kept | _integer(painted)).to_bytes(count, "little")
            pixels = painted
    return Raster(layout["columns"], layout["rows"], pixels or bytes(count))


def _numbers(layer: Layer, layout: Layout) -> bytes:
    """A byte for each dot."""
    planes = [_bits(tiles, place, layout) for place, tiles in enumerate(layer.planes) if tiles]
    if len(planes) == 1:
        return planes[0]
    return sum(map(_integer, planes)).to_bytes(len(planes[0]), "little")


def _bits(tiles: bytes, place: int, layout: Layout) -> bytes:
    """A byte for each dot, in which only the bit at `place` can be set."""
    columns, rows = layout["columns"], layout["rows"]
    # Whole tiles, from one before the first dot, since they lie on a lattice of their own.
    across, down = columns // LEAF_SIDE + 3, rows // LEAF_SIDE + 3
    words, left, top = array("Q", bytes(across * down * LEAF_BYTES)), 0, 0
    for x, y, tile in iter_unpack(f"<hh{LEAF_BYTES}s", tiles):
        if -LEAF_SIDE < x < columns and -LEAF_SIDE < y < rows:
            left, top = -x % LEAF_SIDE, -y % LEAF_SIDE
            start = (y + top) * across + (x + left) // LEAF_SIDE
            words[start : start + LEAF_SIDE * across : across] = array("Q", tile)
    packed, pitch = words[top * across : (top + rows) * across].tobytes(), across * LEAF_SIDE
    spread = bytearray(8 * len(packed))
    for bit in range(8):
        values = (bytes(1 << bit) + bytes([1 << place]) * (1 << bit)) * (128 >> bit)
        spread[bit::8] = packed.translate(values)
    view = memoryview(spread)
    return b"".join(view[start : start + columns] for start in range(left, len(spread), pitch))


def _integer(pixels: bytes) -> int:
    return int.from_bytes(pixels, "little")


def _inks(frame: Frame) -> Iterator[Colour]:
    for shape in frame.shapes:
        yield shape["lines"][0]["colour"] if shape["kind"] == "tiling" else shape["colour"]


def _distinct(colours: Iterable[Colour]) -> list[Colour]:
    return list(dict.fromkeys(colour[:3] for colour in colours))
