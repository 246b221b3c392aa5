"""`python -m pylife.analysis.reindex` rewrites name_index.py from the catalog's files."""

from contextlib import suppress
from pathlib import Path

from pylife import catalog, formats
from pylife.analysis import codes, marks
from pylife.analysis.budget import DEFAULT_EFFORT, SITE_EFFORT, Effort
from pylife.analysis.cycles import Cycle
from pylife.analysis.lab import Lab, OutOfWork
from pylife.analysis.names import Entry, key_of
from pylife.analysis.search import Search
from pylife.analysis.sources import Source
from pylife.document import Document
from pylife.engines.hashlife import HashLife
from pylife.tasks import Task, finish

_REPEATING_CATEGORIES = {"oscillators", "spaceships", "guns", "puffers", "rakes", "circuitry"}

_MODULE = '''\
"""The catalog's names: see `names.Entry`. Written by `python -m pylife.analysis.reindex`."""

# ruff: noqa: E501
INDEX = r"""
{}
"""
'''


def form_entry(slug: str, document: Document) -> Entry:
    """As much of an entry as needs no running."""
    return Entry(slug, document.name or slug, str(document.rule), marks.mark(document.tree))


def full_entry(slug: str, document: Document, effort: Effort) -> Task[Entry]:
    entry = form_entry(slug, document)
    lab = Lab(HashLife(document.rule), effort)
    fate = yield from Search(lab, document.tree).fate()
    with suppress(OutOfWork):
        if isinstance(fate, Cycle) and (spelt := (yield from codes.canonical(lab, fate))):
            return entry._replace(key=spelt[0])
        if isinstance(fate, Cycle | Source):
            phases = yield from marks.spaced_phases(lab, fate)
            return entry._replace(key=key_of(fate), phases=" ".join(map(marks.mark, phases)))
    return entry


def main() -> None:
    lines = []
    for slug in catalog.slugs():
        path = catalog.path_of(slug)
        effort = DEFAULT_EFFORT if path.parent.name in _REPEATING_CATEGORIES else SITE_EFFORT
        entry = finish(full_entry(slug, formats.read(path.read_bytes()), effort))
        lines.append("\t".join(entry).rstrip())
    index = Path(__file__).with_name("name_index.py")
    index.write_text(_MODULE.format("\n".join(lines)), encoding="utf-8")
    print(f"Wrote {len(lines)} names to {index}")


if __name__ == "__main__":
    main()
