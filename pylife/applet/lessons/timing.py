"""What the experiments share: two patterns, and a way to time an engine."""

from time import perf_counter

from pylife.core.tasks import Task
from pylife.engines import Engine, advance_tree
from pylife.formats import rle
from pylife.library.soups import soup_tree
from pylife.tree import Tree

GUN = rle.read(
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!"
).live
SOUP = soup_tree(32, 32, density=0.375, seed=10, symmetry="C1")


class TimedRun:
    """A running pattern, with a clock that runs only while the engine works on it."""

    def __init__(self, tree: Tree, max_seconds: float = float("inf")) -> None:
        self.tree = tree
        self.generation = 0
        self.seconds = 0.0
        self.max_seconds = max_seconds

    @property
    def has_time(self) -> bool:
        return self.seconds < self.max_seconds

    def advance(self, engine: Engine, generations: int) -> Task[bool]:
        """Returns False if the time ran out first."""
        task = advance_tree(engine, self.tree, self.generation, generations)
        while self.has_time:
            began = perf_counter()
            try:
                next(task)
            except StopIteration as end:
                self.tree = end.value
                self.generation += generations
                return True
            finally:
                self.seconds += perf_counter() - began
            yield self.generation
        return False
