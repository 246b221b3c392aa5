"""`python -m pylife.library.reindex` brings name_index.py up to date with the catalog's files.

It runs only the entries that are new or changed. `--all` runs every one, which takes some minutes.
"""

from argparse import ArgumentParser
from pathlib import Path

from pylife import formats
from pylife.analysis import codes, marks
from pylife.analysis.budget import DEFAULT_EFFORT, SITE_EFFORT
from pylife.analysis.cycles import Cycle
from pylife.analysis.lab import Lab
from pylife.analysis.names import Entry, entries, key_of
from pylife.analysis.search import Fate, Growing, Search
from pylife.analysis.sources import Source
from pylife.core.tasks import Task, finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.tree.document import Document

_HARDER = 10
_FOR_BREEDERS = 3

_MODULE = '''\
"""The catalog's names: see `names.Entry`. Written by `python -m pylife.library.reindex`."""

# ruff: noqa: E501
INDEX = r"""
{}
"""
'''


def form_entry(slug: str, document: Document) -> Entry:
    """As much of an entry as needs no running."""
    return Entry(slug, document.name or slug, str(document.rule), marks.mark(document.tree))


def full_entry(slug: str, document: Document) -> Task[Entry]:
    fate, factor = yield from _fate_and_factor(document)
    entry = form_entry(slug, document)._replace(effort=str(factor))
    lab = Lab(document.rule, Pool(), DEFAULT_EFFORT)
    if isinstance(fate, Cycle) and (spelt := (yield from codes.canonical(lab, fate))):
        return entry._replace(key=spelt[0])
    if isinstance(fate, Cycle | Source):
        phases = yield from marks.spaced_phases(lab, fate)
        return entry._replace(key=key_of(fate), phases=" ".join(map(marks.mark, phases)))
    return entry


def _fate_and_factor(document: Document) -> Task[tuple[Fate, int]]:
    """What becomes of the entry, and how many times the site's effort it is worth."""
    fate = yield from _fate(document, _HARDER)
    if not isinstance(fate, Growing):
        return fate, _HARDER if fate else 0
    for factor in (1, _FOR_BREEDERS) if fate.order == 2 else (1,):
        if (yield from _fate(document, factor)) == fate:
            return fate, factor
    return fate, 0


def _fate(document: Document, factor: int) -> Task[Fate]:
    return Search(Lab(document.rule, Pool(), SITE_EFFORT.times(factor)), document.tree).fate()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="run unchanged entries too")
    known = {} if parser.parse_args().all else {(e.rule, e.form): e for e in entries()}
    lines = []
    for slug in catalog.slugs():
        document = formats.read(catalog.path_of(slug).read_bytes())
        new = form_entry(slug, document)
        entry = known.get((new.rule, new.form)) or finish(full_entry(slug, document))
        lines.append("\t".join(entry._replace(slug=slug, name=new.name)).rstrip())
    index = Path(codes.__file__).with_name("name_index.py")
    index.write_text(_MODULE.format("\n".join(lines)), encoding="utf-8")
    print(f"Wrote {len(lines)} names to {index}")


if __name__ == "__main__":
    main()
