"""Running a pattern with its script's pastes."""

from dataclasses import replace

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_PASTES_A_JUMP
from pylife.core.tasks import Task, sliced
from pylife.engines import Engine
from pylife.engines.repeats import RepeatFinder
from pylife.scripts.pastes import PasteSchedule, Rhythm
from pylife.scripts.presentation import presentation_of
from pylife.tree.document import Document

_PASTES_TO_FIND_A_REPEAT = 1_500
"""After this many, a jump that needs too many more is refused."""


def started(document: Document) -> Document:
    """With the pastes of its own generation, unless it has had them."""
    anchor, presentation = document.script, presentation_of(document)
    if not anchor or not presentation or anchor.is_played:
        return document
    cells, rule = document.cells, document.rule
    if rule.grid and anchor.on_grid and presentation.offset != (0, 0):
        cells = cells.shifted(*presentation.offset)
        cells = cells.cropped(rule.grid.box(cells.reach))
    for paste in presentation.pastes(document.generation, document.generation):
        cells = paste.applied(cells, rule)
    return replace(document, cells=cells, script=anchor._replace(is_played=True))


def played(document: Document, generation: int, engine: Engine) -> Task[Document]:
    """The document at a later generation. Yields the generation reached."""
    document, presentation = started(document), presentation_of(document)
    run = _Run(document, presentation.schedule if presentation else PasteSchedule(), engine)
    yield from sliced(run.until(generation))
    return replace(document, cells=run.cells, generation=generation)


class _Run:
    def __init__(self, document: Document, schedule: PasteSchedule, engine: Engine) -> None:
        self.cells, self._now, self._rule = document.cells, document.generation, document.rule
        self._schedule, self._engine = schedule, engine
        self._pastes_made = 0

    def until(self, generation: int) -> Task[None]:
        for rhythm in self._schedule.rhythms(self._now, generation):
            yield from self._paste_until(rhythm.start)
            yield from self._skip_repeats(rhythm)
        yield from self._paste_until(generation)

    def _skip_repeats(self, rhythm: Rhythm) -> Task[None]:
        """Once the board repeats along with the pastes, whole periods need no running."""
        if self._rule.grid and rhythm.move != (0, 0):
            return  # such pastes leave the grid, and do not go round it
        finder = RepeatFinder(self._rule, self.cells, self._now)
        patience = self._pastes_made + _PASTES_TO_FIND_A_REPEAT
        while self._now + rhythm.period <= rhythm.end:
            if self._pastes_made >= patience:
                self._check_reach(rhythm.end)
            yield from self._paste_until(self._now + rhythm.period)
            if not (repeat := finder.look(self.cells, self._now)):
                continue
            dx, dy = (repeat.period // rhythm.period * step for step in rhythm.move)
            if repeat.move == (dx, dy) or not self.cells:
                cycles = (rhythm.end - self._now) // repeat.period
                self.cells = self.cells.shifted(cycles * dx, cycles * dy)
                self._now += cycles * repeat.period
                return

    def _paste_until(self, generation: int) -> Task[None]:
        self._check_reach(generation)
        for paste in self._schedule.between(self._now + 1, generation):
            yield from self._advance_to(paste.generation)
            self.cells = paste.applied(self.cells, self._rule)
            self._pastes_made += 1
            yield self._now
        yield from self._advance_to(generation)

    def _advance_to(self, generation: int) -> Task[None]:
        if count := generation - self._now:
            self.cells = yield from self._engine.advance(self.cells, self._now, count)
            self._now = generation

    def _check_reach(self, generation: int) -> None:
        if self._pastes_made + self._schedule.count(self._now + 1, generation) > MAX_PASTES_A_JUMP:
            raise PatternError(
                f"The script pastes more than {MAX_PASTES_A_JUMP:,} times on the way there, which "
                "is the limit for one jump unless the board soon repeats. Take shorter jumps."
            )
