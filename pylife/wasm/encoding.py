"""The WebAssembly binary format, as far as it is needed. Code is `bytes` for a stack machine."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

PAGE = 1 << 16
"""Memory grows by whole pages of so many bytes."""
VECTOR = 16

I32, I64, V128, NO_VALUE = b"\x7f", b"\x7e", b"\x7b", b"\x40"
UNREACHABLE, BLOCK, LOOP, IF, ELSE, END = b"\x00", b"\x02", b"\x03", b"\x04", b"\x05", b"\x0b"
BRANCH, BRANCH_IF, CALL, IS_ZERO = b"\x0c", b"\x0d", b"\x10", b"\x45"
LOAD_WORD, STORE_WORD, LOAD_OCTET, STORE_OCTET = b"\x28", b"\x36", b"\x2d", b"\x3a"
ADD, LEFT, LESS = b"\x6a", b"\x74", b"\x48"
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


def access(opcode: bytes, offset: int = 0) -> bytes:
    """A load or a store, at any alignment, so many bytes after the address on the stack."""
    return opcode + b"\0" + unsigned(offset)


def shuffle_code(lanes: Sequence[int]) -> bytes:
    """Picks four lanes of 32 bits: 0 to 3 from one vector, and 4 to 7 from a second."""
    return simd(13) + bytes(4 * lane + byte for lane in lanes for byte in range(4))


_GAP = CALL + unsigned(0xFFFF_FFFF)
"""No module has a function of this number."""


def gap(name: str) -> bytes:
    """Stands where `Function.filled` will put code."""
    return _GAP + _sized(name.encode())


LOAD_VECTOR, STORE_VECTOR, VECTOR_LEFT, VECTOR_RIGHT = simd(0), simd(11), simd(203), simd(205)
VECTOR_AND, VECTOR_AND_NOT, VECTOR_OR, VECTOR_XOR = simd(78), simd(79), simd(80), simd(81)

Locals: TypeAlias = Callable[[bytes], bytes]
"""Adds a local of a kind, such as `I32`, to a function, and gives its number as code."""
Filler: TypeAlias = Callable[[Locals], bytes]
"""Gives the code for a gap, which finds the gap's arguments on the stack."""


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

    def filled(self, fillers: Mapping[str, Filler]) -> "Function":
        """With the gaps of these names replaced."""
        kinds, code = bytearray(self.locals), self.code

        def new_local(kind: bytes) -> bytes:
            kinds.extend(kind)
            return unsigned(len(self.parameters) + len(kinds) - 1)

        if _GAP in code:
            for name, filler in fillers.items():
                if gap(name) in code:
                    code = code.replace(gap(name), filler(new_local))
        return self._replace(locals=bytes(kinds), code=code)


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
    loads = (constant(4 * at) + access(LOAD_WORD) for at in range(len(function.parameters)))
    code = b"".join(loads) + CALL + unsigned(number)
    if function.results:
        code = constant(0) + code + access(STORE_WORD)
    return Function(b"", b"", b"", code, f"{function.exported_as}{BY_MEMORY}")


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def _listed(items: list[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)
