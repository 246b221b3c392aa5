"""What every page has round its content: head, header and footer."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from pylife.site.pages.markup import NOTHING, Html, fragment, html, join

Written: TypeAlias = tuple[str, Html]
"""A page's path in the site, and its markup."""

_MAIN_LINKS = {
    "tour.html": "Start here",
    "catalog/index.html": "Catalog",
    "how-it-works.html": "How it works",
}
_MORE_LINKS = {"source/index.html": "Python source", "credits.html": "Credits"}
_HEAD = """<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title} · pylife</title>
<meta name="description" content="{summary}">
<link rel="icon" href="{root}icon.svg" type="image/svg+xml">
<link rel="manifest" href="{root}manifest.webmanifest">
{assets}"""
_HEAD_START = """<link rel="modulepreload" href="{assets}/applet/runtime.js">
<script type="module" async fetchpriority="high" src="{assets}/pages/head-start.js"></script>"""
_HEADER = """<header class="masthead">
<a class="brand" href="{root}index.html"><img src="{root}icon.svg" alt="" width="26" height="26">\
<span>pylife</span></a>
<nav aria-label="Site">{main}<span class="more">{more}</span></nav>
</header>"""
_FOOTER = """<footer class="colophon">
<p>Conway’s Life in Python, after Paul Callahan’s applet and illustrated catalog.</p>
<nav aria-label="About">{links}</nav>
</footer>"""


@dataclass(frozen=True)
class Page:
    """A place in the site. Links are relative, so that it works under any path."""

    path: str
    assets: str

    @property
    def root(self) -> str:
        return "../" * self.path.count("/")

    def link(self, path: str, text: object) -> Html:
        current = Html(' aria-current="page"') if path == self.path else NOTHING
        anchor = '<a href="{root}{path}"{current}>{text}</a>'
        return html(anchor, root=self.root, path=path, current=current, text=text)

    def pattern_link(self, slug: str, text: object) -> Html:
        anchor = '<a href="{href}" data-slug="{slug}">{text}</a>'
        return html(anchor, href=self.pattern_href(slug), slug=slug, text=text)

    def pattern_href(self, slug: str) -> str:
        """The home page runs a pattern in place; any other leads to the pattern's own page."""
        is_home = self.path == "index.html"
        return f"#pattern={slug}" if is_home else f"{self.root}catalog/{slug}.html"

    def loads(self, names: Iterable[str]) -> Html:
        """The tags for these scripts and stylesheets of static/."""
        script, style = (
            '<script type="module" src="{url}"></script>',
            '<link rel="stylesheet" href="{url}">',
        )
        urls = (f"{self.root}{self.assets}/{name}" for name in names)
        return join((html(script if u.endswith(".js") else style, url=u) for u in urls), "\n")

    def head_start(self) -> Html:
        """Tags that start Python at once, for a page that is sure to need it."""
        return html(_HEAD_START, assets=self.root + self.assets)

    def frame(self, title: str, summary: str, loads: Iterable[str]) -> dict[str, Html]:
        """The head, header and footer."""
        assets = self.loads(["pages/site.css", *loads, "pages/offline.js"])
        summary = textwrap.shorten(summary[:400], 200, placeholder="…")
        main, more = self._links(_MAIN_LINKS), self._links(_MORE_LINKS)
        return {
            "head": html(_HEAD, title=title, summary=summary, root=self.root, assets=assets),
            "header": html(_HEADER, root=self.root, main=main, more=more),
            "footer": html(_FOOTER, links=self._links(_MORE_LINKS | {"licenses/": "Licences"})),
        }

    def written(self, title: str, summary: str, body: Html, loads: Iterable[str] = ()) -> Written:
        frame = self.frame(title, summary, loads)
        return self.path, html(fragment("shell.html"), body=body, **frame)

    def _links(self, texts: dict[str, str]) -> Html:
        return join(self.link(path, text) for path, text in texts.items())
