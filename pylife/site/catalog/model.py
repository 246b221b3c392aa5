"""What the pages know about a catalog."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pylife.site.catalog.conversion import ConvertedPattern
from pylife.site.catalog.facts import Facts
from pylife.site.catalog.metadata import Metadata

ANIMATION_SUFFIX = ".moving.gif"


class ListedObject(NamedTuple):
    name: str
    slug: str | None  # None if the catalog has no such entry.
    copies: int = 1


class TermUse(NamedTuple):
    """Where a description has a term of the glossary."""

    start: int
    end: int
    slug: str


@dataclass
class CatalogEntry:
    slug: str
    file: str  # Its path in the catalog's folder.
    converted: ConvertedPattern
    facts: Facts
    animation: bytes = b""
    folder: str = "catalog"  # In the site.
    category: str = ""
    mentions: dict[str, str] = field(default_factory=dict)  # Words of the description: their slug.
    related: list[str] = field(default_factory=list)
    referrers: list[str] = field(default_factory=list)  # Entries that lead here, and not back.
    terms: list[TermUse] = field(default_factory=list)
    made_of: list[ListedObject] = field(default_factory=list)
    turns_into: list[ListedObject] = field(default_factory=list)
    part_of: list[ListedObject] = field(default_factory=list)
    comes_from: list[ListedObject] = field(default_factory=list)

    @property
    def is_in_catalog(self) -> bool:
        return self.folder == "catalog"

    @property
    def metadata(self) -> Metadata:
        return self.converted.metadata

    @property
    def name(self) -> str:
        return self.metadata.name

    def path(self, suffix: str) -> str:
        """Where one of its files is in the site."""
        return f"{self.folder}/{self.slug}{suffix}"


@dataclass
class Category:
    slug: str
    title: str
    introduction: str = ""
    first: list[str] = field(default_factory=list)
    entries: list[CatalogEntry] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"categories/{self.slug}.html"


@dataclass(frozen=True)
class TourStop:
    """One step of the tour."""

    slug: str
    title: str
    text: str
    script: str = ""  # Commands that are obeyed here only, in place of the entry's own.


@dataclass(frozen=True)
class Catalog:
    categories: dict[str, Category]  # By slug, in display order, like the entries.
    entries: dict[str, CatalogEntry]
    tour: list[TourStop]
    problems: list[str]  # "file: cause", for each that is broken.
    notes: list[str]  # The same, for each that is no pattern.

    def entries_of(self, slugs: list[str]) -> list[CatalogEntry]:
        return [self.entries[slug] for slug in slugs]

    @property
    def opening(self) -> CatalogEntry:
        """The home page's pattern: the wick stretcher, as on Callahan's, or else the first."""
        stretchers = (
            entry
            for entry in self.entries.values()
            if "".join(filter(str.isalpha, entry.name.lower())) == "wickstretcher"
        )
        first = next(iter(self.entries.values()))
        return self.entries.get("wickstretcher") or next(stretchers, first)
