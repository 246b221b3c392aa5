"""A script as pure functions of the generation."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from typing import TypeAlias

from pylife.core.limits import MAX_ANNOTATIONS, MAX_SCRIPT_LENGTH
from pylife.rules import Rule
from pylife.scripts.annotations import (
    ANNOTATION_COMMANDS,
    ShownLabel,
    ShownLine,
    annotations_of,
)
from pylife.scripts.grammar import Command, Mistake, read_commands
from pylife.scripts.look import Look, board_part
from pylife.scripts.pastes import PasteReader, PasteSchedule
from pylife.scripts.pieces import Paste, ScriptLimitError
from pylife.scripts.placement import Placement
from pylife.scripts.report import ScriptReport
from pylife.scripts.route import FRAMES_A_SECOND, CameraView, Route, Waypoint, fitted
from pylife.scripts.words import Word, text_of, words_in
from pylife.tree import Box, Cell
from pylife.tree.anchor import ScriptAnchor
from pylife.tree.document import Document

Seconds: TypeAlias = Fraction | int

USUAL_CANVAS = (640, 560)


def presentation_of(document: Document) -> "Presentation | None":
    """It is the same object for all the generations of a run."""
    if not (anchor := document.script):
        return None
    return _presentation(document.notes, anchor._replace(is_played=False), document.rule)


class Presentation:
    """Generations are the document's, and places are on the plane.

    `dwell` is the seconds that play has spent on a generation: in a PAUSE, or at a low speed.
    Reading never fails. What was left out, and why, is in `report`.
    """

    def __init__(self, notes: tuple[str, ...], anchor: ScriptAnchor, rule: Rule) -> None:
        self._anchor, self._name, self._rule = anchor, notes[0], rule
        try:
            self._read(*read_commands(_limited(words_in(text_of(notes)))))
        except ScriptLimitError as error:
            self._read([], [])
            self.report = ScriptReport(refusal=f"The script is not obeyed: {error}.")

    def _read(self, commands: list[Command], mistakes: list[Mistake]) -> None:
        if sum(command.name in ANNOTATION_COMMANDS for command in commands) > MAX_ANNOTATIONS:
            limit = f"{MAX_ANNOTATIONS:,} labels, arrows and lines"
            raise ScriptLimitError(f"it has more than the limit of {limit}")
        last = {command.name: command.arguments for command in commands}
        self.offset: Cell = last.get("XOFFSET", [0])[0], last.get("YOFFSET", [0])[0]
        self.placement = Placement.of(self._anchor, self.offset)
        self.commands = commands
        """As they are written."""
        placed = list(map(self.placement.placed, commands))
        pastes = PasteReader(self._rule, self.placement, self.zero)
        self.schedule: PasteSchedule = pastes.read(commands, mistakes)
        self.route = Route(placed, mistakes)
        self.annotations = list(annotations_of(placed, self.route.velocity))
        self.report = ScriptReport.of(commands, mistakes, self.route)

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each thing that was skipped or wrong."""
        return self.report.notes

    # Time

    @property
    def zero(self) -> int:
        """The generation that the script calls 0."""
        return self._anchor.generation

    @property
    def start(self) -> int | None:
        return self._generation_of("STARTFROM")

    @property
    def stop(self) -> int | None:
        return self._generation_of("STOP")

    @property
    def loop(self) -> int | None:
        """The generation that play replaces by the first."""
        if self.route.edge_speeds and (track := self.route.others.get("TRACKLOOP")):
            period: int = track[0]
            return self.zero + period * (self._first_look.major_interval or 1)
        return self._generation_of("LOOP")

    def speed_at(self, generation: int, dwell: Seconds = 0) -> int:
        """Generations a second."""
        return self._waypoint_at(generation, dwell).speed

    def seconds_at(self, generation: int, dwell: Seconds = 0) -> Fraction:
        """How long play takes to get there."""
        return self.route.seconds_at(max(generation - self.zero, 0)) + dwell

    def after(self, generation: int, dwell: Seconds, frames: int) -> tuple[int, Fraction]:
        """The generation and the dwell after so many more sixtieths of a second."""
        then = self.seconds_at(generation, dwell) + Fraction(frames, FRAMES_A_SECOND)
        reached = int(self.route.generation_at(then))
        return min(generation, self.zero) + reached, then - self.route.seconds_at(reached)

    def pastes(self, first: int, last: int) -> Iterator[Paste]:
        """From `first` to `last` inclusive, in order. Each follows the step to its generation."""
        return self.schedule.between(first, last)

    def pastes_after(self, generation: int) -> bool:
        return self.schedule.last is not None and self.schedule.last > generation

    def goes_on_after(self, generation: int) -> bool:
        """Whether play has anything left to do, even on a board that has died."""
        has_waypoint = self.zero + self.route.waypoints[-1].generation > generation
        return has_waypoint or self.loop is not None or self.pastes_after(generation)

    # Sight

    @cached_property
    def first_box(self) -> Box:
        """Of the cells at the start or, if there are none, of those that are pasted later."""
        own, series = self._anchor.box, self.schedule.series
        if own and self._anchor.on_grid:
            own = own.shifted(*self.offset)
        early = [own, *(each.bounds for each in series if each.times[0] == self.zero)]
        boxes = [*filter(None, early)] or [each.bounds for each in series if each.bounds]
        x, y = map(int, self.placement.camera)
        return reduce(Box.union, boxes) if boxes else Box(x, y, 0, 0).grown(12)

    @property
    def fits_history(self) -> bool:
        """Whether AUTOFIT is for all the cells that have lived."""
        return bool(self._switch("HISTORYFIT"))

    def view_at(
        self,
        generation: int,
        dwell: Seconds = 0,
        canvas: tuple[float, float] = USUAL_CANVAS,
        bounds: Box | None = None,
    ) -> CameraView:
        """`bounds` is the box of the live cells then, for AUTOFIT."""
        first, live = self.first_box, bounds or self.first_box
        live = live.union(first) if self.fits_history else live
        return self.route.view_at(self.seconds_at(generation, dwell), canvas, first, live)

    def bookmark_view(self, index: int, canvas: tuple[float, float]) -> CameraView:
        return self.route.bookmarks[index].view(fitted(self.first_box, canvas))

    def annotations_at(
        self, generation: int, zoom: float, population: int = 0, dwell: Seconds = 0
    ) -> list[ShownLabel | ShownLine]:
        """Those that can be seen at so many pixels a cell."""
        if not self.annotations:
            return []
        facts = {"#G": generation, "#P": population, "#N": self._name, "#R": self._rule}
        facts |= {"##": "#", "\\n": "\n"}

        def filled_in(text: str) -> str:
            return re.sub(r"#[GPNR#]|\\n", lambda code: str(facts[code[0]]), text)

        moment = self.moment(generation, dwell)
        shown = (
            each.shown(at, moment, zoom, filled_in) for at, each in enumerate(self.annotations)
        )
        return list(filter(None, shown))

    def moment(self, generation: int, dwell: Seconds = 0) -> Fraction:
        """The script's own generation, with the share of the next that play has covered."""
        return self.route.generation_at(self.seconds_at(generation, dwell))

    def caption_at(self, generation: int, dwell: Seconds = 0) -> str | None:
        return self._waypoint_at(generation, dwell).caption

    def look_at(self, generation: int, dwell: Seconds = 0) -> Look:
        """The script's own colours belong to its first theme, and to CUSTOM."""
        look, theme = self._first_look, self._waypoint_at(generation, dwell).settings.get("THEME")
        colours = look.colours if theme in (look.theme, "CUSTOM") else ()
        return look._replace(theme=theme, colours=colours)

    @cached_property
    def _first_look(self) -> Look:
        given = (command.arguments for command in self.commands if command.name == "COLOR")
        colours = {part: rgb for what, rgb in given if (part := board_part(what)) is not None}
        [major] = self.route.others.get("GRIDMAJOR", [None])
        theme = self.route.waypoints[0].settings.get("THEME")
        return Look(theme, tuple(colours.items()), self._switch("GRID"), major)

    def _waypoint_at(self, generation: int, dwell: Seconds) -> Waypoint:
        return self.route.waypoints[self.route.index_at(self.seconds_at(generation, dwell))]

    def _generation_of(self, command: str) -> int | None:
        [value] = self.route.others.get(command, ["OFF"])
        return None if value == "OFF" else self.zero + int(value)

    def _switch(self, command: str) -> bool | None:
        arguments = self.route.others.get(command)
        return None if arguments is None else arguments != ("OFF",)


_presentation = lru_cache(32)(Presentation)


def _limited(words: Iterator[Word]) -> Iterator[Word]:
    length = 0
    for word in words:
        length += len(word.text) + 1
        if length > MAX_SCRIPT_LENGTH:
            raise ScriptLimitError(f"it is past the limit of {MAX_SCRIPT_LENGTH:,} characters")
        yield word
