"""What the applet should do, with sets and with no shortcuts."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

import oracle

from tests import rule_oracle
from tests.formats.samples import BLINK

STATES = {
    **dict.fromkeys(["B3/S23", "B36/S23", "B38/S238", "B3/S023", "B2/S34H", "B3/S2-i34q"], 2),
    **dict.fromkeys(["B0123478/S01234678", "B0124/S0123457", "R2,C0,S5-9,B7-8"], 2),
    **{"LifeHistory": 7, "LifeSuper": 26, "345/3/4": 4, "WireWorld": 4, "Blink": 3},
}
"""The rules that the model knows, by their spelling on the plane."""


@dataclass(frozen=True)
class Script:
    pastes: tuple = ()
    """Of a domino: its first generation, its period or 0, and its place."""
    labels: tuple = ()
    key: object = field(default_factory=object, compare=False)
    """The same for the edits that share it."""

    def shifted(self, dx, dy):
        pastes = tuple((first, period, x + dx, y + dy) for first, period, x, y in self.pastes)
        return Script(pastes, self.labels) if dx or dy else self

    def cells_at(self, generation):
        return {
            (x + i, y): 1
            for first, period, x, y in self.pastes
            if generation == first
            or (period and generation > first and (generation - first) % period == 0)
            for i in range(2)
        }


@dataclass(frozen=True)
class Moment:
    generation: int
    states: frozenset
    """Of ((x, y), state)."""
    rule: str = "B3/S23"
    script: Script | None = None

    @property
    def cells(self):
        return dict(self.states)

    @property
    def live(self):
        return {cell for cell, state in self.states if state & 1 or not is_marked(self.rule)}

    @property
    def state_count(self):
        return STATES[self.rule.partition(":")[0]]

    def has_place_for(self, cell):
        grid = self.rule.partition(":")[2]
        return not grid or rule_oracle.is_inside(cell, grid)

    def holding(self, cells):
        kept = (each for each in cells.items() if each[1] and self.has_place_for(each[0]))
        return replace(self, states=frozenset(kept))

    def later(self, generation):
        states = self.states
        for now in range(self.generation, generation):
            states = _stepped(states, self.rule, now % 2)
            if pasted := self.script and self.script.cells_at(now + 1):
                states = self.holding(dict(states) | pasted).states
        return replace(self, generation=generation, states=states)

    def in_rule(self, rule):
        """States that the rule lacks give way, and cells off its grid move to the middle."""
        after = replace(self, rule=rule)
        cells = (
            self.cells if is_marked(rule) == is_marked(self.rule) else dict.fromkeys(self.live, 1)
        )
        for cell, state in list(cells.items()):
            if state >= after.state_count:
                cells[cell] = state & 1 if is_marked(rule) else after.state_count - 1
        cells = {cell: state for cell, state in cells.items() if state}
        if all(map(after.has_place_for, cells)):
            return after.holding(cells)
        dx, dy = (-min(at) - (max(at) - min(at) + 1) // 2 for at in zip(*cells, strict=True))
        after = replace(after, script=self.script and self.script.shifted(dx, dy))
        return after.holding({(x + dx, y + dy): state for (x, y), state in cells.items()})


def plain(cells, rule="B3/S23", script=None):
    return Moment(0, frozenset((cell, 1) for cell in cells), rule, script)


def is_marked(rule):
    return "History" in rule or "Super" in rule


@lru_cache(maxsize=4096)
def _stepped(states, rule, parity):
    if re.fullmatch(r"B[1-8]+/S\d*", rule):  # the same, and much quicker
        return plain(oracle.advance({cell for cell, _ in states}, 1, rule)).states
    file = BLINK if rule.startswith("Blink") else None
    return frozenset(rule_oracle.advance(dict(states), 1, rule, parity, file).items())


@dataclass(frozen=True)
class Story:
    origin: Moment
    edits: tuple
    now: Moment

    @property
    def work(self):
        """What the user made, as against where they are in it; None if that is nothing."""
        is_something = any(each.states or each.script for each in (self.origin, *self.edits))
        return (self.origin, self.edits) if is_something else None


class Model:
    def __init__(self, first):
        self.story = Story(first, (first,), first)
        self.undos, self.redos, self.travelling = [], [], False

    def change(self, story):
        self.undos, self.redos, self.travelling = [*self.undos, self.story], [], False
        self.story = story

    def begin(self, first):
        self.change(Story(first, (first,), first))

    def edit(self, now):
        origin, edits = self.story.origin, self.story.edits
        if now != self.story.now:
            earlier = [edit for edit in edits if edit.generation < now.generation]
            origin = now if now.generation <= origin.generation else origin
            self.change(Story(origin, (*earlier, now), now))

    def relabel(self, labels):
        """Labels belong to every generation that has the same script."""
        story, old = self.story, self.story.now.script
        new = replace(old or Script(), labels=labels)

        def labelled(moment):
            is_same = (moment.script and moment.script.key) == (old and old.key)
            return (
                replace(moment, script=new if labels or new.pastes else None) if is_same else moment
            )

        self.change(
            Story(labelled(story.origin), tuple(map(labelled, story.edits)), labelled(story.now))
        )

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
            self.begin(origin)

    def revisit(self, source, destination):
        if source:
            destination.append(self.story)
            self.story, self.travelling = source.pop(), False
