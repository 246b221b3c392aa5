from itertools import product

import pytest

from pylife import formats
from pylife.applet.commands.why import explanation
from pylife.rules import NAMED_RULES, parse_rule
from pylife.tree import Cells
from pylife.tree.document import Document
from tests.applet.driver import Driver, Refused
from tests.random_rules import FAMILIES, random_case


def board(rule, body, left=0, top=0):
    return Driver(f"#CXRLE Pos={left},{top}\nx = 0, y = 0, rule = {rule}\n{body}!")


def states(applet):
    return formats.read(applet.do("file.text").encode()).cells.by_place()


def draw(applet, state, start, *path):
    applet.do("edit.press", tool="draw", state=state, **applet.at(start))
    for cell in path:
        applet.do("edit.point", **applet.at(cell))
    applet.do("edit.release")


def why(applet, cell):
    applet.do("edit.point", **applet.at(cell))
    return applet.do("ask.why")


def test_drawing_sets_the_chosen_state_and_erases_where_it_is_already():
    applet = board("WireWorld", "3C")
    draw(applet, 1, (0, 0), (1, 0))
    draw(applet, 3, (2, 0))
    assert states(applet) == {(0, 0): 1, (1, 0): 1}
    applet.do("edit.toggle", state=2)
    assert states(applet)[2, 0] == 2
    draw(applet, 4, (2, 0))
    assert states(applet)[2, 0] == 1


def test_moving_flipping_cutting_and_pasting_keep_marks():
    applet = board("LifeHistory", "ADE$F")
    applet.do("edit.select_all")
    applet.do("edit.transform", name="flip_x")
    applet.do("edit.nudge", dx=1, dy=0)
    expected = {(1, 0): 5, (2, 0): 4, (3, 0): 1, (3, 1): 6}
    assert states(applet) == expected
    text = applet.do("edit.copy", cut=True)
    assert states(applet) == {}
    applet.do("edit.point", **applet.at((2, 1)))
    assert applet.do("edit.pick_up", text.encode()) is None
    applet.do("edit.land")
    assert states(applet) == expected


def test_a_dead_mark_does_not_kill_the_cell_that_it_lands_on():
    applet = board("LifeHistory", "A")
    applet.do("edit.point", **applet.at((1, 0)))
    applet.do("edit.pick_up", b"x = 3, y = 1, rule = LifeHistory\nBBC!")
    applet.do("edit.land")
    assert states(applet) == {(0, 0): 1, (1, 0): 2, (2, 0): 3}


def test_a_stamp_takes_the_states_of_the_boards_rule():
    applet = board("LifeHistory", "A")
    applet.do("edit.point", **applet.at((1, 2)))
    applet.do("edit.pick_up", b"x = 3, y = 1, rule = LifeHistory\nCDE!")
    applet.do("edit.set_rule", rule="Life")
    applet.do("edit.land")
    assert states(applet) == {(0, 0): 1, (0, 2): 1, (2, 2): 1}


def test_nothing_is_drawn_or_moved_off_a_grid():
    applet = board("B3/S23:T4,4", "o")
    draw(applet, 1, (1, 1), (4, 1))
    with pytest.raises(Refused, match="outside the torus"):
        draw(applet, 1, (3, 0))
    with pytest.raises(Refused, match="off the torus"):
        applet.do("edit.nudge", dx=1, dy=0)
    applet.do("edit.select_all")
    applet.drag("select", (0, 0), (3, 0), (-1, 0))
    assert states(applet) == {(-1, 0): 1, (0, 1): 1}


def test_a_random_fill_covers_a_small_grid_with_the_chosen_state():
    applet = board("345/2/4:P3,2", "A")
    applet.do("edit.fill", density=1, state=2)
    assert states(applet) == {(x, y): 2 for x in (-1, 0, 1) for y in (-1, 0)}


@pytest.mark.parametrize("name", ["rcw", "rccw", "flip_x", "flip_y"])
def test_a_turn_on_hexagons_keeps_the_patterns_future(name):
    applet = board("B2/S34H", "2o$obo$b3o$o")

    def populations():
        found = []
        for _ in range(6):
            applet.do("time.step", generations="1")
            found.append(applet.status["population"])
        applet.do("time.go_to", generation="0")
        return found

    before, cells = populations(), states(applet)
    applet.do("edit.transform", name=name)
    assert states(applet) != cells
    assert populations() == before


def test_the_picker_keeps_the_grid_and_warns_of_lost_cells():
    applet = board("345/2/4", "ABC", left=40)
    assert applet.do("rule.choose_grid", kind="K") is None
    assert applet.status["rule"] == "345/2/4:K64,64*"
    assert states(applet) == {(-1, 0): 1, (0, 0): 2, (1, 0): 3}
    assert "Undo" in applet.do("rule.choose", rule="B36/S23")
    assert applet.status["rule"] == "B36/S23:K64,64*"
    applet.do("rule.choose", rule=NAMED_RULES["Bosco's Rule"])
    assert applet.do("rule.describe")["grid"] == ""
    assert "Undo" in applet.do("edit.set_rule", rule="B3/S23:T2,2")
    assert states(applet) == {(-1, 0): 1, (0, 0): 1}


def test_every_choice_is_described_as_itself():
    applet = board("B3/S23", "o")
    rules = [rule for group in applet.do("rule.choices")["groups"] for rule in group["rules"]]
    assert len(rules) > len(NAMED_RULES)
    for rule in rules:
        applet.do("rule.choose", rule=rule["value"])
        assert applet.do("rule.describe")["choice"] == rule["value"]


def test_a_rule_file_stays_in_reach_of_the_picker():
    case = random_case("table", 0)
    applet = Driver(f"x = 1, y = 1, rule = {case.rule}\nA!\n{case.file}")
    applet.do("rule.choose_grid", kind="S")
    assert applet.status["rule"] == "Tabled:S64"


@pytest.mark.parametrize(
    ("rule", "body", "cell", "words"),
    [
        ("tlife", "o$o$o", (0, 1), "arrangement 2i. With 2, survival takes 2a, 2c, 2e, 2k or 2n"),
        ("B2/S34H", "2bo$o", (1, 1), "1 live neighbour out of 6. A birth takes exactly 2"),
        ("MAPBtUkwA", "bo$o", (1, 1), "2 live neighbours (N and W). The rule's table has a"),
        (
            "W30",
            "o",
            (1, 1),
            "100 in the three cells above it. W30 has a 1 in bit 4, so it is born",
        ),
        ("345/2/4", "AB", (0, 0), "so it starts to die. Dying cells do not count."),
        ("345/2/4", "AB", (1, 0), "at step 1 of 2. Whatever its neighbours, it goes on to step 2."),
        ("LifeHistory", "C", (0, 0), "loneliness. It goes to state 4 (marked, dead)."),
        ("LifeHistory", "2AF$2A", (1, 0), "with a wall next to it"),
        (
            "WireWorld",
            "AC",
            (1, 0),
            "1 in state 1 (electron head). For that, WireWorld takes it to",
        ),
        ("Bugs", "3o", (0, 0), "square of range 5, or 3 with itself. Survival takes 34 to 58"),
        ("B03/S23", "o", (3, 3), "so it is born. With B0, empty space is alive next"),
        ("AntiLife", "o", (0, 0), "is dead, with 8 live neighbours"),
        ("B3/S23:T4,4", "2o$2o", (-2, 0), "Some of its neighbours are across the joined edges"),
        ("R2,C0,S2,B3:T6,6", "3o", (-3, 0), "with 2 live neighbours in its square of range 2"),
        ("B3/S23:P4,4", "o", (2, 0), "outside the bounded plane"),
    ],
)
def test_why(rule, body, cell, words):
    assert words in why(board(rule, body), cell)


@pytest.mark.parametrize("grid", ["", "T"])
@pytest.mark.parametrize("family", sorted(FAMILIES.keys() - {"table", "tree", "WireWorld"}))
def test_why_tells_the_fate_that_the_oracle_finds(family, grid):
    case = random_case(family, 1, grid, side=5)
    document = Document(
        Cells.of_states((*cell, state) for cell, state in case.cells.items()), parse_rule(case.rule)
    )
    rule, after = document.rule, case.after(1)
    for cell in product(range(-1, 1), repeat=2):
        state = after.get(cell, 0)
        lives = state & 1 if rule.is_marked else (state == 1) != rule.has_b0
        text = explanation(document, cell)
        assert ("so it survives" in text or "so it is born" in text) == lives, (case, text)
