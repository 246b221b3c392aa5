"""The site's pages: static HTML that reads well by itself. Only 404.html has inline script."""

from functools import partial

from pylife.core.resources import STATIC
from pylife.site.catalog import Catalog, glossary
from pylife.site.catalog.publish import glossary_files
from pylife.site.catalog.records import records_of
from pylife.site.fileset import FileSet
from pylife.site.pages.rendering import render
from pylife.site.pages.source import read_modules


def page_files(catalog: Catalog, assets: str) -> FileSet:
    modules = read_modules()
    page = partial(render, catalog=catalog, assets=assets)
    files = page("catalog/index.html", "catalog.html")
    files |= page("how-it-works.html", "how-it-works-page.html")
    for path in ("index.html", "tour.html", "credits.html", "embed.html"):
        files |= page(path)
    examples = [(term, glossary.example_of(term, catalog)) for term in glossary.terms().values()]
    files |= page("glossary.html", examples=examples) | glossary_files(catalog)
    files |= page("smallest.html", records=records_of(catalog))
    # Inline, since this one page cannot know the way to any other file.
    files |= page("404.html", script=(STATIC / "pages/not-found.js").read_text("utf-8"))
    for category in catalog.categories.values():
        files |= page(category.path, "category.html", category=category)
        row = [None, *category.entries, None]
        for previous, entry, following in zip(row, category.entries, row[2:], strict=False):
            neighbours = {"previous": previous, "following": following}
            files |= page(entry.path(".html"), "pattern.html", entry=entry, **neighbours)
    files |= page("source/index.html", "source-index.html", modules=modules)
    for module in modules:
        files |= page(module.path, "source-module.html", module=module)
    return files
