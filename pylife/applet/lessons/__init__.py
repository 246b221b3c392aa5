"""The figures and experiments of the page "How it works", all made by the real engines."""

from typing import Literal, TypedDict

from pylife.applet.jobs import Job, Jobs
from pylife.applet.lessons import board, pixels, sorted_lists, squares
from pylife.applet.lessons.board import Cells
from pylife.applet.lessons.live import CacheCounts, LiveRun
from pylife.applet.lessons.race import Race, RaceReport
from pylife.applet.lessons.reuse import ReuseExperiment, ReuseReport
from pylife.applet.lessons.timing import GUN, SOUP
from pylife.applet.protocol import command
from pylife.tree import EMPTY_TREE


class LessonFigures(TypedDict):
    picture: pixels.GifFigure
    sparse: sorted_lists.SparseFigure
    quadtree: list[squares.QuadtreeLevel]
    leap: squares.LeapFigure


class Lesson:
    """The commands of static/how. `cells` are those of the reader's board."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._live = LiveRun(EMPTY_TREE)
        self._experiment: Race | ReuseExperiment | None = None

    @command("lesson.figures")
    def figures(self, cells: Cells) -> LessonFigures:
        tree = board.tree_on(cells)
        return {
            "picture": pixels.round_trip(tree),
            "sparse": sorted_lists.generation(tree),
            "quadtree": squares.quadtree(tree),
            "leap": squares.leap(tree),
        }

    @command("lesson.step")
    def step(self, cells: Cells) -> board.BoardStep:
        return board.stepped(board.tree_on(cells))

    @command("lesson.watch")
    def watch(self, cells: Cells) -> CacheCounts:
        """Begins the live counts, with empty caches."""
        self._live = LiveRun(board.centred(board.tree_on(cells)))
        return self._live.report()

    @command("lesson.leap")
    def leap(self) -> CacheCounts:
        self._live.leap()
        return self._live.report()

    @command("lesson.rewind")
    def rewind(self) -> CacheCounts:
        self._live.rewind()
        return self._live.report()

    @command("lesson.race")
    def race(self, leaf_level: int | None, growing: bool) -> Job[RaceReport]:
        self.stop()
        self._experiment = Race(leaf_level, growing)
        return Job(self._experiment.run())

    @command("lesson.reuse")
    def reuse(
        self, pattern: Literal["gun", "soup", "board"], cells: Cells, leaf_level: int
    ) -> Job[ReuseReport]:
        tree = {"gun": GUN, "soup": SOUP, "board": board.tree_on(cells)}[pattern]
        self.stop()
        self._experiment = ReuseExperiment(tree, leaf_level)
        return Job(self._experiment.run())

    @command("lesson.report")
    def report(self) -> RaceReport | ReuseReport | None:
        """What the latest experiment has found so far."""
        return self._experiment.report() if self._experiment else None

    @command("lesson.stop")
    def stop(self) -> None:
        self._jobs.cancel()
