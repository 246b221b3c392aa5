"""History and Super: marks are exact up to the trail's limit, and the live cells for ever."""

import oracle
import pytest

from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.engines.hashlife import hashlife_for, trails
from pylife.rules import parse_rule
from pylife.tree import Cells, tree_of
from tests import rule_oracle
from tests.engines.stores import STORES

HISTORY = parse_rule("LifeHistory")
GLIDER = tree_of(oracle.GLIDER)


def run(cells, generations, name=None):
    return finish(Pool().engine(HISTORY, name).advance(cells, 0, generations))


def test_a_long_trail_is_exact():
    later = run(Cells(GLIDER), 10**6)
    sizes = [len(rule_oracle.advance(Cells(GLIDER).by_place(), n, "LifeHistory")) for n in (40, 44)]
    assert later.population == sizes[0] + (10**6 - 40) // 4 * (sizes[1] - sizes[0])
    assert not later.marks_dropped


def test_past_the_limit_the_live_cells_and_the_walls_go_on():
    walls, far = tree_of([(-9, 0)]), 10**99
    later = run(Cells.of_trees({1: GLIDER, 4: tree_of([(-20, 0)]), 6: walls}), 4 * far)
    assert later.by_state() == {1: GLIDER.shifted(far, far), 6: walls}
    assert later.marks_dropped
    assert run(later.shifted(1, 0), 8).by_state().keys() == {1, 6}


def test_marks_that_stay_few_last_for_ever():
    blinker = Cells.of_states([(-1, 0, 3), (0, 0, 5), (1, 0, 1)])
    later = run(blinker, 10**100 + 1)
    assert later.by_place() == rule_oracle.advance(blinker.by_place(), 3, "LifeHistory")
    assert not later.marks_dropped


@pytest.mark.parametrize("driver", STORES.values(), ids=STORES)
@pytest.mark.parametrize("spelling", ["LifeHistory", "B2/S34HSuper"])
def test_dropping_the_marks_does_not_change_the_run(driver, spelling, monkeypatch):
    monkeypatch.setattr(trails, "MAX_TRAIL_CELLS", 3)
    monkeypatch.setattr(trails, "_FIRST_STEP", 2)
    states = {(x, y): 6 if x == 2 * y else 3 for x, y in oracle.soup(16, 1)}
    cells = Cells.of_states((*place, state) for place, state in states.items())
    later = finish(hashlife_for(parse_rule(spelling), 10**8, driver).advance(cells, 0, 12))
    expected = rule_oracle.advance(states, 12, spelling).items()
    assert later.by_place() == {at: s & 1 or s for at, s in expected if s & 1 or s == 6}
    assert later.by_state().keys() == {1, 6}


def test_the_sparse_engine_runs_the_live_cells_and_refuses_walls():
    later = run(Cells.of_trees({3: GLIDER, 4: tree_of([(-9, 0)])}), 8, "sparse")
    assert later == Cells(GLIDER.shifted(2, 2)) and later.marks_dropped
    with pytest.raises(PatternError, match="state 6: use HashLife"):
        run(Cells.of_trees({1: GLIDER, 6: tree_of([(-9, 0)])}), 8, "sparse")
