"""The rule of a .rule file, as a decision tree."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import mul
from typing import TypeAlias

from pylife.core.box import Cell
from pylife.rules.neighbourhoods import (
    BLOCK,
    HEXAGONAL,
    Matrix,
    Neighbourhood,
    symmetries_where,
    turned_offsets,
)

Nodes: TypeAlias = tuple[tuple[int, ...], ...]
Rgb: TypeAlias = tuple[int, int, int]

_PRIME = 2**61 - 1


@dataclass(frozen=True, repr=False)
class Table:
    """Empty space stays empty under it."""

    name: str
    states: int
    neighbourhood: Neighbourhood
    order: tuple[Cell, ...]
    """The cells that the tree asks about, in turn. (0, 0) is one of them."""
    nodes: Nodes = field(hash=False)
    """For each state of the cell asked about, the index of an earlier node, or for the last cell
    the next state. The last node is the root."""
    colours: tuple[Rgb | None, ...] = field(hash=False)
    names: tuple[str | None, ...] = field(compare=False)
    """Both by state, with None where the file gives none."""
    source: str | None = field(compare=False)
    """The file's text. None for a rule that is built in."""

    @property
    def spelling(self) -> str:
        return self.name

    @cached_property
    def symmetries(self) -> tuple[str, ...]:
        def holds(matrix: Matrix) -> bool:
            return self._fingerprint(turned_offsets(self.order, matrix)) == upright

        upright = self._fingerprint(self.order)
        return symmetries_where(holds, self.neighbourhood == HEXAGONAL)

    def next_state(self, block: Sequence[int]) -> int:
        """Of the middle one of nine states in reading order."""
        found = len(self.nodes) - 1
        for offset in self.order:
            found = self.nodes[found][block[BLOCK.index(offset)]]
        return found

    def _fingerprint(self, order: Sequence[Cell]) -> int:
        """The sum of all outcomes, weighted at random by each cell's state, modulo a prime.

        It takes one pass, where rebuilding the tree in another order could take for ever. A cell's
        weights add up to 1, so a cell that makes no difference drops out.
        """
        from random import Random

        levels = [{len(self.nodes) - 1}]
        for _ in order[1:]:
            levels.append({child for index in levels[-1] for child in self.nodes[index]})
        sums = {state: state for state in range(self.states)}
        for offset, level in reversed(list(zip(order, levels, strict=True))):
            dice = Random(BLOCK.index(offset))
            weights = [dice.randrange(_PRIME) for _ in range(1, self.states)]
            weights.append(1 - sum(weights))
            sums = {
                index: sum(map(mul, weights, map(sums.__getitem__, self.nodes[index]))) % _PRIME
                for index in level
            }
        return sums[len(self.nodes) - 1]
