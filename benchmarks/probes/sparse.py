"""The sparse engine, and the stepper that anybody would write first."""

from collections import Counter
from pathlib import Path

from benchmarks.probes import timed
from pylife import formats
from pylife.core.tasks import finish
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE
from pylife.tree import EMPTY_TREE, Cell, Cells

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def engine(file: str, generations: int, copies: int = 1, pitch: int = 0) -> tuple[float, int]:
    """The milliseconds and the population, for copies along a diagonal."""
    one, tree = formats.read(Path(file).read_bytes()).live, EMPTY_TREE
    for copy in range(copies):
        tree |= one.shifted(copy * pitch, copy * pitch)
    return timed(lambda: finish(Sparse(LIFE).advance(Cells(tree), 0, generations)).population)


def plain(file: str, generations: int) -> tuple[float, int]:
    cells = set(formats.read(Path(file).read_bytes()).live)
    return timed(lambda: len(_advanced(cells, generations)))


def _advanced(cells: set[Cell], generations: int) -> set[Cell]:
    for _ in range(generations):
        counts = Counter([(x + dx, y + dy) for x, y in cells for dx, dy in _AROUND])
        cells = {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in cells)}
    return cells
