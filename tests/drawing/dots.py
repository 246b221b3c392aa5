"""Reads a frame as its description in pylife/drawing/frame.py says, sharing no code with it."""

import struct
from collections import Counter


def coloured_dots(layers, layout):
    left, top = int(layout["firstColumn"]), int(layout["firstRow"])
    colours = {}
    for planes, palette in layers:
        numbers = Counter()
        for place, plane in enumerate(planes):
            for x, y, tile in struct.iter_unpack("<hh512s", plane):
                for bit, digit in enumerate(bin(int.from_bytes(tile, "little"))[:1:-1]):
                    if digit == "1":
                        numbers[left + x + bit % 64, top + y + bit // 64] |= 1 << place
        colours |= {dot: tuple(palette[number - 1]) for dot, number in numbers.items()}
    return colours


def middle_of(dot, layout):
    column, row = dot[0] - int(layout["firstColumn"]), dot[1] - int(layout["firstRow"])
    x = layout["x"] + (column + 0.5) * layout["block"] - row * layout["slant"] // 1
    return x, layout["y"] + (row + 0.5) * layout["rowHeight"]


def is_inside(point, corners):
    x, y = point
    sides = zip(corners, [*corners[1:], *corners[:1]], strict=True)
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides
    )
    return crossings % 2 == 1
