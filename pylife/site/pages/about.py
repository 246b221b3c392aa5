"""A pattern in full: description, facts, downloads and cross-references."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from pylife.rules import LIFE
from pylife.site.catalog import Catalog, Entry
from pylife.site.catalog.names import readable
from pylife.site.pages.cards import cards, credit, growth
from pylife.site.pages.markup import NOTHING, Html, counted, html, join
from pylife.site.pages.shell import Page

_ABOUT = """<div class="about">
<div class="story">{byline}{description}</div>
<dl class="facts">{facts}</dl>
<p class="downloads">{downloads}</p>
</div>"""
_LONGEST_APGCODE = 60


def about(entry: Entry, page: Page) -> Html:
    rows = ((term, value) for term, value in _facts(entry, page) if value)
    return html(
        _ABOUT,
        byline=byline(entry),
        description=description(entry, page),
        facts=join(html("<div><dt>{t}</dt><dd>{v}</dd></div>", t=t, v=v) for t, v in rows),
        downloads=join(_downloads(entry, page), " "),
    )


def byline(entry: Entry) -> Html:
    return html('<p class="byline">{text}</p>', text=credit(entry)) if credit(entry) else NOTHING


def description(entry: Entry, page: Page) -> Html:
    paragraphs = filter(None, entry.exhibit.label.description.split("\n\n"))
    return join(
        html(
            '<p class="laid-out">{text}</p>' if "\n" in text else "<p>{text}</p>",
            text=_with_links(text, entry.mentions, page),
        )
        for text in paragraphs
    )


def _with_links(text: str, mentions: dict[str, str], page: Page) -> Html:
    if not mentions:
        return join([text])
    names = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
    pieces = enumerate(re.split(rf"(?<![\w-])({names})(?![\w-])", text))
    return join(
        page.pattern_link(mentions[piece], piece) if i % 2 else piece for i, piece in pieces
    )


def _facts(entry: Entry, page: Page) -> Iterator[tuple[str, str | None]]:
    exhibit, facts = entry.exhibit, entry.facts
    if facts.kind == "grows":
        yield "Kind", f"{growth(facts.order)}, as observed"
    elif facts.lifespan is not None:
        yield f"{facts.kind} after".capitalize(), counted(facts.lifespan, "generation")
    else:
        yield "Kind", facts.kind
    if facts.period and facts.period > 1:
        yield "Period", _search_link(f"p{facts.period}", f"p{facts.period}", page)
    yield "Speed", facts.velocity and _search_link(facts.velocity, facts.velocity, page)
    yield "Population", counted(exhibit.population, "cell")
    if facts.final_population:
        yield "Ends with", counted(facts.final_population, "cell")
    yield "Size", f"{exhibit.width:,} × {exhibit.height:,}"
    yield "Rule", f"{exhibit.rule} (Life)" if exhibit.rule == str(LIFE) else exhibit.rule
    if facts.apgcode and len(facts.apgcode) <= _LONGEST_APGCODE:
        yield "apgcode", html("<code>{code}</code>", code=facts.apgcode)
    yield "Also known as", "; ".join(exhibit.label.aliases)
    source = exhibit.label.source
    yield (
        ("Source", page.link("credits.html", source)) if source else ("File", readable(entry.file))
    )


def _search_link(query: str, text: str, page: Page) -> Html:
    return page.link(f"catalog/index.html?q={quote(query)}", text)


def _downloads(entry: Entry, page: Page) -> Iterator[Html]:
    names = {".gif": "GIF", ".rle": "RLE", ".mc.gz": "macrocell"}
    anchor = '<a class="button" href="{href}" download>Download {name}</a>'
    for suffix, name in names.items():
        if suffix in entry.exhibit.files:
            yield html(anchor, href=page.root + entry.path(suffix), name=name)


def see_also(catalog: Catalog, entry: Entry, page: Page) -> Html:
    return _related("see-also", "See also", [catalog.entries[s] for s in entry.related], page)


def referrers(catalog: Catalog, entry: Entry, page: Page) -> Html:
    entries = [catalog.entries[slug] for slug in entry.referrers]
    return _related("referrers", "Patterns that lead here", entries, page)


def _related(name: str, title: str, entries: list[Entry], page: Page) -> Html:
    section = '<div class="related {name}"><h2>{title}</h2>{cards}</div>'
    return html(section, name=name, title=title, cards=cards(entries, page)) if entries else NOTHING
