"""Alan Hensel's letters for the ways in which a number of neighbours can be arranged."""

import re
from typing import TypeAlias

from pylife.core.box import Cell
from pylife.rules.neighbourhoods import (
    CENTRE,
    MOORE,
    NE,
    NW,
    SE,
    SQUARE_SYMMETRIES,
    SW,
    E,
    N,
    S,
    W,
    turned_offsets,
)
from pylife.rules.spelling.faults import BadRule
from pylife.rules.transition import BIT, Transition, index_of

Arrangement: TypeAlias = tuple[int, str]
"""A count and a letter. 0 and 8 have one arrangement each, whose letter is empty."""

_UP_TO_FOUR: dict[str, list[tuple[Cell, ...]]] = {
    "": [()],
    "c": [(NE,), (NE, SE), (NE, SE, SW), (NE, SE, SW, NW)],
    "e": [(N,), (N, E), (N, E, S), (N, E, S, W)],
    "a": [(N, NE), (N, NE, E), (N, NE, E, SE)],
    "i": [(N, S), (N, NE, NW), (N, NE, SE, S)],
    "k": [(N, SE), (N, E, SW), (N, NE, SE, W)],
    "n": [(NE, SW), (N, NE, SE), (N, NE, SE, NW)],
    "j": [(N, NE, W), (N, NE, S, W)],
    "q": [(N, NE, SW), (N, NE, E, SW)],
    "r": [(N, NE, S), (N, NE, E, S)],
    "y": [(N, SE, SW), (N, NE, SE, SW)],
    "t": [(N, NE, S, NW)],
    "w": [(N, NE, SW, W)],
    "z": [(N, NE, S, SW)],
}

_RING = index_of(MOORE.offsets)


def _arrangements() -> dict[int, Arrangement]:
    found = {}
    for letter, examples in _UP_TO_FOUR.items():
        for live in examples:
            for matrix in SQUARE_SYMMETRIES.values():
                index = index_of(turned_offsets(live, matrix))
                found[index] = len(live), letter
                if len(live) < 4:
                    found[_RING - index] = 8 - len(live), letter
    return found


_BY_INDEX = _arrangements()

LETTERS = ["".join(sorted({x for n, x in _BY_INDEX.values() if n == count})) for count in range(9)]
"""Those of each count."""


def arrangement_of(index: int) -> Arrangement:
    """Of the neighbours, at an index of a `Transition`'s table."""
    return _BY_INDEX[index & _RING]


def isotropic(birth: str, survival: str) -> Transition:
    """From the lower-case text after B and after S."""
    return of_arrangements(_read(birth), _read(survival))


def of_arrangements(birth: set[Arrangement], survival: set[Arrangement]) -> Transition:
    table = bytes(arrangement_of(i) in (survival if i & BIT[CENTRE] else birth) for i in range(512))
    return Transition(table, MOORE, f"B{_spelt(birth)}/S{_spelt(survival)}")


def _read(text: str) -> set[Arrangement]:
    found: set[Arrangement] = set()
    signs: dict[int, str] = {}
    for digit, minus, letters in re.findall(r"(\d)(-?)(\D*)", text):
        count = int(digit)
        known = LETTERS[count]
        if stray := next((letter for letter in letters if letter not in known), None):
            choice = f"the letters of {count} are {known}" if known else f"{count} takes no letter"
            raise BadRule(f"has {count}{stray}, but {choice}")
        if letters and signs.setdefault(count, minus) != minus:
            raise BadRule(f"gives the letters of {count} both with and without a minus")
        chosen = set(known) - set(letters) if minus or not letters else set(letters)
        found |= {(count, letter) for letter in (chosen if known else [""])}
    return found


def _spelt(arrangements: set[Arrangement]) -> str:
    text = ""
    for count in sorted({count for count, _ in arrangements}):
        chosen = "".join(x for x in LETTERS[count] if (count, x) in arrangements)
        others = "".join(x for x in LETTERS[count] if x not in chosen)
        text += str(count) + (others and min(chosen, "-" + others, key=len))
    return text
