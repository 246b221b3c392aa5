"""The tour for somebody who has never seen Life: the rules in pictures, then patterns to run."""

from pylife.rules import LIFE
from pylife.site.catalog import Catalog, Stop
from pylife.site.pages.cards import STANDS_STILL, poster
from pylife.site.pages.markup import Html, fragment, html, join
from pylife.site.pages.shell import Page, Written

# A title, a caption, and the cell with its neighbours, in reading order.
_CASES = (
    ("Birth", "A dead cell with exactly three live neighbours comes to life.", "o.o ... .o."),
    ("Survival", "A live cell with two or three live neighbours lives on.", "o.. .oo ..."),
    ("Loneliness", "A live cell with fewer than two live neighbours dies.", "... .o. o.."),
    ("Crowding", "A live cell with more than three live neighbours dies.", "oo. .oo o.."),
)
_CASE = """<li><svg viewBox="0 0 148 64" aria-hidden="true">{before}
<path class="arrow" d="M78 32h28m-7-7 7 7-7 7"/>{after}</svg>
<h3>{title}</h3><p>{caption}</p></li>"""
_CELL = '<rect class="{classes}" x="{x}" y="{y}" width="18" height="18" rx="2"/>'
_PITCH, _MIDDLE = 21, 4
_STOP = """<li class="stop">
<div><h2>{title}</h2><p>{text}</p><p>{link}</p></div>
<life-applet pattern="{slug}" controls="minimal">{poster}</life-applet>
</li>"""


def tour(catalog: Catalog, page: Page) -> Written:
    body = html(
        fragment("tour.html"),
        cases=join((_case(*case) for case in _CASES), "\n"),
        notice=STANDS_STILL,
        stops=join((_stop(catalog, stop, page) for stop in catalog.tour), "\n"),
    )
    summary = "Conway’s Game of Life from the beginning: its rules, and what comes of them."
    return page.written("Start here", summary, body, ["pages/tour.css", "life-applet.js"])


def _case(title: str, caption: str, diagram: str) -> Html:
    cells = [mark == "o" for mark in diagram.replace(" ", "")]
    before = join(
        _cell(2 + _PITCH * (i % 3), 2 + _PITCH * (i // 3), alive, is_watched=i == _MIDDLE)
        for i, alive in enumerate(cells)
    )
    lives = LIFE.lives(cells[_MIDDLE], sum(cells) - cells[_MIDDLE])
    after = _cell(122, 2 + _PITCH, lives, is_watched=True)
    return html(_CASE, before=before, after=after, title=title, caption=caption)


def _cell(x: int, y: int, alive: bool, *, is_watched: bool) -> Html:
    classes = ("alive" if alive else "dead") + (" watched" if is_watched else "")
    return html(_CELL, classes=classes, x=x, y=y)


def _stop(catalog: Catalog, stop: Stop, page: Page) -> Html:
    entry = catalog.entries[stop.slug]
    return html(
        _STOP,
        title=stop.title,
        text=stop.text,
        link=page.pattern_link(entry.slug, f"In the catalog: {entry.name}"),
        slug=entry.slug,
        poster=poster(entry, page, loading="lazy"),
    )
