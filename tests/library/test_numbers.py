"""Generations as people type them."""

import pytest

from pylife import PatternError
from pylife.core.numbers import parse_generations, parse_offset


@pytest.mark.parametrize(
    "text",
    [
        "1000000",
        "1,000,000",
        " 1 000\u202f000 ",
        "1_000_000",
        "10^6",
        "10 ** 6",
        "1E6",
        "0.1e7",
        "+1000^2",
        "100×10^4",
        "1×10⁶",
        "0.001 × 10⁹",
        "1000²",
    ],
)
def test_ways_to_write_a_million(text):
    assert parse_generations(text) == 10**6


def test_offsets_go_either_way():
    texts = ["30", "+30", " + 30", "-30", "− 1.23×10¹⁵", "-0"]
    assert [parse_offset(text) for text in texts] == [30, 30, 30, -30, -123 * 10**13, 0]


def test_large_numbers_are_exact():
    assert [parse_generations(text) for text in ("1e100", "2^300", "0")] == [10**100, 2**300, 0]


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["", "ten", "1.5", "1,5", "1.000", "1.25e1", "2^", "2^-1", "10^2^2", "²"], "not a whole"),
        (["1.25×10¹", "2²^2", "10⁻¹"], "not a whole"),
        (["-1", "−2^4"], "negative"),
        (["10^106", "9^999999999999", "1e999999999", "9" * 9999], "limit"),
    ],
)
def test_anything_else_is_refused(texts, words):
    for text in texts:
        with pytest.raises(PatternError, match=words):
            parse_generations(text)
