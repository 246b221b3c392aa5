"""The theme, colours and grid lines that a script asks for."""

from typing import NamedTuple

from pylife.scripts.arguments import Colour

THEMES = (
    *("Mono", "Blues", "Fire", "Poison", "Yellow", "Gray", "Inverse", "Day", "Occupied", "Red"),
    *("LifeHistory", "Generations", "Golly", "MCell", "Catagolue", "Caterer", "Life32"),
    *("Margolus", "PCA", "Book"),
)
"""By their numbers."""

_GRID_MAJOR = {"MCell": 5, "Life32": 5, "Margolus": 2, "Catagolue": 0, "Caterer": 0, "Book": 0}
_USUAL_GRID_MAJOR = 10
_HISTORY_STATES = ("OFF", "ON", "HISTORY", "MARK1", "MARKOFF", "MARK2", "KILL")
_BOARD_PARTS = (
    *("BACKGROUND", "ALIVE", "ALIVERAMP", "DEAD", "DEADRAMP"),
    *("GRID", "GRIDMAJOR", "DYING", "DYINGRAMP"),
)


class Look(NamedTuple):
    """None is whatever the script leaves to the viewer."""

    theme: str | None = None
    """One of `THEMES`, or "CUSTOM"."""
    colours: tuple[tuple[int | str, Colour], ...] = ()
    """Each changes the theme's colour of a state, or of a part such as "ALIVE"."""
    grid: bool | None = None
    grid_major: int | None = None

    @property
    def major_interval(self) -> int:
        """The cells from one bolder grid line to the next, whether they are shown or not."""
        by_theme = _GRID_MAJOR.get(self.theme or "", _USUAL_GRID_MAJOR)
        return by_theme if self.grid_major is None else self.grid_major


def board_part(coloured: int | str) -> int | str | None:
    """The key in `Look.colours` for COLOR's first argument, if that is a part of the board."""
    if coloured in _HISTORY_STATES:
        return _HISTORY_STATES.index(coloured)
    return coloured if isinstance(coloured, int) or coloured in _BOARD_PARTS else None
