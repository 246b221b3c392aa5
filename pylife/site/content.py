"""The part of a site that people read: the catalog and the pages."""

from pathlib import Path

from pylife.site.catalog import read_catalog
from pylife.site.catalog.publish import catalog_files
from pylife.site.fileset import write_folder
from pylife.site.pages import page_files


def write_content(out: Path, catalog: Path, assets: str, cache: Path) -> list[str]:
    """Write the patterns of the folder `catalog`, and every page, into `out`.

    `assets` is where the site has the files of static/. Returns "file: cause" for each bad file.
    """
    patterns = read_catalog(catalog, cache)
    write_folder(out, catalog_files(patterns) | page_files(patterns, assets))
    return patterns.problems
