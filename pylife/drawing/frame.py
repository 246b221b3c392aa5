"""A frame: all that a picture of cells is made of, laid out so that a painter only has to draw it.

A painter fills the picture with the background, draws the layers from first to last, and then the
shapes. A dot's colour replaces what is under it, while a shape's is blended by its alpha. Places
and sizes are in the picture's own pixels, from its top-left corner.
"""

from typing import Literal, NamedTuple, TypeAlias, TypedDict

from pylife.rules.colours import Colour

Point: TypeAlias = tuple[float, float]


class Layout(TypedDict):
    """Where the `columns` × `rows` dots go. A dot is a cell, or a square of 2^`shrink` a side.

    Dot (c, r) has the box of `block` × `rowHeight` pixels whose top-left corner is at
    (x + c·block − ⌊r·slant⌋, y + r·rowHeight). It fills that box, unless there is a `hexagon`.
    """

    width: int
    height: int
    density: float
    """Pixels to a CSS pixel."""
    block: int
    rowHeight: int
    slant: float
    hexagon: list[Point] | None
    """Its corners, clockwise from the top, measured from the top-left corner of the dot's box."""
    shrink: int
    columns: int
    rows: int
    x: int
    y: int
    firstColumn: str
    firstRow: str


class Layer(NamedTuple):
    """A small number for each dot. 0 draws nothing, and n draws `palette[n - 1]`."""

    planes: list[bytes]
    """Plane k has bit k of each number, as tiles of 64×64 dots. A tile is its column and its row,
    each a signed little-endian 16 bits, then 64 rows of 64 bits with the leftmost dot lowest. It
    may reach past the layout's dots. Where there is no tile, the bits are 0."""
    palette: list[Colour]


class Text(TypedDict):
    """One line in a sans-serif face, with a halo round its letters. `at` is half way up them."""

    kind: Literal["text"]
    text: str
    at: Point
    align: Literal["left", "center"]
    size: float
    colour: Colour
    halo: Colour


class Polyline(TypedDict):
    """Its joints are round."""

    kind: Literal["polyline"]
    points: list[Point]
    width: float
    colour: Colour


class Polygon(TypedDict):
    """It is filled by the even-odd rule, so a ring inside another is a hole."""

    kind: Literal["polygon"]
    rings: list[list[Point]]
    colour: Colour


class Ruling(TypedDict):
    """Lines across and down the whole picture, `pitch` apart. The first two begin at `at`."""

    kind: Literal["ruling"]
    at: Point
    pitch: int
    width: int
    colour: Colour


class Tiling(TypedDict):
    """Lines in a box of `size` at `at`, which is cut out and repeated over the whole picture."""

    kind: Literal["tiling"]
    at: Point
    size: tuple[int, int]
    lines: list[Polyline]


Shape: TypeAlias = Text | Polyline | Polygon | Ruling | Tiling


class Frame(NamedTuple):
    layout: Layout
    background: Colour
    layers: list[Layer]
    shapes: list[Shape]


class LegendEntry(TypedDict):
    meaning: str
    colours: list[Colour]
    """One, or the ends of a ramp."""
