"""What the pages know about a catalog."""

from dataclasses import dataclass, field

from pylife.site.catalog.conversion import ConvertedPattern
from pylife.site.catalog.facts import Facts
from pylife.site.catalog.metadata import Metadata


@dataclass
class CatalogEntry:
    slug: str
    file: str  # Its path in the catalog's folder.
    converted: ConvertedPattern
    facts: Facts
    category: str = ""
    mentions: dict[str, str] = field(default_factory=dict)  # Words of the description: their slug.
    related: list[str] = field(default_factory=list)
    referrers: list[str] = field(default_factory=list)  # Entries that lead here, and not back.

    @property
    def metadata(self) -> Metadata:
        return self.converted.metadata

    @property
    def name(self) -> str:
        return self.metadata.name

    def path(self, suffix: str) -> str:
        """Where one of its files is in the site."""
        return f"catalog/{self.slug}{suffix}"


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
