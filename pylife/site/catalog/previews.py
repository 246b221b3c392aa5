"""How a pattern's picture is shown in a box of a given size.

A small GIF is enlarged by a whole number. A browser that shrinks a large one drops or fades its
lone cells, so that gets a reduced copy, in which any pixel that covers a live cell is dark.
"""

import io
from dataclasses import dataclass

from PIL import Image

from pylife.site.files import Files

Size = tuple[int, int]

# In CSS pixels. The stylesheet's .picture leaves room for the first.
_CARD, _POSTER = (128, 88), (576, 384)
# The stylesheet draws a gap between cells at those of these sizes that have room for one.
_CARD_CELLS, _POSTER_CELLS = (11, 8, 6, 5, 4, 3, 2, 1), (24, 16, 11, 8, 6, 5, 4, 3, 2, 1)
_GREYS = (255, 135, 70, 0)
_DENSITY_FOR_GREY = (0.0, 0.15, 0.4)


@dataclass(frozen=True)
class Figure:
    """An <img>, with its files named by what follows the slug."""

    suffix: str
    width: int
    height: int
    cell: int = 0  # The pixels across one cell, or 0 in a reduced copy.
    dense_suffix: str | None = None  # For screens of twice the density.


def figures(picture: bytes, *, is_exact: bool) -> tuple[Figure, Figure, Files]:
    """The figures for a card and for a poster, and their files. `is_exact`: a pixel is a cell."""
    image = Image.open(io.BytesIO(picture))
    card = _enlarged(image.size, _CARD, _CARD_CELLS) if is_exact else None
    poster = _enlarged(image.size, _POSTER, _POSTER_CELLS) if is_exact else None
    sizes = {}
    if not card:
        width, height = _fitted(image.size, _CARD)
        card = Figure(".small.png", width, height, dense_suffix=".medium.png")
        sizes |= {".small.png": (width, height), ".medium.png": (2 * width, 2 * height)}
    if not poster:
        sizes[".png"] = _fitted(image.size, _POSTER)
        poster = Figure(".png", *sizes[".png"])
    live = _live_cells(image)
    return card, poster, {suffix: _reduced(live, size) for suffix, size in sizes.items()}


def _enlarged(size: Size, box: Size, cells: tuple[int, ...]) -> Figure | None:
    room = min(box[0] // size[0], box[1] // size[1])
    cell = next((cell for cell in cells if cell <= room), 0)
    return Figure(".gif", size[0] * cell, size[1] * cell, cell) if cell else None


def _fitted(size: Size, box: Size) -> Size:
    scale = min(box[0] / size[0], box[1] / size[1])
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _live_cells(image: Image.Image) -> Image.Image:
    """White where our own pictures, which are dark on light, have something alive."""
    return image.convert("L").point(lambda shade: 255 * (shade < 200))


def _reduced(live: Image.Image, size: Size) -> bytes:
    # In floating point, since one cell among thousands would round to nothing.
    densities = memoryview(live.convert("F").resize(size, Image.Resampling.BOX).tobytes())
    faint, some, most = (255 * density for density in _DENSITY_FOR_GREY)
    greys = bytes((d > faint) + (d > some) + (d > most) for d in densities.cast("f"))
    image = Image.frombytes("P", size, greys)
    image.putpalette([grey for grey in _GREYS for _ in "rgb"])
    buffer = io.BytesIO()
    image.save(buffer, "PNG", bits=2, optimize=True)
    return buffer.getvalue()
