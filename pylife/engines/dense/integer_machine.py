"""The portable machine: each register is one Python integer."""

import operator
from collections.abc import Callable, Sequence

from pylife.engines.dense.program import AND, AND_NOT, JOIN, MOVE, OR, XOR, Copy, Program

_GATES: dict[int, Callable[[int, int], int]] = {
    AND: operator.and_,
    OR: operator.or_,
    XOR: operator.xor,
    AND_NOT: lambda a, b: a ^ a & b,  # since ~ is slow
}


class IntegerMachine:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.bytes_held = 0

    def load(self, registers: Sequence[bytes], pitch: int, copies: Sequence[Copy]) -> None:
        self._size, self._pitch, self._copies = len(registers[0]), pitch, copies
        self._registers = [int.from_bytes(each, "little") for each in registers]
        self._registers += [0] * (self._program.registers - len(registers))
        self.bytes_held = self._size * self._program.registers

    def run(self, first: int, count: int) -> None:
        registers, instructions = self._registers, self._program.instructions
        for at in range(first, first + count):
            op, out, a, b, dx, dy = instructions[at % len(instructions)]
            if op == MOVE:
                bits = dy * self._pitch + dx
                registers[out] = registers[a] >> bits if bits > 0 else registers[a] << -bits
            elif op != JOIN:
                registers[out] = _GATES[op](registers[a], registers[b])
            elif self._copies:
                registers[out] = self._joined(registers[out])

    def planes(self) -> list[bytes]:
        planes = self._registers[: self._program.planes]
        return [plane.to_bytes(self._size, "little") for plane in planes]

    def _joined(self, plane: int) -> int:
        """As binary digits, a row or a column in any direction is a slice."""
        digits = bytearray(f"{plane:0{8 * self._size}b}"[::-1], "ascii")
        for target, width, height, source, across, down in self._copies:
            axes = sorted([(width, 1, across), (height, self._pitch, down)])
            (lines, to_next, from_next), (length, to_step, from_step) = axes
            for line in range(lines):
                to, start = target + line * to_next, source + line * from_next
                cells = digits[start : start + length * from_step : from_step]
                digits[to : to + length * to_step : to_step] = cells
        return int(digits[::-1], 2)
