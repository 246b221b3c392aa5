"""Catagolue's soups."""

import hashlib
import json

import pytest

import pylife
from pylife.library.hashsoups import HASHSOUP_SYMMETRIES
from tests.shared import SHARED

UNCHANGED_BY = {
    "1x256": {"flip_y"},
    "C2": {"flip"},
    "C4": {"flip", "rcw"},
    "D2_+": {"flip_y"},
    "D2_x": {"swap_xy"},
    "D4_+": {"flip", "flip_x", "flip_y"},
    "D4_x": {"flip", "swap_xy"},
    "D8": {"flip", "rcw", "flip_x", "flip_y", "swap_xy"},
}


def test_the_digest_is_the_cells_row_by_row():
    digest = hashlib.sha256("k_é0".encode()).digest()
    bits = [at for at in range(256) if digest[at // 8] & 0x80 >> at % 8]
    soup = pylife.hashsoup("k_é0", rule="B36/S23")
    assert set(soup) == {(at % 16, at // 16) for at in bits}
    assert (soup.name, str(soup.rule)) == ("Soup k_é0", "B36/S23")
    assert set(pylife.hashsoup("k_é0", "4x64")) == {(at % 64, at // 64) for at in bits}


@pytest.mark.parametrize("symmetry", HASHSOUP_SYMMETRIES)
def test_a_soup_has_its_symmetry_and_no_more(symmetry):
    soup = pylife.hashsoup("k_example0", symmetry.lower()).at_origin()
    kept = {name for name in UNCHANGED_BY["D8"] if soup(name).at_origin() == soup}
    assert kept == next((UNCHANGED_BY[k] for k in UNCHANGED_BY if symmetry.startswith(k)), set())


def test_on_a_bounded_grid_it_is_in_the_middle():
    assert set(pylife.hashsoup("k", rule="B3/S23:T16,16")) == set(pylife.hashsoup("k")(-8, -8))


def test_seeds_from_l_keep_their_block_in_c2_2_and_others_transpose_it():
    for seed, transform in (("l_1", "identity"), ("k_1", "swap_xy")):
        assert pylife.hashsoup(seed)(transform, 16, 15) <= pylife.hashsoup(seed, "C2_2")


@pytest.mark.shared("research/hashsoups.json")
def test_they_are_lifelibs_but_for_its_mirror():
    cases = json.loads((SHARED / "research/hashsoups.json").read_text())
    assert len(cases) == 40
    assert {case["symmetry"] for case in cases} == set(HASHSOUP_SYMMETRIES)
    for case in cases:
        ours = pylife.hashsoup(case["seed"], case["symmetry"])
        assert ours("flip_x").at_origin() == pylife.parse(case["rle"]).at_origin(), case


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((7,), TypeError, "A seed is a string, not 7"),
        (("k\n",), pylife.PatternError, "one line of printable text"),
        (("\ud800",), pylife.PatternError, "one line of printable text"),
        (("k" * 201,), pylife.PatternError, "the limit is 200 characters"),
        (("k", "D8"), pylife.PatternError, "no symmetry 'D8'. Choose C1, C2_1"),
    ],
)
def test_refusals(arguments, error, message):
    with pytest.raises(error, match=message):
        pylife.hashsoup(*arguments)
