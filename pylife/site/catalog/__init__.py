"""A folder of pattern files, made into the entries, pictures and downloads of a site."""

from pylife.site.catalog.model import Catalog, CatalogEntry, Category, TourStop
from pylife.site.catalog.read import read_catalog

__all__ = ["Catalog", "CatalogEntry", "Category", "TourStop", "read_catalog"]
