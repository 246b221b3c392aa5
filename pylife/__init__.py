"""Conway's Game of Life, and the other rules that Golly runs.

>>> import pylife
>>> pylife.from_catalog("acorn")[5206].population
633

The names in `__all__` are the whole public API. The modules below this one are private.
"""

import sys
from typing import TYPE_CHECKING, Literal

from pylife import rules as _rules
from pylife.core.errors import PatternError
from pylife.library import checks, rule_files
from pylife.library.disk import FilePath, read_file
from pylife.pattern import Pattern
from pylife.rules import LIFE, Rule

__version__ = "1.0.0"

__all__ = [
    "Identity",
    "Pattern",
    "PatternError",
    "Rule",
    "__version__",
    "catalog_slugs",
    "from_catalog",
    "hashsoup",
    "load",
    "parse",
    "parse_all",
    "search",
    "soup",
]

sys.modules["pylife.rule"] = _rules  # where stored pickles look for Rule

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from pylife.analysis import Identity
    from pylife.library.soup_search.haul import Haul
else:

    def __getattr__(name):
        """The analysis is imported when it is wanted: the applet starts sooner without it."""
        if name != "Identity":
            raise AttributeError(f"module 'pylife' has no attribute {name!r}")
        from pylife.analysis import Identity

        return Identity


def load(
    path: FilePath,
    *,
    rules: FilePath | None = None,
    polarity: Literal["dark", "light"] | None = None,
    scale: float | None = None,
    crop: tuple[int, int, int, int] | None = None,
) -> Pattern:
    """The first pattern in a file of any format that `parse` reads. A .rule file is also sought
    beside it."""
    from pylife.library import loading

    find_rule = rule_files.finder(rules, beside=path)
    return Pattern._of(loading.parse(read_file(path), find_rule, polarity, scale, crop))


def parse(
    data: str | bytes,
    *,
    rules: FilePath | None = None,
    polarity: Literal["dark", "light"] | None = None,
    scale: float | None = None,
    crop: tuple[int, int, int, int] | None = None,
) -> Pattern:
    """The first pattern in RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, an apgcode, a grid
    of 0 and 1, a GIF or a PNG, gzipped or not. A .rule file is sought after the pattern, and then
    in the folder `rules`. For a picture, `polarity` (the live shade), `scale` (pixels a cell) and
    `crop` (x, y, width and height in pixels) overrule the guesses."""
    from pylife.library import loading

    return Pattern._of(loading.parse(data, rule_files.finder(rules), polarity, scale, crop))


def parse_all(data: str | bytes, *, rules: FilePath | None = None) -> list[Pattern]:
    """Every pattern in a text, such as a forum post. The first is that of `parse`."""
    from pylife.library import loading

    return list(map(Pattern._of, loading.parse_all(data, rule_files.finder(rules))))


def from_catalog(name: str) -> Pattern:
    """The catalog's pattern with that slug or name, such as "acorn" or "Gosper glider gun"."""
    from pylife.library import catalog

    return load(catalog.path_of(checks.text(name, "A name")))


def catalog_slugs() -> list[str]:
    """The slug of every pattern in the catalog, in order."""
    from pylife.library import catalog

    return catalog.slugs()


def soup(
    width: int = 16,
    height: int | None = None,
    *,
    density: float = 0.5,
    seed: int | str | None = None,
    symmetry: str = "C1",
    rule: str | Rule = LIFE,
) -> Pattern:
    """Random cells in the box from (0, 0), square unless `height` is given. Its name has its seed.

    On a bounded grid the box is in the middle.
    The symmetries are C1 (none), C2, C4, D2_+, D2_x, D4_+, D4_x and D8.
    """
    from pylife.library import soups

    return Pattern._of(soups.soup(width, height, density, seed, symmetry, rule))


def hashsoup(seed: str, symmetry: str = "C1", rule: str | Rule = LIFE) -> Pattern:
    """The soup that Catagolue and apgsearch make from the seed, in a box from (0, 0)."""
    from pylife.library import hashsoups

    return Pattern._of(hashsoups.hashsoup(seed, symmetry, rule))


def search(
    count: int,
    root: str | None = None,
    symmetry: str = "C1",
    rule: str | Rule = LIFE,
    executor: "Executor | None" = None,
    *,
    workers: int | None = None,
) -> "Haul":
    """The `census`, `samples`, `longest_lived` and `unsettled` of so many hash soups.

    Their seeds are `root + "0"`, `root + "1"` and so on; the default `root` is random. They run in
    this process, or on `executor`, which has a worker for each core here unless `workers` differs.
    """
    from pylife.library.soup_search import schedule

    return schedule.search(count, root, symmetry, rule, executor, workers)
