"""The smallest oscillator of each period, and the smallest spaceship of each speed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import NamedTuple

from pylife.site.catalog.model import Catalog, CatalogEntry


class RecordHolder(NamedTuple):
    entry: CatalogEntry
    rivals: int  # The entries with that period or speed, itself included.


class Records(NamedTuple):
    rule: str
    oscillators: list[RecordHolder]
    spaceships: list[RecordHolder]


def records_of(catalog: Catalog) -> Records:
    """In the catalog's commonest rule. Size is the population of the smallest phase."""
    rules = Counter(entry.facts.plain_rule for entry in catalog.entries.values())
    ((rule, _),) = rules.most_common(1)
    entries = [entry for entry in catalog.entries.values() if entry.facts.plain_rule == rule]
    return Records(
        rule,
        _smallest([e for e in entries if e.facts.kind == "oscillator"], _period),
        _smallest([e for e in entries if e.facts.kind == "spaceship"], _velocity),
    )


def size_of(entry: CatalogEntry) -> int:
    return entry.facts.least_population or entry.converted.population


def _smallest(
    entries: list[CatalogEntry], key: Callable[[CatalogEntry], tuple[Hashable, ...]]
) -> list[RecordHolder]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return [
        RecordHolder(min(groups[each], key=size_of), len(groups[each])) for each in sorted(groups)
    ]


def _period(entry: CatalogEntry) -> tuple[int]:
    return (entry.facts.period or 0,)


def _velocity(entry: CatalogEntry) -> tuple[bool, Fraction, Fraction]:
    """Orthogonal, then diagonal, then oblique; and of each the fastest first."""
    short, long = sorted(map(abs, entry.facts.displacement or (0, 1)))
    return 0 < short < long, Fraction(short, long), -Fraction(long, entry.facts.period or 1)
