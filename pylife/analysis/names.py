"""The catalog's names for patterns, looked up in the name index."""

from collections import defaultdict
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pylife.analysis import name_index
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import SITE_EFFORT, Effort
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import fingerprint, matching_fingerprints, next_phases
from pylife.analysis.name_index import METHUSELAH, apgcode_key, period_key, rule_key
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import Cells
from pylife.tree.document import Document

_FORMS = "forms"


class CatalogName(NamedTuple):
    name: str | None = None
    slug: str | None = None


def site_effort(document: Document) -> Effort:
    """`SITE_EFFORT`, or for a built-in entry more if that gets an answer, and none if it cannot."""
    cells = Cells(document.live) if document.rule.is_marked else document.cells
    population, rule = f"{cells.population}:", rule_key(document.rule)
    for row in name_index.rows():
        if row.form.startswith(population) and row.rule == rule and row.form == fingerprint(cells):
            return SITE_EFFORT.times(int(row.effort))
    return SITE_EFFORT


def of_form(sim: Simulator, cells: Cells) -> Task[CatalogName]:
    """The entry with these cells in any orientation, or the methuselah that has them soonest."""
    if sim.parity:  # on a live background the same cells are another pattern
        return CatalogName()
    return (yield from _best_match(sim, [sim.live(cells)], _table(sim.rule, _FORMS)))


def of_apgcode(rule: Rule, apgcode: str) -> CatalogName:
    """Codes are of objects on the plane, so the rule's grid is ignored."""
    return next(iter(_table(rule.on(None), apgcode_key(apgcode)).values()), CatalogName())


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
    name_index.rows.cache_clear()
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
    return _tables(rule_key(rule)).get(key, {})


@lru_cache(16)
def _tables(rule: str) -> dict[str, dict[str, CatalogName]]:
    """For each key of one rule, names by fingerprint, in order of preference."""
    tables: defaultdict[str, dict[str, CatalogName]] = defaultdict(dict)
    rows = sorted((row for row in name_index.rows() if row.rule == rule), key=attrgetter("rank"))
    forms = [(0, row.form, row) for row in rows]
    for row in rows:
        for generation, phase in enumerate(row.phases.split(" "), 1):
            if row.key == METHUSELAH:
                forms.append((generation, phase, row))
            else:
                tables[row.key].setdefault(phase, CatalogName(row.name, row.slug))
    for _, form, row in sorted(forms, key=itemgetter(0)):
        tables[_FORMS].setdefault(form, CatalogName(row.name, row.slug))
    return tables
