"""The turns and mirrors under which a rule stays the same."""

from typing import TypeAlias

from pylife.rules import Rule
from pylife.tree import TRANSFORMS, Cells

Symmetry: TypeAlias = str


def symmetries_of(rule: Rule) -> tuple[Symmetry, ...]:
    """Always in the same order, with the identity first."""
    return tuple(TRANSFORMS)


def turned(cells: Cells, symmetry: Symmetry) -> Cells:
    """The cells turned or mirrored about the cell (0, 0)."""
    return cells.transformed(symmetry)


def orientations(cells: Cells, rule: Rule) -> list[Cells]:
    """The cells under each of `symmetries_of(rule)`."""
    return [turned(cells, symmetry) for symmetry in symmetries_of(rule)]
