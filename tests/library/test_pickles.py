"""Pickles that version 1.0.0 wrote load for ever. The samples must never be written again."""

import dataclasses
import json
import pickle
from pathlib import Path

import oracle
import pytest

import pylife


@pytest.mark.parametrize("protocol", [2, 5])
def test_released_pickles_load_whole(protocol):
    sample = Path(__file__).with_name("pickles") / f"1.0.0-protocol-{protocol}.pickle"
    stored = pickle.loads(sample.read_bytes())
    pattern, glider = stored["pattern"], pylife.Pattern(oracle.GLIDER, "B36/S23")(-3, 4)
    assert (pattern, pattern[4]) == (glider, glider(1, 1))
    notes = pattern.name, pattern.author, pattern.comments, pattern.generation
    assert notes == ("Glider", "Al", ("One",), 8)
    assert {stored["rule"]} == {pylife.Rule.parse("HighLife")}
    assert (str(stored["rule"]), glider.with_rule(stored["rule"])[4]) == ("B36/S23", glider(1, 1))
    assert (type(stored["box"]), stored["box"]) == (type(glider.bounding_box), (-3, 4, 3, 3))
    assert isinstance(stored["ship"], pylife.Identity)
    assert (stored["ship"].apgcode, stored["ship"].speed) == ("xq4_153", "c/4 diagonal")
    assert str(stored["gun"]) == "Gosper glider gun: a gun with period 30, firing gliders."
    assert stored["methuselah"] == pylife.Identity(
        "settles",
        lifespan=1103,
        final_population=116,
        name="R-pentomino",
        slug="r-pentomino",
        searched=2048,
    )


def test_an_identity_still_turns_into_json():
    identity = pylife.Pattern(oracle.GLIDER).identify()
    assert json.loads(json.dumps(dataclasses.asdict(identity)))["apgcode"] == "xq4_153"
    assert pickle.loads(pickle.dumps(identity)).rule_range == identity.rule_range is not None
