"""The looping GIF that a card shows under the pointer. It lies exactly over the still picture."""

from contextlib import suppress
from dataclasses import replace
from math import ceil

from pylife.analysis import Effort
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.core.box import Box
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.formats.picture import drawing, gif
from pylife.formats.picture.raster import Raster
from pylife.site.catalog.conversion import ConvertedPattern
from pylife.site.catalog.facts import Facts
from pylife.site.catalog.pictured import at_pictured_generation
from pylife.site.catalog.previews import Preview
from pylife.tree.document import Document

_CARD_WIDTH, _CARD_HEIGHT = 160, 104
_MOST_FRAMES, _FEWEST_FRAMES, _FRAMES_OF_LARGE = 30, 6, 10
_LARGE, _MOST_CELLS = 1_000, 40_000
_EFFORT = Effort(generations=1 << 20, work=30_000)
_SLOWEST, _FASTEST, _SHORTEST_LOOP = 30, 10, 80
"""In hundredths of a second: for a frame, and for all of them."""

_LONGEST_STRIDE = 1 << 10
_EMITTERS = ("gun", "puffer", "rake")


def animation_of(document: Document, converted: ConvertedPattern, facts: Facts) -> bytes:
    """Empty if nothing would move, or if the pattern is too much work."""
    if facts.kind == "still life" or not 0 < document.live.population <= _MOST_CELLS:
        return b""
    pool = Pool()
    document = at_pictured_generation(document, converted.metadata, pool)
    box = converted.metadata.picture_box
    bounds = (document.cells.cropped(box) if box else document.cells).bounds
    frames: list[Raster] = []
    with suppress(OutOfWork):
        _draw_frames(frames, document, drawing.framed(bounds), converted.card, facts, pool)
        return _looped(frames, document)
    return _looped(frames, document) if len(frames) >= _FEWEST_FRAMES else b""


def _draw_frames(
    frames: list[Raster], document: Document, box: Box, card: Preview, facts: Facts, pool: Pool
) -> None:
    """Adds to `frames`, so that those drawn so far are kept if the effort runs out."""
    sim = Simulator(document.rule, pool, _EFFORT, document.generation)
    shrink = 0 if card.cell else drawing.shrink_to_fit(box, 2 * max(card.width, card.height))
    box = _filling_card(box, card.cell) if card.cell else box
    count = _MOST_FRAMES if document.live.population <= _LARGE else _FRAMES_OF_LARGE
    span = count * min(ceil(4 / card.cell) if card.cell else 4 << shrink, _LONGEST_STRIDE)
    period = (facts.period or 0) // sim.step
    start = 0
    if 0 < period <= 4 * span:
        span = period
        if facts.kind in _EMITTERS and card.cell:  # Its stream must first reach the card's edge.
            start = period * ceil(4 * max(box.width, box.height) / period)
    elif facts.lifespan:
        span = min(span, facts.lifespan // sim.step + _FEWEST_FRAMES)
    dx, dy = facts.displacement or (0, 0)
    cells, now, count = document.cells, 0, min(count, span)
    for time in (start + span * frame // count for frame in range(count)):
        cells, now = finish(sim.advance(cells, time - now)) if time else cells, time
        # The view keeps up with what travels, so the loop has no seam.
        view = box.shifted(dx * time // period, dy * time // period) if period else box
        pixels = drawing.zoomed_out(view, shrink)[:2] + drawing.zoomed_out(box, shrink)[2:]
        frames.append(drawing.drawn(replace(document, cells=cells), Box(*pixels), shrink=shrink))


def _filling_card(box: Box, cell: int) -> Box:
    """With the same centre."""
    dx = max(ceil((_CARD_WIDTH / cell - box.width) / 2), 0)
    dy = max(ceil((_CARD_HEIGHT / cell - box.height) / 2), 0)
    return Box(box.x - dx, box.y - dy, box.width + 2 * dx, box.height + 2 * dy)


def _looped(frames: list[Raster], document: Document) -> bytes:
    if len(set(frames)) < 2:
        return b""
    hundredths = min(max(_SHORTEST_LOOP // len(frames), _FASTEST), _SLOWEST)
    film = gif.Film(frames[0], drawing.palette_of(document.rule), b"", hundredths)
    for frame in frames[1:]:
        film.add(frame)
    return film.finished()
