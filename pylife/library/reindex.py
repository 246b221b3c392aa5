"""Keeps analysis/name_index.tsv in step with the catalog. The build calls `update_index`.

After a change to the search itself, `python -m pylife.library.reindex` runs every entry again.
"""

import re
import zlib
from contextlib import suppress

from pylife import formats
from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import DEFAULT_EFFORT, SITE_EFFORT
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import fingerprint, spaced_phases
from pylife.analysis.names import IndexRow
from pylife.analysis.search import Fate, Growing, Search
from pylife.analysis.simulator import Simulator
from pylife.core.errors import PatternError
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.tree.document import Document

_MOST_EFFORT, _BREEDER_EFFORT = 10, 3
"""Factors on `SITE_EFFORT`."""

_IGNORED = re.compile(rb"(?m)^#[CO].*\n|\r")
"""Descriptions, credits and line ends have no bearing on the index."""


def update_index(run_all: bool = False) -> None:
    """Runs the entries that are new or changed, and writes the index if that changed it."""
    known = {} if run_all else {(row.slug, row.checksum): row for row in names.index_rows()}
    rows = []
    for slug in catalog.slugs():
        data = catalog.path_of(slug).read_bytes()
        checksum = f"{zlib.crc32(_IGNORED.sub(b'', data)):08x}"
        with suppress(PatternError):  # the site builder reports a file that cannot be read
            rows.append(known.get((slug, checksum)) or finish(_row(slug, checksum, data)))
    if run_all or rows != names.index_rows():
        text = "".join("\t".join(row).rstrip() + "\n" for row in rows)
        names.INDEX_FILE.write_text(text, "utf-8", newline="\n")
        names.reload()


def _row(slug: str, checksum: str, data: bytes) -> Task[IndexRow]:
    document = formats.read(data)
    fate, factor = yield from _fate_and_factor(document)
    name, form = document.name or slug, fingerprint(document.tree)
    row = IndexRow(slug, name, checksum, str(document.rule), form, str(factor))
    sim = Simulator(document.rule, Pool(), DEFAULT_EFFORT)
    if isinstance(fate, Cycle) and (spelt := (yield from apgcodes.canonical(sim, fate))):
        return row._replace(key=spelt[0])
    if isinstance(fate, Cycle | Emitter):
        phases = yield from spaced_phases(sim, fate)
        return row._replace(key=names.period_key(fate), phases=" ".join(map(fingerprint, phases)))
    return row


def _fate_and_factor(document: Document) -> Task[tuple[Fate, int]]:
    """What becomes of the entry, and the factor on `SITE_EFFORT` that finds it out."""
    fate = yield from _fate(document, _MOST_EFFORT)
    if not isinstance(fate, Growing):
        return fate, _MOST_EFFORT if fate else 0
    # A growing pattern uses all the effort that it is given, so it gets little or none.
    for factor in (1, _BREEDER_EFFORT) if fate.order == 2 else (1,):
        if (yield from _fate(document, factor)) == fate:
            return fate, factor
    return fate, 0


def _fate(document: Document, factor: int) -> Task[Fate]:
    return Search(Simulator(document.rule, Pool(), SITE_EFFORT.times(factor)), document.tree).fate()


if __name__ == "__main__":
    update_index(run_all=True)
