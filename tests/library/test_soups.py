"""Random soups."""

import pytest

import pylife
from pylife import PatternError
from pylife.tree import TRANSFORMS

GROUPS = {
    "C1": "",
    "C2": "flip",
    "C4": "flip rcw rccw",
    "D2_+": "flip_y",
    "D2_x": "swap_xy",
    "D4_+": "flip flip_x flip_y",
    "D4_x": "flip swap_xy swap_xy_flip",
    "D8": " ".join(TRANSFORMS),
}


@pytest.mark.parametrize("side", [20, 21])
@pytest.mark.parametrize("symmetry", GROUPS)
def test_a_soup_has_its_symmetry_and_no_other(symmetry, side):
    soup = pylife.soup(side, seed=1, symmetry=symmetry)
    kept = {name for name in TRANSFORMS if soup(name).at_origin() == soup}
    assert kept == {"identity", *GROUPS[symmetry].split()}


@pytest.mark.parametrize("side", [4, 5])
@pytest.mark.parametrize("symmetry", GROUPS)
def test_every_cell_has_the_same_chance(symmetry, side):
    soups = [set(pylife.soup(side, seed=seed, symmetry=symmetry)) for seed in range(200)]
    counts = [sum((x, y) in soup for soup in soups) for x in range(side) for y in range(side)]
    assert 72 < min(counts) <= max(counts) < 128


@pytest.mark.parametrize("density", [0, 0.002, 0.375, 0.9, 1])
def test_the_density_is_met(density):
    population = pylife.soup(1000, 500, density=density, seed=2).population
    assert population == pytest.approx(500_000 * density, rel=0.1 if density < 0.1 else 0.01)


def test_a_seed_means_the_same_soup_for_good():
    assert pylife.soup(6, 3, density=0.3, seed="life").to_text("cells").split()[-3:] == [
        "O.OO..",
        "OOO.O.",
        ".OO.OO",
    ]
    assert pylife.soup(seed=1) != pylife.soup(seed=-1)


def test_a_soup_without_a_seed_can_be_made_again():
    soup = pylife.soup()
    assert pylife.soup(seed=soup.name.removeprefix("Soup ")) == soup != pylife.soup()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"density": 50}, "0 to 1"),
        ({"width": 0}, "at least 1"),
        ({"width": 10**6}, "limit"),
        ({"width": 17, "rule": "B3/S23:T16,0"}, "too large for B3/S23:T16,0"),
        ({"symmetry": "C3"}, "D8"),
        ({"height": 5, "symmetry": "C4"}, "square"),
    ],
)
def test_an_impossible_soup_is_refused(options, words):
    with pytest.raises(PatternError, match=words):
        pylife.soup(**options)


def test_a_soup_on_a_bounded_grid_is_in_the_middle():
    on_torus = pylife.soup(16, 9, seed=1, rule="B3/S23:T16,9")
    assert set(on_torus) == set(pylife.soup(16, 9, seed=1)(-8, -4))
