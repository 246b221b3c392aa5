"""Finding and replacing the copies of an object.

A copy is free-standing if the cells next to it are dead, and nothing is near enough to change its
next generation. So a bi-block holds two blocks, but a pulsar holds no blinker.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import SITE_EFFORT
from pylife.analysis.emitters import Emitter
from pylife.analysis.fate import FateFinder
from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import Symmetry, turned
from pylife.analysis.tools.plane import check_turnable, simulator_for
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_MATCHED_PERIOD, MAX_OBJECTS
from pylife.core.tasks import Task, sliced
from pylife.engines import Pool
from pylife.tree import EMPTY_TREE, NO_CELLS, Cells, Tree
from pylife.tree.document import Document
from pylife.tree.stencils import Stencil, places_of, stamped, widened


class Form(NamedTuple):
    """An object after `phase` steps, and then turned."""

    cells: Cells
    phase: int
    symmetry: Symmetry


class Copies(NamedTuple):
    """Where each form of an object occurs, as the shifts that take it there."""

    places: dict[Form, Tree]

    @property
    def total(self) -> int:
        return sum(places.population for places in self.places.values())

    def together(self) -> Task[Cells]:
        cells = NO_CELLS
        for form, places in self.places.items():
            cells |= _stamped(form.cells, places)
            yield 0
        return cells

    def each(self) -> Iterator[Cells]:
        """In reading order, by their first cells."""
        if self.total > MAX_OBJECTS:
            raise PatternError(
                f"There are {self.total:,} copies, and at most {MAX_OBJECTS:,} can be listed. "
                "Crop the pattern first."
            )
        found = []
        for form, places in self.places.items():
            left, top = next(iter(form.cells.occupied))
            found += [(y + top, x + left, x, y, form.cells) for x, y in places]
        return (cells.shifted(x, y) for *_, x, y, cells in sorted(found, key=lambda f: f[:2]))


def match(document: Document, wanted: Document, pool: Pool) -> Task[Copies]:
    """The free-standing copies of `wanted`, in each orientation and phase."""
    if not wanted.live:
        raise PatternError("The pattern to look for has no live cells.")
    check_turnable(wanted)
    wanted = yield from _in_step(wanted, document, pool)
    sim = simulator_for(wanted, pool)
    forms = yield from forms_of(sim, wanted.cells, (yield from _period(wanted, pool)))
    later = yield from _a_step_later(document, pool)
    return (yield from find_forms(sim, forms, _plain(document).cells, later))


def replace_copies(document: Document, old: Document, new: Document, pool: Pool) -> Task[Cells]:
    """`new` stands to each copy as it does to `old`. If it repeats, it takes the copy's phase."""
    copies = yield from match(document, old, pool)
    check_turnable(new)
    if min(copies.total, new.live.population) > MAX_OBJECTS:
        raise PatternError(
            f"There are {copies.total:,} copies, and the new pattern has {new.live.population:,} "
            f"cells. One or the other must be at most {MAX_OBJECTS:,}."
        )
    new = yield from _in_step(new, document, pool)
    sim = simulator_for(new, pool)
    repeats = (yield from _period(new, pool)) > 1
    cells = document.cells.without((yield from copies.together()).occupied)
    for form, places in copies.places.items():
        shape = yield from sim.advance(new.cells, form.phase if repeats else 0)
        cells |= _stamped(turned(shape, form.symmetry), places)
        yield 0
    return cells


def forms_of(sim: Simulator, cells: Cells, period: int) -> Task[list[Form]]:
    """Each distinct shape once, as the earliest phase that has it, and unturned if possible."""
    forms: dict[Cells, Form] = {}
    for phase in range(period):
        for symmetry in sim.symmetries:
            shape = turned(cells, symmetry)
            forms.setdefault(shape.at_origin(), Form(shape, phase, symmetry))
        cells = yield from sim.advance(cells, 1)
    return list(forms.values())


def find_forms(
    sim: Simulator, forms: list[Form], now: Cells, later: Cells | None = None
) -> Task[Copies]:
    """Those with dead cells all round. With `later`, the next step must be undisturbed too."""
    depth = (sim.rule.states - 1).bit_length()

    def layers(*times: Cells | None) -> tuple[Tree, ...]:
        padded = (zip_longest(c.planes, range(depth)) for c in times if c is not None)
        return tuple(plane or EMPTY_TREE for planes in padded for plane, _ in planes)

    stencils = []
    for form in forms:
        following = None if later is None else (yield from sim.advance(form.cells, 1))
        stencils.append(
            Stencil(widened(form.cells.occupied, sim.reach), layers(form.cells, following))
        )
    places = yield from sliced(places_of(stencils, layers(now, later)))
    return Copies({form: tree for form, tree in zip(forms, places, strict=True) if tree})


def _plain(document: Document) -> Document:
    """Without its marks and its grid."""
    cells = Cells(document.live) if document.rule.is_marked else document.cells
    return Document(cells, document.rule.unmarked.on(None), document.generation)


def _a_step_later(document: Document, pool: Pool) -> Task[Cells]:
    """Plain, after any walls have acted. For a giant that may be more than any effort allows,
    but it costs no more than the search does."""
    rule = simulator_for(document, pool).rule
    cells, now = document.deciding_cells, document.generation
    later = yield from pool.engine(rule).advance(cells, now, rule.period)
    return _plain(Document(later, rule)).cells


def _in_step(part: Document, whole: Document, pool: Pool) -> Task[Document]:
    """Plain, and in a B0 rule on the same background as the whole."""
    part = _plain(part)
    lag = (whole.generation - part.generation) % part.rule.period
    cells = yield from pool.engine(part.rule).advance(part.cells, part.generation, lag)
    return Document(cells, part.rule, part.generation + lag)


def _period(document: Document, pool: Pool) -> Task[int]:
    """The steps in which it, or the core of a gun or puffer, repeats. Otherwise 1."""
    sim = simulator_for(document, pool, SITE_EFFORT)
    fate = yield from FateFinder(sim, sim.recentred(document.cells)).fate()
    cycle = fate.core if isinstance(fate, Emitter) else fate
    return cycle.period if isinstance(cycle, Cycle) and cycle.period <= MAX_MATCHED_PERIOD else 1


def _stamped(shape: Cells, places: Tree) -> Cells:
    return Cells(*(stamped(plane, places) for plane in shape.planes)) if shape else NO_CELLS
