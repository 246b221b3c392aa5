"""What a search has found."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pylife.analysis import apgcodes
from pylife.analysis.objects import commonest_first
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_ROOT_LENGTH
from pylife.core.phrases import counted
from pylife.library import checks
from pylife.library.hashsoups import checked_seed, checked_symmetry, hashsoup, soup_box
from pylife.rules import Rule
from pylife.tree.document import Document

MOST_SAMPLES = 10
MOST_LONG_LIVED = 10


class SoupSeries(NamedTuple):
    """The soups whose seeds are the root and then a number."""

    root: str
    symmetry: str
    rule: Rule

    @classmethod
    def checked(cls, root: str | None, symmetry: str, rule: str | Rule) -> "SoupSeries":
        """Without a root, it gets a random one."""
        if root is None:
            root = f"k_{os.urandom(6).hex()}_"
        root = checked_seed(root, "A root", MAX_ROOT_LENGTH)
        symmetry, rule = checked_symmetry(symmetry), checks.rule(rule).unmarked
        if not apgcodes.apply_to(rule):
            raise PatternError(f"A search counts objects by apgcode, and {apgcodes.WHY_NONE}.")
        soup_box(symmetry, rule)  # refuses a grid that is too small
        return cls(root, symmetry, rule)

    def seed(self, number: int) -> str:
        return f"{self.root}{number}"

    def soup(self, number: int) -> Document:
        return hashsoup(self.seed(number), self.symmetry, self.rule)

    def __str__(self) -> str:
        return f'{self.symmetry}, {self.rule}, root "{self.root}"'


class Lifespan(NamedTuple):
    generations: int
    soup: int

    @property
    def rank(self) -> tuple[int, int]:
        """Sorts the longest first, and of equals the earliest soup."""
        return -self.generations, self.soup


def longest(lifespans: Iterable[Lifespan]) -> tuple[Lifespan, ...]:
    return tuple(sorted(lifespans, key=lambda each: each.rank)[:MOST_LONG_LIVED])


@dataclass(frozen=True, repr=False)
class Haul:
    """The result of `pylife.search`. Its fields, which are no public API, number the soups."""

    series: SoupSeries
    done: tuple[range, ...] = ()
    """In order, with gaps between them."""
    counts: Mapping[str, int] = field(default_factory=dict)
    sample_soups: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    lifespans: tuple[Lifespan, ...] = ()
    unsettled_soups: tuple[int, ...] = ()

    @property
    def root(self) -> str:
        return self.series.root

    @property
    def census(self) -> dict[str, int]:
        """{apgcode: count}, commonest first."""
        return {code: self.counts[code] for code in commonest_first(Counter(self.counts))}

    @property
    def samples(self) -> dict[str, list[str]]:
        """For each object, the seeds of the first ten soups that make it."""
        return {code: [*map(self.series.seed, self.sample_soups[code])] for code in self.census}

    @property
    def longest_lived(self) -> list[tuple[str, int]]:
        """(seed, lifespan) for the ten soups that took longest to settle, the longest first."""
        return [(self.series.seed(soup), generations) for generations, soup in self.lifespans]

    @property
    def unsettled(self) -> list[str]:
        """The seeds of the soups that have no census, since they were not seen to settle."""
        return [*map(self.series.seed, self.unsettled_soups)]

    @property
    def soup_count(self) -> int:
        return sum(run.stop - run.start for run in self.done)

    def missing(self, count: int) -> list[range]:
        """Those of the first `count` soups that have yet to be counted."""
        starts = [0, *(run.stop for run in self.done)]
        stops = [*(min(run.start, count) for run in self.done), count]
        return [gap for gap in map(range, starts, stops) if gap]

    def plus(self, other: "Haul") -> "Haul":
        """With a haul of other soups of the series."""
        counts, samples = dict(self.counts), dict(self.sample_soups)
        for code, count in other.counts.items():
            counts[code] = counts.get(code, 0) + count
            soups = sorted(samples.get(code, ()) + other.sample_soups[code])
            samples[code] = tuple(soups[:MOST_SAMPLES])
        return Haul(
            self.series,
            _joined(self.done + other.done),
            counts,
            samples,
            longest(self.lifespans + other.lifespans),
            tuple(sorted(self.unsettled_soups + other.unsettled_soups)),
        )

    @property
    def summary(self) -> str:
        objects, kinds = sum(self.counts.values()), len(self.counts)
        found = f"{counted(objects, 'object')} of {counted(kinds, 'kind')}"
        return f"{counted(self.soup_count, 'soup')} ({self.series}): {found}"

    def __dir__(self) -> list[str]:
        """What completion offers. The other attributes are for the package alone."""
        return ["census", "longest_lived", "root", "samples", "unsettled"]

    def __repr__(self) -> str:
        return f"<Haul of {self.summary}>"


def _joined(runs: Iterable[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for run in sorted(runs, key=lambda run: run.start):
        follows = joined and joined[-1].stop == run.start
        joined.append(range(joined.pop().start, run.stop) if follows else run)
    return tuple(joined)
