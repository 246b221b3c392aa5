"""Cells by their states, for circuits with several planes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from pylife.engines.kernels.circuit import Signal, Wiring
from pylife.engines.kernels.synthesis import Synthesiser, Term, variables

Planes: TypeAlias = Sequence[Signal]
"""A state for each cell, as its bits from the lowest."""


def plane_count(states: int) -> int:
    return (states - 1).bit_length()


class States:
    """The cells of a board with so many states, as the inputs of a new circuit."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.wiring = Wiring(plane_count(count))
        self.planes = self.wiring.planes
        bits = list(map(Term, self.planes, variables(len(self.planes))))
        self._synthesiser = Synthesiser((1 << count) - 1, bits)

    def among(self, states: Iterable[int]) -> Signal:
        """The cells that are in one of these states. Any that the board lacks are ignored."""
        return self._synthesiser.signal(sum(1 << state for state in states))

    def mapped(self, changes: Mapping[int, int]) -> Planes:
        """The states after these changes. A state that is not a key may become anything."""
        cases = sum(1 << state for state in changes if state < self.count)
        return [
            self._synthesiser.signal(
                sum((new >> bit & 1) << old for old, new in changes.items()), cases
            )
            for bit in range(len(self.planes))
        ]

    def constant(self, state: int) -> Planes:
        nowhere = self.wiring.nowhere
        return [~nowhere if state >> bit & 1 else nowhere for bit in range(len(self.planes))]


def chosen(where: Signal, there: Planes, elsewhere: Planes) -> Planes:
    return [_chosen(where, yes, no) for yes, no in zip(there, elsewhere, strict=True)]


def _chosen(where: Signal, yes: Signal, no: Signal) -> Signal:
    if not yes or not ~yes:
        return no | where if yes else no & ~where
    return no ^ where & (no ^ yes)
