"""What comes out of a device: active objects that have to be taken away, and ships."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle
from pylife.analysis.objects import separate
from pylife.analysis.regions import union
from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import orientations
from pylife.analysis.tools.conduit.device import DeviceOutput, Ending, FedDevice, Removal
from pylife.analysis.tools.dissection import dissect, touching
from pylife.analysis.wording import heading, singular
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.tree import Cells, tree_of
from pylife.tree.stencils import widened

_ACTIVE_OBJECTS = {
    "a Herschel": ("o..", "ooo", "o.o", "..o"),
    "a B-heptomino": ("o.oo", "ooo.", ".o.."),
    "an R-pentomino": (".oo", "oo.", ".o."),
    "a pi-heptomino": ("ooo", "o.o", "o.o"),
    "a century": ("..oo", "ooo.", ".o.."),
    "a dove": (".oo..", "o..o.", ".o..o", "..ooo"),
    "a queen bee": ("...o...", "..o.o..", ".o...o.", "..ooo..", "oo...oo"),
    # Conduits are timed to this shape, which is the wing two generations earlier.
    "a wing": ("oo..", "o.o.", "..oo"),
}
_LONGEST_PASSAGE = 2048
"""The steps within which an active output must appear."""

_HANDOVER = 24
"""How long an active output runs on. A Herschel has sent its first glider back by then, which may
be in the way of the next input: published repeat times allow for that."""

_MOST_CANDIDATES = 12


def passage(fed: FedDevice) -> Task[tuple[Sequence[Removal], Ending]]:
    """The active outputs to take away, and how the run then ends."""
    untouched = yield from fed.ending(())
    if untouched and untouched.recovers:
        return (), untouched
    limit = min(untouched.settled, _LONGEST_PASSAGE) if untouched else _LONGEST_PASSAGE
    candidates = yield from _appearances(fed, limit)
    for taken in _choices(candidates[:_MOST_CANDIDATES]):
        ending = yield from fed.ending(taken)
        if ending and ending.recovers:
            return taken, ending
    if not untouched:
        raise PatternError("The pattern was not seen to settle, so it is no conduit.")
    return (), untouched


def passing_ships(fed: FedDevice, ending: Ending) -> Task[list[Cycle]]:
    """The ships of the start that end up where they would have been without the device."""
    leaving, passing = union(ship.cells for ship in ending.ships), []
    for ship in fed.ships:
        if not (yield from ship.at(fed.sim, ending.time)) - leaving:
            passing.append(ship)
    return passing


def escapes(
    fed: FedDevice, taken: Sequence[Removal], ending: Ending, passing: list[Cycle]
) -> Task[list[DeviceOutput]]:
    """Each new ship that leaves, from the time when it is clear of everything else."""
    sim, outputs = fed.sim, []
    old = yield from sim.advance(union(ship.cells for ship in passing), ending.time)
    for convoy in ending.ships:
        for ship in (yield from separate(sim, convoy)):
            if ship.cells & old or (yield from _is_sent_by_output(fed, ship, taken, ending)):
                continue
            early, late = -1, ending.time
            while late - early > 1:
                time = (early + late) // 2
                cells = yield from ship.at(sim, time - ending.time)
                whole = yield from fed.run(time, [o for o in taken if o.time <= time])
                is_clear = whole is not None and _stands_free(fed, cells, whole)
                early, late = (early, time) if is_clear else (time, late)
            cells = yield from ship.at(sim, late - ending.time)
            outputs.append(DeviceOutput(late, cells, (yield from _ship_name(sim, ship))))
            sim.reset_work()
    return outputs


def _is_sent_by_output(
    fed: FedDevice, ship: Cycle, taken: Sequence[Removal], ending: Ending
) -> Task[bool]:
    for removal in taken:
        if not (yield from ship.at(fed.sim, removal.time - ending.time)) - removal.ships:
            return True
    return False


def _appearances(fed: FedDevice, limit: int) -> Task[list[Removal]]:
    """The well-known active objects that appear until the device is beyond repair."""
    sim, cells, found = fed.sim, fed.start, []
    shapes = {
        shape.at_origin(): name
        for name, rows in _ACTIVE_OBJECTS.items()
        for shape in orientations(_drawn(rows), sim.rule)
    }
    for shape in orientations(fed.active, sim.rule):
        shapes.setdefault(shape.at_origin(), "a copy of the input")
    sizes = {shape.population for shape in shapes}
    device = fed.device.cells
    for time in range(1, limit + 1):
        cells, device = (yield from sim.advance(cells, 1)), (yield from sim.advance(device, 1))
        for part in touching(cells - device, sim.reach, sizes):
            if (name := shapes.get(part.at_origin())) and _stands_free(fed, part, cells):
                later = yield from sim.advance(cells - part, _LONGEST_PASSAGE)
                if not (yield from fed.device.at(sim, time + _LONGEST_PASSAGE)) - later:
                    found.append((yield from _removal(fed, DeviceOutput(time, part, name), cells)))
        sim.reset_work()
    return found


def _removal(fed: FedDevice, output: DeviceOutput, whole: Cells) -> Task[Removal]:
    """As late as the next conduit would take it, if the device leaves it alone till then."""
    sim = fed.sim
    later = yield from sim.advance(output.cells, _HANDOVER)
    rest = yield from sim.advance(whole - output.cells, _HANDOVER)
    if later | rest != (yield from sim.advance(whole, _HANDOVER)):
        return Removal.at_once(output)
    ships = union(piece.cells for piece in (yield from dissect(sim, later)) if piece.moves)
    return Removal(output, output.time + _HANDOVER, later - ships, ships)


def _stands_free(fed: FedDevice, part: Cells, whole: Cells) -> bool:
    return whole.within(widened(part.occupied, fed.sim.reach)) == part


def _choices(candidates: list[Removal]) -> Iterator[Sequence[Removal]]:
    """One output, or else two or three, the latest first. Last, one without its ships."""
    for count in (1, 2, 3):
        yield from combinations(reversed(candidates), count)
    for removal in reversed(candidates):
        if removal.ships:
            yield [Removal.at_once(removal.output, stops_ships=True)]


def _drawn(rows: tuple[str, ...]) -> Cells:
    marked = ((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o")
    return Cells(tree_of(marked))


def _ship_name(sim: Simulator, ship: Cycle) -> Task[str]:
    spelt = yield from apgcodes.canonical(sim, ship)
    name, _ = yield from names.of_cycle(sim, ship, spelt[0] if spelt else None)
    return f"{singular(name) if name else 'a ship'} heading {heading(*ship.displacement)}"
