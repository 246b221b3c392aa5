"""The suffix for a bounded grid, such as T30+5,20 after the colon."""

import re
from typing import NamedTuple

from pylife.core.limits import MAX_GRID_SIDE
from pylife.rules.grid import GRID_NAMES, Grid
from pylife.rules.larger_than_life import LargerThanLife
from pylife.rules.rule import Family
from pylife.rules.spelling.faults import BadRule

_SIDE = r"([0-9]{0,30})([*]?)([-+][0-9]{1,30})?"


class _Side(NamedTuple):
    size: int
    is_twisted: bool
    shift: int


def read_grid(suffix: str, family: Family) -> Grid | None:
    if not suffix:
        return None
    if not (match := re.fullmatch(f"([PTKCS]){_SIDE}(?:,{_SIDE})?", suffix.upper())):
        raise BadRule(
            "has an unknown bounded grid. After the colon comes P, T, K, C or S "
            "and a size, such as T30,20 for a torus"
        )
    kind = match[1]
    x = _side(match[2], match[3], match[4])
    y = _side(match[5] or str(x.size), match[6], match[7])
    if kind == "S" and match[5]:
        raise BadRule("gives a sphere two sizes, and it has one, as in S30")
    _check(kind, x, y)
    if isinstance(family, LargerThanLife):
        return _for_range(kind, x, y, family.range)
    if kind == "K":
        return _klein_bottle(x, y)
    if not (x.size or y.size):
        return None
    return Grid(kind, x.size, y.size, x.shift, y.shift, twists_x=kind == "C", twists_y=kind == "C")


def _side(digits: str, star: str | None, offset: str | None) -> _Side:
    size, shift = int(digits or 0), int(offset or 0)
    if size > MAX_GRID_SIDE:
        raise BadRule(f"has a grid past the limit of {MAX_GRID_SIDE:,} cells a side")
    if size:
        shift = shift % size if shift >= 0 else -(-shift % size)
    return _Side(size, bool(star), shift)


def _check(kind: str, x: _Side, y: _Side) -> None:
    name, is_endless = GRID_NAMES[kind], not (x.size and y.size)
    if is_endless and kind in "KCS":
        raise BadRule(f"gives a {name} a size of zero, but only a plane or a torus can be endless")
    if (x.is_twisted or y.is_twisted) and kind != "K":
        raise BadRule(f"has a star on a {name}, and only a Klein bottle takes one")
    if x.is_twisted and y.is_twisted:
        raise BadRule(
            "has two stars. A grid with both pairs of edges twisted is C, a cross-surface"
        )
    if x.shift and y.shift:
        raise BadRule("has two shifts, and only one pair of edges can be shifted")
    if (x.shift or y.shift) and (is_endless or kind not in "TK"):
        raise BadRule(
            f"has a shift, which {'an endless grid' if is_endless else f'a {name}'} cannot"
        )


def _klein_bottle(x: _Side, y: _Side) -> Grid:
    if (y if x.is_twisted else x).shift:
        raise BadRule("has a shift on the edges of a Klein bottle that are not twisted")
    shift_x, shift_y = (int(side.shift != 0 and side.size % 2 == 0) for side in (x, y))
    return Grid("K", x.size, y.size, shift_x, shift_y, x.is_twisted, not x.is_twisted)


def _for_range(kind: str, x: _Side, y: _Side, reach: int) -> Grid:
    """Golly widens a grid to twice the range, even an endless one."""
    if kind not in "PT" or x.shift or y.shift:
        raise BadRule("has a range, so its grid can only be a plane or a torus, without a shift")
    return Grid(kind, max(x.size, 2 * reach), max(y.size, 2 * reach))
