"""Patterns to and from arrays. What needs NumPy is wide."""

import random
import sys

import pytest

import pylife
from pylife import Pattern, PatternError

GLIDER = pylife.parse("bo$2bo$3o!")
ROWS = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]


@pytest.fixture
def numpy():
    import numpy

    return numpy


def test_lists_need_no_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    for kind in (int, bool, float):
        assert Pattern.from_array([list(map(kind, row)) for row in ROWS]) == GLIDER
    assert Pattern.from_array(map(bytes, ROWS)) == GLIDER
    assert list(Pattern.from_array([[0, 0], [0, 1]])) == [(1, 1)]
    assert list(Pattern.from_array([[2, 0, 1]], "/2/3").states()) == [(0, 0, 2), (2, 0, 1)]
    assert Pattern.from_array([]) == Pattern.from_array([[], []]) == Pattern()


def test_an_array_of_a_grids_size_fills_it():
    full = Pattern.from_array([[1] * 5] * 4, "B3/S23:T5,4")
    assert full.bounding_box == (-2, -2, 5, 4)
    assert not full[1]
    with pytest.raises(PatternError, match="6 × 4, too large for B3/S23:T5,4"):
        Pattern.from_array([[1] * 6] * 4, "B3/S23:T5,4")


@pytest.mark.parametrize(
    ("rows", "error", "message"),
    [
        ([[0, 1], [1, 255]], PatternError, "Row 1, column 1 is 255, .* from 0 to 1.* a > 0"),
        ([[0, -1]], PatternError, "column 1 is -1"),
        ([[0.5]], PatternError, "is 0.5"),
        ([[None]], PatternError, "is None"),
        ([[[0, 0, 0]]], PatternError, r"is \[0, 0, 0\]"),
        ([[0, 1], [1]], PatternError, "row 0 has 2 cells, and row 1 has 1"),
        ([0, 1], TypeError, "row is a list of numbers, not 0"),
        (["010"], TypeError, "pylife.parse"),
        ("010", TypeError, "pylife.parse"),
        ({(0, 1), (1, 1)}, TypeError, "rows of numbers, not {"),
        (None, TypeError, "rows of numbers, not None"),
    ],
)
def test_what_is_no_rows_of_states_is_refused(rows, error, message):
    with pytest.raises(error, match=message):
        Pattern.from_array(rows)


def test_rows_in_place_of_cells_get_a_pointer():
    with pytest.raises(TypeError, match=r"not \[0, 1, 0\]\. .*Pattern\.from_array"):
        Pattern(ROWS)
    with pytest.raises(TypeError, match=r"not \(0\.5, 1\)\.$"):
        Pattern([(0.5, 1)])


@pytest.mark.wide
@pytest.mark.parametrize(("rule", "states"), [("B3/S23", 2), ("/2/3", 3), ("345/2/256", 256)])
def test_there_and_back_at_any_place(numpy, rule, states):
    chance = random.Random(states)
    for height, width in [(1, 1), (2, 200), (64, 64), (131, 65)]:
        array = numpy.random.default_rng(width).integers(states, size=(height, width))
        array[0, 0] = array[-1, -1] = 1
        pattern = Pattern.from_array(array, rule)
        expected = [(x, y, array[y, x]) for y, x in numpy.argwhere(array).tolist()]
        assert list(pattern.states()) == expected
        assert pattern == Pattern.from_array(array.tolist(), rule)
        for reach in (100, 10**30):
            moved = pattern(chance.randrange(-reach, reach), chance.randrange(-reach, reach))
            assert numpy.array_equal(numpy.asarray(moved), array)


@pytest.mark.wide
def test_types_and_copies(numpy):
    array = numpy.asarray(GLIDER)
    assert (array.dtype, array.tolist(), array.flags.writeable) == (numpy.uint8, ROWS, True)
    for dtype in (bool, numpy.int8, ">i4", float, object):
        typed = numpy.array(GLIDER, dtype=dtype)
        assert (typed.dtype, typed.tolist()) == (dtype, ROWS)
        assert Pattern.from_array(typed) == Pattern.from_array(list(typed)) == GLIDER
    assert GLIDER.__array__(float).dtype == float  # as NumPy 1 asks
    with pytest.raises(ValueError, match="without a copy"):
        numpy.asarray(GLIDER, copy=False)
    assert Pattern.from_array(array.T) == GLIDER("swap_xy")
    assert numpy.asarray(Pattern()).shape == (0, 0)
    assert Pattern.from_array(numpy.asarray(Pattern())) == Pattern()


@pytest.mark.wide
def test_marks_are_read_and_left_out_as_the_bounding_box_leaves_them(numpy):
    assert numpy.asarray(GLIDER.with_rule("LifeHistory")[8]).tolist() == ROWS
    marked = Pattern.from_array(numpy.array([[2, 3]]), "LifeHistory")
    assert (list(marked.states()), list(marked)) == ([(0, 0, 2), (1, 0, 3)], [(1, 0)])


@pytest.mark.wide
def test_bad_and_oversized_arrays(numpy):
    with pytest.raises(PatternError, match="cells is too large: the limit is 1 GB"):
        numpy.asarray(GLIDER + GLIDER(10**20, 0))
    with pytest.raises(PatternError, match="20,003 × 20,003"):
        numpy.asarray(GLIDER + GLIDER(20_000, 20_000), dtype=float)
    with pytest.raises(PatternError, match="too large"):
        Pattern.from_array(numpy.broadcast_to(0, (10**6, 10**6)))
    for value in (2, -1, 256, 257, 0.5, numpy.nan, numpy.inf):
        with pytest.raises(PatternError, match=f"Row 1, column 0 is {value},"):
            Pattern.from_array(numpy.array([[0, 1], [value, 0]]))
    with pytest.raises(PatternError, match=r"shape \(4, 4, 3\)\. Choose one colour"):
        Pattern.from_array(numpy.zeros((4, 4, 3)))
    with pytest.raises(TypeError, match="holds numbers"):
        Pattern.from_array(numpy.array([["o"]]))


@pytest.mark.wide
def test_an_array_of_pairs_is_still_cells_and_an_image_gets_a_pointer(numpy):
    assert Pattern(numpy.array(list(GLIDER))) == GLIDER
    assert list(Pattern(numpy.eye(2, dtype=int))) == [(1, 0), (0, 1)]
    for image in (numpy.array(ROWS), numpy.ones((3, 2), bool), numpy.zeros((2, 2, 3), int)):
        with pytest.raises(TypeError, match=r"Pattern\.from_array"):
            Pattern(image)
