"""Checking a reflector or conduit with its input.

The device is what repeats in place, and the rest is the input. Ships that leave are outputs. An
active output, such as a Herschel, would go on to wreck the device unless the next conduit took it:
so it is the last such object to appear whose removal lets the device recover.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pylife.analysis.effort import Effort
from pylife.analysis.tools.conduit.device import FedDevice
from pylife.analysis.tools.conduit.outputs import escapes, passage, passing_ships
from pylife.analysis.tools.conduit.spacings import working_spacings
from pylife.analysis.tools.plane import check_unbounded, simulator_for, within_effort
from pylife.analysis.wording import place
from pylife.core.phrases import counted, listed
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree.document import Document

P = TypeVar("P")

_MOST_NAMED = 6


@dataclass(frozen=True)
class Conduit(Generic[P]):
    recovers: bool
    """Whether the device ends as it began, with nothing left behind."""
    repeat_time: int | None
    """The least spacing of two inputs that works."""
    outputs: list[P]
    """Each where, and at the generation when, it appears. Its name says what it is."""
    _report: str = field(repr=False)

    def __str__(self) -> str:
        return self._report


def check_conduit(
    document: Document, pool: Pool, effort: Effort, wrap: Callable[[Document], P]
) -> Task[Conduit[P]]:
    check_unbounded(document, "checked as a conduit")
    sim = simulator_for(document, pool, effort)
    with within_effort("Checking this conduit"):
        fed = yield from FedDevice.of(sim, sim.start(document))
        taken, ending = yield from passage(fed)
        outputs = [removal.output for removal in taken]
        passing = yield from passing_ships(fed, ending)
        outputs += yield from escapes(fed, taken, ending, passing)
        outputs.sort(key=lambda output: output.time)
        spacings = (
            (yield from working_spacings(fed, taken, ending, passing)) if ending.recovers else []
        )
    generations = [document.generation + output.time * sim.step for output in outputs]
    said = [
        f"{output.name} at {place(output.cells)} in generation {generation:,}"
        for output, generation in zip(outputs[:_MOST_NAMED], generations, strict=False)
    ]
    if len(outputs) > _MOST_NAMED:
        said.append(f"{len(outputs) - _MOST_NAMED:,} more")
    spacings = [spacing * sim.step for spacing in spacings]
    sentences = [f"It puts out {listed(said or ['nothing'])}."]
    if passing:
        verb = "passes" if len(passing) == 1 else "pass"
        sentences.append(f"{counted(len(passing), 'ship')} {verb} by untouched.")
    sentences.append(_recovery(ending.recovers, spacings, fed.device.period * sim.step))
    if any(removal.stops_ships for removal in taken):
        sentences.append("The next conduit must stop the ship that the output sends back.")
    return Conduit(
        ending.recovers,
        spacings[0] if spacings else None,
        [
            wrap(Document(o.cells, sim.rule, g, o.name))
            for o, g in zip(outputs, generations, strict=True)
        ],
        " ".join(sentences),
    )


def _recovery(recovers: bool, spacings: list[int], period: int) -> str:
    if not spacings:
        return "It recovers, but no second input works." if recovers else "It does not recover."
    sentence = f"It recovers, with a repeat time of {counted(spacings[0], 'generation')}"
    if period > 1:
        sentence += f"; spacings must be multiples of {period:,}"
    steady = max(s for s in spacings if s - period not in spacings)
    if steady > spacings[0]:
        sentence += f"; some longer spacings fail, up to {steady - period:,}"
    return f"{sentence}."
