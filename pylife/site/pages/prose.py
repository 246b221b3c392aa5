"""Running text, cut into plain pieces and links. Templates use these as filters."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pylife.site.catalog import CatalogEntry, glossary
from pylife.site.catalog.slugs import slug_of


class _Piece(NamedTuple):
    """With the slug of the entry or the term that it links to, if any."""

    text: str
    pattern: str | None = None
    term: str | None = None


class _Paragraph(NamedTuple):
    pieces: list[_Piece]
    is_laid_out: bool


def paragraphs(entry: CatalogEntry) -> Iterator[_Paragraph]:
    """Of its description. A link to an entry beats one to a term, and a table gets no terms."""
    text = entry.metadata.description
    mentions = [(m.start(), m.end(), entry.mentions[m[0]], None) for m in _mentions(entry)]
    terms = [
        (start, end, None, slug)
        for start, end, slug in entry.terms
        if not any(start < other[1] and other[0] < end for other in mentions)
    ]
    for paragraph in re.finditer(r"[^\n]+(?:\n[^\n]+)*", text):
        is_laid_out, done, pieces = "\n" in paragraph[0], paragraph.start(), []
        for start, end, pattern, term in sorted([*mentions, *([] if is_laid_out else terms)]):
            if done <= start and end <= paragraph.end():
                pieces += [_Piece(text[done:start]), _Piece(text[start:end], pattern, term)]
                done = end
        yield _Paragraph([*pieces, _Piece(text[done : paragraph.end()])], is_laid_out)


def _mentions(entry: CatalogEntry) -> Iterator[re.Match[str]]:
    if entry.mentions:
        names = "|".join(map(re.escape, sorted(entry.mentions, key=len, reverse=True)))
        yield from re.finditer(rf"(?<![\w-])({names})(?![\w-])", entry.metadata.description)


def term_slug(word: str) -> str:
    """Of the term with that name, or its plural. A word that is no term is a KeyError."""
    slug = slug_of(word)
    return slug if slug in glossary.terms() else glossary.terms()[slug.removesuffix("s")].slug


def split_at_brackets(text: str) -> list[tuple[str, str | None]]:
    """A definition in pieces, each with a slug if it was a [term]."""
    pieces = enumerate(re.split(r"[][]", text))
    return [(piece, term_slug(piece) if index % 2 else None) for index, piece in pieces]
