"""Density shading against counting the cells."""

import random
from collections import Counter
from math import log2

import pytest

from pylife.tree import Box, Tree, tree_of
from pylife.tree.shades import SHADES, Shader


@pytest.mark.parametrize("shrink", [1, 2, 3, 4, 5, 6, 7, 9])
def test_each_pixel_has_the_shade_of_its_count(shrink):
    dice = random.Random(shrink)
    cells = {(round(dice.gauss(0, 25)), round(dice.gauss(0, 25))) for _ in range(2000)}
    tree = tree_of([*cells, (9000, -70)]) | Tree.filled(Box(128, 0, 64, 32))
    counts = Counter((x >> shrink, y >> shrink) for x, y in tree)
    shader, box = Shader(), Box(-5000, -5000, 10000, 10000)
    for _ in ("cold", "warm"):
        shades = {
            (x + at % 64, y + at // 64): shade
            for x, y, tile in shader.tiles(tree, shrink, box)
            for at, shade in enumerate(tile)
            if shade
        }
        assert shades == {dot: 1 + round(7 * log2(n) / shrink) for dot, n in counts.items()}


def test_a_full_square_and_a_lone_cell_are_the_ends_at_any_zoom():
    tree = Tree.filled(Box(0, 0, 1 << 100, 1 << 100)) | tree_of([(1 << 101, 0)])
    [(_, _, tile)] = Shader().tiles(tree, 100, Box(0, 0, 64, 64))
    assert list(tile[:4]) == [SHADES, 0, 1, 0]
