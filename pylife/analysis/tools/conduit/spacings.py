"""How soon a second input can follow the first."""

from collections.abc import Sequence

from pylife.analysis.cycles import Cycle
from pylife.analysis.regions import union
from pylife.analysis.tools.conduit.device import Ending, FedDevice, Removal
from pylife.analysis.tools.conduit.outputs import passage
from pylife.core.tasks import Task
from pylife.tree import Cell

_MARGIN = 64


def working_spacings(
    fed: FedDevice, taken: Sequence[Removal], ending: Ending, passing: list[Cycle]
) -> Task[list[int]]:
    """The spacings at which a second input works too, up to well past the first's passage.

    Diagrams often show a second ship behind the first, or one that only passes by. Those are
    no part of the input, if the device recovers without them.
    """
    arriving, needed = [ship for ship in fed.ships if ship not in passing], []
    for ship in arriving:
        if not (yield from _follows(fed, ship, arriving)):
            needed.append(ship)
    if len(needed) < len(fed.ships) and (needed or fed.active):
        single = FedDevice(fed.sim, fed.device, needed, fed.active)
        its_taken, its_ending = yield from passage(single)
        if its_ending.recovers:
            return (yield from _spacings(single, its_taken, its_ending))
    return (yield from _spacings(fed, taken, ending))


def _follows(fed: FedDevice, ship: Cycle, others: list[Cycle]) -> Task[bool]:
    for phase in range(ship.period):
        cells = yield from ship.at(fed.sim, phase)
        for other in others:
            offset = cells.offset_to(other.cells)
            if offset and _is_along(offset, ship.displacement):
                return True
    return False


def _spacings(fed: FedDevice, taken: Sequence[Removal], ending: Ending) -> Task[list[int]]:
    sim, period, working = fed.sim, fed.device.period, []
    first = union(ship.cells for ship in ending.ships)
    for spacing in range(period, ending.settled + _MARGIN + period, period):
        again = [output._replace(time=output.time + spacing) for output in taken]
        cells = yield from fed.run(ending.time + spacing, [*taken, *again], spacing)
        expected = yield from fed.device.at(sim, ending.time + spacing)
        second = yield from sim.advance(first, spacing)
        if cells == expected | first | second and not first & second:
            working.append(spacing)
        sim.reset_work()
    return working


def _is_along(offset: Cell, direction: Cell) -> bool:
    (x, y), (dx, dy) = offset, direction
    return x * dy == y * dx and x * dx + y * dy > 0
