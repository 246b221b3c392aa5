"""The catalog's names for patterns, looked up in name_index.tsv (see `library/reindex.py`)."""

from collections import defaultdict
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import SITE_EFFORT, Effort
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import fingerprint, matching_fingerprints, next_phases, period_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import Cells
from pylife.tree.document import Document

INDEX_FILE = Path(__file__).with_name("name_index.tsv")
METHUSELAH = "methuselah"
_FORMS = "forms"


class CatalogName(NamedTuple):
    name: str | None = None
    slug: str | None = None


class IndexRow(NamedTuple):
    """One line of the index, for an entry or a variant of one. Fields are separated by tabs."""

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
    """For what repeats, the apgcode or else `period_key`. Or `METHUSELAH`."""
    phases: str = ""
    """Fingerprints, separated by spaces: of `spaced_phases`, or a methuselah's generations 1, 2…"""


@cache
def index_rows() -> list[IndexRow]:
    return [IndexRow(*line.split("\t")) for line in INDEX_FILE.read_text("utf-8").splitlines()]


def site_effort(document: Document) -> Effort:
    """`SITE_EFFORT`, or for a built-in entry more if that gets an answer, and none if it cannot."""
    cells, rule = document.cells, document.rule
    for row in index_rows():
        is_candidate = row.form.startswith(f"{cells.population}:") and row.rule == str(rule)
        if is_candidate and row.form == fingerprint(cells):
            return SITE_EFFORT.times(int(row.effort))
    return SITE_EFFORT


def period_key(subject: Cycle | Emitter) -> str:
    return f"{'cycle' if isinstance(subject, Cycle) else 'emitter'} {period_of(subject)}"


def of_form(sim: Simulator, cells: Cells) -> Task[CatalogName]:
    """The entry with these cells in any orientation, or the methuselah that has them soonest."""
    return (yield from _best_match(sim, [cells], _table(sim.rule, _FORMS)))


def of_apgcode(rule: Rule, apgcode: str) -> CatalogName:
    return next(iter(_table(rule, apgcode).values()), CatalogName())


def of_cycle(sim: Simulator, cycle: Cycle, apgcode: str | None) -> Task[CatalogName]:
    if apgcode:
        return of_apgcode(sim.rule, apgcode)
    return (yield from in_any_phase(sim, cycle))


def in_any_phase(sim: Simulator, subject: Cycle | Emitter) -> Task[CatalogName]:
    if not (table := _table(sim.rule, period_key(subject))):
        return CatalogName()
    return (yield from _best_match(sim, (yield from next_phases(sim, subject)), table))


def reload() -> None:
    """Makes the next look-up read the index again."""
    index_rows.cache_clear()
    _tables.cache_clear()


def _best_match(
    sim: Simulator, trees: list[Cells], table: dict[str, CatalogName]
) -> Task[CatalogName]:
    """Of the names that any of the trees has in the table, the earliest."""
    found = set()
    for cells in trees:
        found |= yield from matching_fingerprints(sim, cells, table)
    return next((name for each, name in table.items() if each in found), CatalogName())


def _table(rule: Rule, key: str) -> dict[str, CatalogName]:
    return _tables().get((str(rule), key), {})


@cache
def _tables() -> dict[tuple[str, str], dict[str, CatalogName]]:
    """Names by fingerprint, for each rule and key, in order of preference."""
    tables: defaultdict[tuple[str, str], dict[str, CatalogName]] = defaultdict(dict)
    forms = [(0, row.form, row) for row in index_rows()]
    for row in index_rows():
        for generation, phase in enumerate(row.phases.split(" "), 1):
            if row.key == METHUSELAH:
                forms.append((generation, phase, row))
            else:
                tables[row.rule, row.key].setdefault(phase, CatalogName(row.name, row.slug))
    for _, form, row in sorted(forms, key=itemgetter(0)):
        tables[row.rule, _FORMS].setdefault(form, CatalogName(row.name, row.slug))
    return tables
