import oracle
import pytest
from hypothesis import given
from strategies import cell_sets

from pylife.tree import Box, tree_of
from pylife.tree.node import to_bits
from pylife.tree.tiles import MAX_SHRINK, tiles


def lit(tree, shrink, box):
    return {
        (x + bit % 64, y + bit // 64)
        for x, y, tile in tiles(tree, shrink, box)
        for bit, digit in enumerate(bin(to_bits(tile))[:1:-1])
        if digit == "1"
    }


@given(cell_sets)
def test_a_pixel_is_lit_if_any_of_its_cells_lives(cells):
    tree = tree_of(cells)
    everything = Box(-(10**101), -(10**101), 2 * 10**101, 2 * 10**101)
    for shrink in (*range(9), 60, MAX_SHRINK):
        assert lit(tree, shrink, everything) == {(x >> shrink, y >> shrink) for x, y in cells}


@pytest.mark.parametrize("shrink", [0, 1, 2])
def test_only_the_tiles_in_view_are_drawn(shrink):
    tree = tree_of(oracle.soup(300, 1))
    assert [(x, y) for x, y, _ in tiles(tree, shrink, Box(64, 10, 5, 54))] == [(64, 0)]
