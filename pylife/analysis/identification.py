"""The entry points: `identify`, `settle` and `census`. Each stays within `effort`."""

from contextlib import suppress
from dataclasses import replace

from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle
from pylife.analysis.effort import DEFAULT_EFFORT, Effort
from pylife.analysis.emitters import Emitter
from pylife.analysis.objects import count_objects
from pylife.analysis.results import Census, FinalObject, Identity, Kind
from pylife.analysis.search import Fate, Growing, Search, Settled
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree.document import Document


def identify(document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT) -> Task[Identity]:
    """What the pattern is. It is "unknown" if `effort` runs out first."""
    sim = Simulator.of(document, pool, effort)
    cells, generation = sim.recentred(sim.start(document)), document.generation
    name = yield from names.of_form(sim, cells)  # this spends no work
    search = Search(sim, cells)
    fate = yield from search.fate()
    identity = _identity(fate, search.searched)
    with suppress(OutOfWork):  # the kind and period stand, even without an apgcode or a name
        if isinstance(fate, Cycle):
            if spelt := (yield from apgcodes.canonical(sim, fate)):
                identity = replace(identity, apgcode=spelt[0])
            if not name.slug:
                name = yield from names.of_cycle(sim, fate, identity.apgcode)
        elif isinstance(fate, Emitter):
            ships = yield from count_objects(sim, fate.fired)
            identity = replace(identity, fires=tuple(ship.name or ship.apgcode for ship in ships))
            if not name.slug:
                name = yield from names.in_any_phase(sim, fate)
        elif isinstance(fate, Settled) and len(fate.convoys) == 1:
            final = yield from _final_object(sim, fate.convoys[0], generation + fate.generation)
            identity = replace(identity, becomes=final)
    return replace(identity, name=name.name, slug=name.slug)


def settle(document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT) -> Task[int | None]:
    """The generations until it settles or dies: 0 if it has, None if it was not seen to."""
    sim = Simulator.of(document, pool, effort)
    fate = yield from Search(sim, sim.recentred(sim.start(document))).fate()
    if isinstance(fate, Settled):
        return fate.generation
    return 0 if isinstance(fate, Cycle) else None


def census(
    document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT, advice: str = ""
) -> Task[Census]:
    """The objects that the pattern settles into, escaping ships included.

    If the effort runs out, the error ends with `advice`: how the caller's user can raise it.
    """
    sim = Simulator.of(document, pool, effort)
    search = Search(sim, sim.recentred(sim.start(document)))
    fate = yield from search.fate()
    if isinstance(fate, Cycle):
        fate = Settled(0, fate.cells, [fate])
    if not isinstance(fate, Settled):
        why = _why_no_census(_identity(fate, search.searched), search.is_exhausted)
        raise PatternError(f"{why} {advice if search.is_exhausted else ''}".rstrip())
    try:
        return Census(fate.generation, (yield from count_objects(sim, fate.convoys)))
    except OutOfWork:
        why = (
            f"The pattern settles, but following its {fate.cells.population:,} cells through all "
            "their phases, to sort them into objects, takes more effort than is allowed."
        )
        raise PatternError(f"{why} {advice}".rstrip()) from None


def _final_object(sim: Simulator, cycle: Cycle, generation: int) -> Task[FinalObject | None]:
    spelt = yield from apgcodes.canonical(sim, cycle)
    name, slug = yield from names.of_cycle(sim, cycle, spelt[0] if spelt else None)
    return FinalObject(name, slug, generation) if name and slug else None


def _identity(fate: Fate, searched: int) -> Identity:
    kind: Kind
    match fate:
        case Cycle(_, period, displacement):
            kind = "spaceship" if fate.moves else "oscillator" if period > 1 else "still life"
            return Identity(kind, period, displacement, searched=searched)
        case Emitter(core):
            kind = "puffer" if fate.leaves_debris else "rake" if core.moves else "gun"
            return Identity(kind, core.period, core.displacement, searched=searched)
        case Settled(0, cells) if not cells:
            return Identity("empty")
        case Settled(generation, cells):
            kind = "settles" if cells else "dies"
            return Identity(
                kind, lifespan=generation, final_population=cells.population, searched=searched
            )
        case Growing(order):
            return Identity("grows", order=order, searched=searched)
    return Identity("unknown", searched=searched)


def _why_no_census(identity: Identity, is_exhausted: bool) -> str:
    if identity.period:
        return f"The pattern does not settle, so it has no census: it is a {identity.kind}."
    how = "growing" if identity.kind == "grows" else "unsettled"
    when = ", when the effort ran out" if is_exhausted else ""
    return (
        "The pattern does not settle as far as the search went, so it has no census: "
        f"it is still {how} after {identity.searched:,} generations{when}."
    )
