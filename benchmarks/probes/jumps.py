"""One jump by the engine, in the slices that the applet takes it in."""

import io
from collections.abc import Callable
from pathlib import Path

from benchmarks.probes import timed
from pylife import formats
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.tree import Cells, tree_of

_FUNCTIONS_SHOWN = 30


def jump(file: str, generations: int) -> tuple[float, int]:
    """The milliseconds and the population, which Golly's time includes counting too."""
    return timed(_prepared(file, generations))


def profile(file: str, generations: int) -> tuple[str, int]:
    import cProfile
    import pstats

    ms, _ = jump(file, generations)
    profiler, text = cProfile.Profile(), io.StringIO()
    population = profiler.runcall(_prepared(file, generations))
    print(f"Without the profiler, the jump takes {ms:,.1f} ms.\n", file=text)
    statistics = pstats.Stats(profiler, stream=text).strip_dirs()
    statistics.sort_stats("tottime").print_stats(_FUNCTIONS_SHOWN)
    return text.getvalue(), population


def _prepared(file: str, generations: int) -> Callable[[], int]:
    """A fresh tree and a fresh engine, since both remember things."""
    document = formats.read(Path(file).read_bytes())
    engine = Pool().engine(document.rule)
    finish(engine.advance(Cells(tree_of([(0, 0)])), 0, 1))  # a page has started its module by now
    return lambda: finish(engine.advance(document.cells, 0, generations)).population
