"""The package's Python, as pages to read."""

import keyword
import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path, PurePosixPath

from pylife.site.pages.markup import Html, counted, html, join
from pylife.site.pages.shell import Page, Written

_PACKAGE = Path(__file__).parents[2]
_STYLE = ["pages/source.css"]
_INDEX = "source/index.html"
# Much quicker than `tokenize`, and a slip would only cost a colour.
_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"""|(?P<string>(?P<quote>"{3}|'{3}|["'])(?s:\\.|.)*?(?P=quote))"""
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b"
)
_LISTING = """<h1>Python source</h1>
<p class="lead">The package that this site runs, and that built it. To see Life itself, begin with
{sparse} or {hashlife}.</p>
{folders}"""
_MODULE = """<nav class="trail" aria-label="Breadcrumb">{index}</nav>
<h1>{name} <small>{length}</small></h1>
<pre class="listing"><code>{lines}</code></pre>"""


def pages(assets: str) -> Iterator[Written]:
    paths = sorted(_PACKAGE.rglob("*.py"))
    texts = {p.relative_to(_PACKAGE.parent).as_posix(): p.read_text("utf-8") for p in paths}
    modules = {name: text for name, text in texts.items() if text.strip()}
    yield _index(modules, Page(_INDEX, assets))
    for name, text in modules.items():
        yield _module(name, text, Page(_path_of(name), assets))


def _path_of(module: str) -> str:
    # Some servers would try to run a file with ".py" anywhere in its name.
    return f"source/{module.removesuffix('.py')}.html"


def _index(modules: dict[str, str], page: Page) -> Written:
    rows = defaultdict(list)
    for name, text in modules.items():
        path = PurePosixPath(name)
        link = page.link(_path_of(name), path.name)
        row = "<div><dt>{link}</dt><dd>{purpose}</dd></div>"
        rows[path.parent].append(html(row, link=link, purpose=_purpose(text)))
    section = '<h2>{folder}/</h2>\n<dl class="modules">\n{rows}\n</dl>'
    body = html(
        _LISTING,
        sparse=page.link(_path_of("pylife/engines/sparse.py"), "the sparse engine"),
        hashlife=page.link(_path_of("pylife/engines/hashlife.py"), "HashLife"),
        folders=join(html(section, folder=f, rows=join(rows[f], "\n")) for f in sorted(rows)),
    )
    return page.written("Python source", "The source of pylife, module by module.", body, _STYLE)


def _module(name: str, text: str, page: Page) -> Written:
    lines = highlighted(text).rstrip("\n").split("\n")
    numbered = (f'<span id="L{number}">{line}\n</span>' for number, line in enumerate(lines, 1))
    body = html(
        _MODULE,
        index=page.link(_INDEX, "Python source"),
        name=name,
        length=counted(len(lines), "line"),
        lines=Html("".join(numbered)),
    )
    return page.written(name, _purpose(text), body, _STYLE)


def _purpose(text: str) -> str:
    """The first paragraph of a module's docstring."""
    opening = re.match(r'r?"""(.*?)(?:\n\n|""")', text, re.DOTALL)
    return opening[1] if opening else ""


def highlighted(text: str) -> str:
    """The code as HTML, in which no element runs over the end of a line."""
    pieces, done = [], 0
    for token in _TOKEN.finditer(text):
        start = f'<span class="{token.lastgroup}">'
        inside = escape(token[0], quote=False).replace("\n", f"</span>\n{start}")
        pieces += [escape(text[done : token.start()], quote=False), start, inside, "</span>"]
        done = token.end()
    return "".join(pieces) + escape(text[done:], quote=False)
