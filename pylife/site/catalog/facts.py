"""What running a pattern shows about it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from pylife.analysis import (
    SITE_EFFORT,
    CensusObject,
    Effort,
    Identity,
    details,
    identify,
    names,
    site_effort,
)
from pylife.analysis.details import Detail
from pylife.analysis.identification import identify_with_ash
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.symmetry import PatternSymmetry, symmetry_of
from pylife.core.box import Cell
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.site.catalog.makeup import Makeup, ObjectCount, makeup_of
from pylife.site.catalog.tool_reports import conduit_report, is_recorded_conduit, synthesis_report
from pylife.tree import Cells
from pylife.tree.document import Document

_MOST_CELLS_TO_TURN = 50_000


@dataclass(frozen=True)
class Facts:
    """None is what does not apply, or what the search did not find out."""

    kind: str | None = None
    period: int | None = None
    velocity: str | None = None  # Not "speed", which in index.json is how fast to play it.
    lifespan: int | None = None
    final_population: int | None = None
    order: int | None = None
    apgcode: str | None = None
    fires: tuple[str, ...] | None = None
    plain_rule: str = ""  # Without History or Super.
    displacement: Cell | None = None
    known_as: str | None = None  # The slug of the built-in entry that Identify takes it for.
    least_population: int | None = None  # Over the phases of an oscillator or a ship.
    symmetry: PatternSymmetry | None = None
    measures: tuple[Detail, ...] = ()
    makeup: Makeup | None = None
    products: tuple[ObjectCount, ...] = ()  # Its ash, or what it leaves in each period.
    conduit: str | None = None
    synthesis: str | None = None


def facts_of(document: Document) -> Facts:
    pool, effort = Pool(), site_effort(document)
    if document.rule.grid:  # A unit of work takes several times as long there.
        effort = min(effort, SITE_EFFORT)
    ash: tuple[CensusObject, ...]
    if is_recorded_conduit(document):
        found, ash = finish(identify(document, pool, effort)), ()
    else:
        found, ash = finish(identify_with_ash(document, pool, effort))
    facts = Facts(
        plain_rule=str(document.rule.unmarked), known_as=found.slug, symmetry=_symmetry(document)
    )
    makeup = makeup_of(document, pool)
    if found.kind == "unknown":
        return replace(facts, makeup=makeup)
    conduit = conduit_report(document, found, makeup, pool)
    # A conduit's output runs on into a mess, which says nothing about the conduit.
    leaves_ash = found.lifespan and not conduit
    products = [ObjectCount(each.apgcode, each.name, each.count) for each in ash if leaves_ash]
    for code, count in (found.debris or {}).items():
        products.append(ObjectCount(code, names.of_apgcode(document.rule, code).name, count))
    return replace(
        facts,
        kind=found.kind,
        period=found.period,
        velocity=found.speed,
        lifespan=found.lifespan,
        final_population=found.final_population,
        order=found.order,
        apgcode=found.apgcode,
        fires=found.fires or None,
        displacement=found.displacement,
        least_population=_least_population(document, found, pool, effort),
        measures=tuple(details(replace(found, debris=None), document.rule)),
        makeup=makeup,
        products=tuple(products),
        conduit=conduit,
        synthesis=None if conduit else synthesis_report(document, found, makeup, pool),
    )


def _symmetry(document: Document) -> PatternSymmetry | None:
    if document.rule.grid or not 0 < document.live.population <= _MOST_CELLS_TO_TURN:
        return None
    cells = Cells(document.live) if document.rule.is_marked else document.cells
    return symmetry_of(cells, document.rule.unmarked)


def _least_population(
    document: Document, found: Identity, pool: Pool, effort: Effort
) -> int | None:
    if found.kind not in ("oscillator", "spaceship") or not found.period:
        return None
    sim = Simulator.of(document, pool, effort)
    cells, least = sim.start(document), document.live.population
    with suppress(OutOfWork):
        for _ in range(found.period // sim.step - 1):
            cells = finish(sim.advance(cells, 1))
            least = min(least, sim.live(cells).population)
        return least
    return None
