"""The picture, the pointer and the outlines agree about where a cell is."""

from itertools import product
from math import dist

import pytest

from pylife.drawing.outlines import neighbourhood_outlines, outline
from pylife.drawing.viewport import Viewport
from pylife.rules import HEXAGONAL, parse_rule
from pylife.tree import Box
from tests.drawing.dots import is_inside, middle_of

FAR = 10**40


def view_of(x, y, pixels, hexagonal=True, size=(90, 70)):
    viewport = Viewport(lambda: hexagonal)
    viewport.resize(*size, 1)
    viewport.look_at(x, y, pixels)
    return viewport


@pytest.mark.parametrize(("x", "y", "pixels"), [(0, 0, 6), (-7.3, 11.6, 7), (FAR, -FAR - 1, 20)])
def test_every_pixel_points_at_the_hexagon_that_it_is_in(x, y, pixels):
    viewport = view_of(x, y, pixels, size=(40, 40))
    layout = viewport.layout()
    for left, top in product(range(40), repeat=2):
        cell = viewport.cell_at(left, top)
        corners = outline(Box(*cell, 1, 1), layout)
        # A pixel whose middle is on a side may go either way.
        near = product((left + 0.48, left + 0.52), (top + 0.48, top + 0.52))
        assert any(is_inside(point, corners) for point in near)
        assert viewport.dots.intersection(Box(*cell, 1, 1))


def test_the_six_nearest_cells_are_the_neighbours():
    layout = view_of(0, 0, 16).layout()
    middle = middle_of((0, 0), layout)
    around = set(product(range(-2, 3), repeat=2))
    near = {cell for cell in around if 15.5 < dist(middle, middle_of(cell, layout)) < 16.5}
    assert near == set(HEXAGONAL.offsets)


@pytest.mark.parametrize(
    ("rule", "neighbours"),
    [
        ("B2/S34H", HEXAGONAL.offsets),
        ("B2/S013V", [(0, -1), (-1, 0), (1, 0), (0, 1)]),
        ("R2,C0,S2,B3,N+", [at for n in range(-2, 3) for at in ((n, 0), (0, n))]),
    ],
)
def test_a_neighbourhood_is_outlined_as_its_rule_has_it(rule, neighbours):
    rule = parse_rule(rule)
    layout = view_of(0, 0, 8, rule.is_hexagonal).layout()
    rings = neighbourhood_outlines((0, 0), rule, layout)
    cells = product(range(-3, 4), repeat=2)
    inside = {at for at in cells for ring in rings if is_inside(middle_of(at, layout), ring)}
    assert inside == set(neighbours)


@pytest.mark.parametrize("hexagonal", [False, True])
@pytest.mark.parametrize("pixels", [3, 4, 8])
def test_an_outline_holds_the_cells_of_its_box(hexagonal, pixels):
    layout, box = view_of(0, 0, pixels, hexagonal).layout(), Box(-2, -3, 5, 4)
    corners = outline(box, layout)
    cells = product(range(-6, 6), repeat=2)
    inside = {cell for cell in cells if is_inside(middle_of(cell, layout), corners)}
    assert inside == set(product(range(-2, 3), range(-3, 1)))
    assert outline(box.shifted(FAR, 0), layout) == []


@pytest.mark.parametrize("hexagonal", [False, True])
@pytest.mark.parametrize("pixels", [1, 3, 16])
def test_points_and_pixels_go_both_ways(hexagonal, pixels):
    viewport = view_of(FAR, 5, pixels, hexagonal)
    x, y = viewport.point_at(20, 50)
    assert viewport.pixel_of(x, y) == pytest.approx((20, 50), abs=1)
    viewport.pan(13, -9)
    assert viewport.pixel_of(x, y) == pytest.approx((33, 41), abs=1)
    viewport = view_of(0, 5, pixels, hexagonal)
    middle = middle_of((2, 7), viewport.layout())
    assert viewport.pixel_of(2.5, 7.5) == pytest.approx(middle, abs=0.5)


@pytest.mark.parametrize("size", [(640, 400), (360, 700)])
@pytest.mark.parametrize(
    "box", [Box(3, 4, 9, 9), Box(0, 0, 2, 90), Box(0, 0, 5, 333), Box(-FAR, 0, FAR, FAR)]
)
def test_a_fitted_box_is_in_sight_and_a_saved_view_comes_back(size, box):
    viewport = view_of(0, 0, 8, size=size)
    viewport.fit(box)
    assert viewport.shows(box)
    block, shrink = viewport.block, viewport.shrink
    viewport.show(viewport.visible)
    assert (viewport.block, viewport.shrink) == (block, shrink)
