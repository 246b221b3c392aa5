"""Just enough of the WebAssembly binary format to write one function, as nested expressions.

An expression is its code: `bytes` that leave a value on the stack. Statements leave nothing.
"""

from collections.abc import Callable

I32, V128 = b"\x7f", b"\x7b"


def _unsigned(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + _unsigned(rest) if rest else bytes([low])


def _signed(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    return bytes([low]) if -64 <= number < 64 else bytes([low | 0x80]) + _signed(rest)


def _simd(opcode: int) -> bytes:
    return b"\xfd" + _unsigned(opcode)


def _operator(opcode: bytes) -> Callable[..., bytes]:
    return lambda *operands: b"".join(operands) + opcode


def _access(opcode: bytes) -> Callable[..., bytes]:
    """A load or a store, at any alignment: its operands, then a fixed offset by keyword."""
    return lambda *operands, offset=0: b"".join(operands) + opcode + b"\0" + _unsigned(offset)


def const(number: int) -> bytes:
    return b"\x41" + _signed(number)


add, subtract, multiply = _operator(b"\x6a"), _operator(b"\x6b"), _operator(b"\x6c")
is_zero, less, select = _operator(b"\x45"), _operator(b"\x48"), _operator(b"\x1b")
both = _operator(b"\x71")
load64, store64 = _access(b"\x29"), _access(b"\x37")
load128, store128 = _access(_simd(0)), _access(_simd(11))
and128, or128, xor128 = _operator(_simd(78)), _operator(_simd(80)), _operator(_simd(81))
any_set = _operator(_simd(83))
lanes_left, lanes_right = _operator(_simd(203)), _operator(_simd(205))
"""Shifts of the two 64-bit halves of a vector, each on its own."""
shift_left64, shift_right64, or64 = _operator(b"\x86"), _operator(b"\x88"), _operator(b"\x84")
widen = _operator(b"\xad")


def smaller(a: bytes, b: bytes) -> bytes:
    return select(a, b, less(a, b))


def larger(a: bytes, b: bytes) -> bytes:
    return select(b, a, less(a, b))


def while_(condition: bytes, *body: bytes) -> bytes:
    leave, again = is_zero(condition) + b"\x0d\x01", b"\x0c\x00"
    return b"\x02\x40\x03\x40" + leave + b"".join(body) + again + b"\x0b\x0b"


class Local:
    def __init__(self, index: int) -> None:
        self._index = _unsigned(index)
        self.value = b"\x20" + self._index

    def set(self, value: bytes) -> bytes:
        return value + b"\x21" + self._index

    def increase(self, amount: int) -> bytes:
        return self.set(add(self.value, const(amount)))


class Function:
    """A function of one 32-bit argument, which returns nothing."""

    def __init__(self) -> None:
        self.argument = Local(0)
        self._local_types: list[bytes] = []

    def local(self, kind: bytes) -> Local:
        self._local_types.append(kind)
        return Local(len(self._local_types))

    def module(self, *body: bytes) -> bytes:
        """A module that exports this function as `run`, and one page of `memory`."""
        code = _vector([b"\x01" + kind for kind in self._local_types]) + b"".join(body) + b"\x0b"
        sections = {
            1: [b"\x60\x01" + I32 + b"\x00"],  # the function's type
            3: [b"\x00"],  # the function
            5: [b"\x00\x01"],  # the memory
            7: [_sized(b"run") + b"\x00\x00", _sized(b"memory") + b"\x02\x00"],
            10: [_sized(code)],
        }
        return b"\0asm\x01\0\0\0" + b"".join(
            bytes([number]) + _sized(_vector(items)) for number, items in sections.items()
        )


def _sized(content: bytes) -> bytes:
    return _unsigned(len(content)) + content


def _vector(items: list[bytes]) -> bytes:
    return _unsigned(len(items)) + b"".join(items)
