"""The cross-references between entries: "See also" fields, and files that a description names."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from pylife.site.catalog.model import CatalogEntry
from pylife.site.catalog.slugs import readable, slug_of, stem_of

_WORD = re.compile(r"\w(?:[\w+.-]*\w)?")
_SEE = re.compile(r"(?i)\bsee(?: also)?:? ((?:[\w-]+(?:,|,? and| or) ){0,30}[\w-]+)(?=[.)\n]|$)")
_MOST_WORDS_IN_A_NAME = 6


def link(entries: dict[str, CatalogEntry], *, in_prose: bool) -> list[tuple[CatalogEntry, str]]:
    """Fill in the links from and to each entry. Returns the "See also" slugs that name none."""
    files = _FileIndex(entries)
    dead = []
    for entry in entries.values():
        if in_prose:
            entry.mentions = dict(_mentions(entry, files))
        see_also = entry.metadata.see_also
        dead += [(entry, slug) for slug in see_also if slug not in entries]
        slugs = dict.fromkeys([*see_also, *entry.mentions.values()])
        entry.related = [slug for slug in slugs if slug in entries and slug != entry.slug]
    pairs = {(entry.slug, slug) for entry in entries.values() for slug in entry.related}
    for entry in entries.values():
        for slug in entry.related:
            if (slug, entry.slug) not in pairs:
                entries[slug].referrers.append(entry.slug)
    return dead


class _FileIndex:
    """Entries by file name or stem, in any case. Of namesakes, the one in the same folder wins."""

    def __init__(self, entries: dict[str, CatalogEntry]) -> None:
        self._entries: dict[tuple[PurePosixPath | None, str], CatalogEntry] = {}
        for entry in entries.values():
            path = PurePosixPath(entry.file)
            for name in (readable(path.name).casefold(), stem_of(entry.file).casefold()):
                self._entries.setdefault((path.parent, name), entry)
                self._entries.setdefault((None, name), entry)

    def find(self, name: str, near: PurePosixPath) -> CatalogEntry | None:
        key = readable(name).casefold()
        return self._entries.get((near, key)) or self._entries.get((None, key))


def _mentions(entry: CatalogEntry, files: _FileIndex) -> Iterator[tuple[str, str]]:
    text, folder = entry.metadata.description, PurePosixPath(entry.file).parent
    referred_to = {word for names in _SEE.findall(text) for word in _WORD.findall(names)}
    for phrase in _phrases(text):
        other = files.find(phrase, folder)
        if other and other is not entry and (phrase in referred_to or _names_a_file(phrase, other)):
            yield phrase, other.slug


def _phrases(text: str) -> Iterator[str]:
    """Each word; and where it has a suffix, the longer file names that it might end."""
    words = list(_WORD.finditer(text))
    for index, word in enumerate(words):
        reach = _MOST_WORDS_IN_A_NAME if "." in word[0] else 1
        for first in words[max(index + 1 - reach, 0) : index + 1]:
            yield text[first.start() : word.end()]


def _names_a_file(phrase: str, other: CatalogEntry) -> bool:
    """True of "rake.lif", "RAKE" and "rake2". A plain "rake" is only a word, and "30" a number."""
    stem = stem_of(other.file)
    if slug_of(phrase) != slug_of(stem):
        return True
    is_odd = phrase.isupper() or not phrase.isalpha()
    return phrase == stem and is_odd and len(phrase) > 1 and not phrase.isdigit()
