"""The rectangles of a screenshot that may be its board: areas of one background, and frames."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pylife.formats.picture.raster import Raster
from pylife.tree import Box

_BACKGROUNDS_TRIED = 4
_LEAST_SHARE = 0.02
"""Of the picture, for a background; and of the fullest line, for a line of a panel."""

_END_SHARE = 0.15
_LEAST_SIDE = 12
_LEAST_CONTRAST = 16
_FRAME_CONTRAST = 48
_THICKEST_FRAME = 6
_SAMPLES = 100_000


class Panel(NamedTuple):
    box: Box
    ground: int
    ink: int


def shade_counts(raster: Raster) -> Counter[int]:
    """In a sample. Its stride is prime to most widths and pitches, so it follows no grid line."""
    stride = next(
        (prime for prime in (1, 7, 31, 101) if len(raster.pixels) < prime * _SAMPLES), 307
    )
    return Counter(raster.pixels[::stride])


def candidates(raster: Raster) -> list[Panel]:
    """From the smallest up. One with only faint marks, such as grid lines, is left out."""
    counts = shade_counts(raster)
    found = {Box(0, 0, raster.width, raster.height): counts.most_common(1)[0][0]}
    for shade, count in counts.most_common(_BACKGROUNDS_TRIED):
        if count < _LEAST_SHARE * counts.total():
            break
        panel = _panel(raster.marked({shade}))
        part = raster.cropped(panel)
        far = {other for other in range(256) if abs(other - shade) > _FRAME_CONTRAST}
        frame = _frame(part.marked(far))
        for box in [panel, frame.shifted(panel.x, panel.y)] if frame else [panel]:
            if min(box.width, box.height) >= _LEAST_SIDE:
                inside = shade_counts(raster.cropped(box))
                if inside[shade] > 0.8 * max(inside.values()):
                    found.setdefault(box, shade)
    panels = (
        Panel(box, ground, _ink(raster.cropped(box), ground)) for box, ground in found.items()
    )
    least = max(_LEAST_CONTRAST, (max(counts) - min(counts)) / 3)
    clear = (panel for panel in panels if abs(panel.ink - panel.ground) >= least)
    return sorted(clear, key=lambda panel: panel.box.width * panel.box.height)


def _ink(raster: Raster, ground: int) -> int:
    """The shade of the cells. They may be rarer than grid lines, but stand out far more."""
    counts = shade_counts(raster)
    return max(counts, key=lambda shade: counts[shade] * (shade - ground) ** 4)


def _panel(mask: Raster) -> Box:
    """The heaviest block of marked pixels: cut at empty columns, then empty rows, and again."""
    box = Box(0, 0, mask.width, mask.height)
    widest_gap = max(6, min(mask.width, mask.height) // 100)
    for _ in range(2):
        part = mask.cropped(box)
        x, width = _heaviest([column.count(1) for column in part.columns()], widest_gap)
        part = part.cropped(Box(x, 0, width, part.height))
        y, height = _heaviest([row.count(1) for row in part.rows()], widest_gap)
        box = Box(x, y, width, height).shifted(box.x, box.y)
    return box


def _heaviest(counts: list[int], widest_gap: int) -> tuple[int, int]:
    """The start and length of the stretch with the greatest sum, among those parted by gaps."""
    least = _LEAST_SHARE * max(counts)
    filled = [at for at, count in enumerate(counts) if count >= least]
    start, end = max(_stretches(filled, widest_gap), key=lambda ends: sum(counts[slice(*ends)]))
    # The ticks of a plot's axis may have its shade, and stick out.
    least = _END_SHARE * max(counts[start:end])
    solid = [at for at in range(start, end) if counts[at] >= least]
    return solid[0], solid[-1] + 1 - solid[0]


def _stretches(places: list[int], widest_gap: int) -> Iterator[tuple[int, int]]:
    start = places[0]
    for at, following in zip(places, [*places[1:], None], strict=True):
        if following is None or following - at > widest_gap + 1:
            yield start, at + 1
            start = following or 0


def _frame(mask: Raster) -> Box | None:
    """The inside of the outermost long lines, if they make a rectangle, as round a plot."""
    line = b"\1" * max(min(mask.width, mask.height) // 8, _LEAST_SIDE)
    xs = [x for x, column in enumerate(mask.columns()) if line in column]
    ys = [y for y, row in enumerate(mask.rows()) if line in row]
    if not (xs and ys):
        return None
    box = Box(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1)
    for thickness in range(_THICKEST_FRAME):
        rim = mask.cropped(box.grown(-thickness)).rim() if min(box[2:]) > _LEAST_SIDE else b""
        if rim.count(1) <= (0.7 if thickness else 0.9) * len(rim):
            return box.grown(-thickness) if thickness else None
    return None
