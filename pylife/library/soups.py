"""Random starting patterns. A seed gives the same soup everywhere, and for good."""

import os
import random
from collections.abc import Callable
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PIXELS
from pylife.library import checks
from pylife.rules import Rule
from pylife.tree import TRANSFORMS, Cells, Tree, TreeBuilder
from pylife.tree.document import Document

_DENSITY_BITS = 16
_LONGEST_SIDE = 1 << 16


class Symmetry(NamedTuple):
    images: tuple[str, ...]
    """The transforms that fill the soup from its free part."""
    free: Callable[[int, int, int], range]
    """The columns that are chosen freely, given the row and the last column and row."""


def _up_to(last: int, wanted: bool = True) -> range:
    return range(last + 1 if wanted else 0)


SYMMETRIES = {
    "C1": Symmetry((), lambda y, right, bottom: _up_to(right)),
    "C2": Symmetry(
        ("flip",),
        lambda y, right, bottom: _up_to(right if 2 * y < bottom else right // 2, 2 * y <= bottom),
    ),
    "C4": Symmetry(
        ("rcw", "flip", "rccw"),
        lambda y, right, bottom: (
            range(y, y + 1) if 2 * y == bottom else _up_to(right // 2, 2 * y < bottom)
        ),
    ),
    "D2_+": Symmetry(("flip_y",), lambda y, right, bottom: _up_to(right, 2 * y <= bottom)),
    "D2_x": Symmetry(("swap_xy",), lambda y, right, bottom: _up_to(y)),
    "D4_+": Symmetry(
        ("flip_x", "flip_y", "flip"), lambda y, right, bottom: _up_to(right // 2, 2 * y <= bottom)
    ),
    "D4_x": Symmetry(
        ("swap_xy", "swap_xy_flip", "flip"), lambda y, right, bottom: _up_to(min(y, bottom - y))
    ),
    "D8": Symmetry(tuple(TRANSFORMS)[1:], lambda y, right, bottom: _up_to(y, 2 * y <= bottom)),
}


def soup(
    width: int,
    height: int | None,
    density: float,
    seed: int | str | None,
    symmetry: str,
    rule: str | Rule,
) -> Document:
    """`pylife.soup`, whose arguments are checked here."""
    width = checks.whole(width, "A width")
    height = width if height is None else checks.whole(height, "A height")
    if not isinstance(density, int | float):
        raise TypeError(f"A density is a number from 0 to 1, not {density!r:.60}.")
    if seed is None:
        seed = int.from_bytes(os.urandom(6))
    elif not isinstance(seed, str):
        seed = checks.whole(seed, "A seed that is not a string")
    tree = soup_tree(width, height, density, seed, checks.text(symmetry, "A symmetry"))
    rule = checks.rule(rule)
    x, y, _, _ = checks.starting_box(width, height, rule, "The soup")
    return Document(Cells(tree.shifted(x, y)), rule, name=checks.line(f"Soup {seed}", "A name"))


def soup_tree(width: int, height: int, density: float, seed: int | str, symmetry: str) -> Tree:
    """Cells in the box from (0, 0), each alive with a chance of `density`."""
    images, free = _checked(width, height, density, symmetry)
    dice, odds = random.Random(str(seed)), round(density * (1 << _DENSITY_BITS))
    builder = TreeBuilder()
    for y in range(height):
        columns = free(y, width - 1, height - 1)
        builder.add_row(columns.start, y, _random_bits(dice, len(columns), odds))
    tree = part = builder.tree()
    for name in images:
        _, negates_x, negates_y = TRANSFORMS[name]
        tree |= part.transformed(name).shifted(negates_x * (width - 1), negates_y * (height - 1))
    return tree


def _checked(width: int, height: int, density: float, symmetry: str) -> Symmetry:
    if symmetry not in SYMMETRIES:
        raise PatternError(f"There is no symmetry {symmetry!r}. Choose {', '.join(SYMMETRIES)}.")
    if not 0 <= density <= 1:
        raise PatternError(f"A density goes from 0 to 1, such as 0.375: not {density}.")
    if min(width, height) < 1:
        raise PatternError("A soup is at least 1 cell wide and high.")
    if width * height > MAX_PIXELS or max(width, height) > _LONGEST_SIDE:
        raise PatternError(
            f"The soup is too large: the limit is {MAX_PIXELS:,} cells, {_LONGEST_SIDE:,} a side."
        )
    if width != height and any(TRANSFORMS[name][0] for name in SYMMETRIES[symmetry].images):
        raise PatternError(f"A soup with the symmetry {symmetry} must be square.")
    return SYMMETRIES[symmetry]


def _random_bits(dice: random.Random, count: int, odds: int) -> int:
    """Each binary digit of the odds, from the last, halves the chance so far and may add a half."""
    if odds >> _DENSITY_BITS:
        return (1 << count) - 1
    bits = 0
    for digit in f"{odds:0{_DENSITY_BITS}b}".rstrip("0")[::-1]:
        toss = dice.getrandbits(count)
        bits = bits | toss if digit == "1" else bits & toss
    return bits
