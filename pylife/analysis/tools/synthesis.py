"""Checking a glider synthesis."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pylife.analysis.cycles import Cycle, find_piece_cycle
from pylife.analysis.effort import Effort
from pylife.analysis.identification import census, identify
from pylife.analysis.results import CensusObject
from pylife.analysis.simulator import Simulator
from pylife.analysis.tools.dissection import Piece
from pylife.analysis.tools.matching import find_forms, forms_of
from pylife.analysis.tools.plane import check_unbounded, simulator_for, within_effort
from pylife.analysis.tools.rewinding import cycles_of, last_meeting
from pylife.analysis.wording import heading, place, singular
from pylife.core.errors import PatternError
from pylife.core.phrases import counted, listed
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document

P = TypeVar("P")

_GLIDER = Cells(tree_of([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]))
_GLIDER_PERIOD = 4
_MOST_NAMED = 6
_LONGEST_CODE = 32


@dataclass(frozen=True)
class Synthesis(Generic[P]):
    gliders: int
    sides: dict[str, int]
    """How many come from each corner, such as {"north-west": 2, "south-east": 1}."""
    rewindable: bool
    """Whether they could have come from any distance, without meeting anything on the way."""
    meeting: tuple[P, P] | None
    """Two objects that would have met earlier, as they stand now."""
    result: dict[str, int] | None
    """{apgcode: count}, gliders that miss included. None if it does not settle, as a gun."""
    _report: str = field(repr=False)

    def __str__(self) -> str:
        return self._report


def check_synthesis(
    document: Document, pool: Pool, effort: Effort, wrap: Callable[[Document], P]
) -> Task[Synthesis[P]]:
    check_unbounded(document, "checked as a synthesis")
    sim = simulator_for(document, pool, effort)
    cells = sim.start(document)
    with within_effort("Checking this synthesis"):
        gliders = yield from _gliders(sim, cells)
        why_not, met = yield from _obstacle(sim, cells, gliders)
    sides = Counter(heading(*glider.drift(-glider.period)) for glider in gliders)
    outcome, result = yield from _outcome(document, pool, effort)
    sentences = (
        f"{counted(len(gliders), 'glider')}: "
        + listed([f"{count} from the {side}" for side, count in sides.most_common()]),
        f"Not rewindable: {why_not}" if why_not else "Rewindable",
        outcome,
    )
    pair = [wrap(Document(each, sim.rule, document.generation)) for each in met]
    return Synthesis(
        len(gliders),
        dict(sides.most_common()),
        not why_not,
        (pair[0], pair[1]) if pair else None,
        result,
        " ".join(f"{sentence}." for sentence in sentences),
    )


def _gliders(sim: Simulator, cells: Cells) -> Task[list[Cycle]]:
    """All that touch nothing: a synthesis is often shown just as its gliders start to react."""
    glider = yield from find_piece_cycle(sim, _GLIDER, _GLIDER_PERIOD)
    if not glider or not glider.moves:
        raise PatternError(f"The glider does not fly in {sim.rule}, so this is no synthesis.")
    copies = yield from find_forms(sim, (yield from forms_of(sim, _GLIDER, glider.period)), cells)
    if not copies.total:
        raise PatternError("The pattern has no gliders, so it is no synthesis.")
    gliders = []
    for each in copies.each():
        if cycle := (yield from find_piece_cycle(sim, each, glider.period)):
            gliders.append(cycle)
    return gliders


def _obstacle(
    sim: Simulator, cells: Cells, gliders: list[Cycle]
) -> Task[tuple[str, tuple[Cells, ...]]]:
    """Why the gliders cannot be rewound, if so, and the objects that would have met."""
    for glider in gliders:
        cells -= glider.cells
    target = yield from cycles_of(sim, cells)
    if isinstance(target, Piece):
        return f"the object at {place(target.cells)} does not repeat by itself", ()
    meeting = yield from last_meeting(sim, [*gliders, *target], None)
    return (meeting.sentence(sim.step), (meeting.first, meeting.second)) if meeting else ("", ())


def _outcome(
    document: Document, pool: Pool, effort: Effort
) -> Task[tuple[str, dict[str, int] | None]]:
    try:
        found = yield from census(document, pool, effort)
    except PatternError:
        verdict = str((yield from identify(document, pool, effort)))
        return f"It has no census. {verdict.removesuffix('.')}", None
    counts: Counter[str] = Counter()
    for each in found.objects:
        counts[_named(each)] += each.count
    named = counts.most_common()
    made = [name if n == 1 else f"{name} ({n:,} times)" for name, n in named[:_MOST_NAMED]]
    if others := sum(count for _, count in named[_MOST_NAMED:]):
        made.append(counted(others, "other object"))
    when = f" after {counted(found.generation, 'generation')}" if found.generation else ""
    sentence = f"The result{when} is {listed(made or ['nothing'])}"
    return sentence, {each.apgcode: each.count for each in found.objects}


def _named(found: CensusObject) -> str:
    if found.name:
        return singular(found.name)
    return found.apgcode[:_LONGEST_CODE] + "…" * (len(found.apgcode) > _LONGEST_CODE)
