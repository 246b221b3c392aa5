"""The files of the built-in catalog, found by slug or by name."""

import re
import tomllib
from functools import cache
from pathlib import Path

from pylife.core.errors import PatternError
from pylife.core.resources import CATALOG

EXAMPLES_FILE = CATALOG / "examples.toml"

_SUFFIXES = (".rle", ".mc.gz")
_HEAD_BYTES = 1 << 14


def slugs() -> list[str]:
    return sorted(_paths())


def path_of(name_or_slug: str) -> Path:
    """The file for a slug, name, other name or term, whatever its capitals and punctuation."""
    paths = _paths()
    if name_or_slug in paths:
        return paths[name_or_slug]
    if slug := _slugs_by_key().get(_key(name_or_slug)):
        return paths[slug]
    shown = " ".join(name_or_slug.split())[:60]
    raise PatternError(f'The catalog has no pattern "{shown}".{suggestion(name_or_slug)}')


def suggestion(name: str) -> str:
    """A sentence to append that offers the nearest slugs, or nothing."""
    from difflib import get_close_matches

    key, known = _key(name)[:60], _slugs_by_key()
    containing = sorted((k for k in known if len(key) > 2 and key in k), key=len)
    near = dict.fromkeys(known[k] for k in get_close_matches(key, known, cutoff=0.75) + containing)
    return f" Did you mean {' or '.join(list(near)[:3])}?" if near else ""


@cache
def _paths() -> dict[str, Path]:
    return {
        path.name.removesuffix(suffix): path
        for suffix in _SUFFIXES
        for path in sorted(CATALOG.glob(f"*/*{suffix}"))
    }


@cache
def _slugs_by_key() -> dict[str, str]:
    """Where two agree, a slug beats a name, which beats another name, which beats a term."""
    heads = {slug: _head(path) for slug, path in _paths().items()}
    examples = tomllib.loads(EXAMPLES_FILE.read_text("utf-8"))
    found = {_key(term): slug for term, slug in examples.items()}
    for line in (r"^#C Also known as: (.*)", r"^#N (.*)"):
        for slug, head in heads.items():
            for names in re.findall(line, head, re.MULTILINE):
                found.update(dict.fromkeys(map(_key, names.split(";")), slug))
    found.pop("", None)
    return found | {_key(slug): slug for slug in heads}


def _head(path: Path) -> str:
    import gzip

    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return file.read(_HEAD_BYTES).decode(errors="replace")


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
