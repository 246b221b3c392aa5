"""The WebAssembly binary format, as far as it is needed. Code is `bytes` for a stack machine."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

PAGE = 1 << 16
"""Memory grows by whole pages of so many bytes."""

I32, I64, V128, NO_VALUE = b"\x7f", b"\x7e", b"\x7b", b"\x40"
UNREACHABLE, BLOCK, LOOP, IF, ELSE, END = b"\x00", b"\x02", b"\x03", b"\x04", b"\x05", b"\x0b"
BRANCH, BRANCH_IF, CALL, IS_ZERO = b"\x0c", b"\x0d", b"\x10", b"\x45"
LOAD_WORD, STORE_WORD = b"\x28", b"\x36"
GET_LOCAL, SET_LOCAL, TEE_LOCAL = b"\x20", b"\x21", b"\x22"


def unsigned(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + unsigned(rest) if rest else bytes([low])


def signed(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    return bytes([low]) if -64 <= number < 64 else bytes([low | 0x80]) + signed(rest)


def simd(opcode: int) -> bytes:
    return b"\xfd" + unsigned(opcode)


def constant(number: int, kind: bytes = I32) -> bytes:
    opcode, half = (b"\x41", 1 << 31) if kind == I32 else (b"\x42", 1 << 63)
    return opcode + signed((number + half) % (2 * half) - half)


VECTOR_AND, VECTOR_OR, VECTOR_XOR = simd(78), simd(80), simd(81)

GAP = CALL + unsigned(0xFFFF_FFFF)
"""Stands where `Function.filled` will put code. No module has a function of this number."""


ARGUMENT_BYTES, BY_MEMORY = 32, " by memory"
"""Each exported function has a twin with this after its name, whose arguments and result are the
first words of the memory. Passing them in the usual way triples the cost of a call in wasmtime."""


class Function(NamedTuple):
    """Its parameters, results and other locals are one byte each, such as `I32`."""

    parameters: bytes
    results: bytes
    locals: bytes
    code: bytes
    exported_as: str | None = None

    def filled(self, filler: Callable[[int], tuple[bytes, bytes]]) -> "Function":
        """With each gap replaced. From the first free local, `filler` gives new ones and code."""
        if GAP not in self.code:
            return self
        more, code = filler(len(self.parameters + self.locals))
        return self._replace(locals=self.locals + more, code=self.code.replace(GAP, code))


def module_of(functions: Sequence[Function], pages: int) -> bytes:
    """Functions call each other by their place in the list. The memory is exported as "memory"."""
    functions = [
        *functions,
        *(_by_memory(*each) for each in enumerate(functions) if each[1].exported_as),
    ]
    exports = [
        _sized(function.exported_as.encode()) + b"\x00" + unsigned(number)
        for number, function in enumerate(functions)
        if function.exported_as
    ]
    sections = {
        1: [b"\x60" + _sized(each.parameters) + _sized(each.results) for each in functions],
        3: [unsigned(number) for number in range(len(functions))],  # each has its own type
        5: [b"\x00" + unsigned(pages)],
        7: [*exports, _sized(b"memory") + b"\x02\x00"],
        10: [
            _sized(_listed([bytes([1, kind]) for kind in each.locals]) + each.code + END)
            for each in functions
        ],
    }
    return b"\0asm\x01\0\0\0" + b"".join(
        bytes([number]) + _sized(_listed(items)) for number, items in sections.items()
    )


def _by_memory(number: int, function: Function) -> Function:
    loads = (constant(4 * at) + LOAD_WORD + b"\0\0" for at in range(len(function.parameters)))
    code = b"".join(loads) + CALL + unsigned(number)
    if function.results:
        code = constant(0) + code + STORE_WORD + b"\0\0"
    return Function(b"", b"", b"", code, f"{function.exported_as}{BY_MEMORY}")


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _listed(items: list[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)
