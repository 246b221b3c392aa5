"""What a figure is asked to show, and the limits on that."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_CAPTION_LENGTH, MAX_FIGURE_SIDE, MAX_LEVEL, MIN_FIGURE_SIDE
from pylife.drawing.colourings import Colouring, ColouringName
from pylife.drawing.style import PLAIN, Style
from pylife.drawing.themes import THEMES
from pylife.drawing.viewport import Viewport
from pylife.formats.picture.drawing import check_scale
from pylife.tree import Box

Size: TypeAlias = tuple[int, int]

COLOURINGS: tuple[ColouringName, ...] = ("plain", "age", "density", "envelope", "changes")
PLAIN_SCREEN = (640, 480)
"""In a larger figure, text and lines are larger too."""
TOO_LARGE_ADVICE = "Ask for fewer frames, or a smaller size."


class KnownColours(NamedTuple):
    """A colouring, with what it has seen so far."""

    name: ColouringName
    colouring: Colouring


@dataclass(frozen=True)
class FigureOptions:
    """Whatever is None is left to the script, or chosen to suit the pattern."""

    view: Box | None = None
    size: Size | None = None
    theme: str | None = None
    colours: ColouringName | None = None
    grid: bool | None = None
    caption: str = ""
    scale: int | None = None

    # The rest is for a figure of an applet.
    screen: Viewport | None = None
    """The view to copy, unless the script's camera moves it."""
    uses_script_camera: bool = True
    page: Style = PLAIN
    page_sets: tuple[str, ...] = ()
    known: KnownColours | None = None

    def __post_init__(self) -> None:
        if self.size:
            check_size(self.size)
        if self.scale is not None:
            check_scale(self.scale)
        if self.view and min(self.view.width, self.view.height) < 1:
            raise PatternError("A view is at least one cell wide and one high.")
        if self.view and max(map(abs, self.view)) >> MAX_LEVEL:
            raise PatternError(f"A view's corner and size are below the limit of 2^{MAX_LEVEL}.")
        if len(self.caption) > MAX_CAPTION_LENGTH:
            raise PatternError(f"A caption has up to {MAX_CAPTION_LENGTH:,} characters, the limit.")


def check_size(size: Size) -> None:
    if not MIN_FIGURE_SIDE <= min(size) <= max(size) <= MAX_FIGURE_SIDE:
        width, height = (f"{side:,}" if abs(side) < 10**15 else "very many" for side in size)
        raise PatternError(
            f"A figure cannot have {width} × {height} pixels: the limits are "
            f"{MIN_FIGURE_SIDE} and {MAX_FIGURE_SIDE:,} a side."
        )


def theme_named(name: str) -> str:
    """As `THEMES` spells it."""
    for theme in THEMES:
        if theme.lower() == name.strip().lower():
            return theme
    raise PatternError(f'There is no theme "{name[:40]}". Choose {", ".join(THEMES)}.')


def colours_named(name: str) -> ColouringName:
    for colours in COLOURINGS:
        if colours == name.strip().lower():
            return colours
    raise PatternError(f'There are no colours "{name[:40]}". Choose {", ".join(COLOURINGS)}.')
