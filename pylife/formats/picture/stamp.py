"""The old name of `metadata`, until its importers have the new one."""

from pylife.formats.picture.metadata import comment, find

__all__ = ["comment", "find"]
