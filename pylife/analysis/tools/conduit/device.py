"""Telling a device from its input, and running the two."""

from collections.abc import Sequence
from typing import NamedTuple

from pylife.analysis.cycles import Cycle, convoys, find_piece_cycle
from pylife.analysis.fate import FateFinder, Settled
from pylife.analysis.regions import union
from pylife.analysis.simulator import Simulator
from pylife.analysis.tools.dissection import dissect, touching
from pylife.analysis.wording import place
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.tree import NO_CELLS, Cells

_SPARK_LIFE = 16


class DeviceOutput(NamedTuple):
    time: int
    cells: Cells
    name: str


class Removal(NamedTuple):
    """An active output is taken away a while after it appears, but for the ships it has sent."""

    output: DeviceOutput
    time: int
    cells: Cells
    ships: Cells
    stops_ships: bool = False
    """Whether it goes early because the ships that it would send spoil the device."""

    @staticmethod
    def at_once(output: DeviceOutput, stops_ships: bool = False) -> "Removal":
        return Removal(output, output.time, output.cells, NO_CELLS, stops_ships)


class Ending(NamedTuple):
    """How a run ends: it has settled by `settled`, and `ships` are as they are at `time`."""

    recovers: bool
    ships: list[Cycle]
    settled: int
    time: int


class FedDevice:
    """A device, and its input: ships on their way to it, or active cells inside it."""

    def __init__(self, sim: Simulator, device: Cycle, ships: list[Cycle], active: Cells) -> None:
        self.sim, self.device = sim, device
        self.ships, self.active = ships, active
        self.start = union([device.cells, active, *(ship.cells for ship in ships)])

    @staticmethod
    def of(sim: Simulator, cells: Cells) -> Task["FedDevice"]:
        cycles, active = [], []
        for piece in (yield from dissect(sim, cells)):
            if piece.is_gun:
                raise PatternError(
                    "A device must consist of still lifes and oscillators, "
                    f"but the object at {place(piece.cells)} is a gun."
                )
            if piece.cycle:
                cycles.append(piece.cycle)
            else:
                repeating, others = yield from _pull_apart(sim, piece.cells)
                cycles += repeating
                active += others
        # Files mark the output with a spark, which must not be fed in again as an input.
        soon = yield from sim.advance(cells, _SPARK_LIFE)
        for part in list(active):
            if soon == (yield from sim.advance(cells - part, _SPARK_LIFE)):
                active.remove(part)
                cells -= part
        device = convoys(cycle for cycle in cycles if not cycle.moves)
        ships = [cycle for cycle in cycles if cycle.moves]
        if not device:
            raise PatternError("The pattern has no still lifes or oscillators to be a device.")
        if not ships and not active:
            raise PatternError("The device has no input: add a glider, a Herschel or the like.")
        return FedDevice(sim, device[0], ships, union(active))

    def run(self, end: int, taken: Sequence[Removal], spacing: int = 0) -> Task[Cells | None]:
        """The cells at `end`, with a second input if there is a spacing. None if an output that is
        to be taken away is not there."""
        sim, cells, now = self.sim, self.start, 0
        events = [(output.time, output.cells, NO_CELLS) for output in taken]
        if spacing:
            events.append((spacing, NO_CELLS, self.active))
            for ship in self.ships:
                cells |= yield from ship.at(sim, -spacing)
        for time, out, put in sorted(events, key=lambda event: event[0]):
            cells, now = (yield from sim.advance(cells, time - now)), time
            if out - cells:
                return None
            cells = cells - out | put
        return (yield from sim.advance(cells, end - now))

    def ending(self, taken: Sequence[Removal]) -> Task[Ending | None]:
        sim, start = self.sim, max((output.time for output in taken), default=0)
        sim.reset_work()
        cells = yield from self.run(start, taken)
        if cells is None:
            return None
        finder = FateFinder(sim, cells)
        fate = yield from finder.fate()
        if isinstance(fate, Cycle) and not taken:
            period = fate.period * sim.step
            raise PatternError(f"The input never leaves: the whole pattern has period {period:,}.")
        if isinstance(fate, Cycle):
            settled, time, found = start, start, [fate]
        elif isinstance(fate, Settled):
            settled, time, found = start + fate.generation, start + finder.searched, fate.convoys
        else:
            return None
        left = union(convoy.cells for convoy in found if not convoy.moves)
        recovers = left == (yield from self.device.at(sim, time))
        return Ending(recovers, [convoy for convoy in found if convoy.moves], settled, time)


def _pull_apart(sim: Simulator, group: Cells) -> Task[tuple[list[Cycle], list[Cells]]]:
    """What repeats in an active group, and its other parts.

    An input often starts a single cell away from a catalyst, whose islands may need each other.
    """
    cycles, unstable = [], []
    for part in touching(group, sim.reach):
        if cycle := (yield from find_piece_cycle(sim, part, _SPARK_LIFE)):
            cycles.append(cycle)
        else:
            unstable.append(part)
    ships = [cycle for cycle in cycles if cycle.moves]
    staying = group - union(ship.cells for ship in ships)
    for inputs in ([], *([part] for part in unstable)) if unstable else ():
        rest = staying - union(inputs)
        if rest and (catalyst := (yield from find_piece_cycle(sim, rest, _SPARK_LIFE))):
            return [*ships, catalyst], inputs
    return cycles, unstable
