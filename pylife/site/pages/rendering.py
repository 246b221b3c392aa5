"""From the Jinja2 templates of this folder to pages. Every value is escaped on its way in."""

import textwrap
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pylife.core.resources import INDEX_PAGE
from pylife.rules import LIFE
from pylife.site.catalog.slugs import readable
from pylife.site.fileset import FileSet
from pylife.site.pages import wording
from pylife.site.pages.source import token_lines

_ENVIRONMENT = Environment(
    loader=FileSystemLoader([Path(__file__).parent, INDEX_PAGE.parent]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.globals["LIFE"] = LIFE
_ENVIRONMENT.filters.update(
    counted=wording.counted,
    credit=wording.credit,
    growth=wording.growth,
    summary=wording.summary,
    split_at_mentions=wording.split_at_mentions,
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
