"""A folder of pattern files, made into the entries, pictures and downloads of a site."""

from pylife.site.catalog.model import Catalog, Category, Entry, Stop
from pylife.site.catalog.read import read_catalog

__all__ = ["Catalog", "Category", "Entry", "Stop", "read_catalog"]
