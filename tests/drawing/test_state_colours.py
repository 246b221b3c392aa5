"""Each state in the colour that Golly and LifeViewer give it."""

import pytest

from pylife.rules import parse_rule, rule_in_file
from pylife.rules.colours import WHITE, colours_on_white, contrast, from_hex, state_colours

PARTLY_COLOURED = """@RULE Three
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
1,0,0,0,0,2
@COLORS
2 10 20 30
"""


@pytest.mark.parametrize(
    ("rule", "colours"),
    [
        (parse_rule("LifeHistory"), "000000 00ff00 000080 d8ffd8 ff0000 ffff00 606060"),
        (parse_rule("345/2/4"), "303030 ff0000 ff8000 ffff00"),
        (rule_in_file(PARTLY_COLOURED), "303030 ff0000 0a141e"),
    ],
)
def test_usual_colours(rule, colours):
    assert state_colours(rule) == from_hex(colours)


@pytest.mark.parametrize("name", ["B3/S23", "LifeHistory", "LifeSuper", "WireWorld", "23/3/256"])
def test_on_white_every_state_shows_and_none_is_like_another(name):
    rule = parse_rule(name)
    paper, *inks = colours_on_white(rule)
    assert paper == WHITE
    assert len(set(inks)) == rule.states - 1
    assert min(contrast(ink, WHITE) for ink in inks) > 1.4


@pytest.mark.parametrize("name", ["LifeHistory", "LifeSuper"])
def test_on_white_live_cells_are_darker_than_any_mark(name):
    darkness = [contrast(ink, WHITE) for ink in colours_on_white(parse_rule(name))]
    assert min(darkness[1::2]) > max(darkness[::2])
