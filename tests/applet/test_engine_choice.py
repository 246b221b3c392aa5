"""Which engine runs a board, and what the graph makes of other rules."""

import pytest

from pylife.applet.model.populations import Populations
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.rules import parse_rule
from pylife.tree import Cells
from pylife.tree.document import Document
from tests import oracle, rule_oracle
from tests.applet.driver import Driver, Refused


def test_the_sparse_engine_gives_way_with_a_notice_and_comes_back():
    applet = Driver()
    applet.do("time.use_engine", name="sparse")
    applet.do("edit.set_rule", rule="tlife")
    applet.do("time.go_to", generation="4")
    assert applet.status["engine"] == "hashlife"
    assert "so another engine runs this one" in applet.status["engineNotice"]
    applet.do("edit.set_rule", rule="B3/S23:T9,9")
    assert (applet.status["engine"], applet.status["engineNotice"]) == ("sparse", None)


def test_the_choice_of_engine_never_costs_a_board_its_marks():
    applet = Driver("x = 5, y = 1, rule = LifeHistory\nA3.D!")
    applet.do("time.use_engine", name="sparse")
    assert applet.status["engineNotice"].startswith("The sparse engine keeps no marks")
    applet.do("time.step", generations="1")
    assert applet.do("file.text").endswith("B3.D!\n")


def test_larger_than_life_gets_its_engine_without_a_word():
    applet = Driver("x = 3, y = 3, rule = R1,C0,S2-3,B3\nbo$2bo$3o!")
    applet.do("time.go_to", generation="10^12")
    assert [applet.status[key] for key in ("population", "engine")] == ["5", "dense"]
    assert applet.status["engineNotice"] is None
    with pytest.raises(Refused, match="HashLife does not run Larger than Life"):
        applet.do("time.use_engine", name="hashlife")


@pytest.mark.parametrize("rule", ["B3/S23:P16,16", "B03/S23:T5,4", "345/2/4:T6,6", "LifeHistory"])
def test_the_graph_counts_in_the_boards_own_rule(rule):
    cells = dict.fromkeys(((x - 1, y - 1) for x, y in oracle.GLIDER), 1)
    start = Cells.of_states((*cell, 1) for cell in cells)
    populations = Populations(Document(start, parse_rule(rule)), Pool())
    while populations.can_count(40):
        finish(populations.count_next())
    for generation in range(40):
        live = [state for state in cells.values() if state % 2 or "History" not in rule]
        assert populations.get(generation) == len(live)
        cells = rule_oracle.advance(cells, 1, rule, generation)
