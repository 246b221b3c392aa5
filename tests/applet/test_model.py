"""Random commands, against the applet's Python and against the oracle, with almost no memory.

For a long run: PYLIFE_MODEL_RUNS=2000 pytest tests/applet/test_model.py
"""

import os
import random
from dataclasses import dataclass, replace

import oracle
import pytest
from slices import use_tiny_slices

from pylife.applet.model import timeline
from pylife.rules import LIFE, Rule
from tests.applet.driver import Driver

RULES = ["B3/S23", "B36/S23", "B38/S238", "B3/S023"]
COMMANDS_PER_RUN = 60


@dataclass(frozen=True)
class Moment:
    generation: int
    cells: frozenset
    rule: Rule

    def later(self, generation):
        cells = oracle.advance(self.cells, generation - self.generation, str(self.rule))
        return Moment(generation, frozenset(cells), self.rule)


@dataclass(frozen=True)
class Story:
    origin: Moment
    edits: tuple
    now: Moment


class Model:
    """What the applet should do, with sets and with no shortcuts."""

    def __init__(self, cells):
        first = Moment(0, frozenset(cells), LIFE)
        self.story = Story(first, (first,), first)
        self.undos, self.redos, self.travelling = [], [], False

    def change(self, story):
        self.undos, self.redos, self.travelling = [*self.undos, self.story], [], False
        self.story = story

    def edit(self, **changes):
        origin, edits, now = self.story.origin, self.story.edits, replace(self.story.now, **changes)
        if now != self.story.now:
            earlier = [edit for edit in edits if edit.generation < now.generation]
            origin = now if now.generation <= origin.generation else origin
            self.change(Story(origin, (*earlier, now), now))

    def begin_travel(self):
        if not self.travelling:
            self.change(self.story)
            self.travelling = True

    def go_to(self, generation):
        if generation != self.story.now.generation:
            self.begin_travel()
            edit = [edit for edit in self.story.edits if edit.generation <= generation][-1]
            self.story = replace(self.story, now=edit.later(generation))

    def reset(self):
        origin = self.story.origin
        if self.story.edits == (origin,):
            self.go_to(origin.generation)
        else:
            self.change(Story(origin, (origin,), origin))

    def revisit(self, source, destination):
        if source:
            destination.append(self.story)
            self.story, self.travelling = source.pop(), False


class Player:
    """Each public method gives one kind of command to both."""

    def __init__(self, dice):
        self.dice = dice
        self.applet = Driver("b2o$2o$bo!")
        self.applet.do("memory.megabytes", budget=0.03)
        self.model = Model(oracle.R_PENTOMINO)

    @property
    def _now(self):
        return self.model.story.now

    @property
    def _start(self):
        return self.model.story.edits[0].generation

    def draw(self):
        x, y, length = self.dice.randint(-8, 8), self.dice.randint(-8, 8), self.dice.randint(0, 4)
        self.applet.do("view.show", view="-20 -20 40 40")
        self.applet.drag("draw", (x, y), (x + length, y))
        line, cells = {(x + i, y) for i in range(length + 1)}, self._now.cells
        self.model.edit(cells=cells - line if (x, y) in cells else cells | line)

    def step(self):
        count = self.dice.choice([1, 1, 2, 7, -1, -1, -5])
        self.applet.do("time.step", generations=str(count))
        self.model.go_to(max(self._now.generation + count, self._start))

    def jump(self):
        target = self._start + self.dice.randint(0, 90)
        self.applet.do("time.go_to", generation=str(target))
        self.model.go_to(target)

    def abandon_a_jump(self):
        self.applet.send("time.go_to", generation="10^30")
        self.applet.host.work()
        self.applet.do("time.pause")
        if self.applet.generation == 10**30:  # an empty board gets there at once
            self.applet.do("time.go_to", generation=str(self._now.generation))
            self.model.begin_travel()

    def run(self):
        self.applet.do("time.play")
        for _ in range(3):
            self.applet.do("time.tick", doublings=1)
        self.applet.do("time.pause", shown=str(self._now.generation + 4))
        self.model.begin_travel()
        self.model.go_to(self._now.generation + 4)

    def clear(self):
        self.applet.do("edit.clear")
        self.model.edit(cells=frozenset(), generation=0)

    def reset(self):
        self.applet.do("time.reset")
        self.model.reset()

    def undo(self):
        self.applet.do("time.undo")
        self.model.revisit(self.model.undos, self.model.redos)

    def redo(self):
        self.applet.do("time.redo")
        self.model.revisit(self.model.redos, self.model.undos)

    def rule(self):
        rule = self.dice.choice(RULES)
        self.applet.do("edit.set_rule", rule=rule)
        self.model.edit(rule=Rule.parse(rule))

    def engine(self):
        # The sparse engine cannot list much in so little memory.
        self.applet.do("memory.megabytes", budget=1)
        name = self.dice.choice(["hashlife", "hashlife", "sparse"])
        self.applet.do("time.use_engine", name=name)
        self.applet.do("memory.megabytes", budget=1 if name == "sparse" else 0.03)

    def save_and_restore(self):
        text = self.applet.do("store.save")["text"]
        budget = self.applet.host.memory.budget
        self.applet = Driver("o!")
        self.applet.host.memory.budget = budget
        self.applet.do("file.restore", text.encode(), key="again")
        story = self.model.story
        self.model = Model({(0, 0)})
        self.model.change(story)

    def _check(self, could_undo_before):
        status, model = self.applet.status, self.model
        assert self.applet.cells == self._now.cells
        assert status["generation"] == str(self._now.generation)
        assert status["population"] == str(len(self._now.cells))
        assert status["rule"] == str(self._now.rule)
        assert status["canRedo"] == bool(model.redos)
        # To stay in its budget, the applet may forget old undos and edits, but never the last.
        if not status["canUndo"]:
            assert len(model.undos) < could_undo_before or not model.undos
            model.undos = []
        edits = tuple(e for e in model.story.edits if e.generation >= int(status["start"]))
        assert edits[0].generation == int(status["start"])
        model.story = replace(model.story, edits=edits)


COMMANDS = [name for name in vars(Player) if not name.startswith("_")] + ["draw", "step", "undo"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("PYLIFE_MODEL_RUNS", "12"))))
def test_the_applet_does_what_the_model_does(seed, monkeypatch):
    use_tiny_slices(monkeypatch)
    monkeypatch.setattr(timeline, "_FIRST_SPACING_SECONDS", 0)
    dice = random.Random(seed)
    player = Player(dice)
    for _ in range(COMMANDS_PER_RUN):
        command, undos = dice.choice(COMMANDS), len(player.model.undos)
        print(command)
        getattr(player, command)()
        player._check(undos)
