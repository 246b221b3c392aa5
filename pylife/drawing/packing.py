"""A frame as it travels to JavaScript."""

import json
from dataclasses import replace
from typing import TypedDict

from pylife.drawing.frame import Frame, Layout, Shape
from pylife.drawing.style import PLAIN, Style
from pylife.rules.colours import Colour


class PackedLayer(TypedDict):
    lengths: list[int]
    """Of its planes, which follow each other in the message's bytes."""
    palette: list[Colour]


class PackedFrame(TypedDict):
    layout: Layout
    layers: list[PackedLayer]
    shapes: list[Shape]
    states: tuple[Colour, ...]
    """The first is the background."""
    accent: Colour
    muted: Colour


def packed(frame: Frame, style: Style) -> tuple[PackedFrame, bytes]:
    fields: PackedFrame = {
        "layout": frame.layout,
        "layers": [
            {"lengths": list(map(len, planes)), "palette": palette}
            for planes, palette in frame.layers
        ],
        "shapes": frame.shapes,
        "states": style.states,
        "accent": style.accent,
        "muted": style.muted,
    }
    return fields, b"".join(plane for layer in frame.layers for plane in layer.planes)


def as_message(frame: Frame) -> bytes:
    """A figure's frame in one piece: a line of JSON, and then its planes."""
    fields, planes = packed(frame, replace(PLAIN, states=(frame.background,)))
    return json.dumps(fields).encode() + b"\n" + planes
