"""Translated functions give what Python itself gives for them."""

from itertools import product

import pytest

from pylife.wasm.encoding import module_of
from pylife.wasm.host import instantiate
from pylife.wasm.language import Long, Struct, inline, shuffle, vectors, words
from pylife.wasm.translator import translate

LIMIT = 5


class Link(Struct):
    value: int
    next: "Link"


@inline
def lesser(a: int, b: int) -> int:
    return a if a < b else b


@inline
def first_multiple(start: int, of: int) -> int:
    for number in range(0, 1000, 2 * LIMIT - 9):
        if number * of >= start:
            return number * of
    return -1


def logic(a: int, b: int) -> int:
    return (a or b or 7) + 100 * (a and b) + 10_000 * (not a) + 20_000 * (a != b) - (a >= b)


def euclid(a: int, b: int) -> int:
    while a and b:
        a, b = a + b - 2 * lesser(a, b), lesser(a, b)
    return a | b


def recursive(a: int, b: int) -> int:
    if a <= 0:
        return b
    else:
        b += first_multiple(b, 3)
    return recursive(a - LIMIT, b) ^ 1


def countdown(a: int, b: int) -> int:
    total = 0
    for number in range(a, b, -3):
        b += 1  # a range keeps the end that it began with
        total += number << 2
    return total


def wide(a: int, b: int) -> int:
    return int((Long(a) << 32 | Long(b)) * 0x1_0001 >> 31)


def follow(address: int) -> None:
    Link(address).next.value = words[address + 8]
    vectors[address + 32] = shuffle(vectors[address], vectors[address] << 32, 2, 0, 5, 4)


def adds_unlike_numbers(a: int) -> int:
    return a + Long(a)


def divides(a: int) -> int:
    return a // 2


def makes_a_list(a: int) -> None:
    words[0] = [a]


def started(*functions):
    return instantiate(module_of(translate(functions), pages=1))


@pytest.mark.parametrize("function", [logic, euclid, recursive, countdown, wide])
def test_as_in_python(function):
    instance, pairs = started(function), list(product([0, 1, 12, 18], repeat=2))
    assert [instance.call(function.__name__, *pair) for pair in pairs] == [
        function(*pair) for pair in pairs
    ]


def test_memory():
    instance = started(follow)
    instance.write(64, b"".join(word.to_bytes(4, "little") for word in (11, 40, 33, 44)))
    instance.call("follow", 64)
    assert instance.read(40, 4) == (33).to_bytes(4, "little")
    assert list(memoryview(instance.read(96, 16)).cast("I")) == [33, 11, 11, 0]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (adds_unlike_numbers, r"`Long\(a\)` is of type Long, not int"),
        (divides, "has no operator FloorDiv"),
        (makes_a_list, r"`\[a\]` cannot be translated"),
    ],
)
def test_what_is_outside_the_language_is_named(function, cause):
    with pytest.raises(TypeError, match=f"In {function.__name__}, .*{cause}"):
        translate([function])
