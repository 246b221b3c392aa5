"""Keeps analysis/name_index.tsv in step with the catalog. The build calls `update_index`.

After a change to the search itself, `python -m pylife.library.reindex` runs every entry again.
"""

import re
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pylife import formats
from pylife.analysis import apgcodes, name_index, names
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import DEFAULT_EFFORT, SITE_EFFORT
from pylife.analysis.emitters import Emitter
from pylife.analysis.fate import Fate, FateFinder, Growing, Settled
from pylife.analysis.fingerprints import fingerprint, spaced_phases
from pylife.analysis.name_index import ENTRY, PREDECESSOR, VARIANT, IndexRow
from pylife.analysis.simulator import Simulator
from pylife.core.errors import PatternError
from pylife.core.resources import CATALOG
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.tree import Cells
from pylife.tree.document import Document

VARIANTS_FILE = CATALOG / "variants.toml"

_MOST_EFFORT, _BREEDER_EFFORT = 10, 3
"""Factors on `SITE_EFFORT`."""

_NAMED_GENERATIONS = 30
"""How long a methuselah keeps its name."""

_PREDECESSORS = ("growth", "soups")
"""Categories whose entries may turn into another entry, which then has the better claim."""

_IGNORED = re.compile(rb"(?m)^#(?!CXRLE)[CO].*\n|\r")
"""Descriptions, credits and line ends have no bearing on the index."""


def update_index(run_all: bool = False) -> None:
    """Runs the entries that are new or changed, and writes the index if that changed it."""
    stored = [] if run_all else name_index.rows()
    known = {(row.slug, row.checksum): row for row in stored}
    wanted = {(slug, checksum): variant for slug, checksum, variant in _sources()}
    rows = [known[key] for key in wanted if key in known]
    try:
        for (slug, checksum), variant in wanted.items():
            if (slug, checksum) not in known:
                with suppress(PatternError):  # the site builder reports a file that cannot be read
                    rows.append(finish(_row(slug, variant, checksum)))
    finally:  # a long run that is broken off carries on from here
        if sorted(rows) != stored:
            name_index.write(rows)
            names.reload()


def _sources() -> Iterator[tuple[str, str, str]]:
    """The slug, a checksum and the RLE of each variant, which is empty for the entry itself."""
    variants = tomllib.loads(VARIANTS_FILE.read_text("utf-8"))
    if strays := variants.keys() - catalog.slugs():
        raise PatternError(f"{VARIANTS_FILE.name} names no pattern: {', '.join(sorted(strays))}.")
    for slug in catalog.slugs():
        text = _IGNORED.sub(b"", catalog.path_of(slug).read_bytes()) + _category(slug).encode()
        checksum = zlib.crc32(text)
        for variant in ("", *variants.get(slug, {}).values()):
            yield slug, f"{zlib.crc32(variant.encode(), checksum):08x}", variant


def _category(slug: str) -> str:
    return catalog.path_of(slug).parent.name


def _row(slug: str, variant: str, checksum: str) -> Task[IndexRow]:
    """The row of the entry's own cells, or else of a variant's RLE."""
    document = formats.read(catalog.path_of(slug).read_bytes())
    if variant:
        text, source = f"x = 0, y = 0, rule = {document.rule}\n{variant}", document.rule.source
        document = replace(document, cells=formats.read(text, lambda _: source).cells)
    fate, factor = yield from _fate_and_factor(document)
    sim = Simulator.of(document, Pool(), DEFAULT_EFFORT)
    cells = sim.start(document)
    rank = PREDECESSOR if _category(slug) in _PREDECESSORS else VARIANT if variant else ENTRY
    form, rule = (yield from _fingerprint(sim, cells)), name_index.rule_key(document.rule)
    row = IndexRow(slug, rank, document.name or slug, checksum, rule, form, str(factor))
    if isinstance(fate, Cycle) and (spelt := (yield from apgcodes.canonical(sim, fate))):
        return row._replace(key=name_index.apgcode_key(spelt[0]))
    if isinstance(fate, Cycle | Emitter):
        phases = map(fingerprint, (yield from spaced_phases(sim, fate)))
        return row._replace(key=name_index.period_key(fate), phases=" ".join(phases))
    if _category(slug) != "methuselahs":
        return row
    # Once it has settled, it goes by the name of what it has become.
    named, later = _NAMED_GENERATIONS // sim.step, []
    for _ in range(min(named, fate.generation - 1) if isinstance(fate, Settled) else named):
        cells = yield from sim.advance(cells, 1)
        later.append((yield from _fingerprint(sim, cells)))
    return row._replace(key=name_index.METHUSELAH, phases=" ".join(later))


def _fingerprint(sim: Simulator, cells: Cells) -> Task[str]:
    return fingerprint(sim.live((yield from sim.at_even_generation(cells))))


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
    sim = Simulator.of(document, Pool(), SITE_EFFORT.times(factor))
    return FateFinder(sim, sim.start(document)).fate()


if __name__ == "__main__":
    update_index(run_all=True)
