"""The kernel's side of a viewer, which needs no notebook."""

import json
import re
import sys

import pytest

import pylife
from pylife.notebook import views
from pylife.notebook.modules import player_modules

GLIDER = pylife.parse("bo$2bo$3o!")


class View:
    """Asks as static/notebook/kernel.js does."""

    def __init__(self, kernel, name):
        self.kernel, self.name, self.requests = kernel, name, 0
        size = {"width": 600, "height": 400, "density": 1}
        self.ask(("view.resize", size), ("open.given", {"key": name}))

    def ask(self, *commands):
        texts, answers = [], []
        for command, arguments in commands:
            self.requests += 1
            fields = {"session": 1, "request": self.requests}
            texts.append(json.dumps(fields | {"command": command, "arguments": arguments}))
        self.kernel.answer({"view": self.name, "commands": texts}, lambda *a: answers.append(a))
        for self.answer, self.buffers in answers:
            self.messages = [json.loads(each["text"]) for each in self.answer["messages"]]
            assert not [each for each in self.messages if "error" in each]
            assert len(self.buffers) == sum(each["hasData"] for each in self.answer["messages"])
        return len(answers)

    def do(self, command, **arguments):
        self.ask((command, arguments))
        while self.answer["hasMore"]:
            self.ask()


@pytest.fixture
def kernel_of():
    made = []
    yield lambda pattern: made.append(views.Views(pattern._document)) or made[-1]
    for each in made:
        each.close()
    assert not views._sessions


def shown(kernel):
    return pylife.Pattern._of(kernel.shown)


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3", "B3/S23:T8,8", "B2/S34H", "LifeHistory"])
def test_it_gives_back_what_it_shows(kernel_of, rule):
    pattern = GLIDER.with_rule(rule).with_generation(7)
    kernel = kernel_of(pattern)
    view = View(kernel, "a")
    assert view.buffers[0]
    view.do("time.step", generations="5")
    assert list(shown(kernel).states()) == list(pattern[5].states())
    assert shown(kernel).generation == 12
    view.do("time.reset")
    assert shown(kernel) == pattern


def test_many_commands_get_one_answer_with_one_picture(kernel_of):
    view = View(kernel_of(GLIDER), "a")
    assert view.ask(*[("view.pan", {"dx": 1, "dy": 0})] * 50) == 1
    assert (len(view.buffers), len(view.messages), view.answer["hasMore"]) == (1, 50, False)


def test_long_work_goes_on_only_when_asked_and_can_be_cancelled(kernel_of, monkeypatch):
    kernel = kernel_of(pylife.soup(64, seed=1, rule="B34/S34"))
    view = View(kernel, "a")
    monkeypatch.setattr(views, "_TURN_SECONDS", 0)
    view.ask(("time.go_to", {"generation": "10^9"}))
    assert view.answer["hasMore"]
    view.ask(("time.pause", {}))
    assert not view.answer["hasMore"]
    assert shown(kernel).generation == 0


def test_a_new_view_goes_on_from_the_last_and_resets_to_the_first(kernel_of):
    kernel = kernel_of(GLIDER)
    first = View(kernel, "a")
    first.do("time.step", generations="8")
    second = View(kernel, "b")
    assert second.messages[0]["status"]["generation"] == "8"
    assert first.ask(("close", {})) == first.ask() == 0
    assert shown(kernel) == GLIDER[8]
    second.do("time.reset")
    assert shown(kernel) == GLIDER


def test_each_module_comes_after_those_that_it_imports():
    loaded, left_out = set(), set()
    for name, source in player_modules():
        assert set(re.findall(r'"pylife:([^"]+)"', source)) <= loaded
        assert not re.search(r'(from|import) "\.', source)
        left_out.update(re.findall(r'import\("(\.[^"]+)"', source))
        loaded.add(name)
    assert name == "notebook/view.js"
    assert {"applet/painter.js", "applet/script-controls.js"} <= loaded
    assert left_out == {"../workbench/workbench.js", "./sketch/sketch.js", "./picture-options.js"}


def test_without_anywidget_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    monkeypatch.delitem(sys.modules, "pylife.notebook.viewer", raising=False)
    with pytest.raises(ImportError, match=r"needs anywidget: pip install 'pylife-applet\[notebook"):
        GLIDER.viewer()
