"""Live cells by how long they have lived, and dead ones by how long ago they died.

Each dot near the view has a counter, which is set to 63 when the dot changes and runs down by one
a generation: to 0 while it lives, and to 1 while it is dead, as 0 is for those that never lived.
The counters of a tile are six integers of 4,096 bits, so that a few operators count them all down.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pylife.drawing.colourings.plain import Colouring, marks
from pylife.drawing.frame import Layer, LegendEntry
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, legible, mixed, ramp
from pylife.tree import LEAF_BYTES, LEAF_SIDE, Box, Cell
from pylife.tree.document import Document
from pylife.tree.tiles import tiles

_COUNTER_BITS = 6
_OLDEST = (1 << _COUNTER_BITS) - 1
_MARGIN = 2 * LEAF_SIDE
"""Ages are kept for so many dots round the view, so that a short pan finds them."""
_YOUNG, _OLD = (255, 120, 0), (30, 100, 230)


class _Tile(NamedTuple):
    """The bit planes of its dots' numbers, from the lowest."""

    counter: tuple[int, ...]
    alive: int
    undated: int
    """The live dots whose birth was not seen. They are at least as old as their counters say."""

    @classmethod
    def first_seen(cls, alive: int) -> "_Tile":
        return cls((alive,) * _COUNTER_BITS, alive, alive)

    def followed_by(self, alive: int) -> "_Tile":
        lowest, b1, b2, b3, b4, b5 = self.counter
        changed = alive ^ self.alive
        borrow = b1 | b2 | b3 | b4 | b5 | lowest & alive
        if not (borrow or changed):
            return self
        counter = []
        for plane in self.counter:
            plane ^= borrow
            borrow &= plane
            counter.append(plane | changed)
        return _Tile(tuple(counter), alive, self.undated & alive)


_NEVER_LIVED = _Tile.first_seen(0)


@dataclass(frozen=True)
class Ages(Colouring):
    has_memory = True

    generation: int | None = None
    shrink: int = 0
    watched: Box | None = None
    """In dots. Where it has no tile, nothing was seen to live."""
    tiles: dict[Cell, _Tile] = field(default_factory=dict)

    def seen(self, document: Document, viewport: Viewport) -> "Ages":
        generation, shrink, box = document.generation, viewport.shrink, viewport.dots.grown(_MARGIN)
        goes_on = shrink == self.shrink and self.generation in (generation - 1, generation)
        watched = self.watched if goes_on else None
        live = {(x, y): tile for x, y, tile in tiles(document.live, shrink, box)}
        places = live.keys() | {at for at in self.tiles if watched and _touches(at, box)}
        found = {}
        for place in places:
            alive = int.from_bytes(live.get(place, b""), "little")
            if not (watched and _touches(place, watched)):
                found[place] = _Tile.first_seen(alive)
            elif generation == self.generation:
                found[place] = self.tiles[place]
            else:
                found[place] = self.tiles.get(place, _NEVER_LIVED).followed_by(alive)
        return Ages(generation, shrink, box, found)

    def layers(self, document: Document, viewport: Viewport, style: Style) -> list[Layer]:
        planes: list[list[tuple[int, int, bytes]]] = [[] for _ in range(_COUNTER_BITS + 2)]
        dots = viewport.dots
        for (x, y), (counter, alive, undated) in self.tiles.items():
            if _touches((x, y), dots):
                for plane, bits in zip(planes, (*counter, alive, undated), strict=True):
                    if bits:
                        plane.append((x, y, bits.to_bytes(LEAF_BYTES, "little")))
        ages = Layer(list(map(viewport.packed, planes)), _palette(style))
        return [*marks(document, viewport, style), ages]

    def legend(self, document: Document, style: Style) -> list[LegendEntry]:
        young, old, just_dead, long_dead = _ends(style)
        undated = (
            []
            if young == style.alive
            else [LegendEntry(meaning="Age not known", colours=[style.alive])]
        )
        return [
            LegendEntry(
                meaning=f"Alive, for 0 to {_OLDEST} generations or more", colours=[young, old]
            ),
            LegendEntry(meaning="Died, from just now to long ago", colours=[just_dead, long_dead]),
            *undated,
        ]


def _touches(tile: Cell, box: Box) -> bool:
    left, top, width, height = box
    return -LEAF_SIDE < tile[0] - left < width and -LEAF_SIDE < tile[1] - top < height


def _ends(style: Style) -> tuple[Colour, Colour, Colour, Colour]:
    if style.alive_ramp and style.trail:
        return style.alive, style.alive_ramp, *style.trail
    background = style.background
    young, old = (legible(colour, background, 3) for colour in (_YOUNG, _OLD))
    return young, old, mixed(background, style.accent, 0.45), mixed(background, style.accent, 0.08)


@lru_cache(maxsize=8)
def _palette(style: Style) -> list[Colour]:
    young, old, just_dead, long_dead = _ends(style)
    dead = ramp(long_dead, just_dead, _OLDEST)
    unused = [style.background] * (_OLDEST + 1)  # no dot is undated without being alive
    return [*dead, *ramp(old, young, _OLDEST + 1), *unused, *ramp(old, style.alive, _OLDEST + 1)]
