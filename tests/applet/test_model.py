"""Random commands, against the applet's Python and against the model.

Runs take turns with the two stores of HashLife, and with almost no memory or plenty. The second
test has two tabs share one storage, and checks that no work is lost.

For a long run: PYLIFE_MODEL_RUNS=2000 pytest tests/applet/test_model.py
"""

import json
import os
import random
from dataclasses import replace
from functools import lru_cache
from typing import get_args

import oracle
import pytest
from slices import use_tiny_slices

import pylife
from pylife.applet.console.board import BoardVariable
from pylife.applet.model import timeline
from pylife.applet.model.provenance import new_key
from pylife.applet.storage import saved
from pylife.drawing.colourings import ColouringName
from pylife.drawing.themes import THEMES
from pylife.engines.hashlife import HashLife
from pylife.engines.hashlife.python_store import PythonStore
from pylife.library.scripted import presentation_in
from tests.applet.driver import Driver, Refused
from tests.applet.model import STATES, Model, Moment, Script, Story, plain
from tests.formats.samples import BLINK

GRIDS = ["", "", "", "", ":T30,26", ":P28,26", ":K26*,28", ":T0,26"]
COMMANDS_PER_RUN = 60
RUNS = int(os.environ.get("PYLIFE_MODEL_RUNS", "4"))
BLANK = "x = 0, y = 0\n!"
TIGHT, ROOMY = 0.03, 64


class Player:
    """Each public method gives one kind of command to both."""

    def __init__(self, dice, budget):
        self.dice, self.budget = dice, budget
        self._start_python("b2o$2o$bo!")
        self.model = Model(plain(oracle.R_PENTOMINO))

    def _start_python(self, text):
        self.applet, self.journal = Driver(text), []
        self.applet.do("memory.megabytes", budget=self.budget)
        self.applet.do("open.keep_rules", BLINK.encode())

    @property
    def _now(self):
        return self.model.story.now

    @property
    def _start(self):
        return self.model.story.edits[0].generation

    def draw(self):
        x, y, length = self.dice.randint(-8, 8), self.dice.randint(-8, 8), self.dice.randint(0, 4)
        state, cells = self.dice.randrange(1, self._now.state_count), self._now.cells
        self.applet.do("view.show", view="-20 -20 40 40")
        self.applet.drag("draw", (x, y), (x + length, y), state=state)
        line = {(x + i, y): 0 if cells.get((x, y)) == state else state for i in range(length + 1)}
        self.model.edit(self._now.holding(cells | line))

    def step(self):
        stride = self.dice.choice([1, 1, 2, 7, -1, -1, -5])
        self.applet.do("time.step", generations=str(stride))
        self.model.go_to(max(self._now.generation + stride, self._start))

    def jump(self):
        target = self._start + self.dice.randint(0, 90 if self._now.rule == "B3/S23" else 20)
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
        target = self._now.generation + 4
        self.applet.do("time.play")
        for _ in range(3):
            self.applet.do("time.tick", doublings=1)
        has_stopped = not self.applet.status["playing"]
        self.applet.do("time.pause", shown=str(target))
        self.model.begin_travel()
        self.model.go_to(self.applet.generation if has_stopped else target)
        assert not has_stopped or (self._now.script and not self._now.live), "only a script ends"

    def clear(self):
        self.applet.do("edit.clear")
        self.model.edit(plain((), self._now.rule))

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
        name = self.dice.choice(list(STATES))
        rule = name + self.dice.choice(GRIDS[:6] if name.startswith("R2") else GRIDS)
        self.applet.do("edit.set_rule", rule=rule)
        self.model.edit(self._now.in_rule(rule))

    def open_a_script(self):
        first, period = self.dice.randint(0, 6), self.dice.choice([0, 3, 4])
        x, y = self.dice.randint(-4, 4), self.dice.randint(-4, 4)
        times = f"EVERY {period} {first}" if period else first
        body, cells = self.dice.choice([("b2o$2o$bo!", oracle.R_PENTOMINO), ("!", ())])
        look = self.dice.choice(["", "THEME Fire", "TRACK 0.5 0"])
        self.applet.open(f"x = 0, y = 0\n{body}\n#C [[ {look} PASTET {times} PASTE 2o! {x} {y} ]]")
        script = Script(((first, period, x, y),))
        self.model.begin(plain({*cells, *script.cells_at(0)}, script=script))

    def label(self):
        labels = self._now.script.labels if self._now.script else ()
        if labels and self.dice.random() < 0.4:
            self.applet.do("label.choose", number=0)
            self.applet.do("label.delete")
            self.model.relabel(labels[1:])
        else:
            text = f'"{self.dice.getrandbits(16)}" ]]'
            self.applet.do("view.show", view="-20 -20 40 40")
            self.applet.do("label.add")
            self.applet.do("label.set_text", text=text)
            self.model.relabel((text, *labels))

    def colour(self):
        colouring, theme = self.dice.choice(get_args(ColouringName)), self.dice.choice([*THEMES])
        self.applet.do("display.choose", colouring=colouring, theme=theme, lines=None)
        self.applet.do("view.show", view="-20 -20 40 40")
        assert self.applet.do("display.describe")["colouring"] == colouring
        assert {cell for cell in self._now.live if max(map(abs, cell)) < 9} <= self.applet.painted

    def engine(self):
        # The sparse engine cannot list much in so little memory.
        self.applet.do("memory.megabytes", budget=max(self.budget, 1))
        name = self.dice.choice(["hashlife", "hashlife", "sparse"])
        try:
            self.applet.do("time.use_engine", name=name)
        except Refused as refusal:
            assert "use the engine" in str(refusal)

    def console_adds(self):
        places = ((self.dice.randint(-8, 8), self.dice.randint(-8, 8)) for _ in range(999))
        cell = next(each for each in places if each not in self._now.cells)
        self._assign(lambda board: board | pylife.Pattern([cell], rule=board.rule))
        added = self._now.holding(self._now.cells | {cell: 1})
        self.model.edit(added if self._now.states else replace(added, script=None))

    def console_replaces(self):
        soup = pylife.soup(6, seed=self.dice.getrandbits(32))
        self._assign(lambda _: soup)
        self.model.edit(plain(soup))

    def _assign(self, change):
        names = {}
        variable = BoardVariable(names, self.applet.host.sessions[self.applet.number])
        names["board"] = change(names["board"])
        variable.settle()
        self.applet.do("file.view")

    def share(self):
        if self.dice.random() < 0.5:
            self.applet.open(self.applet.do("file.text"))
        else:
            link = self.applet.do("file.link").encode()
            self.applet.do("open.link", link, key=new_key(), is_work=True)
        self.model.begin(self._now)

    def back_up(self):
        """As static/applet/backup.js does."""
        copy = self.applet.do("store.save", with_history=True)
        if part := copy["history"]:
            self.journal = [*(() if part["isFirst"] else self.journal), part["text"]]
        return copy

    def save_and_restore(self):
        text, story = self.back_up()["text"], self.model.story
        self._start_python("o!")
        self.applet.do("open.saved", text.encode(), key="again")
        self.model = Model(plain({(0, 0)}))
        self.model.change(story)

    def lose_the_worker(self):
        """As static/applet/recovery.js does."""
        copy, model = self.back_up(), self.model
        journal, work_id = json.dumps(self.journal).encode(), copy["work"] and copy["work"]["id"]
        self._start_python(BLANK)
        self.applet.do("open.saved", copy["text"].encode(), key=copy["key"], work_id=work_id)
        self.applet.do("store.restore_history", journal)
        if self.budget == TIGHT:  # only the nearest steps fit
            undos, redos, _ = self.applet.host.sessions[self.applet.number].board.history
            del model.undos[: len(model.undos) - len(undos)]
            del model.redos[: len(model.redos) - len(redos)]

    def _check(self, could_undo_before):
        status, model, now = self.applet.status, self.model, self._now
        pattern = pylife.parse(self.applet.do("file.text"))
        assert {(x, y): state for x, y, state in pattern.states()} == now.cells
        assert status["generation"] == str(now.generation)
        assert status["population"] == str(len(now.live))
        assert status["rule"] == now.rule
        assert status["canRedo"] == bool(model.redos)
        labels = now.script.labels if now.script else ()
        assert tuple(self.applet.do("label.list")["titles"]) == labels
        # To stay in a tight budget, the applet may forget old undos and edits, but never the last.
        if not status["canUndo"]:
            assert not model.undos or (
                self.budget == TIGHT and len(model.undos) < could_undo_before
            )
            model.undos = []
        assert status["canUndo"] == bool(model.undos)
        edits = tuple(e for e in model.story.edits if e.generation >= int(status["start"]))
        assert edits[0].generation == int(status["start"])
        model.story = replace(model.story, edits=edits)


COMMANDS = [name for name in vars(Player) if not name.startswith("_")]
COMMANDS += ["draw", "draw", "step", "step", "undo", "undo", "rule"]


@pytest.mark.parametrize("seed", range(RUNS))
def test_the_applet_does_what_the_model_does(seed, monkeypatch):
    use_tiny_slices(monkeypatch)
    monkeypatch.setattr(timeline, "_FIRST_SPACING_SECONDS", 0)
    if seed & 1:
        monkeypatch.setattr(HashLife, "new_store", lambda it: PythonStore(it.logic, it.budget))
    dice = random.Random(seed)
    player = Player(dice, ROOMY if seed & 2 else TIGHT)
    for _ in range(COMMANDS_PER_RUN):
        command, undos = dice.choice(COMMANDS), len(player.model.undos)
        print(command)
        getattr(player, command)()
        player._check(undos)


def script_in(document):
    if not (presentation := presentation_in(document)):
        return None
    pastes = tuple(
        (each.times[0], getattr(each.times, "step", 0), each.x, each.y)
        for each in presentation.schedule.series
    )
    labels = tuple(each.text for each in presentation.annotations)
    return Script(pastes, labels, document.script)


@lru_cache(maxsize=256)
def story_in(text):
    def moment(document):
        states = frozenset(document.cells.by_place().items())
        return Moment(document.generation, states, str(document.rule), script_in(document))

    state = saved.read(text, "").state
    edits = tuple(moment(frame.document) for frame in state.timeline.keyframes)
    return Story(moment(state.origin), edits, moment(state.now))


class Tab(Player):
    """A player on the home page. It stores as static/pages/autosave.js does: where Python says."""

    def __init__(self, dice, storage):
        self.dice, self.storage, self.budget = dice, storage, ROOMY
        self._arrive()

    def _arrive(self):
        self._start_python(BLANK)
        self.model, self.slots, self.address = Model(plain(())), {}, None

    def _store(self):
        copy = self.back_up()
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

    def pan(self):
        self.applet.do("view.pan", dx=30, dy=0)

    def paste(self):
        soup = pylife.soup(5, seed=self.dice.getrandbits(32))
        self.applet.open(soup.to_text())
        self.model.begin(plain(soup))

    def new_board(self):
        self.applet.do("open.blank", key=new_key())
        self.model.begin(plain((), self._now.rule))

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
EDITS += ["draw_and_at_once_replace", "label", "rule"]
LOOKS = ["pan", "step", "jump", "run", "open_saved", "open_saved", "reload"]
LOOKS += ["colour", "lose_the_worker"]
FRESH_STARTS = ["clear", "reset", "console_replaces", "paste", "new_board", "open_a_script"]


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
            if move not in ("undo", "redo", "label"):
                assert shown.edits[-1].generation <= shown.now.generation, "later edits are lost"

        if tab.address:
            assert story_in(storage[tab.address][1]) == story, "a reload would show something else"
        elif story.work:
            deleted = {work for key, work in ever_stored if key not in storage}
            assert story.work in deleted, "the board is not saved"
        ever_stored |= set(after.items())

        if move in [*LOOKS, "delete"] and set(after) != set(before):
            assert before.get(address) not in (None, shown.work), "only a conflict makes a copy"
