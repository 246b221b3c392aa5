"""The sections of a rule file, and the numbers in their lines."""

import re
from typing import NamedTuple, TypeAlias

from pylife.core.box import Cell
from pylife.rules.neighbourhoods import Neighbourhood
from pylife.rules.spelling.faults import shown
from pylife.rules.table import Nodes


class BadLine(Exception):
    def __init__(self, number: int | None, cause: str) -> None:
        self.number, self.cause = number, cause


class RuleLine(NamedTuple):
    number: int
    text: str
    """Not empty, and without its comment."""

    def fault(self, cause: str) -> BadLine:
        return BadLine(self.number, cause)

    def integer(self, word: str, what: str, least: int, most: int) -> int:
        if not (
            word.isascii() and word.isdigit() and len(word) < 20 and least <= int(word) <= most
        ):
            raise self.fault(f'{what} goes from {least} to {most:,}, and here is "{shown(word)}"')
        return int(word)


Section: TypeAlias = list[RuleLine]

DecisionTree: TypeAlias = tuple[Neighbourhood, tuple[Cell, ...], Nodes]
"""The `neighbourhood`, `order` and `nodes` of a `Table`."""


def sections_of(lines: list[str]) -> dict[str, Section]:
    """By title, in the file's order. Of two with one title, the first counts."""
    sections: dict[str, Section] = {}
    current: Section = []
    for number, line in enumerate(lines, 1):
        text = line.partition("#")[0].strip()
        if title := re.match("@([A-Z]+)", text):
            current = []
            sections.setdefault(title[1], current)
        elif text:
            current.append(RuleLine(number, text))
    return sections
