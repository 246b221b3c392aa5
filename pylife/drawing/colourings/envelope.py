"""Every cell that was seen to live."""

from dataclasses import dataclass, field

from pylife.core.limits import MAX_LEVEL
from pylife.drawing.colourings.plain import Colouring, solid
from pylife.drawing.frame import Layer, LegendEntry
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, legible, mixed
from pylife.tree import EMPTY_TREE, LEAF_BYTES, LEAF_SIDE, Box, Cell, Tree
from pylife.tree.document import Document
from pylife.tree.tiles import tiles

_REACH = 2048
"""So far from the first view's middle, it keeps the cells themselves. Further out it keeps only the
dots in view, so that neither a giant nor a long run can fill the memory."""


@dataclass(frozen=True)
class Envelope(Colouring):
    has_memory = True

    generations: range | None = None
    has_gaps: bool = False
    region: Tree = EMPTY_TREE
    cells: Tree = EMPTY_TREE
    """Those in the region."""
    shrink: int = 0
    far_tiles: dict[Cell, int] = field(default_factory=dict)

    def seen(self, document: Document, viewport: Viewport) -> "Envelope":
        now, shrink, dots = document.generation, viewport.shrink, viewport.dots
        before = self.generations or range(now, now)
        region = self.region or _region_round(viewport.centre)
        near = document.live & region
        far_tiles = {
            place: bits
            for place, bits in self.far_tiles.items()
            if shrink == self.shrink and dots.intersection(Box(*place, LEAF_SIDE, LEAF_SIDE))
        }
        if near.population < document.live.population:
            for x, y, tile in tiles(document.live, shrink, dots):
                far_tiles[x, y] = far_tiles.get((x, y), 0) | int.from_bytes(tile, "little")
        generations, has_gaps = range(before.start, now + 1), self.has_gaps or now > before.stop
        return Envelope(generations, has_gaps, region, self.cells | near, shrink, far_tiles)

    def layers(self, document: Document, viewport: Viewport, style: Style) -> list[Layer]:
        far = ((*at, bits.to_bytes(LEAF_BYTES, "little")) for at, bits in self.far_tiles.items())
        return [
            solid(self.cells, _colour(style), viewport),
            Layer([viewport.packed(far)], [_colour(style)]),
            *super().layers(document, viewport, style),
        ]

    def legend(self, document: Document, style: Style) -> list[LegendEntry]:
        first = self.generations.start if self.generations else document.generation
        gaps = ", but for generations that were skipped" if self.has_gaps else ""
        lived = LegendEntry(
            meaning=f"Has lived since generation {first:,}{gaps}", colours=[_colour(style)]
        )
        return [
            *(
                super().legend(document, style)
                or [LegendEntry(meaning="Alive", colours=[style.alive])]
            ),
            lived,
        ]


def _region_round(cell: Cell) -> Tree:
    """Its sides lie between leaves, so that cropping to it copies no cells."""
    x, y = (each & -LEAF_SIDE for each in cell)
    universe = Box(0, 0, 0, 0).grown(1 << MAX_LEVEL - 1)
    box = Box(x, y, 0, 0).grown(_REACH).intersection(universe)
    return Tree.filled(box) if box else EMPTY_TREE


def _colour(style: Style) -> Colour:
    usual = style.trail[0] if style.trail else mixed(style.background, style.accent, 0.3)
    return legible(usual, style.background, 1.3)
