"""The colours and grid lines of a picture. Those of the plain look are here; see themes.py too."""

from dataclasses import dataclass

from pylife.rules.colours import Colour, from_hex

NO_LINES = float("inf")


@dataclass(frozen=True)
class Style:
    states: tuple[Colour, ...]
    """The colour of each state. That of state 0 is the background."""
    lines: Colour
    accent: Colour
    """For what the user has pointed at."""
    muted: Colour
    """For coordinates, and the edge of a grid."""
    lines_from: float = 8
    """The grid's lines show when a cell has at least so many CSS pixels."""
    major_lines: Colour = ()
    major_every: int = 0
    alive_ramp: Colour | None = None
    """What the colour of state 1 turns into as a cell grows old, if the theme says."""
    trail: tuple[Colour, Colour] | None = None
    """A cell that has just died, and one that died long ago, if the theme says."""

    @property
    def background(self) -> Colour:
        return self.states[0]

    @property
    def alive(self) -> Colour:
        return self.states[1]


_PAPER, _INK, _LINES, _ACCENT, _MUTED = from_hex("fdfcf9 16302f ebe8df 0b6e6e 5a636a")
PLAIN = Style((_PAPER, _INK), _LINES, _ACCENT, _MUTED)
"""For where there is no page to say: the light look of static/applet/styles.js."""
