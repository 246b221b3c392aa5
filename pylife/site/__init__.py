"""The builder of the static site, and a server to look at it. CPython only."""

from pylife.site.assemble import BuildReport, build_site
from pylife.site.errors import BuildError
from pylife.site.server import serve

__all__ = ["BuildError", "BuildReport", "build_site", "serve"]
