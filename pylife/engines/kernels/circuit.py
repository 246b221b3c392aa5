"""A rule as a boolean circuit, which works on many cells at once.

A wire holds one bit for each cell of a board. The first wires are the bit planes of the cells'
states, and each gate adds one. To write a circuit, calculate with the `Signal`s of a `Wiring`.
`integers` turns the result into a function of Python integers, and `simd` into WebAssembly.

Every wire is 0 in empty space, so there is no NOT gate: a signal only notes that it is inverted.
At range 1, the way from an input to an output has at most one horizontal move, and then at most one
vertical one.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple


class Op(IntEnum):
    AND, OR, XOR, AND_NOT = range(4)
    WEST, EAST, NORTH, SOUTH = range(4, 8)
    """The moves. Each gives a wire as it is at that neighbour."""


class Gate(NamedTuple):
    op: Op
    a: int
    b: int
    """The numbers of earlier wires. In a move they are equal."""
    distance: int = 1
    """Of a move. Only the circuits of Larger than Life, which `dense` runs, go further than 1."""


class Circuit(NamedTuple):
    planes: int
    gates: tuple[Gate, ...]
    outputs: tuple[int, ...]
    """The wires of the planes in the next generation."""
    is_symmetric: bool
    """North and south can be swapped."""
    active_planes: int
    """Nothing changes where so many planes, from the first, are empty all round."""

    def numbered_gates(self) -> list[tuple[int, Gate]]:
        return list(enumerate(self.gates, self.planes))

    def sources(self, wires: Iterable[int]) -> set[int]:
        """These wires, and all that they are made from."""
        found = set(wires)
        for wire, gate in reversed(self.numbered_gates()):
            if wire in found:
                found.update((gate.a, gate.b))
        return found


_NO_WIRE = -1
"""Stands for 0 everywhere."""


class Wiring:
    """A circuit in the making. Asking for the same gate twice gives the same wire."""

    def __init__(self, planes: int) -> None:
        self.planes = [Signal(self, wire) for wire in range(planes)]
        self.nowhere = Signal(self, _NO_WIRE)
        self._wires: dict[Gate, int] = {}

    def gate(self, op: Op, a: int, b: int, distance: int = 1) -> "Signal":
        if op < Op.AND_NOT and a > b:
            a, b = b, a
        next_wire = len(self.planes) + len(self._wires)
        return Signal(self, self._wires.setdefault(Gate(op, a, b, distance), next_wire))

    def circuit(
        self, outputs: Sequence["Signal"], is_symmetric: bool, active_planes: int | None = None
    ) -> Circuit:
        """Only the gates that the outputs need."""
        assert not any(each.is_inverted for each in outputs), "empty space must stay empty"
        wires = [(each or self.gate(Op.XOR, 0, 0)).wire for each in outputs]
        planes = len(self.planes)
        whole = Circuit(planes, (*self._wires,), (*wires,), is_symmetric, active_planes or planes)
        needed = sorted(whole.sources([*range(planes), *wires]))
        new = {old: new for new, old in enumerate(needed)}
        kept = (gate for wire, gate in whole.numbered_gates() if wire in new)
        gates = tuple(Gate(op, new[a], new[b], distance) for op, a, b, distance in kept)
        return whole._replace(gates=gates, outputs=tuple(new[wire] for wire in wires))


class Signal:
    """A set of cells, with `&`, `|`, `^` and `~`. It is false if it is known to be empty."""

    __slots__ = ("is_inverted", "wire", "wiring")

    def __init__(self, wiring: Wiring, wire: int, is_inverted: bool = False) -> None:
        self.wiring, self.wire, self.is_inverted = wiring, wire, is_inverted

    def __bool__(self) -> bool:
        return self.wire != _NO_WIRE or self.is_inverted

    def __invert__(self) -> "Signal":
        return Signal(self.wiring, self.wire, not self.is_inverted)

    def __and__(self, other: "Signal") -> "Signal":
        a, b = (other, self) if self.is_inverted else (self, other)
        if a.wire == _NO_WIRE:
            return b if a else a
        if b.wire == _NO_WIRE:
            return a if b else b
        if a.wire == b.wire:
            return a if a.is_inverted == b.is_inverted else self.wiring.nowhere
        if a.is_inverted:
            return ~self.wiring.gate(Op.OR, a.wire, b.wire)
        return self.wiring.gate(Op.AND_NOT if b.is_inverted else Op.AND, a.wire, b.wire)

    def __or__(self, other: "Signal") -> "Signal":
        return ~(~self & ~other)

    def __xor__(self, other: "Signal") -> "Signal":
        if self.wire == other.wire:
            wire = _NO_WIRE
        elif _NO_WIRE in (self.wire, other.wire):
            wire = max(self.wire, other.wire)
        else:
            wire = self.wiring.gate(Op.XOR, self.wire, other.wire).wire
        return Signal(self.wiring, wire, self.is_inverted != other.is_inverted)

    def at(self, dx: int, dy: int) -> "Signal":
        """For each cell, this signal at its neighbour (x + dx, y + dy)."""
        beside = self._moved(Op.EAST if dx > 0 else Op.WEST, abs(dx)) if dx else self
        return beside._moved(Op.SOUTH if dy > 0 else Op.NORTH, abs(dy)) if dy else beside

    def _moved(self, op: Op, distance: int) -> "Signal":
        if self.wire == _NO_WIRE:
            return self
        moved = self.wiring.gate(op, self.wire, self.wire, distance)
        return ~moved if self.is_inverted else moved
