"""What a generation has gained and lost since another."""

from dataclasses import dataclass

from pylife.drawing.colourings.plain import Colouring, marks, solid
from pylife.drawing.frame import Layer, LegendEntry
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, legible, mixed
from pylife.tree import Box
from pylife.tree.document import Document

_MOST_CELLS_COMPARED = 1_000_000
"""Zoomed out, a dot shows a difference in any of its cells. In a larger pattern that would take too
long, so there a dot differs only if one generation leaves it empty."""
_GAINED, _LOST, _ALTERED = (0, 130, 255), (240, 90, 20), (200, 60, 200)
"""Blue and orange are told apart with any common kind of colour blindness."""


@dataclass(frozen=True)
class Difference(Colouring):
    other: Document | None = None
    """With none, cells are plain."""

    def layers(self, document: Document, viewport: Viewport, style: Style) -> list[Layer]:
        if not self.other:
            return super().layers(document, viewport, style)
        gained, lost, altered = _colours(style)
        ours, theirs = document.live, self.other.live
        layers, has_states = marks(document, viewport, style), _has_live_states(document)
        is_small = max(ours.population, theirs.population) <= _MOST_CELLS_COMPARED
        if not (is_small if viewport.shrink else has_states):  # then it is enough to compare dots
            planes = [viewport.render(ours), viewport.render(theirs)]
            return [*layers, Layer(planes, [gained, lost, style.alive])]
        layers.append(solid(ours, style.alive, viewport))
        in_sight = Box(*(number << viewport.shrink for number in viewport.dots))
        ours, theirs = ours.cropped(in_sight), theirs.cropped(in_sight)
        if has_states:
            both = ours & theirs
            differing = document.cells.within(both).differences(self.other.cells.within(both))
            layers.append(solid(differing, altered, viewport))
        return [
            *layers,
            solid(theirs - ours, lost, viewport),
            solid(ours - theirs, gained, viewport),
        ]

    def legend(self, document: Document, style: Style) -> list[LegendEntry]:
        if not self.other:
            return [
                LegendEntry(
                    meaning="Alive. Take a step to see what changes.", colours=[style.alive]
                )
            ]
        gained, lost, altered = _colours(style)
        meanings = self._meanings(self.other.generation)
        entries = [
            LegendEntry(meaning=meaning, colours=[colour])
            for meaning, colour in zip(meanings, (gained, lost, style.alive), strict=True)
        ]
        return entries + [
            LegendEntry(meaning="In another state", colours=[altered])
        ] * _has_live_states(document)

    def _meanings(self, generation: int) -> tuple[str, str, str]:
        return "Alive only now", f"Alive only in generation {generation:,}", "Alive in both"


@dataclass(frozen=True)
class Changes(Difference):
    """Births and deaths: the difference from the generation before, if that was seen."""

    has_memory = True

    latest: Document | None = None

    def seen(self, document: Document, viewport: Viewport) -> "Changes":
        gap = document.generation - self.latest.generation if self.latest else None
        return self if gap == 0 else Changes(self.latest if gap == 1 else None, document)

    def _meanings(self, generation: int) -> tuple[str, str, str]:
        return "Just born", "Just died", "Survived"


def _has_live_states(document: Document) -> bool:
    return document.rule.unmarked.states > 2


def _colours(style: Style) -> tuple[Colour, Colour, Colour]:
    """What is lost is paler than any live cell."""
    gained, lost, altered = (
        legible(each, style.background, 3) for each in (_GAINED, _LOST, _ALTERED)
    )
    return gained, mixed(lost, style.background, 0.35), altered
