"""Zoomed out, each dot shaded by how many of its cells live."""

from pylife.drawing.colourings.plain import Colouring
from pylife.drawing.frame import Layer, LegendEntry
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, mixed, ramp
from pylife.tree import LEAF_BYTES
from pylife.tree.document import Document
from pylife.tree.shades import SHADES, Shader

_FAINTEST = 0.35
"""The share of the cells' colour in a dot with one live cell: enough to find a lone glider."""
_BITS_AS_DIGITS = [
    bytes(b"01"[shade >> bit & 1] for shade in range(256)) for bit in range(SHADES.bit_length())
]


class Density(Colouring):
    def __init__(self) -> None:
        self._shader = Shader()

    def layers(self, document: Document, viewport: Viewport, style: Style) -> list[Layer]:
        if not viewport.shrink:
            return super().layers(document, viewport, style)
        tiles = list(self._shader.tiles(document.live, viewport.shrink, viewport.dots))
        planes = [
            viewport.packed((x, y, _plane(shades, digits)) for x, y, shades in tiles)
            for digits in _BITS_AS_DIGITS
        ]
        return [Layer(planes, _shades(style))]

    def legend(self, document: Document, style: Style) -> list[LegendEntry]:
        return [
            LegendEntry(
                meaning="Zoomed out, from one live cell in a dot to all", colours=_shades(style)
            )
        ]


def _plane(shades: bytes, digits: bytes) -> bytes:
    return int(shades.translate(digits)[::-1], 2).to_bytes(LEAF_BYTES, "little")


def _shades(style: Style) -> list[Colour]:
    return ramp(mixed(style.background, style.alive, _FAINTEST), style.alive, SHADES)
