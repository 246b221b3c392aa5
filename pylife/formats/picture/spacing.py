"""The pitch of a board, from where its edges are. It may be a fraction, and the edges blurred.

Add up the changes of shade in each column, and the sums have a spike at every cell boundary. The
Fourier transform of the sums then peaks at the frequency 1 / pitch, whose phase places the cells.
"""

import cmath
from collections.abc import Sequence
from functools import cache
from itertools import count
from math import tau
from operator import add, mul, sub
from typing import NamedTuple

from pylife.formats.picture.raster import Raster

_HALVED = bytes(shade >> 1 for shade in range(256))
_DISTANCE = bytes(abs(biased - 128) for biased in range(256))
_PITCHES_TRIED = 3
_PEAK_SHARE = 0.6
"""Of the highest peak. Harmonics are about as high as the true frequency, and others far lower."""

_LEAST_COHERENCE = 0.15


class Spacing(NamedTuple):
    """Along one axis, cells begin at `phase` plus any multiple of `pitch`."""

    pitch: float
    phase: float


class Edges(NamedTuple):
    """How much the shades change just before each column, and just before each row."""

    across: list[int]
    down: list[int]

    @classmethod
    def of(cls, raster: Raster) -> "Edges":
        across, down = _changes(raster, 1), _changes(raster, raster.width)
        return cls([0, *map(sum, across.columns())][:-1], [0, *map(sum, down.rows())][:-1])

    def pitches(self, least: float) -> list[float]:
        """The likeliest first. The second is its double, in case it is a harmonic."""
        size = 4 << max(map(len, self)).bit_length()  # padded, for a finer spectrum
        across, down = (_fourier([*sums, *[0] * (size - len(sums))]) for sums in self)
        if not (across[0] and down[0]):
            return []
        heights = [abs(a / across[0]) + abs(d / down[0]) for a, d in zip(across, down, strict=True)]
        first, last = max(2 * size // min(map(len, self)), 1), int(size / least)
        peaks = [
            k for k in range(first, last + 1) if heights[k - 1] <= heights[k] >= heights[k + 1]
        ]
        enough = max([2 * _LEAST_COHERENCE, *(_PEAK_SHARE * heights[k] for k in peaks)])
        pitches = [size / k for k in peaks if heights[k] >= enough][:_PITCHES_TRIED]
        return [pitches[0], 2 * pitches[0], *pitches[1:]] if pitches else []

    def spacings(self, pitch: float, slack: float) -> tuple[Spacing, Spacing]:
        """The best fit for each axis, within a factor of 1 ± `slack` of the pitch."""
        return _fitted(self.across, pitch, slack), _fitted(self.down, pitch, slack)


def _changes(raster: Raster, step: int) -> Raster:
    """Half of each pixel's difference from the one `step` further on, all in one subtraction."""
    halved = raster.pixels.translate(_HALVED)
    following = int.from_bytes(halved[step:] + halved[-step:])
    biased = int.from_bytes(b"\x80" * len(halved)) + int.from_bytes(halved) - following
    return raster._replace(pixels=biased.to_bytes(len(halved)).translate(_DISTANCE))


def _fourier(values: Sequence[complex]) -> list[complex]:
    """The fast transform, for a power of 2. There is no NumPy in the page."""
    size = len(values)
    if not any(values[1:]):
        return [values[0]] * size
    even, odd = _fourier(values[::2]), _fourier(values[1::2])
    odd = list(map(mul, odd, _turns(size)))
    return [*map(add, even, odd), *map(sub, even, odd)]


@cache
def _turns(size: int) -> list[complex]:
    return [cmath.rect(1, -tau * k / size) for k in range(size // 2)]


def _fitted(sums: list[int], pitch: float, slack: float) -> Spacing:
    def wave(pitch: float) -> complex:
        return sum(map(cmath.rect, sums, count(0, tau / pitch)))

    finest = pitch / (10 * len(sums))  # over the whole length, it is then right to 0.1 pixels
    step = min(pitch * pitch / (4 * len(sums)), pitch * slack / 2)
    reach = round(pitch * slack / step) if step else 0
    while True:
        pitch = max(
            (pitch + k * step for k in range(-reach, reach + 1)), key=lambda p: abs(wave(p))
        )
        if step < finest:
            return Spacing(pitch, cmath.phase(wave(pitch)) / tau % 1 * pitch)
        step, reach = step / 2, 1
