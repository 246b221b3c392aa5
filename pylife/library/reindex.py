"""Keeps analysis/name_index.tsv in step with the catalog. The build calls `update_index`.

After a change to the search itself, `python -m pylife.library.reindex` runs every entry again.
"""

import re
import tomllib
import zlib
from contextlib import suppress
from dataclasses import replace

from pylife import formats
from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import DEFAULT_EFFORT, SITE_EFFORT
from pylife.analysis.emitters import Emitter
from pylife.analysis.fingerprints import fingerprint, spaced_phases
from pylife.analysis.names import IndexRow
from pylife.analysis.search import Fate, Growing, Search, Settled
from pylife.analysis.simulator import Simulator
from pylife.core.errors import PatternError
from pylife.core.resources import CATALOG
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.tree.document import Document

VARIANTS_FILE = CATALOG / "variants.toml"

_MOST_EFFORT, _BREEDER_EFFORT = 10, 3
"""Factors on `SITE_EFFORT`."""

_NAMED_GENERATIONS = 30
"""How long a methuselah keeps its name."""

_PREDECESSORS = ("growth", "soups")
"""Categories whose entries may turn into another entry, which then has the better claim."""

_IGNORED = re.compile(rb"(?m)^#[CO].*\n|\r")
"""Descriptions, credits and line ends have no bearing on the index."""


def update_index(run_all: bool = False) -> None:
    """Runs the entries that are new or changed, and writes the index if that changed it."""
    known = {} if run_all else {(row.slug, row.checksum): row for row in names.index_rows()}
    variants = tomllib.loads(VARIANTS_FILE.read_text("utf-8"))
    if strays := variants.keys() - catalog.slugs():
        raise PatternError(f"{VARIANTS_FILE.name} names no pattern: {', '.join(sorted(strays))}.")
    rows = []
    for slug in sorted(catalog.slugs(), key=lambda slug: _category(slug) in _PREDECESSORS):
        text = _IGNORED.sub(b"", catalog.path_of(slug).read_bytes()) + _category(slug).encode()
        for variant in ("", *variants.get(slug, {}).values()):
            checksum = f"{zlib.crc32(text + variant.encode()):08x}"
            with suppress(PatternError):  # the site builder reports a file that cannot be read
                rows.append(known.get((slug, checksum)) or finish(_row(slug, variant, checksum)))
    if run_all or rows != names.index_rows():
        lines = ("\t".join(row).rstrip() + "\n" for row in rows)
        names.INDEX_FILE.write_text("".join(lines), "utf-8", newline="\n")
        names.reload()


def _category(slug: str) -> str:
    return catalog.path_of(slug).parent.name


def _row(slug: str, variant: str, checksum: str) -> Task[IndexRow]:
    """The row of the entry's own cells, or else of a variant's RLE."""
    document = formats.read(catalog.path_of(slug).read_bytes())
    if variant:
        document = replace(document, cells=formats.read(variant).cells)
    fate, factor = yield from _fate_and_factor(document)
    name, form = document.name or slug, fingerprint(document.cells)
    row = IndexRow(slug, name, checksum, str(document.rule), form, str(factor))
    sim = Simulator(document.rule, Pool(), DEFAULT_EFFORT)
    if isinstance(fate, Cycle) and (spelt := (yield from apgcodes.canonical(sim, fate))):
        return row._replace(key=spelt[0])
    if isinstance(fate, Cycle | Emitter):
        key, phases = names.period_key(fate), (yield from spaced_phases(sim, fate))
    elif _category(slug) == "methuselahs":
        # Once it has settled, it goes by the name of what it has become.
        end = fate.generation if isinstance(fate, Settled) else _NAMED_GENERATIONS + 1
        key, phases = names.METHUSELAH, []
        for generation in range(1, min(end, _NAMED_GENERATIONS + 1)):
            phases.append((yield from sim.advance(document.cells, generation)))
    else:
        return row
    return row._replace(key=key, phases=" ".join(map(fingerprint, phases)))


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
    return Search(
        Simulator(document.rule, Pool(), SITE_EFFORT.times(factor)), document.cells
    ).fate()


if __name__ == "__main__":
    update_index(run_all=True)
