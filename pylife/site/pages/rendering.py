"""From the Jinja2 templates of this folder to pages. Every value is escaped on its way in."""

import textwrap
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pylife.core.resources import INDEX_PAGE
from pylife.rules import LIFE
from pylife.site.catalog.records import size_of
from pylife.site.catalog.slugs import readable
from pylife.site.fileset import FileSet
from pylife.site.pages import prose, wording
from pylife.site.pages.source import token_lines

_ENVIRONMENT = Environment(
    loader=FileSystemLoader([Path(__file__).parent, INDEX_PAGE.parent]),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.globals["LIFE"] = LIFE
_ENVIRONMENT.filters.update(
    counted=wording.counted,
    credit=wording.credit,
    growth=wording.growth,
    summary=wording.summary,
    symmetry=wording.symmetry,
    split_after=wording.split_after,
    size=size_of,
    paragraphs=prose.paragraphs,
    term_slug=prose.term_slug,
    split_at_brackets=prose.split_at_brackets,
    readable=readable,
    token_lines=token_lines,
    shortened=lambda text: textwrap.shorten(text[:400], 200, placeholder="…"),
)


def render(path: str, template: str | None = None, /, **values: object) -> FileSet:
    """The page at this path of the site, from the template of the same name unless one is given.

    A template gets `path`, and `root`, the way from there to the top of the site. With relative
    links, the site works under any address.
    """
    root = "../" * path.count("/")
    page = _ENVIRONMENT.get_template(template or path).render(values, path=path, root=root)
    return {path: page.encode()}
