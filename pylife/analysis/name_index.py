"""name_index.tsv: a line for each entry of the catalog and each variant, in sorted order.

No line depends on another, so two edits of the catalog merge as their lines do. It is read at the
first look-up, and written by `library/reindex.py`.
"""

import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from pylife.analysis.cycles import Cycle
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import period_of
from pylife.rules import Generations, LargerThanLife, Rule, Table, Transition

INDEX_FILE = Path(__file__).with_name("name_index.tsv")
METHUSELAH = "methuselah"
ENTRY, VARIANT, PREDECESSOR = "012"
"""Ranks. Where two rows fit a pattern, the lower rank names it."""

_LONGEST_KEY = 24


class IndexRow(NamedTuple):
    """One line of the index. Fields are separated by tabs."""

    slug: str
    rank: str
    name: str
    checksum: str
    """Of the text that the row was made from, so that the build can tell when it is stale."""
    rule: str
    """Its `rule_key`."""
    form: str
    """The fingerprint of the cells as the catalog has them."""
    effort: str
    """The factor on `SITE_EFFORT` that gets an answer, or 0 if none is within reach."""
    key: str = ""
    """For what repeats, `apgcode_key` or else `period_key`. Or `METHUSELAH`."""
    phases: str = ""
    """Fingerprints, separated by spaces: of `spaced_phases`, or a methuselah's steps 1, 2…"""


@cache
def rows() -> list[IndexRow]:
    return [IndexRow(*line.split("\t")) for line in INDEX_FILE.read_text("utf-8").splitlines()]


def write(new_rows: list[IndexRow]) -> None:
    lines = ("\t".join(row).rstrip() + "\n" for row in sorted(new_rows))
    INDEX_FILE.write_text("".join(lines), "utf-8", newline="\n")


def apgcode_key(apgcode: str) -> str:
    """A short code itself. For a long one, its prefix, its length and a checksum."""
    if len(apgcode) <= _LONGEST_KEY:
        return apgcode
    return f"{apgcode.partition('_')[0]}:{len(apgcode)}:{zlib.crc32(apgcode.encode()):08x}"


def period_key(subject: Cycle | Emitter) -> str:
    return f"{'cycle' if isinstance(subject, Cycle) else 'emitter'} {period_of(subject)}"


@lru_cache(16)
def rule_key(rule: Rule) -> str:
    """The same for every spelling of a rule, with marks or without."""
    match family := rule.unmarked.family:
        case Transition():
            key = _spelt(family)
        case Generations():
            key = f"{_spelt(family.base)}/{family.states}"
        case LargerThanLife():
            key = family.with_counts(family.birth, family.survival).spelling
        case _:
            assert isinstance(family, Table)
            key = family.name
    return f"{key}{rule.grid or ''}"


def _spelt(base: Transition) -> str:
    if base.counts:
        return Transition.of_counts(*base.counts, base.neighbourhood).spelling
    return f"table {zlib.crc32(base.table):08x}{base.neighbourhood.suffix}"
