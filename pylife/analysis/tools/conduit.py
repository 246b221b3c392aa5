"""Checking a reflector or conduit with its input.

The device is what repeats in place, and the rest is the input. Ships that leave are outputs. An
active output, such as a Herschel, would go on to wreck the device unless the next conduit took it:
so it is the last such object to appear whose removal lets the device recover.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Generic, NamedTuple, TypeVar

from pylife.analysis import apgcodes, names
from pylife.analysis.cycles import Cycle, convoys, find_piece_cycle
from pylife.analysis.effort import Effort
from pylife.analysis.objects import separate
from pylife.analysis.regions import union
from pylife.analysis.search import Search, Settled
from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import orientations
from pylife.analysis.tools.dissection import dissect, touching
from pylife.analysis.tools.plane import check_unbounded, simulator_for, within_effort
from pylife.analysis.tools.rewinding import place
from pylife.analysis.wording import counted, heading, listed, singular
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree import NO_CELLS, Cell, Cells, tree_of
from pylife.tree.document import Document
from pylife.tree.stencils import widened

P = TypeVar("P")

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
_SPARK_LIFE = 16
_MARGIN = 64
_MOST_NAMED = 6


@dataclass(frozen=True)
class Conduit(Generic[P]):
    recovers: bool
    """Whether the device ends as it began, with nothing left behind."""
    repeat_time: int | None
    """The least spacing of two inputs that works."""
    outputs: list[P]
    """Each where, and at the generation when, it appears. Its name says what it is."""
    _report: str

    def __str__(self) -> str:
        return self._report


class _Output(NamedTuple):
    time: int
    cells: Cells
    name: str


class _Removal(NamedTuple):
    """An active output is taken away a while after it appears, but for the ships it has sent."""

    output: _Output
    time: int
    cells: Cells
    ships: Cells
    stops_ships: bool = False
    """Whether it goes early because the ships that it would send spoil the device."""

    @staticmethod
    def at_once(output: _Output, stops_ships: bool = False) -> "_Removal":
        return _Removal(output, output.time, output.cells, NO_CELLS, stops_ships)


class _Ending(NamedTuple):
    """How a run ends: it has settled by `settled`, and `ships` are as they are at `time`."""

    recovers: bool
    ships: list[Cycle]
    settled: int
    time: int


def check_conduit(
    document: Document, pool: Pool, effort: Effort, wrap: Callable[[Document], P]
) -> Task[Conduit[P]]:
    check_unbounded(document, "checked as a conduit")
    sim = simulator_for(document, pool, effort)
    with within_effort("Checking this conduit"):
        circuit = yield from _Circuit.of(sim, sim.start(document))
        taken, ending = yield from circuit.passage()
        outputs = [removal.output for removal in taken]
        passing = yield from circuit.passing(ending)
        outputs += yield from circuit.escapes(taken, ending, passing)
        outputs.sort(key=lambda output: output.time)
        spacings = (yield from circuit.repeats(taken, ending, passing)) if ending.recovers else []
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
    sentences.append(_recovery(ending.recovers, spacings, circuit.device.period * sim.step))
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


class _Circuit:
    def __init__(self, sim: Simulator, device: Cycle, ships: list[Cycle], active: Cells) -> None:
        self._sim, self.device = sim, device
        self._ships, self._active = ships, active
        self._start = union([device.cells, active, *(ship.cells for ship in ships)])

    @staticmethod
    def of(sim: Simulator, cells: Cells) -> Task["_Circuit"]:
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
        return _Circuit(sim, device[0], ships, union(active))

    def passage(self) -> Task[tuple[Sequence[_Removal], _Ending]]:
        """The active outputs to take away, and how the run then ends."""
        untouched = yield from self._ending(())
        if untouched and untouched.recovers:
            return (), untouched
        limit = min(untouched.settled, _LONGEST_PASSAGE) if untouched else _LONGEST_PASSAGE
        candidates = yield from self._appearances(limit)
        for taken in _choices(candidates[:_MOST_CANDIDATES]):
            ending = yield from self._ending(taken)
            if ending and ending.recovers:
                return taken, ending
        if not untouched:
            raise PatternError("The pattern was not seen to settle, so it is no conduit.")
        return (), untouched

    def passing(self, ending: _Ending) -> Task[list[Cycle]]:
        """The ships of the start that end up where they would have been without the device."""
        leaving, passing = union(ship.cells for ship in ending.ships), []
        for ship in self._ships:
            if not (yield from ship.at(self._sim, ending.time)) - leaving:
                passing.append(ship)
        return passing

    def escapes(
        self, taken: Sequence[_Removal], ending: _Ending, passing: list[Cycle]
    ) -> Task[list[_Output]]:
        """Each new ship that leaves, from the time when it is clear of everything else."""
        sim, outputs = self._sim, []
        old = yield from sim.advance(union(ship.cells for ship in passing), ending.time)
        for convoy in ending.ships:
            for ship in (yield from separate(sim, convoy)):
                if ship.cells & old or (yield from self._is_sent_by_output(ship, taken, ending)):
                    continue
                early, late = -1, ending.time
                while late - early > 1:
                    time = (early + late) // 2
                    cells = yield from ship.at(sim, time - ending.time)
                    whole = yield from self._run(time, [o for o in taken if o.time <= time])
                    is_clear = whole is not None and self._stands_free(cells, whole)
                    early, late = (early, time) if is_clear else (time, late)
                cells = yield from ship.at(sim, late - ending.time)
                outputs.append(_Output(late, cells, (yield from _ship_name(sim, ship))))
                sim.reset_work()
        return outputs

    def _is_sent_by_output(
        self, ship: Cycle, taken: Sequence[_Removal], ending: _Ending
    ) -> Task[bool]:
        for removal in taken:
            if not (yield from ship.at(self._sim, removal.time - ending.time)) - removal.ships:
                return True
        return False

    def repeats(
        self, taken: Sequence[_Removal], ending: _Ending, passing: list[Cycle]
    ) -> Task[list[int]]:
        """The spacings at which a second input works too, up to well past the first's passage.

        Diagrams often show a second ship behind the first, or one that only passes by. Those are
        no part of the input, if the device recovers without them.
        """
        arriving, needed = [ship for ship in self._ships if ship not in passing], []
        for ship in arriving:
            if not (yield from self._follows(ship, arriving)):
                needed.append(ship)
        if len(needed) < len(self._ships) and (needed or self._active):
            single = _Circuit(self._sim, self.device, needed, self._active)
            its_taken, its_ending = yield from single.passage()
            if its_ending.recovers:
                return (yield from single._spacings(its_taken, its_ending))
        return (yield from self._spacings(taken, ending))

    def _follows(self, ship: Cycle, others: list[Cycle]) -> Task[bool]:
        for phase in range(ship.period):
            cells = yield from ship.at(self._sim, phase)
            for other in others:
                offset = cells.offset_to(other.cells)
                if offset and _is_along(offset, ship.displacement):
                    return True
        return False

    def _spacings(self, taken: Sequence[_Removal], ending: _Ending) -> Task[list[int]]:
        sim, period, working = self._sim, self.device.period, []
        first = union(ship.cells for ship in ending.ships)
        for spacing in range(period, ending.settled + _MARGIN + period, period):
            again = [output._replace(time=output.time + spacing) for output in taken]
            cells = yield from self._run(ending.time + spacing, [*taken, *again], spacing)
            expected = yield from self.device.at(sim, ending.time + spacing)
            second = yield from sim.advance(first, spacing)
            if cells == expected | first | second and not first & second:
                working.append(spacing)
            sim.reset_work()
        return working

    def _run(self, end: int, taken: Sequence[_Removal], spacing: int = 0) -> Task[Cells | None]:
        """The cells at `end`, with a second input if there is a spacing. None if an output that is
        to be taken away is not there."""
        sim, cells, now = self._sim, self._start, 0
        events = [(output.time, output.cells, NO_CELLS) for output in taken]
        if spacing:
            events.append((spacing, NO_CELLS, self._active))
            for ship in self._ships:
                cells |= yield from ship.at(sim, -spacing)
        for time, out, put in sorted(events, key=lambda event: event[0]):
            cells, now = (yield from sim.advance(cells, time - now)), time
            if out - cells:
                return None
            cells = cells - out | put
        return (yield from sim.advance(cells, end - now))

    def _ending(self, taken: Sequence[_Removal]) -> Task[_Ending | None]:
        sim, start = self._sim, max((output.time for output in taken), default=0)
        sim.reset_work()
        cells = yield from self._run(start, taken)
        if cells is None:
            return None
        search = Search(sim, cells)
        fate = yield from search.fate()
        if isinstance(fate, Cycle) and not taken:
            period = fate.period * sim.step
            raise PatternError(f"The input never leaves: the whole pattern has period {period:,}.")
        if isinstance(fate, Cycle):
            settled, time, found = start, start, [fate]
        elif isinstance(fate, Settled):
            settled, time, found = start + fate.generation, start + search.searched, fate.convoys
        else:
            return None
        left = union(convoy.cells for convoy in found if not convoy.moves)
        recovers = left == (yield from self.device.at(sim, time))
        return _Ending(recovers, [convoy for convoy in found if convoy.moves], settled, time)

    def _appearances(self, limit: int) -> Task[list[_Removal]]:
        """The well-known active objects that appear until the device is beyond repair."""
        sim, cells, found = self._sim, self._start, []
        shapes = {
            shape.at_origin(): name
            for name, rows in _ACTIVE_OBJECTS.items()
            for shape in orientations(_drawn(rows), sim.rule)
        }
        for shape in orientations(self._active, sim.rule):
            shapes.setdefault(shape.at_origin(), "a copy of the input")
        sizes = {shape.population for shape in shapes}
        device = self.device.cells
        for time in range(1, limit + 1):
            cells, device = (yield from sim.advance(cells, 1)), (yield from sim.advance(device, 1))
            for part in touching(cells - device, sim.reach, sizes):
                if (name := shapes.get(part.at_origin())) and self._stands_free(part, cells):
                    later = yield from sim.advance(cells - part, _LONGEST_PASSAGE)
                    if not (yield from self.device.at(sim, time + _LONGEST_PASSAGE)) - later:
                        found.append((yield from self._removal(_Output(time, part, name), cells)))
            sim.reset_work()
        return found

    def _removal(self, output: _Output, whole: Cells) -> Task[_Removal]:
        """As late as the next conduit would take it, if the device leaves it alone till then."""
        sim = self._sim
        later = yield from sim.advance(output.cells, _HANDOVER)
        rest = yield from sim.advance(whole - output.cells, _HANDOVER)
        if later | rest != (yield from sim.advance(whole, _HANDOVER)):
            return _Removal.at_once(output)
        ships = union(piece.cells for piece in (yield from dissect(sim, later)) if piece.moves)
        return _Removal(output, output.time + _HANDOVER, later - ships, ships)

    def _stands_free(self, part: Cells, whole: Cells) -> bool:
        return whole.within(widened(part.occupied, self._sim.reach)) == part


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


def _choices(candidates: list[_Removal]) -> Iterator[Sequence[_Removal]]:
    """One output, or else two or three, the latest first. Last, one without its ships."""
    for count in (1, 2, 3):
        yield from combinations(reversed(candidates), count)
    for removal in reversed(candidates):
        if removal.ships:
            yield [_Removal.at_once(removal.output, stops_ships=True)]


def _is_along(offset: Cell, direction: Cell) -> bool:
    (x, y), (dx, dy) = offset, direction
    return x * dy == y * dx and x * dx + y * dy > 0


def _drawn(rows: tuple[str, ...]) -> Cells:
    marked = ((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o")
    return Cells(tree_of(marked))


def _ship_name(sim: Simulator, ship: Cycle) -> Task[str]:
    spelt = yield from apgcodes.canonical(sim, ship)
    name, _ = yield from names.of_cycle(sim, ship, spelt[0] if spelt else None)
    return f"{singular(name) if name else 'a ship'} heading {heading(*ship.displacement)}"
