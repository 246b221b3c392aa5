"""The site's pages: static HTML with no inline script or style, which reads well by itself."""

from pylife.site.catalog import Catalog
from pylife.site.files import Files
from pylife.site.pages import articles, browse, pattern, source, tour
from pylife.site.pages.shell import Page


def page_files(catalog: Catalog, assets: str) -> Files:
    pages = [
        browse.home(catalog, Page("index.html", assets)),
        browse.overview(catalog, Page("catalog/index.html", assets)),
        *(browse.category(catalog, c, Page(c.path, assets)) for c in catalog.categories.values()),
        *pattern.pages(catalog, assets),
        tour.tour(catalog, Page("tour.html", assets)),
        articles.how_it_works(Page("how-it-works.html", assets)),
        articles.credits(Page("credits.html", assets)),
        articles.embed(Page("embed.html", assets)),
        *source.pages(assets),
    ]
    return {path: markup.encode() for path, markup in pages}
