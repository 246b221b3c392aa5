"""What there is to say about a pattern once its fate is known."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from pylife.analysis import apgcodes, measures, names
from pylife.analysis.confinement import in_the_open
from pylife.analysis.cycles import Cycle
from pylife.analysis.debris import debris
from pylife.analysis.emitters import Emitter
from pylife.analysis.fate import Fate, Settled
from pylife.analysis.names import CatalogName
from pylife.analysis.objects import count_objects
from pylife.analysis.results import FinalObject, Identity
from pylife.analysis.rule_range import base_of, rule_range
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.analysis.wording import confines
from pylife.core.phrases import listed
from pylife.core.tasks import Task
from pylife.tree import Cells

_WORK_PER_MEASURED_CELL = 5

_IN_WORDS = {"rule_range": "rule range", "debris": "count of debris"}
_OUT_OF_EFFORT = "the effort ran out"
_TOO_LARGE = "it is too large"
_NOT_ISOTROPIC = "that is only for isotropic B/S and Generations rules"
_NOT_OBJECTS = "what it leaves was not found to be separate objects"


def is_measurable(sim: Simulator, cycle: Cycle) -> bool:
    """Whether the effort pays for a look at every phase."""
    cells = cycle.cells.population * cycle.period * sim.step
    return cycle.period == 1 or cells * _WORK_PER_MEASURED_CELL <= sim.effort.work


class Findings:
    """Adds facts to an identity one by one, so that those found stand if the effort runs out."""

    def __init__(self, sim: Simulator, identity: Identity) -> None:
        self._sim, self._identity = sim, identity
        self._needs_confines = self._is_exhausted = False

    def completed(self, fate: Fate, generation: int) -> Task[Identity]:
        """The identity, with a remark on each fact that its kind usually has but that it lacks."""
        try:
            if isinstance(fate, Cycle):
                yield from self._of_cycle(fate)
            elif isinstance(fate, Emitter):
                yield from self._of_emitter(fate)
            elif isinstance(fate, Settled) and len(fate.convoys) == 1:
                yield from self._of_final_object(
                    fate.convoys[0], generation + fate.lifespan(self._sim)
                )
        except OutOfWork:
            self._is_exhausted = True
        lacking = defaultdict(list)
        for fact, why in self._reasons().items():
            if getattr(self._identity, fact) is None:
                lacking[why].append(_IN_WORDS.get(fact, fact))
        remarks = (f"No {listed(facts, 'or')}: {why}." for why, facts in lacking.items())
        return replace(self._identity, remarks=tuple(remarks))

    def _of_cycle(self, cycle: Cycle) -> Task[None]:
        sim = self._sim
        if sim.is_confined and apgcodes.is_small(sim, cycle):
            unconfined = yield from in_the_open(sim, cycle)
            self._needs_confines = not unconfined
            sim, cycle = (sim.unconfined, unconfined) if unconfined else (sim, cycle)
        phases = (yield from cycle.phases(sim)) if is_measurable(sim, cycle) else []
        if spelt := (yield from apgcodes.canonical(sim, cycle, phases)):
            self._add(apgcode=spelt[0])
        if not self._identity.slug:
            self._name((yield from names.of_cycle(sim, cycle, self._identity.apgcode)))
        if phases:
            yield from self._measure(sim, cycle, [sim.live(phase) for phase in phases])

    def _of_emitter(self, emitter: Emitter) -> Task[None]:
        sim = self._sim
        ships = yield from count_objects(sim.unconfined, emitter.fired)
        has_codes = apgcodes.apply_to(sim.rule)
        named = [ship for ship in ships if ship.name or has_codes]
        self._add(fires=tuple(ship.name or ship.apgcode for ship in named))
        if not self._identity.slug:
            self._name((yield from names.in_any_phase(sim, emitter)))
        if has_codes:
            self._add(debris=(yield from debris(sim, emitter, ships)))

    def _of_final_object(self, cycle: Cycle, generation: int) -> Task[None]:
        sim = self._sim
        if apgcodes.is_small(sim, cycle) and (unconfined := (yield from in_the_open(sim, cycle))):
            sim, cycle = sim.unconfined, unconfined
        spelt = yield from apgcodes.canonical(sim, cycle)
        name, slug = yield from names.of_cycle(sim, cycle, spelt[0] if spelt else None)
        if name and slug:
            self._add(becomes=FinalObject(name, slug, generation))

    def _measure(self, sim: Simulator, cycle: Cycle, phases: list[Cells]) -> Task[None]:
        changed = yield from measures.changes(sim, phases, cycle.displacement)
        self._add(heat=measures.heat(changed))
        if not cycle.moves:
            rotor, volatility = measures.rotor_and_volatility(phases[0], changed)
            self._add(rotor=rotor, volatility=volatility)
        if not sim.is_confined:
            self._add(mod=measures.mod(sim, phases))
            self._add(_rule_range=(yield from rule_range(sim, phases)))
        elif len(phases) == 1:
            self._add(mod=1)

    def _reasons(self) -> dict[str, str]:
        """For each fact that its kind usually has, why it might be missing."""
        rule, kind = self._sim.rule, self._identity.kind
        no_codes = None if apgcodes.apply_to(rule) else apgcodes.WHY_NONE
        if kind in ("gun", "rake", "puffer"):
            return {"debris": no_codes or (_OUT_OF_EFFORT if self._is_exhausted else _NOT_OBJECTS)}
        if not self._identity.period:
            return {}
        too_much = _OUT_OF_EFFORT if self._is_exhausted else _TOO_LARGE
        why = f"it depends on its {confines(rule)}" if self._needs_confines else too_much
        return {
            "apgcode": no_codes or why,
            "heat": too_much,
            "mod": why,
            "rule_range": why if base_of(rule) else _NOT_ISOTROPIC,
        }

    def _name(self, entry: CatalogName) -> None:
        self._add(name=entry.name, slug=entry.slug)

    def _add(self, **facts: Any) -> None:
        self._identity = replace(self._identity, **facts)
