"""Questions about the board: what it is, what it leaves, and why a cell lives or dies.

The analysis is imported at the first question, so that the applet starts sooner.
"""

from dataclasses import replace
from itertools import islice
from typing import TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.playback import Playback
from pylife.applet.jobs import Job
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.core.tasks import Task, counted_from
from pylife.tree import Box, Cell
from pylife.tree.document import Document

_MOST_CELLS_DRAWN = 2000


class Verdict(TypedDict):
    text: str
    kind: str
    apgcode: str | None
    name: str | None
    slug: str | None
    start: str
    end: str | None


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
    def __init__(self, board: Board, editor: Editor, playback: Playback) -> None:
        self._board, self._editor, self._playback = board, editor, playback

    @command("ask.identify")
    def identify(self) -> Job[Verdict]:
        self._playback.interrupt()
        return Job(self._identify(self._subject()), "identify")

    @command("ask.census")
    def census(self) -> Job[CensusTable]:
        self._playback.interrupt()
        return Job(self._census(self._subject()), "census")

    @command("ask.why")
    def why(self) -> str | None:
        """What will become of the cell under the cursor."""
        cursor = self._editor.cursor
        return explanation(self._board.now, cursor) if cursor else None

    def _subject(self) -> Document:
        """The selection; or else the board as it was put there, before running made it messy."""
        if self._editor.selection or self._editor.stamp:
            return replace(self._board.now, tree=self._editor.chosen_cells())
        return self._board.state.keyframe.document

    def _identify(self, subject: Document) -> Task[Verdict]:
        from pylife import analysis

        search = analysis.identify(subject.tree, subject.rule, self._board.pool)
        identity = yield from counted_from(subject.generation, search)
        end = None if identity.lifespan is None else str(subject.generation + identity.lifespan)
        return {
            "text": str(identity),
            "kind": identity.kind,
            "apgcode": identity.apgcode,
            "name": identity.name,
            "slug": identity.slug,
            "start": str(subject.generation),
            "end": end,
        }

    def _census(self, subject: Document) -> Task[CensusTable]:
        from pylife import analysis

        search = analysis.census(subject.tree, subject.rule, self._board.pool)
        census = yield from counted_from(subject.generation, search)
        objects: list[CensusRow] = [
            {
                "apgcode": found.apgcode,
                "count": found.count,
                "name": found.name,
                "slug": found.slug,
                "cells": list(islice(found.tree, _MOST_CELLS_DRAWN)),
            }
            for found in census.objects
        ]
        return {"generation": str(subject.generation + census.generation), "objects": objects}


def explanation(document: Document, cell: Cell) -> str:
    (x, y), rule = cell, document.rule
    alive = cell in document.tree
    count = document.tree.cropped(Box(x - 1, y - 1, 3, 3)).population - alive
    neighbours = f"{count or 'no'} live neighbour{'' if count == 1 else 's'}"
    if alive:
        state, need = "alive", f"Survival takes {_choices(rule.survival)}"
        fate = "survives" if rule.lives(alive, count) else "dies"
        if fate == "dies" and rule.survival and not min(rule.survival) < count < max(rule.survival):
            fate += " of loneliness" if count < min(rule.survival) else " of overcrowding"
        need = need if rule.survival else "Nothing survives under this rule"
    else:
        state, need = "dead", f"A birth takes {_choices(rule.birth)}"
        fate = "is born" if rule.lives(alive, count) else "stays dead"
        need = need if rule.birth else "Nothing is born under this rule"
    return f"This cell is {state}, with {neighbours}. {need}, so it {fate}."


def _choices(counts: frozenset[int]) -> str:
    numbers = [str(count) for count in sorted(counts)]
    if len(numbers) < 2:
        return "exactly " + "".join(numbers)
    return f"{', '.join(numbers[:-1])} or {numbers[-1]}"
