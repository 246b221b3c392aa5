"""Conway's Game of Life, and other two-state rules, on an endless plane.

>>> import pylife
>>> pylife.from_catalog("acorn")[5206].population
633

The names in `__all__` are the whole public API. The modules below this one are private.
"""

from typing import TYPE_CHECKING

from pylife.errors import PatternError
from pylife.pattern import Pattern
from pylife.rule import Rule
from pylife.sources import catalog_slugs, from_catalog, load, parse, soup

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

if TYPE_CHECKING:
    from pylife.analysis import Identity
else:

    def __getattr__(name):
        """The analysis is imported when it is wanted: the applet starts sooner without it."""
        if name != "Identity":
            raise AttributeError(f"module 'pylife' has no attribute {name!r}")
        from pylife.analysis import Identity

        return Identity
