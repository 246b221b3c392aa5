"""The terms of glossary.toml, their examples, and their first uses in a description."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pylife import formats
from pylife.library.catalog import path_of
from pylife.site.catalog.conversion import cells_digest, convert, convert_bytes
from pylife.site.catalog.facts import Facts
from pylife.site.catalog.model import Catalog, CatalogEntry, TermUse
from pylife.site.catalog.slugs import slug_of

_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_MOST_WORDS = 4
_MOST_LINKS = 4


@dataclass(frozen=True)
class GlossaryTerm:
    """The head of glossary.toml says what the fields mean."""

    name: str
    text: str
    watch: str
    example: str | None = None
    cells: str | None = None
    also: tuple[str, ...] = ()
    linked: tuple[str, ...] | None = None
    unless: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return slug_of(self.name)

    @property
    def linked_words(self) -> list[str]:
        words = (self.name, *self.also) if self.linked is None else self.linked
        return [form.casefold() for word in words for form in (word, f"{word}s")]


@cache
def terms() -> dict[str, GlossaryTerm]:
    """By slug, in alphabetical order."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    found = (GlossaryTerm(name, **fields) for name, fields in tables.items())
    return {term.slug: term for term in sorted(found, key=lambda term: term.slug)}


def example_of(term: GlossaryTerm, catalog: Catalog) -> CatalogEntry:
    """The catalog's own entry if it has the same cells, and otherwise one outside the catalog."""
    own = catalog.entries.get(term.example or "")
    if own and own.converted.cells_digest == _built_in_digest(own.slug):
        return own
    return _example(term.slug)


@cache
def _built_in_digest(slug: str) -> str:
    return cells_digest(formats.read(path_of(slug).read_bytes()))


@cache
def _example(slug: str) -> CatalogEntry:
    term = terms()[slug]
    if term.example:
        converted = convert(path_of(term.example))
    else:
        converted = convert_bytes(f"#N {term.name}\n{term.cells}".encode(), f"{slug}.rle")
    return CatalogEntry(slug, "", converted, Facts(), folder="examples")


def link_terms(entries: dict[str, CatalogEntry]) -> None:
    """Fill in where each description first uses a term. No word of a longer name counts."""
    names = [name for each in entries.values() for name in (each.name, *each.metadata.aliases)]
    ordinary = [phrase for term in terms().values() for phrase in term.unless]
    phrases: dict[str, str | None] = dict.fromkeys(map(str.casefold, names + ordinary))
    phrases |= {word: slug for slug, term in terms().items() for word in term.linked_words}
    for entry in entries.values():
        first_uses: dict[str, TermUse] = {}
        for use in _uses(entry.metadata.description, phrases):
            if use.slug != phrases.get(entry.name.casefold()):
                first_uses.setdefault(use.slug, use)
        entry.terms = list(first_uses.values())[:_MOST_LINKS]


def _uses(text: str, phrases: dict[str, str | None]) -> Iterator[TermUse]:
    """At each word the longest phrase wins, though it may stand for no term."""
    words, done = list(_WORD.finditer(text)), 0
    for index, first in enumerate(words):
        for last in reversed(words[index : index + _MOST_WORDS]) if first.start() >= done else ():
            phrase = text[first.start() : last.end()].casefold()
            if phrase in phrases:
                done = last.end()
                if slug := phrases[phrase]:
                    yield TermUse(first.start(), done, slug)
                break
