"""The pattern in an applet, with its past, its undo and its redo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import zip_longest
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from pylife.applet.model.memory import Memory
from pylife.applet.model.provenance import Provenance, Work, new_key
from pylife.applet.model.rule_files import RuleFiles
from pylife.applet.model.timeline import Keyframe, Snapshots, Timeline
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION
from pylife.core.tasks import Task
from pylife.engines import ENGINE_NAMES, engine_name_for
from pylife.library.scripted import (
    advanced,
    presentation_in,
    with_first_pastes,
    without_credits,
)
from pylife.tree import NO_CELLS
from pylife.tree.document import Document

if TYPE_CHECKING:
    from fractions import Fraction

    from pylife.scripts import Presentation
    from pylife.scripts.annotations import ShownLabel, ShownLine

_MOST_UNDOS = 1000


@dataclass(frozen=True)
class State:
    """All that undo brings back."""

    source: Provenance
    origin: Document
    """What Reset returns to."""
    timeline: Timeline
    now: Document
    furthest: int

    @classmethod
    def starting_at(cls, document: Document, source: Provenance) -> "State":
        document = with_first_pastes(document)
        return cls(source, document, Timeline((Keyframe(document),)), document, document.generation)

    @property
    def keyframe(self) -> Keyframe:
        return self.timeline.keyframe_for(self.now.generation)

    def named(self, name: str) -> "State":
        return self.with_each(lambda document: replace(document, name=name))

    def with_each(self, change: Callable[[Document], Document]) -> "State":
        """With a change, which leaves the cells alone, made to the whole timeline."""
        frames = (replace(each, document=change(each.document)) for each in self.timeline.keyframes)
        origin, now = change(self.origin), change(self.now)
        return replace(self, origin=origin, timeline=Timeline(tuple(frames)), now=now)


class _Undo(NamedTuple):
    state: State
    cost: int


class History(NamedTuple):
    """All that there is to undo and to redo. The last of each is the next."""

    undos: tuple[_Undo, ...]
    redos: tuple[State, ...]
    is_travelling: bool

    @property
    def states(self) -> list[State]:
        """The nearest to the present first."""
        pairs = zip_longest((undo.state for undo in self.undos[::-1]), self.redos[::-1])
        return [state for pair in pairs for state in pair if state]


_BLANK = State.starting_at(Document(NO_CELLS), Provenance())


class Board:
    """Its history gets half of its budget for snapshots, and a quarter each for edits and undo."""

    def __init__(self, memory: Memory) -> None:
        self.memory, self.pool = memory, memory.pool
        self.engine_name = ENGINE_NAMES[0]
        """The user's choice. It gives way for as long as it cannot run the rule."""
        self.state = _BLANK
        self.revision = 0
        """Counts the changes other than the passing of time."""
        self.dwell: Fraction | int = 0
        """The seconds that play at the script's own pace has spent on this generation."""
        self.chosen_annotation: int | None = None
        self._undos: list[_Undo] = []
        self._redos: list[State] = []
        self._travelling = False
        self.snapshots = Snapshots()
        self.rule_files = RuleFiles()
        self.on_leaving_work: Callable[[], None] = lambda: None
        """Called while a piece of work is still the board, just before something else is."""
        self.on_revision: Callable[[], None] = lambda: None

    @property
    def now(self) -> Document:
        return self.state.now

    @property
    def presentation(self) -> "Presentation | None":
        return presentation_in(self.now)

    def annotations(self, zoom: float) -> "list[ShownLabel | ShownLine]":
        """Those in sight at so many pixels a cell, and an outline of the chosen one."""
        now, presentation = self.now, self.presentation
        if not presentation or not presentation.annotations:
            return []
        from pylife.scripts.picking import outlines  # not needed to start

        shown = presentation.annotations_at(now.generation, zoom, now.live.population, self.dwell)
        chosen = [each for each in shown if each.number == self.chosen_annotation]
        return [*shown, *(line for each in chosen for line in outlines(each, zoom))]

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    @property
    def history(self) -> History:
        return History(tuple(self._undos), tuple(self._redos), self._travelling)

    @history.setter
    def history(self, history: History) -> None:
        self._undos, self._redos = list(history.undos), list(history.redos)
        self._travelling = history.is_travelling
        self.revision += 1

    def load(self, state: State) -> None:
        presentation_in(state.now)  # if that cannot be downloaded, the board stays as it is
        self._remember(state)
        self._become(state)

    def edit(self, document: Document, *, amend: bool = False, new_work: str | None = None) -> None:
        """Replaces the board at this generation. With `amend`, it adds to the last edit.

        What replaces the user's work, and does not just change it, must leave it saved as it is.
        So an edit begins a new piece of work if `new_work` describes one, or if it drops later
        edits. A board with no cells and no script in its whole timeline is no work, so Clear ends
        one too.
        """
        state, source, document = self.state, self.state.source, with_first_pastes(document)
        if source.slug and document.name == state.now.name:
            document = without_credits(document)
        origin = document if document.generation <= state.origin.generation else state.origin
        timeline = state.timeline.with_edit(document, self.memory.history_budget // 4)
        drops_edits = state.timeline.last_edit > document.generation and not amend
        if _is_blank(origin, timeline):
            work = None
        elif source.work and not (new_work or drops_edits):
            work = replace(source.work, edition=new_key())
        else:
            work = Work(new_work or _description_after_edit(state))
        source = replace(source, slug=None, work=work)
        edited = State(source, origin, timeline, document, document.generation)
        if not amend:
            self._remember(edited)
        self._become(edited)

    def edit_script(self, document: Document, *, amend: bool = False) -> None:
        """Takes this document's script for every generation, so Reset and later edits keep it."""
        state, old = self.state, self.now
        work = state.source.work or Work(_description_after_edit(state))

        def with_script(each: Document) -> Document:
            if each.script != old.script:
                return each
            return replace(document, cells=each.cells, rule=each.rule, generation=each.generation)

        edited = state.with_each(with_script)
        kept = (
            None if _is_blank(edited.origin, edited.timeline) else replace(work, edition=new_key())
        )
        edited = replace(edited, source=replace(state.source, slug=None, work=kept))
        if not amend:
            self._remember(edited)
        self._become(edited)

    def reset(self) -> bool:
        """Back to the pattern's first generation. Tells whether later edits were dropped."""
        state, self.dwell = self.state, 0
        drops_edits = state.timeline.last_edit != state.origin.generation
        if drops_edits:
            self.edit(state.origin)
        else:
            self.travel_to(state.origin)
        return drops_edits

    def rename(self, name: str) -> None:
        """Changes the pattern's name, which is no edit and nothing to undo."""
        self.state = self.state.named(name)
        self.snapshots.keep_only(self.state.timeline)

    def undo(self) -> None:
        if self._undos:
            self._redos.append(self.state)
            self._become(self._undos.pop().state)

    def redo(self) -> None:
        if self._redos:
            redos = self._redos
            self._remember(redos[-1])
            self._become(redos.pop())
            self._redos = redos

    def retract(self) -> None:
        """Undoes an edit that the user never meant, so that there is nothing to redo."""
        if self._undos:
            self._become(self._undos.pop().state, is_retraction=True)
        self._redos.clear()

    def begin_travel(self) -> None:
        """All the running, stepping and jumping between two edits is one thing to undo."""
        if not self._travelling:
            self._remember(self.state)
            self._travelling = True

    def travel_to(self, document: Document) -> None:
        if document.generation != self.now.generation:
            self.begin_travel()
            self.arrive(document)

    def arrive(self, document: Document, dwell: "Fraction | int" = 0) -> None:
        """Shows another generation of the same timeline."""
        self.dwell = dwell
        furthest = max(self.state.furthest, document.generation)
        self.state = replace(self.state, now=document, furthest=furthest)

    def at(self, generation: int) -> Task[Document]:
        """The board at a generation, replayed from the nearest one that is known."""
        timeline = self.state.timeline
        if generation < timeline.start:
            raise PatternError(f"This pattern's history begins at generation {timeline.start:,}.")
        if generation > MAX_GENERATION:
            raise PatternError(f"Generations go up to the limit of {MAX_GENERATION:.0e}.")
        keyframe = timeline.keyframe_for(generation)
        base = self.snapshots.nearest(keyframe, generation)
        if base.generation < self.now.generation <= generation:
            base = self.now
        began = perf_counter()
        engine_name = engine_name_for(base.rule, self.engine_name)
        document = yield from advanced(base, generation, self.pool, engine_name)
        self.snapshots.offer(
            keyframe, document, perf_counter() - began, self.memory.history_budget // 2
        )
        return document

    def _remember(self, successor: State) -> None:
        state = self.state
        if state is _BLANK:
            return
        cost = state.now.cells.extra_cost(beside=successor.now.cells)
        cells = state.keyframe.document.cells
        if not any(frame.document.cells is cells for frame in successor.timeline.keyframes):
            cost += cells.extra_cost(beside=state.now.cells)
        self._undos = [*self._undos[1 - _MOST_UNDOS :], _Undo(state, cost)]
        self._redos = []
        # The last change can always be undone, whatever that costs.
        while sum(undo.cost for undo in self._undos[:-1]) > self.memory.history_budget // 4:
            del self._undos[0]

    def _become(self, state: State, *, is_retraction: bool = False) -> None:
        old, new = self.state.source.work, state.source.work
        if old and not (new and new.id == old.id) and not is_retraction:
            self.on_leaving_work()
        if state.source.key != self.state.source.key or state.now.generation != self.now.generation:
            self.dwell = 0
        self.state, self.chosen_annotation = state, None
        self.revision += 1
        self._travelling = False
        self.snapshots.keep_only(state.timeline)
        self.on_revision()


def _is_blank(origin: Document, timeline: Timeline) -> bool:
    documents = (origin, *(frame.document for frame in timeline.keyframes))
    return not any(each.cells or each.script for each in documents)


def _description_after_edit(parent: State) -> str:
    if parent.source.work:
        return parent.source.work.description
    return f"{parent.now.name}, edited" if parent.now.name else "Drawing"
