"""Where the cells are in a picture that may be enlarged, cropped and ruled with grid lines.

Each axis is cut into bands: runs of columns, or rows, that are all the same. A plain enlargement
has all its cuts on one lattice. With grid lines, or gaps between cells, thin bands part wide ones.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from pylife.formats.picture.raster import Raster, commonest, shades_in

LEAST_PITCH = 3
"""A field of blocks looks like an enlargement by 2."""

_MOST_WIDTHS_TRIED = 8
_LEAST_UNEVEN_BANDS = 8
_UNEVENNESS = 1.0


class Lattice(NamedTuple):
    """One column and one row of pixels for each of cells."""

    pitch: int
    columns: Sequence[int]
    rows: Sequence[int]
    line_shade: int | None = None
    is_exact: bool = True
    """Whether every change of colour is on it."""

    def cells(self, raster: Raster) -> Raster:
        return raster.sampled(self.columns, self.rows)


class _Axis(NamedTuple):
    length: int
    cuts: list[int]

    @property
    def bands(self) -> list[range]:
        """All but the two at the rim, which may be cropped."""
        return [range(start, end) for start, end in pairwise(self.cuts)]

    @property
    def rims(self) -> tuple[range, range]:
        return range(self.cuts[0]), range(self.cuts[-1], self.length)

    def every(self, pitch: float) -> Sequence[int]:
        """The middles of cells of that pitch, lined up with most of the cuts."""
        phase = _commonest(round(cut % pitch) for cut in self.cuts or [0])
        cells = range(-bool(phase), int(-((phase - self.length) // pitch)))
        starts = (phase + cell * pitch for cell in cells)
        return [int((max(start, 0) + min(start + pitch, self.length)) // 2) for start in starts]

    def about_every(self, pitch: float) -> list[int]:
        """A place in each band, as many times as the band has cells."""
        bands = pairwise([0, *self.cuts, self.length])
        return [start for start, end in bands for _ in range(round((end - start) / pitch) or 1)]


class _Ruling(NamedTuple):
    """The thickest line, and the shades of the lines and the cells away from the rim."""

    thickest: int
    lines: set[int]
    cells: set[int]
    is_third_colour: bool

    def has_cells(self, rim: range, pixels: bytes, middles: list[int]) -> bool:
        """Whether a band at the rim, with these pixels along it, is neither line nor frame."""
        shades, is_thin = {pixels[at] for at in middles}, len(rim) <= self.thickest
        if shades <= self.lines and (is_thin or not shades & self.cells):
            return not is_thin and not self.is_third_colour
        return len(set(pixels)) > 1 or shades <= self.cells


def regular(raster: Raster, pitch: int) -> Lattice:
    """Whole cells from the top-left corner on."""
    columns, rows = (range(min(pitch // 2, side - 1), side, pitch) for side in raster[:2])
    return Lattice(pitch, columns, rows)


def guessed(raster: Raster, pitch: float | None = None) -> Lattice:
    """The likeliest lattice, of that pitch if one is given."""
    if pitch == 1:
        return regular(raster, 1)
    across, down = _axes(raster)
    found = _found(raster, across, down) if across.cuts and down.cuts else None
    if pitch and (found is None or abs(found.pitch - pitch) > 0.5):
        return Lattice(round(pitch), across.every(pitch), down.every(pitch), is_exact=False)
    return found or regular(raster, 1)._replace(is_exact=False)


def _axes(raster: Raster) -> tuple[_Axis, _Axis]:
    row_cuts, changes, above = [], 0, b""
    for y in range(raster.height):
        row = raster.row(y)
        if row != above:
            row_cuts.append(y)
            pixels, above = int.from_bytes(row), row
            changes |= pixels ^ pixels >> 8
    column_cuts = [x for x, change in enumerate(changes.to_bytes(raster.width)) if change and x]
    return _Axis(raster.width, column_cuts), _Axis(raster.height, row_cuts[1:])


def _found(raster: Raster, across: _Axis, down: _Axis) -> Lattice | None:
    enlarged = _enlarged(across, down)
    widths = sorted({len(band) for band in across.bands + down.bands}, reverse=True)
    colourful = len(shades_in(raster.pixels)) > 2
    if colourful or not enlarged:  # an enlarged bi-block also looks like two cells and a gap
        for cell in widths[-_MOST_WIDTHS_TRIED:-1]:
            if ruled := _ruled(raster, across, down, cell, colourful):
                return ruled
    return enlarged


def _enlarged(across: _Axis, down: _Axis) -> Lattice | None:
    pitch = gcd(*map(len, across.bands + down.bands))
    if len(across.cuts) <= 3 and len(down.cuts) <= 3:
        pitch = _pitch_by_margins(across, down, pitch)
    if pitch < LEAST_PITCH:
        return _unevenly_enlarged(across, down)
    return Lattice(pitch, across.every(pitch), down.every(pitch))


def _pitch_by_margins(across: _Axis, down: _Axis, pitch: int) -> int:
    """For few cuts, which say little: a block or a figure eight is likelier than lone cells."""
    is_square = [len(band) for band in across.bands + down.bands] == [pitch, pitch]
    if is_square and pitch % 2 == 0:
        pitch //= 2
    margins = {len(rim) for rim in across.rims + down.rims}
    uncropped = gcd(pitch, *margins)
    looks_uncropped = uncropped >= LEAST_PITCH or (len(margins) == 1 and pitch < 2 * LEAST_PITCH)
    return uncropped if looks_uncropped else pitch


def _unevenly_enlarged(across: _Axis, down: _Axis) -> Lattice | None:
    """As on a zoomed page: the pitch is a fraction, so cells differ by a pixel."""
    widths = sorted(map(len, across.bands + down.bands))
    if len(widths) < _LEAST_UNEVEN_BANDS or widths[0] < LEAST_PITCH:
        return None
    pitch, pixels, cells = widths[0] + 0.5, 0, 0
    for width in widths:  # the narrow bands refine the pitch until it can count the wide ones
        pixels, cells = pixels + width, cells + round(width / pitch)
        pitch = (pixels + pitch) / (cells + 1)
    if any(abs(width - round(width / pitch) * pitch) > _UNEVENNESS for width in widths):
        return None
    return Lattice(round(pitch), across.about_every(pitch), down.about_every(pitch))


def _ruled(
    raster: Raster, across: _Axis, down: _Axis, cell: int, colourful: bool
) -> Lattice | None:
    """The lattice in which bands about `cell` wide are cells, and much thinner ones are lines."""
    thin = [[band for band in axis.bands if 2 * len(band) <= cell] for axis in (across, down)]
    if not (widths := [len(band) for bands in thin for band in bands]):
        return None
    line, thickest = _commonest(widths), max(widths)
    columns, rows = (_middles(axis, cell, line, thickest) for axis in (across, down))
    if not (columns and rows):
        return None
    line_columns, line_rows = ([band[0] for band in bands] for bands in thin)
    lines = raster.sampled(columns, line_rows).pixels + raster.sampled(line_columns, rows).pixels
    line_shades, cell_shades = shades_in(lines), shades_in(raster.sampled(columns, rows).pixels)
    lines_stand_out = not line_shades <= cell_shades
    ruling = _Ruling(thickest, line_shades, cell_shades, colourful and lines_stand_out)
    if not ruling.is_third_colour:  # such lines could be cells, unless they are whole and thin
        crossings = shades_in(raster.sampled(line_columns, line_rows).pixels)
        if len(ruling.lines | crossings) > 1 or 3 * line > cell:
            return None
    west, east = ([r[0]] * ruling.has_cells(r, raster.column(r[0]), rows) for r in across.rims)
    north, south = ([r[0]] * ruling.has_cells(r, raster.row(r[0]), columns) for r in down.rims)
    pitch = _commonest([b - a for at in (columns, rows) for a, b in pairwise(at)] or [cell + line])
    shade = commonest(lines) if ruling.is_third_colour else None
    lattice = Lattice(pitch, west + columns + east, north + rows + south, shade)
    is_empty_grid = lines_stand_out and min(len(columns), len(rows), cell) >= 4
    return lattice if is_empty_grid or len(shades_in(lattice.cells(raster).pixels)) > 1 else None


def _middles(axis: _Axis, cell: int, line: int, thickest: int) -> list[int]:
    """The middles of the cells in the inner bands, or none if the bands do not fit."""
    pitch = cell + line
    middles: list[int] = []
    since_cell = 0
    for band in axis.bands:
        width = len(band)
        count = round(width / pitch)
        if 2 * width <= cell:
            since_cell += width
            if since_cell >= cell:
                return []
            continue
        since_cell = 0
        if cell - thickest <= width <= cell:
            middles.append(band[width // 2])
        elif count and abs(width - count * pitch) == line:  # lines that do not show, or gaps
            first = band.start + (width - (count - 1) * pitch) // 2
            middles += range(first, first + count * pitch, pitch)
        else:
            return []
    return middles


def _commonest(numbers: Iterable[int]) -> int:
    return Counter(numbers).most_common(1)[0][0]
