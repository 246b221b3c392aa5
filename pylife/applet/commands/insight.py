"""Questions about the board: what it is, what it leaves, and why a cell lives or dies.

The analysis is imported at the first question, so that the applet starts sooner.
"""

from dataclasses import replace
from itertools import islice
from typing import TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.jobs import QUESTIONS, TICKS, Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.core.tasks import Task, counted_from
from pylife.library.scripted import awaits_pastes
from pylife.tree import Cell
from pylife.tree.document import Document

_MOST_CELLS_DRAWN = 2000
_LATER_PASTES = "This is about the cells alone: it leaves out what the script pastes later."
_COUNTABLE = ("still life", "oscillator", "spaceship", "settles", "unknown")


class Measure(TypedDict):
    label: str
    value: str
    meaning: str


class Verdict(TypedDict):
    text: str
    kind: str
    apgcode: str | None
    name: str | None
    slug: str | None
    """In the catalog: what it is, or else what it becomes."""
    start: str
    """The generation that was identified."""
    end: str | None
    original: str
    """The generation at which the board was loaded or last edited."""
    measures: list[Measure]
    remarks: list[str]
    offers_census: bool


class CensusRow(TypedDict):
    apgcode: str
    count: int
    name: str | None
    slug: str | None
    cells: list[Cell]


class CensusTable(TypedDict):
    generation: str
    objects: list[CensusRow]


class Insight:
    def __init__(self, board: Board, editor: Editor, jobs: Jobs) -> None:
        self._board, self._editor, self._jobs = board, editor, jobs

    @command("ask.identify")
    def identify(self, original: bool = False) -> Job[Verdict]:
        self._make_way()
        return Job(self._identify(original), "identify")

    @command("ask.census")
    def census(self, original: bool = False) -> Job[CensusTable]:
        self._make_way()
        return Job(self._census(original), "census")

    @command("ask.stop")
    def stop(self) -> None:
        self._jobs.cancel(QUESTIONS)

    @command("ask.why")
    def why(self) -> str | None:
        """What will become of the cell under the cursor."""
        from pylife.applet.commands.why import explanation

        cursor = self._editor.cursor
        return explanation(self._board.now, cursor) if cursor else None

    def _make_way(self) -> None:
        """A question replaces the last one and holds up a run, but waits for steps and jumps."""
        self._jobs.cancel(QUESTIONS + TICKS)

    def _subject(self, original: bool) -> Document:
        """The selection, or else the board: as it is, or as it was loaded or last edited."""
        if self._editor.selection or self._editor.stamp:
            return replace(self._board.now, cells=self._editor.chosen_cells())
        return self._board.state.keyframe.document if original else self._board.now

    def _identify(self, original: bool) -> Task[Verdict]:
        from pylife import analysis
        from pylife.analysis import apgcodes

        subject, pool = self._subject(original), self._board.pool
        search = analysis.identify(subject, pool)
        identity = yield from counted_from(subject.generation, search)
        name, slug = identity.name, identity.slug
        if identity.becomes and not slug:
            name, slug, _ = identity.becomes
        end = None if identity.lifespan is None else str(subject.generation + identity.lifespan)
        return {
            "text": str(identity),
            "kind": identity.kind,
            "apgcode": identity.apgcode,
            "name": name,
            "slug": slug,
            "start": str(subject.generation),
            "end": end,
            "original": str(self._board.state.keyframe.generation),
            "measures": [
                {"label": label, "value": value, "meaning": meaning}
                for label, value, meaning in analysis.details(identity, subject.rule)
            ],
            "remarks": [*identity.remarks, *[_LATER_PASTES] * awaits_pastes(subject)],
            "offers_census": identity.kind in _COUNTABLE and apgcodes.apply_to(subject.rule),
        }

    def _census(self, original: bool) -> Task[CensusTable]:
        from pylife import analysis

        subject = self._subject(original)
        search = analysis.census(subject, self._board.pool)
        census = yield from counted_from(subject.generation, search)
        objects: list[CensusRow] = [
            {
                "apgcode": found.apgcode,
                "count": found.count,
                "name": found.name,
                "slug": found.slug,
                "cells": list(islice(found.cells.occupied, _MOST_CELLS_DRAWN)),
            }
            for found in census.objects
        ]
        return {"generation": str(subject.generation + census.generation), "objects": objects}
