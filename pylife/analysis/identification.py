"""The entry points: `identify`, `settle`, `census` and `cell_periods`. Each keeps to `effort`."""

from contextlib import suppress
from dataclasses import replace

from pylife.analysis import apgcodes, measures, names
from pylife.analysis.confinement import convoys_in_the_open
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import DEFAULT_EFFORT, Effort
from pylife.analysis.emitters import Emitter
from pylife.analysis.fate import Fate, FateFinder, Growing, Settled
from pylife.analysis.findings import Findings, is_measurable
from pylife.analysis.objects import count_objects
from pylife.analysis.results import Census, CensusObject, Identity, Kind
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.wording import confines
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree import Tree
from pylife.tree.document import Document

_QUICK_CENSUS = 5_000
"""Cells, over all the phases of each object."""


def identify(document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT) -> Task[Identity]:
    """What the pattern is. It is "unknown" if `effort` runs out first."""
    identity, _ = yield from _identified(Simulator.of(document, pool, effort), document)
    return identity


def identify_with_ash(
    document: Document, pool: Pool, effort: Effort
) -> Task[tuple[Identity, tuple[CensusObject, ...]]]:
    """From the same run, also its census, if it settles into something that is quick to count."""
    sim = Simulator.of(document, pool, effort)
    identity, fate = yield from _identified(sim, document)
    if isinstance(fate, Settled) and apgcodes.apply_to(document.rule) and _is_quick(fate):
        sim.reset_work()
        with suppress(OutOfWork, PatternError):
            return identity, (yield from _objects(sim, fate.convoys))
    return identity, ()


def _is_quick(fate: Settled) -> bool:
    return sum(each.cells.population * each.period for each in fate.convoys) <= _QUICK_CENSUS


def _identified(sim: Simulator, document: Document) -> Task[tuple[Identity, Fate]]:
    cells = sim.recentred(sim.start(document))
    name, slug = yield from names.of_form(sim, cells)  # this spends no work
    finder = FateFinder(sim, cells)
    fate = yield from finder.fate()
    identity = replace(_identity(sim, fate, finder.searched), name=name, slug=slug)
    return (yield from Findings(sim, identity).completed(fate, document.generation)), fate


def settle(document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT) -> Task[int | None]:
    """The generations until it settles or dies: 0 if it has, None if it was not seen to."""
    sim = Simulator.of(document, pool, effort)
    fate = yield from FateFinder(sim, sim.recentred(sim.start(document))).fate()
    if isinstance(fate, Settled):
        return fate.lifespan(sim)
    return 0 if isinstance(fate, Cycle) else None


def census(
    document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT, advice: str = ""
) -> Task[Census]:
    """The objects that the pattern settles into, escaping ships included.

    If the effort runs out, the error ends with `advice`: how the caller's user can raise it.
    """
    if not apgcodes.apply_to(document.rule):
        raise PatternError(f"A census counts objects by apgcode, and {apgcodes.WHY_NONE}.")
    sim = Simulator.of(document, pool, effort)
    finder = FateFinder(sim, sim.recentred(sim.start(document)))
    fate = yield from finder.fate()
    if isinstance(fate, Cycle):
        fate = Settled(0, fate.cells, [fate])
    if not isinstance(fate, Settled):
        why = _why_no_census(_identity(sim, fate, finder.searched), finder.is_exhausted)
        raise PatternError(f"{why} {advice if finder.is_exhausted else ''}".rstrip())
    try:
        return Census(fate.lifespan(sim), (yield from _objects(sim, fate.convoys)))
    except OutOfWork:
        why = (
            f"The pattern settles, but following its {fate.cells.population:,} cells through all "
            "their phases, to sort them into objects, takes more effort than is allowed."
        )
        raise PatternError(f"{why} {advice}".rstrip()) from None


def cell_periods(
    document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT
) -> Task[dict[int, Tree]]:
    """The cells of an oscillator that ever live, where they are, by the period of each."""
    sim = Simulator.of(document, pool, effort)
    finder = FateFinder(sim, sim.start(document))
    fate = yield from finder.fate()
    if not isinstance(fate, Cycle) or fate.moves:
        raise PatternError(
            "Only the cells of an oscillator have periods. "
            f"This pattern: {_identity(sim, fate, finder.searched)}"
        )
    with suppress(OutOfWork):
        if is_measurable(sim, fate):
            phases = [sim.live(phase) for phase in (yield from fate.phases(sim))]
            return (yield from measures.cells_by_period(sim, phases))
    raise PatternError("The oscillator has too many cells, over all its phases, to follow each.")


def _objects(sim: Simulator, convoys: list[Cycle]) -> Task[tuple[CensusObject, ...]]:
    unconfined = []
    for convoy in convoys:
        if (found := (yield from convoys_in_the_open(sim, convoy))) is None:
            raise PatternError(
                "The pattern settles, but has no census: it was not found to be objects that "
                f"would run the same without its {confines(sim.rule)}."
            )
        unconfined += found
    return (yield from count_objects(sim.unconfined, unconfined))


def _identity(sim: Simulator, fate: Fate, steps: int) -> Identity:
    unknown = Identity("unknown", searched=steps * sim.step, _is_hexagonal=sim.rule.is_hexagonal)
    kind: Kind
    match fate:
        case Cycle():
            cycle, is_still = fate, fate.period * sim.step == 1
            kind = "spaceship" if fate.moves else "still life" if is_still else "oscillator"
        case Emitter(cycle):
            kind = "puffer" if fate.leaves_debris else "rake" if cycle.moves else "gun"
        case Settled(0, cells) if not cells:
            return Identity("empty")
        case Settled(_, cells):
            final, lifespan = cells if fate.sooner is None else fate.sooner, fate.lifespan(sim)
            kind = "settles" if final else "dies"
            return replace(unknown, kind=kind, lifespan=lifespan, final_population=final.population)
        case Growing(order):
            return replace(unknown, kind="grows", order=order)
        case None:
            return unknown
    period = cycle.period * sim.step
    return replace(unknown, kind=kind, period=period, displacement=cycle.displacement)


def _why_no_census(identity: Identity, is_exhausted: bool) -> str:
    if identity.period:
        return f"The pattern does not settle, so it has no census: it is a {identity.kind}."
    how = "growing" if identity.kind == "grows" else "unsettled"
    when = ", when the effort ran out" if is_exhausted else ""
    return (
        "The pattern does not settle as far as the search went, so it has no census: "
        f"it is still {how} after {identity.searched:,} generations{when}."
    )
