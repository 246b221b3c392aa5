"""The tools of `Pattern`, from and to documents."""

from dataclasses import replace

from pylife.analysis.tools import matching
from pylife.analysis.tools.dissection import dissect
from pylife.analysis.tools.plane import check_unbounded, simulator_for, within_effort
from pylife.analysis.tools.rewinding import rewound
from pylife.core.numbers import checked_generation
from pylife.engines import thread_pool
from pylife.engines.envelope import envelope_of
from pylife.tree import Cells
from pylife.tree.document import Document


def objects(document: Document) -> list[Document]:
    pool = thread_pool()
    sim = simulator_for(document, pool)
    rule = document.rule if sim.rule.is_marked else document.rule.unmarked
    pieces = pool.finish(dissect(sim, sim.start(document)))
    return [Document(piece.cells, rule, document.generation) for piece in pieces]


def match(document: Document, wanted: Document) -> list[Document]:
    pool = thread_pool()
    with within_effort("Running the pattern that is looked for"):
        copies = pool.finish(matching.match(document, wanted, pool))
    return [Document(cells, document.rule.unmarked, document.generation) for cells in copies.each()]


def replace_copies(document: Document, old: Document, new: Document) -> Document:
    pool = thread_pool()
    with within_effort("Running the old and the new pattern"):
        cells = pool.finish(matching.replace_copies(document, old, new, pool))
    return Document(cells, document.rule, document.generation)


def envelope(document: Document, count: int) -> Document:
    checked_generation(document.generation + count)
    pool = thread_pool()
    cells = Cells(pool.finish(envelope_of(document, count, pool)))
    return Document(cells, document.rule.unmarked, document.generation)


def rewind(document: Document, count: int) -> Document:
    check_unbounded(document, "rewound")
    pool = thread_pool()
    sim = simulator_for(document, pool)
    start, steps = sim.start(document), -(-count // sim.step)
    with within_effort("Rewinding this pattern"):
        cells = pool.finish(rewound(sim, start, steps))
        if steps * sim.step > count:
            cells = pool.finish(sim.next_generation(cells))
    # In a B0 rule the parity of the generation is part of the pattern.
    earlier = document.generation - count
    marks = document.cells.without(start.occupied)
    return replace(document, cells=marks | cells, generation=max(earlier, earlier % sim.step))
