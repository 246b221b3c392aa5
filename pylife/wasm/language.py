"""The part of Python that can be translated. It is type-checked as usual, but never run as Python.

A function has annotated parameters, and uses assignments, `if`, `while`, `for` over a `range` with
a constant step, `return`, and calls of other such functions. Names from outside it are constants.

`int` and `bool` are 32 bits and wrap round; `>>` shifts in zeros. `and`, `or` and `x if c else y`
mean what they do in Python. Memory is one array of bytes, which is read and written through a
`Struct`, or through `octets`, `words`, `longs` and `vectors`.
"""

from collections.abc import Callable
from typing import Generic, Protocol, Self, TypeVar

from pylife.wasm.encoding import VECTOR_AND_NOT, gap, simd

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])


class Long(int):
    """64 bits. `Long(x)` widens an int with zeros, and `int(x)` keeps the low half."""


class Octet(int):
    """A byte of memory, which is read as an int. Writing one keeps an int's lowest 8 bits."""


class Vector(Protocol):
    """128 bits. A shift moves each half of 64 on its own."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...
    def __lshift__(self, bits: int, /) -> Self: ...
    def __rshift__(self, bits: int, /) -> Self: ...


class Struct(int):
    """An address, at which the fields that a subclass annotates follow each other, 4 bytes each."""


class MemoryView(Generic[T]):
    """The value of one type at an address, which counts bytes."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def __getitem__(self, address: int) -> T:
        raise NotImplementedError

    def __setitem__(self, address: int, value: T) -> None:
        raise NotImplementedError


octets: MemoryView[int] = MemoryView(Octet)
words: MemoryView[int] = MemoryView(int)
longs: MemoryView[Long] = MemoryView(Long)
vectors: MemoryView[Vector] = MemoryView(Vector)

INLINED: set[object] = set()
INSTRUCTIONS: dict[object, bytes] = {}


def inline(function: F) -> F:
    """Its body is copied to where it is called."""
    INLINED.add(function)
    return function


def instruction(code: bytes) -> Callable[[F], F]:
    """Declares a function that is this code, run with its arguments on the stack."""

    def declare(function: F) -> F:
        INSTRUCTIONS[function] = code
        return function

    return declare


def supplied_later(function: F) -> F:
    """Declares a gap of the function's name, for `Function.filled` to put code in."""
    return instruction(gap(function.__name__))(function)


@instruction(VECTOR_AND_NOT)
def and_not(a: Vector, b: Vector) -> Vector:
    raise NotImplementedError


@instruction(simd(83))
def any_set(vector: Vector) -> bool:
    raise NotImplementedError


@instruction(b"\x7b\xa7")
def bit_count(bits: Long) -> int:
    raise NotImplementedError


@instruction(b"\x7a\xa7")
def trailing_zeros(bits: Long) -> int:
    raise NotImplementedError


@instruction(b"\xfc\x0b\x00")
def fill(address: int, byte: int, count: int) -> None:
    raise NotImplementedError


def shuffle(a: Vector, b: Vector, *lanes: int) -> Vector:
    """Four constants pick lanes of 32 bits: 0 to 3 from `a`, and 4 to 7 from `b`."""
    raise NotImplementedError
