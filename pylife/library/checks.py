"""The arguments of the public API, checked and tidied. `what` starts the error's sentence."""

import operator
from typing import TYPE_CHECKING, Any

from pylife.core.errors import PatternError
from pylife.core.numbers import checked_generation
from pylife.rules import Rule, parse_rule
from pylife.rules.rule import FindFile
from pylife.tree import TRANSFORMS, Box, Cell, Tree, tree_of

if TYPE_CHECKING:
    from pylife.analysis import Effort

_ALIASES = {"rot180": "flip", "transpose": "swap_xy", "rot270": "rcw", "rot90": "rccw"}


def whole(value: Any, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        hint = " Write 10**6, not 1e6." if isinstance(value, float) and value >= 1000 else ""
        raise TypeError(f"{what} is a whole number, not {value!r:.60}.{hint}") from None


def generations(count: Any) -> int:
    return checked_generation(whole(count, "A number of generations"))


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} is a string, not {value!r:.60}.")
    return value


def cell(cell: Any) -> Cell:
    try:
        x, y = cell
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"A cell is a pair of whole numbers (x, y), not {cell!r:.60}.") from None


def cells(pairs: Any) -> Tree:
    try:
        return tree_of(map(cell, pairs))
    except TypeError as error:
        from pylife.library.arrays import looks_like_an_image

        if not looks_like_an_image(pairs):
            raise
        advice = "For rows of states, as in an image, use Pattern.from_array(a)."
        raise TypeError(f"{str(error).removesuffix('.')}. {advice}") from None


def box(numbers: Any) -> Box:
    try:
        x, y, width, height = numbers
    except (TypeError, ValueError):
        raise TypeError(f"A box is (x, y, width, height), not {numbers!r:.60}.") from None
    box = Box(*(whole(number, "A box's corner or size") for number in (x, y, width, height)))
    if box.width < 0 or box.height < 0:
        raise PatternError("A box is (x, y, width, height), and its size cannot be negative.")
    return box


def starting_box(width: int, height: int, rule: Rule, what: str) -> Box:
    """Where new cells go: from (0, 0) on the plane, and in the middle of a bounded grid."""
    if not (rule.grid and width and height):
        return Box(0, 0, width, height)
    box = Box(-(width // 2), -(height // 2), width, height)
    if rule.grid.clipped(box) != box:
        raise PatternError(f"{what} is {width:,} × {height:,}, too large for {rule}.")
    return box


def transform(name: str) -> str:
    name = _ALIASES.get(text(name, "A transform's name"), name)
    if name not in TRANSFORMS:
        raise PatternError(f'There is no transform "{name}". Choose {", ".join(TRANSFORMS)}.')
    return name


def same_rule(one: Rule, other: Rule) -> None:
    if one != other:
        raise PatternError(
            f"Patterns in the rules {one} and {other} cannot be combined. "
            "Give one the other's rule with .with_rule()."
        )


def rule(rule: str | Rule, find: FindFile | None = None) -> Rule:
    return rule if isinstance(rule, Rule) else parse_rule(text(rule, "A rule"), find)


def line(value: str | None, what: str) -> str | None:
    return None if value is None else " ".join(text(value, what).split()) or None


def lines(texts: tuple[str, ...], what: str) -> tuple[str, ...]:
    return tuple(line for each in texts for line in text(each, what).splitlines() or [""])


def span(limits: slice, reach: int) -> tuple[int, int]:
    start = -reach if limits.start is None else whole(limits.start, "A coordinate")
    stop = reach if limits.stop is None else whole(limits.stop, "A coordinate")
    return start, max(stop - start, 0)


def effort(factor: float) -> "Effort":
    from pylife.analysis import DEFAULT_EFFORT

    if not 0 < factor <= 1e9:
        raise PatternError(
            f"An effort is a factor above 0 and up to 1e9, such as 10: not {factor}."
        )
    return DEFAULT_EFFORT.times(factor)
