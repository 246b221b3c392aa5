"""Pixels, one byte each, and the way from them to cells. Nothing here loops over pixels."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple, Protocol

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PIXELS
from pylife.tree import Box, Tree, TreeBuilder

BLACK, WHITE, TRANSPARENT = 0, 254, 255
"""A picture that has been read holds shades: brightness from BLACK to WHITE, or TRANSPARENT.
One that is to be written holds places in its palette."""

_MOST_PIXELS_A_SIDE = 1 << 20


class Raster(NamedTuple):
    width: int
    height: int
    pixels: bytes

    @classmethod
    def of_rows(cls, rows: Sequence[bytes]) -> "Raster":
        return cls(len(rows[0]) if rows else 0, len(rows), b"".join(rows))

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        return self.pixels[x :: self.width]

    def rows(self) -> Iterator[bytes]:
        return map(self.row, range(self.height))

    def columns(self) -> Iterator[bytes]:
        return map(self.column, range(self.width))

    def cropped(self, box: Box) -> "Raster":
        return self.sampled(range(box.x, box.x + box.width), range(box.y, box.y + box.height))

    def marked(self, shades: Container[int]) -> "Raster":
        """1 for a pixel of these shades, and 0 for any other."""
        table = bytes([shade in shades for shade in range(256)])
        return self._replace(pixels=self.pixels.translate(table))

    def rim(self) -> bytes:
        sides = self.column(0)[1:-1] + self.column(self.width - 1)[1:-1]
        return self.row(0) + self.row(self.height - 1) + sides

    def sampled(self, columns: Sequence[int], rows: Sequence[int]) -> "Raster":
        """The pixels where these columns and rows cross."""
        if (columns, rows) == (range(self.width), range(self.height)):
            return self
        if isinstance(columns, range):
            across = slice(columns.start, columns.stop, columns.step)
            return Raster.of_rows([self.row(y)[across] for y in rows])
        part = Raster(self.width, len(rows), b"".join(map(self.row, rows)))
        transposed = Raster(len(rows), len(columns), b"".join(map(part.column, columns)))
        return Raster(len(columns), len(rows), b"".join(transposed.columns()))


def shade_of(red: int, green: int, blue: int, alpha: int = 255) -> int:
    if alpha < 128:
        return TRANSPARENT
    return min((red * 19595 + green * 38470 + blue * 7471 + 0x8000) >> 16, WHITE)


class Decoding(Protocol):
    """What the pixels of a file become."""

    def of_palette(self, colours: bytes, alphas: bytes = b"") -> bytes:
        """A table for `bytes.translate`, from places in a palette of RGB triples."""

    def of_shades(self, shades: bytes) -> bytes:
        """The pixels of a picture that has no palette."""


class _Shades:
    def of_palette(self, colours: bytes, alphas: bytes = b"") -> bytes:
        alphas = alphas.ljust(256, b"\xff")
        entries = zip(colours[::3], colours[1::3], colours[2::3], alphas[:256], strict=False)
        return bytes(shade_of(*entry) for entry in entries).ljust(256, bytes([BLACK]))

    def of_shades(self, shades: bytes) -> bytes:
        return shades


SHADES: Decoding = _Shades()


def shades_in(pixels: bytes) -> set[int]:
    shades: set[int] = set()
    while pixels:
        shades.update(pixels[:: len(pixels) // 1000 + 1])
        pixels = pixels.translate(None, bytes(shades))
    return shades


def commonest(pixels: bytes) -> int:
    """The shade that prevails, and the lighter of equals."""
    return max(shades_in(pixels), key=lambda shade: (pixels.count(shade), shade))


def is_within_limits(width: int, height: int) -> bool:
    return width * height <= MAX_PIXELS and max(width, height) <= _MOST_PIXELS_A_SIDE


def check_size(width: int, height: int) -> None:
    if not is_within_limits(width, height):
        raise PatternError(
            f"A picture of {width:,} × {height:,} pixels is too large: the limit is "
            f"{MAX_PIXELS >> 20} megapixels, and {_MOST_PIXELS_A_SIDE:,} pixels a side."
        )


def cells_of(raster: Raster, alive: Container[int], left: int, top: int) -> Tree:
    """One cell a pixel, from the corner (left, top). Those of these shades are alive."""
    packed, width = _one_bit_each(raster.pixels, alive), raster.width
    builder, whole_row = TreeBuilder(), (1 << width) - 1
    for y in range(raster.height):
        start, skipped = divmod(y * width, 8)
        row = int.from_bytes(packed[start : start + width // 8 + 2], "little")
        builder.add_row(left, top + y, row >> skipped & whole_row)
    return builder.tree()


def _one_bit_each(pixels: bytes, alive: Container[int]) -> bytes:
    bits = 0
    for place in range(8):
        table = bytes([(shade in alive) << place for shade in range(256)])
        bits |= int.from_bytes(pixels[place::8].translate(table), "little")
    return bits.to_bytes(len(pixels) // 8 + 1, "little")
