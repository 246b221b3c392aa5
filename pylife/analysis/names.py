"""The catalog's names for patterns, looked up in name_index.tsv (see `library/reindex.py`)."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import SITE_EFFORT, Effort
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import fingerprint, matching_fingerprint, next_phases, period_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import Tree

INDEX_FILE = Path(__file__).with_name("name_index.tsv")
_FORMS = "forms"


class CatalogName(NamedTuple):
    name: str | None = None
    slug: str | None = None


class IndexRow(NamedTuple):
    """One line of the index, whose fields are separated by tabs."""

    slug: str
    name: str
    checksum: str
    """Of the text that the row was made from, so that the build can tell when it is stale."""
    rule: str
    form: str
    """The fingerprint of the cells as the catalog has them."""
    effort: str
    """The factor on `SITE_EFFORT` that gets an answer, or 0 if none is within reach."""
    key: str = ""
    """The same in every phase: the apgcode, or else `period_key`."""
    phases: str = ""
    """With a `period_key`, the fingerprints of `spaced_phases`, separated by spaces."""


@cache
def index_rows() -> list[IndexRow]:
    return [IndexRow(*line.split("\t")) for line in INDEX_FILE.read_text("utf-8").splitlines()]


def site_effort(tree: Tree, rule: Rule) -> Effort:
    """`SITE_EFFORT`, or for a built-in entry more if that gets an answer, and none if it cannot."""
    for row in index_rows():
        is_candidate = row.form.startswith(f"{tree.population}:") and row.rule == str(rule)
        if is_candidate and row.form == fingerprint(tree):
            return SITE_EFFORT.times(int(row.effort))
    return SITE_EFFORT


def period_key(subject: Cycle | Emitter) -> str:
    return f"{'cycle' if isinstance(subject, Cycle) else 'emitter'} {period_of(subject)}"


def of_form(sim: Simulator, tree: Tree) -> Task[CatalogName]:
    """The entry with just these cells, in any position and orientation."""
    return (yield from _first_match(sim, [tree], _table(sim.rule, _FORMS)))


def of_cycle(sim: Simulator, cycle: Cycle, apgcode: str | None) -> Task[CatalogName]:
    if apgcode:
        return next(iter(_table(sim.rule, apgcode).values()), CatalogName())
    return (yield from in_any_phase(sim, cycle))


def in_any_phase(sim: Simulator, subject: Cycle | Emitter) -> Task[CatalogName]:
    if not (table := _table(sim.rule, period_key(subject))):
        return CatalogName()
    return (yield from _first_match(sim, (yield from next_phases(sim, subject)), table))


def reload() -> None:
    """Makes the next look-up read the index again."""
    index_rows.cache_clear()
    _tables.cache_clear()


def _first_match(
    sim: Simulator, trees: list[Tree], table: dict[str, CatalogName]
) -> Task[CatalogName]:
    for tree in trees:
        if found := (yield from matching_fingerprint(sim, tree, table)):
            return table[found]
    return CatalogName()


def _table(rule: Rule, key: str) -> dict[str, CatalogName]:
    return _tables().get((str(rule), key), {})


@cache
def _tables() -> dict[tuple[str, str], dict[str, CatalogName]]:
    """Names by fingerprint, for each rule and key. Where two rows agree, the first wins."""
    tables: defaultdict[tuple[str, str], dict[str, CatalogName]] = defaultdict(dict)
    for row in index_rows():
        name = CatalogName(row.name, row.slug)
        tables[row.rule, _FORMS].setdefault(row.form, name)
        for phase in row.phases.split(" "):
            tables[row.rule, row.key].setdefault(phase, name)
    return tables
