"""The population over the whole timeline, at evenly spaced generations.

Generations that were jumped over are filled in by replaying, while the graph is on show.
"""

from math import inf
from time import perf_counter
from typing import TypedDict

from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.model.timeline import Keyframe
from pylife.applet.protocol import command
from pylife.core.tasks import Task
from pylife.tree.document import Document

_MOST_POINTS = 512
_UPDATE_SECONDS = 0.15


class Points(TypedDict):
    generations: list[str]
    populations: list[str]
    complete: bool


class Graph:
    def __init__(self, board: Board, jobs: Jobs) -> None:
        self._board, self._jobs = board, jobs
        self._keyframes: tuple[Keyframe, ...] = ()
        self._populations: dict[int, int] = {}
        self._latest: tuple[Document, ...] = ()

    @command("graph.update")
    def update(self) -> Job[Points]:
        """Works for a moment on the missing points. Its result is all the points known by then."""
        return Job(self._update())

    @command("graph.csv")
    def csv(self) -> Job[bytes]:
        return Job(self._csv())

    @command("graph.stop")
    def stop(self) -> None:
        self._jobs.cancel()

    def _update(self) -> Task[Points]:
        yield from self._fill_in(perf_counter() + _UPDATE_SECONDS)
        wanted = self._generations()
        known = [at for at in wanted if at in self._populations]
        return {
            "generations": [str(at) for at in known],
            "populations": [str(self._populations[at]) for at in known],
            "complete": known == wanted,
        }

    def _csv(self) -> Task[bytes]:
        yield from self._fill_in(inf)
        rows = [f"{at},{count}\n" for at, count in sorted(self._populations.items())]
        return "".join(["generation,population\n", *rows]).encode()

    def _fill_in(self, deadline: float) -> Task[None]:
        self._forget_what_changed()
        wanted, revision = self._generations(), self._board.revision
        self._populations = {at: self._populations[at] for at in wanted if at in self._populations}
        for progress in self._replay(
            [at for at in wanted if at not in self._populations], deadline
        ):
            yield progress
            if self._board.revision != revision:
                self._forget_what_changed()
                return

    def _replay(self, generations: list[int], deadline: float) -> Task[None]:
        for generation in generations:
            document = yield from self._board.at(generation, *self._latest)
            self._latest = (document,)
            self._populations[generation] = document.tree.population
            if perf_counter() > deadline:
                return
            yield generation

    def _generations(self) -> list[int]:
        start, end = self._board.state.timeline.start, self._board.state.furthest
        stride = 1 << ((end - start) // _MOST_POINTS).bit_length()
        return [*range(start, end, stride), end]

    def _forget_what_changed(self) -> None:
        keyframes = self._board.state.timeline.keyframes
        if changed := set(keyframes) ^ set(self._keyframes):
            first = min(frame.generation for frame in changed)
            self._populations = {at: n for at, n in self._populations.items() if at < first}
            self._keyframes, self._latest = keyframes, ()
