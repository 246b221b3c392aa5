"""The figures and experiments of the page "How it works", all made by the real engines."""

from pylife.applet.jobs import Job, Jobs
from pylife.applet.lessons import board, pixels, sorted_lists, squares
from pylife.applet.lessons.board import Cells
from pylife.applet.lessons.live import LiveRun
from pylife.applet.lessons.race import Race
from pylife.applet.lessons.reuse import Reuse
from pylife.applet.lessons.trials import GUN, SOUP
from pylife.applet.protocol import Json, command
from pylife.tree import EMPTY_TREE


class Lesson:
    """The commands of static/how. `cells` are those of the reader's board."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._live = LiveRun(EMPTY_TREE)
        self._experiment: Race | Reuse | None = None

    @command("lesson.figures")
    def figures(self, cells: Cells) -> Json:
        tree = board.tree_on(cells)
        return {
            "picture": pixels.round_trip(tree),
            "sparse": sorted_lists.generation(tree),
            "quadtree": squares.quadtree(tree),
            "leap": squares.leap(tree),
        }

    @command("lesson.step")
    def step(self, cells: Cells) -> Json:
        return board.stepped(board.tree_on(cells))

    @command("lesson.watch")
    def watch(self, cells: Cells) -> Json:
        """Begins the live counts, with empty caches."""
        self._live = LiveRun(board.centred(board.tree_on(cells)))
        return self._live.report()

    @command("lesson.leap")
    def leap(self) -> Json:
        self._live.leap()
        return self._live.report()

    @command("lesson.rewind")
    def rewind(self) -> Json:
        self._live.rewind()
        return self._live.report()

    @command("lesson.race")
    def race(self, leaf_level: int, growing: bool) -> Job[Json]:
        return self._begin(Race(leaf_level, growing))

    @command("lesson.reuse")
    def reuse(self, pattern: str, cells: Cells, leaf_level: int) -> Job[Json]:
        tree = {"gun": GUN, "soup": SOUP, "board": board.tree_on(cells)}[pattern]
        return self._begin(Reuse(tree, leaf_level))

    @command("lesson.report")
    def report(self) -> Json | None:
        """What the latest experiment has found so far."""
        return self._experiment.report() if self._experiment else None

    @command("lesson.stop")
    def stop(self) -> None:
        self._jobs.cancel()

    def _begin(self, experiment: Race | Reuse) -> Job[Json]:
        self.stop()
        self._experiment = experiment
        return Job(experiment.run())
