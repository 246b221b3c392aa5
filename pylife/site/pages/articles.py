"""The pages that are the same whatever the catalog."""

from pylife.site.pages.markup import fragment, html
from pylife.site.pages.shell import Page, Written


def how_it_works(page: Page) -> Written:
    summary = "From a GIF’s pixels to live cells, and two ways to carry them through time."
    body = fragment("how-it-works.html")
    return page.written("How it works", summary, body, ["how/how.css", "how/main.js"])


def credits(page: Page) -> Written:
    summary = "Whose ideas and patterns pylife is built on, and on what terms."
    return page.written("Credits", summary, fragment("credits.html"))


def embed(page: Page) -> Written:
    """A bare page, for an <iframe>."""
    loads = page.loads(["pages/embed.css", "pages/embed.js"])
    return page.path, html(fragment("embed.html"), loads=loads)
