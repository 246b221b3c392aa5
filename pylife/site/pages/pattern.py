"""The page of each pattern."""

from collections.abc import Iterator

from pylife.site.catalog import Catalog, Entry
from pylife.site.pages import about
from pylife.site.pages.cards import STANDS_STILL, poster, summary
from pylife.site.pages.markup import NOTHING, Html, html
from pylife.site.pages.shell import Page, Written

_BODY = """<nav class="trail" aria-label="Breadcrumb">{catalog}{category}</nav>
<div class="heading">
<h1>{name}</h1>
<a class="button primary needs-script" href="{root}index.html#pattern={slug}">
Open in the workbench</a>
</div>
{notice}
<div class="exhibit">
<life-applet pattern="{slug}"{autoplay}>{poster}</life-applet>
{about}
</div>
{see_also}
{referrers}
<nav class="neighbours" aria-label="More in this category">{previous}{next}</nav>"""


def pages(catalog: Catalog, assets: str) -> Iterator[Written]:
    for category in catalog.categories.values():
        row = [None, *category.entries, None]
        for previous, entry, following in zip(row, category.entries, row[2:], strict=False):
            yield _page(catalog, entry, previous, following, Page(entry.path(".html"), assets))


def _page(
    catalog: Catalog, entry: Entry, previous: Entry | None, following: Entry | None, page: Page
) -> Written:
    category = catalog.categories[entry.category]
    body = html(
        _BODY,
        catalog=page.link("catalog/index.html", "Catalog"),
        category=page.link(category.path, category.title),
        name=entry.name,
        root=page.root,
        slug=entry.slug,
        notice=STANDS_STILL,
        # Python need not load in order to show that nothing happens.
        autoplay=NOTHING if entry.facts.kind == "still life" else Html(" autoplay"),
        poster=poster(entry, page),
        about=about.about(entry, page),
        see_also=about.see_also(catalog, entry, page),
        referrers=about.referrers(catalog, entry, page),
        previous=_neighbour("prev", "Previous", previous, page),
        next=_neighbour("next", "Next", following, page),
    )
    words = entry.exhibit.label.description or summary(entry)
    return page.written(entry.name, words, body, ["pages/catalog.css", "life-applet.js"])


def _neighbour(rel: str, word: str, entry: Entry | None, page: Page) -> Html:
    if not entry:
        return NOTHING
    anchor = '<a rel="{rel}" href="{href}"><small>{word}</small> {name}</a>'
    return html(anchor, rel=rel, href=page.pattern_href(entry.slug), word=word, name=entry.name)
