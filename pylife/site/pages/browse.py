"""The pages that show many patterns: the home page, the whole catalog, and one category."""

from pylife.core.resources import INDEX_PAGE
from pylife.site.catalog import Catalog, Category, Entry
from pylife.site.pages import about
from pylife.site.pages.cards import STANDS_STILL, cards, credit, picture, poster, summary
from pylife.site.pages.markup import NOTHING, Html, counted, fragment, html, join
from pylife.site.pages.shell import Page, Written

_HOME_SUMMARY = (
    "Run, draw and identify patterns of Conway’s Game of Life, with an illustrated catalog."
)
_HOME_LOADS = (
    "pages/catalog.css",
    "pages/home.css",
    "life-applet.js",
    "pages/home.js",
    "pages/search.js",
)
_OVERVIEW = """<h1>The catalog</h1>
<p class="lead">{count} to read about, run and download. Each fact about how one behaves was
found by running it. New to Life? {tour}.</p>
{search}
<div id="shelves">
{contents}
{shelves}
</div>"""
_SHELF = """<div class="shelf">
<h{level}>{title} <small>{count}</small></h{level}>
{introduction}{cards}
</div>"""
_CATEGORY = """<nav class="trail" aria-label="Breadcrumb">{catalog}</nav>
<h1>{title} <small>{count}</small></h1>
{introduction}
<ul class="entries">
{entries}
</ul>
<h2>All categories</h2>
{contents}"""
_ENTRY = """<li><a href="{href}">{picture}<h2>{name}</h2></a>
<div><p class="byline">{byline}</p>{description}</div></li>"""


def home(catalog: Catalog, page: Page) -> Written:
    entry = catalog.opening
    # What is running, and its relatives, make a better first screen than sixty still lifes.
    categories = sorted(catalog.categories.values(), key=lambda each: each.slug != entry.category)
    shelves = (_shelf(each, 3, NOTHING, page) for each in categories)
    return page.path, html(
        INDEX_PAGE.read_text("utf-8"),
        **page.frame("Conway’s Game of Life", _HOME_SUMMARY, _HOME_LOADS),
        head_start=page.head_start(),
        notice=STANDS_STILL,
        slug=entry.slug,
        name=entry.name,
        poster=poster(entry, page),
        about=about.about(entry, page),
        see_also=about.see_also(catalog, entry, page),
        search=_search(catalog),
        shelves=join(shelves, "\n"),
    )


def overview(catalog: Catalog, page: Page) -> Written:
    count = counted(len(catalog.entries), "pattern")
    shelves = (_shelf(c, 2, _introduction(c), page) for c in catalog.categories.values())
    body = html(
        _OVERVIEW,
        count=count,
        tour=page.link("tour.html", "Start here"),
        search=_search(catalog),
        contents=_contents(catalog, page),
        shelves=join(shelves, "\n"),
    )
    words = f"An illustrated catalog of Conway’s Game of Life: {count}."
    return page.written("The catalog", words, body, ["pages/catalog.css", "pages/search.js"])


def category(catalog: Catalog, shown: Category, page: Page) -> Written:
    body = html(
        _CATEGORY,
        catalog=page.link("catalog/index.html", "Catalog"),
        title=shown.title,
        count=counted(len(shown.entries), "pattern"),
        introduction=_introduction(shown),
        entries=join((_entry(entry, page) for entry in shown.entries), "\n"),
        contents=_contents(catalog, page),
    )
    return page.written(shown.title, shown.introduction or shown.title, body, ["pages/catalog.css"])


def _shelf(shown: Category, level: int, introduction: Html, page: Page) -> Html:
    return html(
        _SHELF,
        level=level,
        title=page.link(shown.path, shown.title),
        count=len(shown.entries),
        introduction=introduction,
        cards=cards(shown.entries, page),
    )


def _entry(entry: Entry, page: Page) -> Html:
    return html(
        _ENTRY,
        href=page.pattern_href(entry.slug),
        picture=picture(entry, page),
        name=entry.name,
        byline=" · ".join(filter(None, [summary(entry), credit(entry)])),
        description=about.description(entry, page),
    )


def _introduction(shown: Category) -> Html:
    text = shown.introduction
    return html('<p class="introduction">{text}</p>\n', text=text) if text else NOTHING


def _contents(catalog: Catalog, page: Page) -> Html:
    links = join(page.link(each.path, each.title) for each in catalog.categories.values())
    return html('<nav class="chips" aria-label="Categories">{links}</nav>', links=links)


def _search(catalog: Catalog) -> Html:
    option = '<option value="{slug}">{title}</option>'
    options = (html(option, slug=c.slug, title=c.title) for c in catalog.categories.values())
    return html(fragment("search.html"), options=join(options))
