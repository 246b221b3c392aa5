import operator
from itertools import islice

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import cell_sets, places

from pylife.core.errors import PatternError
from pylife.tree import EMPTY_TREE, Box, Tree, TreeBuilder, rows, tree_of
from pylife.tree.node import LEAF_LEVEL, join
from pylife.tree.small_leaves import merged, split

MAPS = {
    "identity": lambda x, y: (x, y),
    "flip_x": lambda x, y: (-x, y),
    "flip_y": lambda x, y: (x, -y),
    "flip": lambda x, y: (-x, -y),
    "swap_xy": lambda x, y: (y, x),
    "swap_xy_flip": lambda x, y: (-y, -x),
    "rcw": lambda x, y: (-y, x),
    "rccw": lambda x, y: (y, -x),
}


@given(cell_sets)
def test_a_tree_holds_its_cells_in_reading_order(cells):
    tree = tree_of(cells)
    assert list(tree) == sorted(cells, key=lambda cell: cell[::-1])
    assert tree.population == len(cells)
    assert bool(tree) == bool(cells)
    for x, y in list(cells)[:5]:
        assert (x, y) in tree
        assert ((x + 1, y) in tree) == ((x + 1, y) in cells)


@given(cell_sets.filter(bool))
def test_bounds(cells):
    xs, ys = zip(*cells, strict=True)
    expected = (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    assert tree_of(cells).bounds == expected


@pytest.mark.parametrize("combine", [operator.or_, operator.and_, operator.xor, operator.sub])
@given(cell_sets, cell_sets, cell_sets)
def test_set_algebra(combine, a, b, both):
    result = combine(tree_of(a | both), tree_of(b | both))
    expected = combine(a | both, b | both)
    assert set(result) == expected
    assert result == tree_of(expected)
    assert hash(result) == hash(tree_of(expected))


@given(cell_sets, cell_sets)
def test_equality(a, b):
    assert (tree_of(a) == tree_of(b)) == (a == b)


@given(cell_sets, places, places)
def test_shift(cells, dx, dy):
    assert tree_of(cells).shifted(dx, dy) == tree_of((x + dx, y + dy) for x, y in cells)


@given(cell_sets, places, places)
def test_a_shift_of_a_measured_tree_has_the_right_bounds_and_population(cells, dx, dy):
    tree, expected = tree_of(cells), tree_of((x + dx, y + dy) for x, y in cells)
    assert bool(tree.bounds) == bool(tree.population)
    moved = tree.shifted(dx, dy)
    assert (moved, moved.bounds, moved.population) == (expected, expected.bounds, len(set(cells)))
    assert moved.shifted(-dx, -dy) == tree


@given(cell_sets, st.sampled_from(list(MAPS)))
def test_transforms(cells, name):
    assert tree_of(cells).transformed(name) == tree_of(MAPS[name](*cell) for cell in cells)


@given(places, places, places, places)
def test_crop(x, y, width, height):
    cells = oracle.soup(90, 1, -70, -20)
    inside = {(i, j) for i, j in cells if x <= i < x + width and y <= j < y + height}
    assert set(tree_of(cells).cropped(Box(x, y, width, height))) == inside


@given(places, places, st.integers(0, 2**200))
def test_rows_of_bits(x, y, bits):
    builder = TreeBuilder()
    builder.add_row(x, y, bits)
    assert set(builder.tree()) == {(x + i, y) for i in range(201) if bits >> i & 1}


@given(cell_sets, st.integers(1, LEAF_LEVEL))
def test_small_leaves_round_trip(cells, leaf_level):
    tree = tree_of(cells)
    assert (
        Tree(merged(split(tree.root, tree.level, leaf_level, {}), tree.level, {}), tree.level)
        == tree
    )


def test_a_huge_tree_is_never_listed():
    node = tree_of(oracle.GLIDER).root
    empty = EMPTY_TREE.root
    for _ in range(80):
        node, empty = join(node, node, node, empty), join(empty, empty, empty, empty)
    tree = Tree(node, 87)
    moved = tree.transformed("rcw").shifted(3, -5)
    assert moved.population == 5 * 3**80
    assert moved.shifted(-3, 5).transformed("rccw") == tree
    assert tree.extra_cost(beside=tree) == 0 < tree.extra_cost(beside=EMPTY_TREE) < 20_000


def test_the_universe_has_a_stated_limit():
    with pytest.raises(PatternError, match="limit"):
        tree_of([(10**120, 0)])


def test_the_first_cells_of_a_huge_row_come_at_once():
    wide = Tree.filled(Box(-(2**40), 3, 2**41, 1)) | tree_of([(5, 2), (-(2**50), 3)])
    assert list(islice(wide, 4)) == [(5, 2), (-(2**50), 3), (-(2**40), 3), (1 - 2**40, 3)]


@given(cell_sets)
def test_reading_row_by_row_gives_the_same_order(cells):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "_MANY_SQUARES", 1)
        patch.setattr(rows, "_MANY_CELLS", 1)
        assert list(tree_of(cells)) == sorted(cells, key=lambda cell: cell[::-1])


def test_boxes():
    a, b = Box(0, 0, 4, 2), Box(3, -1, 5, 2)
    assert (a.union(b), a.intersection(b)) == ((0, -1, 8, 3), (3, 0, 1, 1))
    assert a.intersection(a.shifted(4, 0)) is None
    assert a.grown(2) == (-2, -2, 8, 6)


def test_a_row_is_not_sought_in_squares_that_lie_above_or_below_it(monkeypatch):
    monkeypatch.setattr(rows, "_MANY_SQUARES", 64)
    monkeypatch.setattr(rows, "_MANY_CELLS", 1)
    looks, look = [], rows._overlaid_row
    monkeypatch.setattr(rows, "_overlaid_row", lambda *given: looks.append(1) or look(*given))
    slope = [(step << 20, step) for step in range(500)]
    assert list(tree_of(slope)) == slope
    assert len(slope) < len(looks) < len(slope) ** 2 / 2
