"""How a pattern's picture is shown in a box of a given size.

A small GIF is enlarged by a whole number. A browser that shrinks a large one drops or fades its
lone cells, so that gets a reduced copy, in which any pixel that covers a live cell is dark.
"""

import io
from collections.abc import Container
from dataclasses import dataclass

from PIL import Image, ImageFilter

from pylife.formats.picture import MARGIN
from pylife.site.fileset import FileSet

Size = tuple[int, int]

# In CSS pixels. The stylesheet's .picture leaves room for the first.
_CARD, _POSTER = (124, 84), (576, 384)
# The stylesheet draws a gap between cells at those of these sizes that have room for one.
_CARD_CELLS, _POSTER_CELLS = (11, 8, 6, 5, 4, 3, 2, 1), (24, 16, 11, 8, 6, 5, 4, 3, 2, 1)
_GREYS = (255, 120, 60, 0)
_DARKEST = len(_GREYS) - 1


@dataclass(frozen=True)
class Preview:
    """An <img>, with its files named by what follows the slug."""

    suffix: str
    width: int
    height: int
    cell: int = 0  # The pixels across one cell, or 0 in a reduced copy.
    dense_suffix: str | None = None  # For screens of twice the density.


def previews_of(
    picture: bytes, live_states: Container[int], exact_suffix: str | None
) -> tuple[Preview, Preview, FileSet]:
    """The previews for a card and for a poster, and their files.

    If a pixel of the picture is a cell, `exact_suffix` says under which the site has it.
    """
    image = Image.open(io.BytesIO(picture))
    card = _enlarged(image.size, _CARD, _CARD_CELLS, exact_suffix) if exact_suffix else None
    poster = _enlarged(image.size, _POSTER, _POSTER_CELLS, exact_suffix) if exact_suffix else None
    sizes: dict[str, Size] = {}
    if not card:
        width, height = _fitted(image.size, _CARD)
        card = Preview(".small.png", width, height, dense_suffix=".medium.png")
        sizes |= {".small.png": (width, height), ".medium.png": (2 * width, 2 * height)}
    if not poster:
        sizes[".png"] = _fitted(image.size, _POSTER)
        poster = Preview(".png", *sizes[".png"])
    # An embed asks for the .png without knowing the pattern's size, so every entry has one.
    files = {} if ".png" in sizes else {".png": _png(image)}
    if sizes:
        states = Image.frombytes("L", image.size, image.tobytes())
        live = states.point(lambda state: state in live_states).convert("F")
        files |= {suffix: _png(_reduced(live, size)) for suffix, size in sizes.items()}
    return card, poster, files


def _enlarged(size: Size, box: Size, cells: tuple[int, ...], suffix: str) -> Preview | None:
    # The blank margin may stick out of the box.
    room = min(box[0] // (size[0] - 2 * MARGIN), box[1] // (size[1] - 2 * MARGIN))
    cell = next((cell for cell in cells if cell <= room), 0)
    return Preview(suffix, size[0] * cell, size[1] * cell, cell) if cell else None


def _fitted(size: Size, box: Size) -> Size:
    scale = min(box[0] / size[0], box[1] / size[1])
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _reduced(live: Image.Image, size: Size) -> Image.Image:
    densities = _densities(live, size)
    lit = sorted(filter(None, densities))
    if len(lit) <= max(size) // 4:  # A few specks, far apart: they need to be bold.
        specks = Image.frombytes("L", size, bytes(map(bool, densities)))
        image = specks.point(lambda is_lit: is_lit and _DARKEST).filter(ImageFilter.MaxFilter(3))
    else:
        faint, some, most = _thresholds(lit, len(densities))
        grey_of = {d: (d > faint) + (d >= some) + (d >= most) for d in {0.0, *lit}}
        image = Image.frombytes("L", size, bytes(map(grey_of.__getitem__, densities)))
    image.putpalette([grey for grey in _GREYS for _ in "rgb"])
    return image


def _png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", bits=2 if max(image.tobytes()) < 4 else 8, optimize=True)
    return buffer.getvalue()


def _densities(live: Image.Image, size: Size) -> list[float]:
    """How much is alive under each pixel: a float, since one cell in thousands must not be 0."""
    for width in size:
        live = _narrowed(live, width).transpose(Image.Transpose.TRANSPOSE)
    return list(memoryview(live.tobytes()).cast("f"))


def _narrowed(image: Image.Image, width: int) -> Image.Image:
    """Averages of the columns. Pillow's box filter drops one that falls between two pixels."""
    narrow = Image.new(image.mode, (width, image.height))
    for x in range(width):
        left = x * image.width // width
        right = max((x + 1) * image.width // width, left + 1)
        narrow.paste(image.reduce((right - left, 1), (left, 0, right, image.height)), (x, 0))
    return narrow


def _thresholds(lit: list[float], pixels: int) -> tuple[float, float, float]:
    """The densities at which the greys begin, so that each gets its share of the lit pixels."""
    faint, some, most = (lit[len(lit) * tenths // 10] for tenths in (4, 5, 7))
    # A soup has life in every pixel. It would be a dark slab, so its thinner parts stay blank.
    return (faint, some, most) if len(lit) > 0.95 * pixels else (0, lit[len(lit) // 3], most)
