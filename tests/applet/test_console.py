"""The parts of the console that need no browser. tests/browser/test_console.py has the whole."""

import rlcompleter
import sys

import pytest

import pylife
from pylife.applet.console import output as console_output
from pylife.applet.console.board import BoardVariable
from pylife.applet.console.output import LEFT_OUT, Output
from pylife.applet.console.shell import as_script, format_error, offered
from pylife.applet.console.stop import Interrupter
from pylife.engines import Pool, use_pool
from tests.applet.driver import Driver
from tests.formats.samples import BLINK, IN_BLINK, whole

GLIDER = pylife.parse("bo$2bo$3o!")
BLOCK = pylife.parse("2o$2o!")


def typed(source, namespace):
    exec(compile(source, "<console-1>", "exec"), namespace)


class ConsoleApplet(Driver):
    @property
    def session(self):
        return self.host.sessions[self.number]

    def enter(self, source):
        """Runs a command in which `show()` stands for a moment at which the board is shown."""
        self.names = {"pylife": pylife, "BLOCK": BLOCK}
        variable = BoardVariable(self.names, self.session)
        self.names["show"] = variable.commit
        typed(source, self.names)
        problem = variable.settle()
        self.do("file.view")
        return problem


@pytest.fixture
def applet():
    return ConsoleApplet()


def test_the_board_keeps_its_states_and_rule_file():
    applet = ConsoleApplet(IN_BLINK + BLINK)
    applet.enter("board = (board + board(0, 2)).with_rule('Blink:T9,9')[1]")
    shown = pylife.parse(applet.do("file.text"))
    assert whole(shown) == whole(applet.names["board"])
    assert list(shown.states()) == [(0, 0, 2), (1, 0, 1), (0, 2, 2), (1, 2, 1)]


def test_an_assignment_brings_its_generation_and_rule(applet):
    applet.enter("board = board[100].with_rule('B36/S23')")
    assert (applet.generation, applet.status["rule"]) == (100, "B36/S23")
    assert applet.painted == set(GLIDER[100])
    applet.do("time.go_to", generation="4")
    assert applet.cells == set(GLIDER[4])


def test_a_pattern_of_an_earlier_generation_starts_the_timeline_afresh(applet):
    applet.do("time.go_to", generation="50")
    applet.enter("board = BLOCK")
    assert (applet.generation, applet.status["furthest"]) == (0, "0")
    applet.do("time.undo")
    assert applet.cells == set(GLIDER[50])


def test_each_command_is_one_undo_however_often_it_assigns(applet):
    applet.enter("board |= BLOCK(5, 5)")
    applet.enter("for i in range(3):\n  board |= BLOCK(-4 * i, -6)\n  show()")
    assert applet.status["population"] == "21"
    applet.do("time.undo")
    assert applet.cells == set(GLIDER | BLOCK(5, 5))
    applet.do("time.undo")
    assert applet.cells == set(GLIDER)


@pytest.mark.parametrize("source", ["board[9]", "board = board", "board = board[0]", "del board"])
def test_a_command_that_changes_nothing_is_no_edit(applet, source):
    assert applet.enter(source) is None
    assert not applet.status["canUndo"]
    assert applet.names["board"] == GLIDER


def test_a_board_that_runs_on_during_a_command_is_not_rewound(applet):
    names = {}
    variable = BoardVariable(names, applet.session)
    applet.do("time.step", generations="8")
    variable.commit()
    variable.refresh()
    assert names["board"].generation == 8
    applet.do("time.step", generations="8")
    variable.settle()
    assert applet.cells == set(GLIDER[16])


@pytest.mark.parametrize(("value", "advice"), [("'3o!'", "parse"), ("None", "Pattern(cells)")])
def test_only_a_pattern_can_be_assigned(applet, value, advice):
    problem = applet.enter(f"board = {value}\nshow()")
    assert "board must be a Pattern" in problem
    assert advice in problem
    assert applet.names["board"] == GLIDER
    assert applet.cells == set(GLIDER)


def test_the_view_moves_only_for_what_is_out_of_sight(applet):
    view = applet.do("file.view")
    applet.enter("board |= BLOCK(4, 4)")
    assert applet.do("file.view") == view
    applet.enter("board |= BLOCK(200, 0)")
    assert applet.painted == applet.cells
    applet.do("view.show", view="-5 -5 20 20")
    view = applet.do("file.view")
    applet.enter("board |= BLOCK(-4, -4)\nboard = board[1]")
    assert applet.do("file.view") == view
    applet.enter("board |= BLOCK(0, 150)")
    assert applet.painted == applet.cells


def test_patterns_use_the_pages_engines_and_give_their_budget_back(applet):
    pool = applet.host.memory.pool
    own, slices = pool.engine(GLIDER.rule), []
    pool.between_slices = slices.append
    whole = own.budget
    use_pool(pool)
    try:
        assert GLIDER[4000] == GLIDER(1000, 1000)
        for births in range(10, 19):
            GLIDER.with_rule(f"B{births % 8 + 1}/S23")[2]
    finally:
        use_pool(Pool())
    assert own.stats.work
    assert len(slices) >= 10
    assert whole // 4 <= own.budget < whole
    applet.host.share_memory()
    assert own.budget == whole


def test_a_signal_interrupts_typed_code_once():
    interrupter = Interrupter(on_poll=lambda: interrupter.request_stop())
    names = {"signal": lambda: interrupter.on_signal(0, sys._getframe())}
    with pytest.raises(KeyboardInterrupt):
        typed("signal()", names)
    assert not interrupter.should_interrupt()
    interrupter.reset()
    assert not interrupter.is_stopping


def test_a_signal_never_interrupts_the_applet(applet):
    interrupter, signals = Interrupter(on_poll=lambda: pytest.fail("a poll")), []
    interrupter.request_stop()

    def hear(text, data):
        signals.append(interrupter.on_signal(0, sys._getframe()))

    applet.host._send = hear
    typed("host.announce(1, {})", {"host": applet.host})
    interrupter.on_signal(0, sys._getframe())
    interrupter.checkpoint()
    assert signals


def test_output_comes_in_runs_of_one_kind():
    output = Output()
    for kind, text in [("output", "a"), ("output", "\n"), ("error", "b"), ("output", "")]:
        output.write(kind, text)
    assert output.take() == [("output", "a\n"), ("error", "b")]
    assert output.take() == []


def test_of_a_flood_the_end_is_kept():
    output = Output()
    for number in range(100_000):
        output.write("output", f"{number}\n")
    lines = range(100_000 - console_output.MAX_LINES, 100_000)
    assert output.take() == [("note", LEFT_OUT), ("output", "".join(f"{n}\n" for n in lines))]
    output.write("output", "x" * 10**6 + "end")
    [note, (_, text)] = output.take()
    assert (note[1], len(text), text[-3:]) == (LEFT_OUT, console_output.MAX_CHARACTERS, "end")


@pytest.mark.parametrize(
    "pasted",
    [
        "if a:\n  b()",
        "    if a:\n      b()",
        "if a:\n\xa0 b()",
        ">>> if a:\n...   b()\n...\nan answer",
    ],
)
def test_pasted_code_is_taken_as_meant(pasted):
    assert as_script(pasted).strip() == "if a:\n  b()"


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("import no_such_package", 'await micropip.install("no_such_package")'),
        ("import pylife.no_such_module", "No module named 'pylife.no_such_module'"),
        ("pip install tiny", 'await micropip.install("tiny")'),
        ("%pip install tiny", 'await micropip.install("tiny")'),
        ("pip instal", "invalid syntax"),
    ],
)
def test_an_error_says_how_to_install_what_is_missing(source, ending):
    with pytest.raises((ImportError, SyntaxError)) as caught:
        typed(source, {})
    assert format_error(caught.value).endswith(f"{ending}\n")


def test_a_traceback_shows_only_typed_code():
    source = "def f(): pylife.soup(-1)\ntry: f()\nexcept Exception as e: raise KeyError from e"
    with pytest.raises(KeyError) as caught:
        typed(source, {"pylife": pylife})
    text = format_error(caught.value)
    assert text.count('File "') == text.count('File "<console-1>"') == 3
    assert "PatternError" in text


@pytest.mark.parametrize(
    "source",
    [
        "board = board[1000]",
        "board = pylife.parse('200o!')",
        "board = pylife.parse('200o!').with_generation(board.generation)",
        "board |= pylife.parse('200o!')(0, -4)",
    ],
)
def test_a_board_that_has_run_out_of_the_view_shows_what_is_assigned(applet, source):
    applet.enter("board = pylife.from_catalog('gosper-glider-gun')")
    view = applet.do("file.view")
    applet.do("time.play")
    applet.do("time.tick", doublings=9)
    assert applet.painted < applet.cells
    applet.enter("board |= BLOCK(2, -3)")
    assert applet.do("file.view") == view
    applet.enter(source)
    assert applet.session.viewport.shows(applet.names["board"].bounding_box)
    assert applet.status["playing"]


def test_a_small_pattern_in_place_of_a_huge_one_is_seen_from_close_by(applet):
    applet.enter("board = BLOCK | BLOCK(10**6, 0)")
    applet.enter("board = BLOCK(500_000, 0)")
    assert applet.painted == set(BLOCK(500_000, 0))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("board.rule.", {"birth", "lives(", "parse(", "states", "survival"}),
        ("pylife.Rule.", {"birth", "lives(", "parse(", "states", "survival"}),
        ("board.bounding_box.", {"x", "y", "width", "height"}),
        ("pylife.pa", {"parse(", "parse_all("}),
        ("board.name.up", {"upper()"}),
    ],
)
def test_completion_offers_only_what_is_public(typed, expected):
    names = {"pylife": pylife, "board": GLIDER.with_name("Glider")}
    found = offered(rlcompleter.Completer(names).attr_matches(typed), names)
    assert {each.rpartition(".")[2] for each in found} == expected
