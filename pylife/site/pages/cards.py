"""A pattern in small: its picture, and the few words that say what it is."""

from collections.abc import Iterable

from pylife.rules import LIFE
from pylife.site.catalog import Entry
from pylife.site.catalog.previews import Figure
from pylife.site.pages.markup import NOTHING, Html, counted, html, join
from pylife.site.pages.shell import Page

_CARD = (
    '<li><a class="card" href="{href}" data-slug="{slug}">{picture}'
    "<b>{name}</b> <small>{summary}</small></a>{fallback}</li>"
)
# Nothing answers a #pattern= link without JavaScript, so this one is laid over it.
_FALLBACK = '<noscript><a href="{path}" aria-label="About {name}"></a></noscript>'
STANDS_STILL = Html(
    '<noscript><p class="notice">The pictures stand still because JavaScript is off: it starts the'
    " Python that runs them. You can still read about each pattern and download it.</p></noscript>"
)


def cards(entries: Iterable[Entry], page: Page) -> Html:
    items = join((_card(entry, page) for entry in entries), "\n")
    return html('<ul class="cards">\n{items}\n</ul>', items=items)


def _card(entry: Entry, page: Page) -> Html:
    href = page.pattern_href(entry.slug)
    fallback = html(_FALLBACK, path=entry.path(".html"), name=entry.name)
    return html(
        _CARD,
        href=href,
        slug=entry.slug,
        picture=picture(entry, page),
        name=entry.name,
        summary=summary(entry),
        fallback=fallback if href.startswith("#") else NOTHING,
    )


def picture(entry: Entry, page: Page) -> Html:
    """The small picture, for use beside the name."""
    image = _image(entry, entry.exhibit.card, page, alt="", loading="lazy")
    return html('<span class="picture">{image}</span>', image=image)


def poster(entry: Entry, page: Page, loading: str = "eager") -> Html:
    """The large picture, which an applet shows until it runs."""
    return _image(entry, entry.exhibit.poster, page, f"The cells of {entry.name}", loading)


def _image(entry: Entry, figure: Figure, page: Page, alt: str, loading: str) -> Html:
    dense = figure.dense_suffix and page.root + entry.path(figure.dense_suffix)
    return html(
        '<img loading="{loading}" src="{src}"{srcset} alt="{alt}" width="{width}" height="{height}"'
        ' data-cell="{cell}">',
        loading=loading,
        src=page.root + entry.path(figure.suffix),
        srcset=html(' srcset="{dense} 2x"', dense=dense) if dense else NOTHING,
        alt=alt,
        width=figure.width,
        height=figure.height,
        cell=figure.cell,
    )


def summary(entry: Entry) -> str:
    """Such as "p30 gun", or "c/6 diagonal spaceship, B36/S23" in another rule than Life."""
    rule = entry.exhibit.rule
    return _nature(entry) if rule == str(LIFE) else f"{_nature(entry)}, {rule}"


def _nature(entry: Entry) -> str:
    facts, cells = entry.facts, counted(entry.exhibit.population, "cell")
    match facts.kind:
        case "still life":
            return f"still life, {cells}"
        case "oscillator" | "gun":
            return f"p{facts.period} {facts.kind}"
        case "spaceship":
            return f"{facts.velocity} spaceship"
        case "puffer" | "rake":
            return f"p{facts.period} {facts.velocity} {facts.kind}"
        case "settles" | "dies":
            return f"{facts.kind} at {facts.lifespan:,}"
        case "grows":
            return growth(facts.order)
    return cells


def growth(order: int | None) -> str:
    return {1: "linear growth", 2: "quadratic growth"}.get(order or 0, "grows")


def credit(entry: Entry) -> str:
    label = entry.exhibit.label
    return ", ".join(str(part) for part in (label.discoverer, label.year) if part)
