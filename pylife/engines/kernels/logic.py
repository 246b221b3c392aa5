"""All that a store and its kernel know of a rule."""

from typing import NamedTuple

from pylife.core.box import Cell
from pylife.engines.kernels.circuit import Circuit

_GATES_OF_LIFE = 25
_COST_OF_LOOKING_UP = 64


class DecisionTree(NamedTuple):
    order: tuple[Cell, ...]
    """The offsets of the cells that are asked for their states, in turn."""
    nodes: tuple[tuple[int, ...], ...]
    """For each state, a node's number or, for the last cell, the next state. The root is last."""


class Logic(NamedTuple):
    planes: int
    circuits: tuple[Circuit, ...] = ()
    """One, or for a B0 rule one for the even generations and one for the odd."""
    tree: DecisionTree | None = None
    """In place of circuits."""

    @property
    def turns(self) -> int:
        return len(self.circuits) or 1

    @property
    def relative_cost(self) -> int:
        """Roughly how many times as long as Life's its kernel takes."""
        if self.tree:
            return _COST_OF_LOOKING_UP
        return max(round(len(self.circuits[0].gates) / _GATES_OF_LIFE), 1)
