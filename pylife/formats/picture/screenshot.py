"""Finding the board in a picture that has more in it, or whose cells are blurred.

In each rectangle that may be the board, the edges suggest a pitch. Each cell of that lattice is
then sampled at nine points. If they disagree, it is clutter: text, an icon or an axis number. The
board is the rectangle in which whole cells explain the most ink.
"""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from pylife.formats.picture import panels
from pylife.formats.picture.polarity import DARK, LIGHT
from pylife.formats.picture.raster import Raster
from pylife.formats.picture.spacing import Edges, Spacing
from pylife.tree import Box, Tree, tree_of

MOST_PIXELS = 16 << 20

_SAMPLES = 9
_LEAST_EXPLAINED = 0.5
_CLEARLY_BETTER = 1.1
_LEAST_CELLS = 3
_LEAST_DETAIL = 0.7
_DENSE = 0.4
"""With this share of its cells alive, a board might as well be read the other way round."""

_STROKE = 5
"""In pixels. A line of text or of an icon is thinner than this."""

_WORD_GAP = 5
"""In pixels. What is as near as this to clutter is a part of it."""


class FoundBoard(NamedTuple):
    tree: Tree
    box: Box
    pitch: float
    polarity: str
    is_sure: bool
    merit: float


def find(
    raster: Raster, polarity: str | None, pitch: float | None, least_pitch: float
) -> FoundBoard | None:
    """The cell (0, 0) is the one at the picture's top-left corner."""
    best = None
    for panel in panels.candidates(raster):
        known = best.pitch if best and _settles_pitch(best, panel.box) else pitch
        board = _in_panel(raster.cropped(panel.box), panel, polarity, known, least_pitch)
        if board and (not best or board.merit > best.merit):
            best = board
    return best


def _settles_pitch(board: FoundBoard, box: Box) -> bool:
    """Round a large board that is sure, the only question is whether it goes on."""
    is_large = board.box.width * board.box.height > 0.25 * box.width * box.height
    return board.is_sure and is_large and box.union(board.box) == box


def _in_panel(
    part: Raster, panel: panels.Panel, polarity: str | None, pitch: float | None, least: float
) -> FoundBoard | None:
    box, ground, ink = panel
    if polarity == (LIGHT if ink < ground else DARK):
        ground, ink = ink, ground
    mask = part.marked({shade for shade in range(256) if (shade - ground) / (ink - ground) > 0.45})
    best = None
    for tried, spacings in enumerate(_spacings(part, mask, pitch, least), 1):
        board = _on_lattice(mask, box, *spacings, polarity is not None)
        if board and (not best or board.merit > _CLEARLY_BETTER * best.merit):
            best = board
        if best and best.is_sure and (pitch or tried > 1):
            break
    return best and best._replace(polarity=DARK if ink < ground else LIGHT)


def _spacings(
    part: Raster, mask: Raster, pitch: float | None, least: float
) -> Iterator[tuple[Spacing, Spacing]]:
    """Faint grid lines show only in the shades, and very blurred edges only in the mask."""
    for raster in (part, mask._replace(pixels=mask.pixels.replace(b"\1", b"\2"))):
        edges = Edges.of(raster)
        for guess in [pitch] if pitch else edges.pitches(least):
            yield edges.spacings(guess, 0.02 if pitch else guess / (2 * max(part[:2])))


def _on_lattice(
    mask: Raster, box: Box, across: Spacing, down: Spacing, knows_polarity: bool
) -> FoundBoard | None:
    (left, columns), (top, rows) = (
        _samples(across, box.x, box.width),
        _samples(down, box.y, box.height),
    )
    width, count = len(columns[0]), len(columns[0]) * len(rows[0])
    planes = (int.from_bytes(mask.sampled(*at).pixels) for at in product(columns, rows))
    votes = sum(planes).to_bytes(count)
    whole, inked = votes.count(_SAMPLES), count - votes.count(0)
    if sum(votes) * _LEAST_EXPLAINED > whole * _SAMPLES or not whole:
        return None
    pitch = (across.pitch + down.pitch) / 2
    marked = {(at % width, at // width): vote for at, vote in enumerate(votes) if vote}
    alive, is_sure = _without_clutter(marked, pitch)
    explained = len(alive) * _SAMPLES / sum(votes)
    if explained < _LEAST_EXPLAINED:
        return None
    detail = _detail(alive)
    is_sure &= len(alive) >= _LEAST_CELLS and detail > _LEAST_DETAIL
    is_sure &= knows_polarity or inked < _DENSE * count
    if box.x or box.y:  # cells at the rim of a panel may go on beyond it
        is_sure &= all(0 < x < width - 1 and 0 < y < len(rows[0]) - 1 for x, y in alive)
    size = (len(alive) * pitch**2) ** 0.25
    merit = explained**2 * detail * size * (1 + is_sure) * (1 if 2 * whole <= count else 0.8)
    return FoundBoard(tree_of(alive).shifted(left, top), box, pitch, DARK, is_sure, merit)


def _detail(cells: list[tuple[int, int]]) -> float:
    """1 for blocks and anything finer, as Life's patterns are. Cells that are read at too small a
    pitch, or the wrong way round, make solid masses, for which it is less."""
    alive = set(cells)
    edges = sum(((x + 1, y) not in alive) + ((x, y + 1) not in alive) for x, y in alive)
    return min(edges / len(alive), 1)


def _samples(spacing: Spacing, start: int, length: int) -> tuple[int, list[list[int]]]:
    """The number of the first cell, counted from the picture's edge, and three lists of pixels:
    the first, middle and last of each cell that lie clear of its boundaries."""
    pitch, phase = spacing
    reach = max(min(0.3 * pitch + 0.15, pitch / 2 - 0.45), 0.99)
    middles = [phase + (cell + 0.5) * pitch for cell in range(-1, ceil(length / pitch))]
    middles = [middle for middle in middles if 0 <= middle < length] or [length / 2]
    places = (
        [ceil(middle - reach - 0.5) for middle in middles],
        [floor(middle) for middle in middles],
        [floor(middle + reach - 0.5) for middle in middles],
    )
    clipped = [[min(max(at, 0), length - 1) for at in each] for each in places]
    return floor((start + middles[0]) / pitch), clipped


def _without_clutter(
    votes: dict[tuple[int, int], int], pitch: float
) -> tuple[list[tuple[int, int]], bool]:
    """The live cells, and whether clutter left no doubt about them. `votes` is used up."""
    alive, is_sure, reach = [], True, max(round(_WORD_GAP / pitch), 1)
    is_blurred = pitch < _STROKE and abs(pitch - round(pitch)) > 0.01
    for seed in [cell for cell, vote in votes.items() if vote < _SAMPLES]:
        cluster = dict(_take_cluster(votes, seed, reach))
        whole = sum(vote == _SAMPLES for vote in cluster.values())
        if whole > len(cluster) / 2:
            alive += [cell for cell, vote in cluster.items() if vote > _SAMPLES / 2]
        # Small cells can be told from a stroke of text only while both are sharp.
        is_sure &= not is_blurred and whole <= (len(cluster) / 4 if pitch < _STROKE else 1)
    return [*alive, *votes], is_sure


def _take_cluster(
    votes: dict[tuple[int, int], int], seed: tuple[int, int], reach: int
) -> Iterator[tuple[tuple[int, int], int]]:
    near = list(product(range(-reach, reach + 1), repeat=2))
    waiting = [seed]
    while waiting:
        x, y = cell = waiting.pop()
        if cell in votes:
            yield cell, votes.pop(cell)
            waiting += [other for dx, dy in near if (other := (x + dx, y + dy)) in votes]
