"""The page's own JavaScript, made ready to travel in a widget, where no server has its files."""

import posixpath
import re
from functools import cache

from pylife.core.resources import STATIC

LOADER = STATIC / "notebook/loader.js"

_MAIN = "notebook/view.js"
_JSDOC = re.compile(r"(?ms)^ */\*\*.*?\*/\n?")
_IMPORT = re.compile(r'(\bfrom |\bimport\()"(\.[^"]+)"')
_NEVER_LOADED = ("workbench/", "applet/sketch/", "applet/picture-options.js")
"""The player imports these on demand, for what a viewer does not do."""
_GENERATED = {"build.js": "export const siteRoot = new URL(location.href);"}


@cache
def player_modules() -> list[tuple[str, str]]:
    """(name, source) of each, after those that it imports, which it names as "pylife:NAME"."""
    sources: dict[str, str] = {}
    _add(_MAIN, sources)
    return list(sources.items())


def _add(name: str, sources: dict[str, str]) -> None:
    def renamed(found: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
        if other.startswith(_NEVER_LOADED):
            return found[0]
        if other not in sources:
            _add(other, sources)
        return f'{found[1]}"pylife:{other}"'

    source = _GENERATED.get(name) or (STATIC / name).read_text("utf-8")
    sources[name] = _IMPORT.sub(renamed, _JSDOC.sub("", source))
