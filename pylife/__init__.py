"""Conway's Game of Life, and other two-state rules, on an endless plane.

>>> import pylife
>>> pylife.from_catalog("acorn")[5206].population
633

The names in `__all__` are the whole public API. The modules below this one are private.
"""

import os
import sys
from typing import TYPE_CHECKING, Literal

from pylife import rules
from pylife.core.errors import PatternError
from pylife.library import checks
from pylife.library.disk import FilePath, read_file
from pylife.pattern import Pattern
from pylife.rules import LIFE, Rule
from pylife.tree.document import Document

__version__ = "1.0.0"

__all__ = [
    "Identity",
    "Pattern",
    "PatternError",
    "Rule",
    "__version__",
    "catalog_slugs",
    "from_catalog",
    "load",
    "parse",
    "soup",
]

sys.modules["pylife.rule"] = rules  # where stored pickles look for Rule

if TYPE_CHECKING:
    from pylife.analysis import Identity
else:

    def __getattr__(name):
        """The analysis is imported when it is wanted: the applet starts sooner without it."""
        if name != "Identity":
            raise AttributeError(f"module 'pylife' has no attribute {name!r}")
        from pylife.analysis import Identity

        return Identity


def load(
    path: FilePath, *, polarity: Literal["dark", "light"] | None = None, scale: int | None = None
) -> Pattern:
    """The pattern in a file of any format that `parse` reads."""
    return parse(read_file(path), polarity=polarity, scale=scale)


def parse(
    data: str | bytes, *, polarity: Literal["dark", "light"] | None = None, scale: int | None = None
) -> Pattern:
    """The pattern in RLE, plaintext, Life 1.05 or 1.06, macrocell, an apgcode, a GIF or a PNG,
    gzipped or not. For a picture, `polarity` (the live shade) and `scale` overrule the guesses."""
    from pylife import formats

    if not isinstance(data, str | bytes | bytearray | memoryview):
        hint = " For a file, use pylife.load(path)." if isinstance(data, os.PathLike) else ""
        raise TypeError(f"parse() takes text or bytes, not {type(data).__name__}.{hint}")
    return Pattern._of(formats.examine(data, polarity=polarity, scale=scale).document)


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

    The symmetries are C1 (none), C2, C4, D2_+, D2_x, D4_+, D4_x and D8.
    """
    from pylife.library.soups import soup_tree

    width = checks.whole(width, "A width")
    height = width if height is None else checks.whole(height, "A height")
    if not isinstance(density, int | float):
        raise TypeError(f"A density is a number from 0 to 1, not {density!r:.60}.")
    if seed is None:
        seed = int.from_bytes(os.urandom(6))
    elif not isinstance(seed, str):
        seed = checks.whole(seed, "A seed that is not a string")
    tree = soup_tree(width, height, density, seed, checks.text(symmetry, "A symmetry"))
    return Pattern._of(Document(tree, checks.rule(rule))).with_name(f"Soup {seed}")
