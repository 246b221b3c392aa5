"""The machine in WebAssembly. These functions are translated and never run: see wasm/language.py.

    | set-up | instructions | copies | spare | registers | spare |

A move may read a little way into the spare room, or into another register.
"""

from pylife.engines.dense.program import AND, JOIN, MOVE, OR, XOR
from pylife.wasm.encoding import ARGUMENT_BYTES
from pylife.wasm.language import Struct, and_not, inline, vectors, words

_VECTOR, RECORD_BYTES = 16, 24


class _SetUp(Struct):
    copies: int
    copies_end: int
    registers: int
    size: int
    """Of a register, in bytes."""
    pitch: int


class _Instruction(Struct):
    op: int
    out: int
    a: int
    b: int
    dx: int
    dy: int


class _Copy(Struct):
    target: int
    width: int
    height: int
    source: int
    across: int
    down: int


SET_UP = _SetUp(ARGUMENT_BYTES)
INSTRUCTIONS = SET_UP + RECORD_BYTES


def run(first: int, count: int) -> None:
    at = INSTRUCTIONS + first * RECORD_BYTES
    for _ in range(0, count):
        _execute(_Instruction(at))
        at = at + RECORD_BYTES if at + RECORD_BYTES < SET_UP.copies else INSTRUCTIONS


def _execute(instruction: _Instruction) -> None:
    """A function of its own, since a browser optimises a function only between two calls of it."""
    op, out = instruction.op, _address(instruction.out)
    end, a, b = out + SET_UP.size, _address(instruction.a) - out, _address(instruction.b) - out
    if op == JOIN:
        for copy in range(SET_UP.copies, SET_UP.copies_end, RECORD_BYTES):
            _copy(_Copy(copy), out)
    elif op == MOVE:
        # Counted from the register before, so as not to be negative.
        bits = 8 * SET_UP.size + instruction.dy * SET_UP.pitch + instruction.dx
        a, down = a - SET_UP.size + (bits >> 3), bits & 7
        for at in range(out, end, _VECTOR):
            vectors[at] = vectors[at + a] >> down | vectors[at + a + 1] << 8 - down
    elif op == AND:
        for at in range(out, end, _VECTOR):
            vectors[at] = vectors[at + a] & vectors[at + b]
    elif op == OR:
        for at in range(out, end, _VECTOR):
            vectors[at] = vectors[at + a] | vectors[at + b]
    elif op == XOR:
        for at in range(out, end, _VECTOR):
            vectors[at] = vectors[at + a] ^ vectors[at + b]
    else:
        for at in range(out, end, _VECTOR):
            vectors[at] = and_not(vectors[at + a], vectors[at + b])


@inline
def _address(register: int) -> int:
    return SET_UP.registers + register * SET_UP.size


def _copy(copy: _Copy, plane: int) -> None:
    for y in range(0, copy.height):
        source, row = copy.source + y * copy.down, copy.target + y * SET_UP.pitch
        for target in range(row, row + copy.width):
            if words[plane + (source >> 5 << 2)] >> (source & 31) & 1:
                words[plane + (target >> 5 << 2)] |= 1 << (target & 31)
            source += copy.across
