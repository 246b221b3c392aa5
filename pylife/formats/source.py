"""The old names of `text`, until macrocell.py has the new ones."""

from pylife.formats.text import PatternText as Source
from pylife.formats.text import generation_of

__all__ = ["Source", "generation_of"]
