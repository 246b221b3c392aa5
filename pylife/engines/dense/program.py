"""Circuits as instructions on registers, each of which holds one bit for every cell of a board.

The first registers are the planes of the cells' states. The next is the mask of the cells that are
on the board, as opposed to its border. A wire has a register only for as long as it is needed.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pylife.engines.kernels.circuit import Circuit, Gate, Op

AND, OR, XOR, AND_NOT, MOVE, JOIN = range(6)

_GATES = {Op.AND: AND, Op.OR: OR, Op.XOR: XOR, Op.AND_NOT: AND_NOT}
_MOVES = {Op.WEST: (-1, 0), Op.EAST: (1, 0), Op.NORTH: (0, -1), Op.SOUTH: (0, 1)}


class Instruction(NamedTuple):
    """`out` becomes `a` op `b`. MOVE gives `a` as it is (dx, dy) away, which past the ends of the
    register is anything. JOIN makes all the board's copies within `out`."""

    op: int
    out: int
    a: int = 0
    b: int = 0
    dx: int = 0
    dy: int = 0


class Copy(NamedTuple):
    """Fills an empty rectangle of bits. In the source, its steps may go in any direction."""

    target: int
    width: int
    height: int
    source: int
    across: int
    down: int


class Program(NamedTuple):
    planes: int
    registers: int
    instructions: list[Instruction]
    """The turns, one after the other."""
    turns: list[int]
    """How many instructions each generation of the rule's period has."""


class Machine(Protocol):
    """Runs one program on one board at a time."""

    @property
    def bytes_held(self) -> int: ...

    def load(self, registers: Sequence[bytes], pitch: int, copies: Sequence[Copy]) -> None:
        """The planes and the mask, in which a row is `pitch` bits."""

    def run(self, first: int, count: int) -> None:
        """So many instructions. After the last comes the first."""

    def planes(self) -> list[bytes]: ...


def compiled(circuits: Sequence[Circuit]) -> Program:
    planes, turns = circuits[0].planes, list(map(_instructions, circuits))
    instructions = [instruction for turn in turns for instruction in turn]
    registers = 1 + max(planes, *(instruction.out for instruction in instructions))
    return Program(planes, registers, instructions, list(map(len, turns)))


def _instructions(circuit: Circuit) -> list[Instruction]:
    planes = mask = circuit.planes
    gates, outputs = list(circuit.gates), list(circuit.outputs)
    for plane, wire in enumerate(outputs):
        if wire < plane:  # that plane will have been overwritten by then
            outputs[plane] = planes + len(gates)
            gates.append(Gate(Op.OR, wire, wire))
    last_use = {used: wire for wire, gate in enumerate(gates, planes) for used in (gate.a, gate.b)}
    kept = {*range(planes), *outputs}
    registers, next_register = list(range(planes)), mask + 1
    free: list[int] = []
    code = [Instruction(JOIN, plane) for plane in range(planes)]
    for wire, (op, a, b, distance) in enumerate(gates, planes):
        done = [registers[used] for used in {a, b} if last_use[used] == wire and used not in kept]
        if op in _GATES:  # which can work in place, unlike a move
            free, done = free + done, []
        if not free:
            free, next_register = [next_register], next_register + 1
        registers.append(out := free.pop())
        free += done
        if op in _GATES:
            code.append(Instruction(_GATES[op], out, registers[a], registers[b]))
        else:
            dx, dy = _MOVES[op]
            code.append(Instruction(MOVE, out, registers[a], 0, dx * distance, dy * distance))
    return code + [Instruction(AND, at, registers[wire], mask) for at, wire in enumerate(outputs)]
