"""Random commands, against the applet's Python and against the oracle, with almost no memory.

The second test has two tabs share one storage, and checks that no work is lost.

For a long run: PYLIFE_MODEL_RUNS=2000 pytest tests/applet/test_model.py
"""

import os
import random
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

import oracle
import pytest
from slices import use_tiny_slices

import pylife
from pylife.applet.console.board import BoardVariable
from pylife.applet.model import timeline
from pylife.applet.storage import saved
from pylife.rules import LIFE, Rule
from tests.applet.driver import Driver

RULES = ["B3/S23", "B36/S23", "B38/S238", "B3/S023"]
COMMANDS_PER_RUN = 60
RUNS = int(os.environ.get("PYLIFE_MODEL_RUNS", "12"))
BLANK = "x = 0, y = 0\n!"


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

    @property
    def work(self):
        """What the user made, as against where they are in it; None if that is nothing."""
        return (
            (self.origin, self.edits) if any(m.cells for m in (self.origin, *self.edits)) else None
        )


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
        stride = self.dice.choice([1, 1, 2, 7, -1, -1, -5])
        self.applet.do("time.step", generations=str(stride))
        self.model.go_to(max(self._now.generation + stride, self._start))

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

    def console_adds(self):
        y = self.dice.randint(-8, 8)
        cell = next((x, y) for x in count() if (x, y) not in self._now.cells)
        self._assign(lambda board: board | pylife.Pattern([cell], rule=board.rule))
        self.model.edit(cells=self._now.cells | {cell})

    def console_replaces(self):
        soup = pylife.soup(6, seed=self.dice.getrandbits(32))
        self._assign(lambda _: soup)
        self.model.edit(cells=frozenset(soup), generation=0, rule=LIFE)

    def _assign(self, change):
        names = {}
        variable = BoardVariable(names, self.applet.host.sessions[self.applet.number])
        names["board"] = change(names["board"])
        variable.settle()
        self.applet.do("file.view")

    def save_and_restore(self):
        text = self.applet.do("store.save")["text"]
        budget = self.applet.host.memory.budget
        self.applet = Driver("o!")
        self.applet.host.memory.budget = budget
        self.applet.do("open.saved", text.encode(), key="again")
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


@pytest.mark.parametrize("seed", range(RUNS))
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


@lru_cache(maxsize=256)
def story_in(text):
    def moment(document):
        return Moment(document.generation, frozenset(document.live), document.rule)

    state = saved.read(text, "").state
    edits = tuple(moment(frame.document) for frame in state.timeline.keyframes)
    return Story(moment(state.origin), edits, moment(state.now))


class Tab(Player):
    """A player on the home page. It stores as static/pages/autosave.js does: where Python says."""

    def __init__(self, dice, storage):
        self.dice, self.storage = dice, storage
        self._arrive()

    def _arrive(self):
        self.applet, self.model, self.slots, self.address = Driver(BLANK), Model(()), {}, None

    def _store(self):
        copy = self.applet.do("store.save")
        self.address = None
        on_board = [copy["work"] | {"text": copy["text"]}] if copy["work"] else []
        for work in copy["departed"] + on_board:
            last = self.slots.get(work["id"])
            found = last and self.storage.get(last["key"], [None])[0]
            slot = self.applet.do("store.slot", label=work["label"], last=last, found=found)
            if slot:
                self.slots[work["id"]], self.storage[slot["key"]] = (
                    slot,
                    (slot["label"], work["text"]),
                )
            if slot and work in on_board:
                self.address = slot["key"]

    def _open(self, key):
        label, text = self.storage[key]
        opening = f"opening{self.dice.getrandbits(64)}"
        self.slots[opening] = {"key": key, "label": label}
        self.applet.do("open.saved", text.encode(), key=opening)
        self.model.change(story_in(text))

    def _begin(self, cells, rule):
        first = Moment(0, frozenset(cells), rule)
        self.model.change(Story(first, (first,), first))

    def pan(self):
        self.applet.do("view.pan", dx=30, dy=0)

    def paste(self):
        soup = pylife.soup(5, seed=self.dice.getrandbits(32))
        self.applet.open(soup.to_text())
        self._begin(soup, LIFE)

    def new_board(self):
        self.applet.do("open.blank", key=f"blank{self.applet.requests}")
        self._begin((), self._now.rule)

    def open_saved(self):
        if self.storage:
            self._open(self.dice.choice(list(self.storage)[-3:]))

    def reload(self):
        self._store()
        address, furthest = self.address, self.applet.status["furthest"]
        self._arrive()
        if address:
            self._open(address)
            assert self.applet.status["furthest"] == furthest

    def delete(self):
        if self.storage:
            key = self.dice.choice([self.address, *list(self.storage)[-2:]])
            self.storage.pop(key, None)

    def draw_and_at_once_replace(self):
        """The second move comes before the first has been stored."""
        self.draw()
        self._check(0)
        drawn = self.model.story.work
        self.dice.choice([self.clear, self.console_replaces, self.paste, self.new_board])()
        self._store()
        assert drawn is None or drawn in works_in(self.storage).values()


def works_in(storage):
    return {key: story_in(text).work for key, (_, text) in storage.items()}


EDITS = ["draw", "draw", "rule", "console_adds", "undo", "undo", "undo", "redo"]
EDITS += ["draw_and_at_once_replace"]
LOOKS = ["pan", "step", "jump", "run", "open_saved", "open_saved", "reload"]
FRESH_STARTS = ["clear", "reset", "console_replaces", "paste", "new_board"]


@pytest.mark.parametrize("seed", range(RUNS))
def test_no_work_is_overwritten_or_dropped_unless_it_is_edited_or_deleted(seed):
    dice, storage = random.Random(seed), {}
    tabs, ever_stored = [Tab(dice, storage), Tab(dice, storage)], set()
    tab = tabs[0]
    for _ in range(2 * COMMANDS_PER_RUN):
        tab = dice.choice([tab, tab, *tabs])
        move = dice.choice([*EDITS, *LOOKS, *FRESH_STARTS, "delete"])
        print(tabs.index(tab), move)
        before, shown, address = works_in(storage), tab.model.story, tab.address
        undos = len(tab.model.undos)
        getattr(tab, move)()
        tab._check(undos)
        if move == "delete":
            before = works_in(storage)
        tab._store()
        after, story = works_in(storage), tab.model.story

        changed = {key for key in before if after.get(key) != before[key]}
        if changed:
            assert (changed, before[address]) == ({address}, shown.work), "it is not that very work"
            assert move in EDITS and after[address]
            if move not in ("undo", "redo"):
                assert shown.edits[-1].generation <= shown.now.generation, "later edits are lost"

        if tab.address:
            assert story_in(storage[tab.address][1]) == story, "a reload would show something else"
        elif story.work:
            deleted = {work for key, work in ever_stored if key not in storage}
            assert story.work in deleted, "the board is not saved"
        ever_stored |= set(after.items())

        if move in [*LOOKS, "delete"] and set(after) != set(before):
            assert before.get(address) not in (None, shown.work), "only a conflict makes a copy"
