"""What the pages know about a catalog."""

from dataclasses import dataclass, field

from pylife.site.catalog.exhibit import Exhibit
from pylife.site.catalog.facts import Facts


@dataclass
class Entry:
    slug: str
    file: str  # Its path in the catalog's folder.
    exhibit: Exhibit
    facts: Facts
    category: str = ""
    mentions: dict[str, str] = field(default_factory=dict)  # Words of the description: their slug.
    related: list[str] = field(default_factory=list)
    referrers: list[str] = field(default_factory=list)  # Entries that lead here, and not back.

    @property
    def name(self) -> str:
        return self.exhibit.label.name

    def path(self, suffix: str) -> str:
        """Where one of its files is in the site."""
        return f"catalog/{self.slug}{suffix}"


@dataclass
class Category:
    slug: str
    title: str
    introduction: str = ""
    first: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"categories/{self.slug}.html"


@dataclass(frozen=True)
class Stop:
    """One step of the tour."""

    slug: str
    title: str
    text: str


@dataclass(frozen=True)
class Catalog:
    categories: dict[str, Category]  # By slug, in display order, like the entries.
    entries: dict[str, Entry]
    tour: list[Stop]
    problems: list[str]  # "file: cause"

    @property
    def opening(self) -> Entry:
        """What the home page shows first: what Callahan's did, if we have it."""
        stretchers = (
            entry
            for entry in self.entries.values()
            if "".join(filter(str.isalpha, entry.name.lower())) == "wickstretcher"
        )
        first = next(iter(self.entries.values()))
        return self.entries.get("wickstretcher") or next(stretchers, first)
