"""Splitting any pattern, settled or not, into its objects.

Cells that have a neighbour in common form a group. A group that repeats by itself is split as a
census would split it. The others are active: each is tried with what lies ever further round it,
in case together they make an oscillator, a ship or a gun. What is still active then stays a group.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product

from pylife.analysis.cycles import Cycle, find_cycle, find_piece_cycle
from pylife.analysis.objects import groups, separate
from pylife.analysis.regions import box_of, union
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_DISSECTED_CELLS, MAX_OBJECTS
from pylife.core.tasks import Task
from pylife.tree import Box, Cell, Cells, tree_of
from pylife.tree.clusters import connected

_LONGEST_PERIOD = 256
_GAPS = (4, 8, 16, 32)
_MOST_STRAYS = 4
_LARGEST_MACHINE = 5_000
"""The most cells that are tried as one object, unless they are one group already."""


@dataclass(eq=False)
class Piece:
    """An object where it is. It has a period if it repeats by itself, or is a gun."""

    cells: Cells
    period: int | None = None
    displacement: Cell = (0, 0)
    is_gun: bool = False

    @staticmethod
    def of(cycle: Cycle) -> "Piece":
        return Piece(cycle.cells, cycle.period, cycle.displacement)

    @property
    def cycle(self) -> Cycle | None:
        if not self.period or self.is_gun:
            return None
        return Cycle(self.cells, self.period, self.displacement)

    @property
    def moves(self) -> bool:
        return self.displacement != (0, 0)


def dissect(sim: Simulator, cells: Cells) -> Task[list[Piece]]:
    """The objects, in reading order by their first cells. Their union is `cells`."""
    if cells.population > MAX_DISSECTED_CELLS:
        raise _too_many(f"{cells.population:,} cells", MAX_DISSECTED_CELLS)
    pieces = yield from loose_pieces(sim, cells)
    if not all(piece.period for piece in pieces):
        sim.reset_work()
        assembly = _Assembly(sim, pieces)
        with suppress(OutOfWork):
            yield from assembly.join_machines()
        pieces = list(assembly.pieces)
    sim.reset_work()
    return sorted(pieces, key=lambda piece: next(iter(piece.cells.occupied))[::-1])


def machine_at(sim: Simulator, cells: Cells, cell: Cell) -> Task[Piece]:
    """The object that has the cell. Only the active pieces round that one are put together."""
    assembly = _Assembly(sim, (yield from loose_pieces(sim, cells)))

    def own() -> Piece:
        return next(piece for piece in assembly.pieces if cell in piece.cells.occupied)

    sim.reset_work()
    with suppress(OutOfWork):
        for gap in _GAPS:
            if not (piece := own()).period:
                yield from assembly.join_round(piece, gap)
            elif active := assembly.active_near(piece, _GAPS[0]):
                yield from assembly.join_round(active, gap)
    return own()


def _too_many(what: str, limit: int) -> PatternError:
    return PatternError(
        f"The pattern has {what}, and at most {limit:,} can be split up. Crop it first."
    )


def _check_count(objects: int) -> None:
    if objects > MAX_OBJECTS:
        raise _too_many("too many objects", MAX_OBJECTS)


def loose_pieces(sim: Simulator, cells: Cells) -> Task[list[Piece]]:
    """What repeats by itself, and the active groups, before any are joined into machines."""
    every_group = list(islice(groups(cells.occupied, sim.reach), MAX_OBJECTS + 1))
    _check_count(len(every_group))
    states = cells.by_place()
    known: dict[frozenset[tuple[int, int, int]], list[Piece]] = {}
    pieces = []
    for group in every_group:
        left, top = min(group)
        shape = frozenset((x - left, y - top, states[x, y]) for x, y in group)
        if shape not in known:
            known[shape] = yield from split_group(sim, Cells.of_states(shape))
        for part in known[shape]:
            pieces.append(Piece(part.cells.shifted(left, top), part.period, part.displacement))
        _check_count(len(pieces))
        sim.reset_work()
        yield from sim.checkpoint()
    return pieces


def split_group(sim: Simulator, cells: Cells) -> Task[list[Piece]]:
    pieces = [Piece(cells)]
    with suppress(OutOfWork):
        if cycle := (yield from find_cycle(sim, cells, _LONGEST_PERIOD)):
            pieces = [Piece.of(cycle)]
            pieces = list(map(Piece.of, (yield from separate(sim, cycle))))
        elif cells.population <= _LARGEST_MACHINE:
            pieces = (yield from _passing(sim, cells)) or pieces
    return pieces


def _passing(sim: Simulator, cells: Cells) -> Task[list[Piece]]:
    """The parts of a group, if each repeats by itself and they do not interact just now."""
    parts, pieces, later = list(touching(cells, sim.reach)), [], []
    for part in parts if len(parts) > 1 else ():
        if not (cycle := (yield from find_piece_cycle(sim, part, _GAPS[-1]))):
            return []
        pieces.append(Piece.of(cycle))
        later.append((yield from sim.advance(part, 1)))
    return pieces if union(later) == (yield from sim.advance(cells, 1)) else []


def touching(cells: Cells, reach: int, sizes: Container[int] | None = None) -> Iterator[Cells]:
    """The groups of cells that are each other's neighbours, or only those of some sizes."""
    for group in connected(set(cells.occupied), reach):
        if sizes is None or len(group) in sizes:
            yield cells.within(tree_of(group))


class _Assembly:
    """Joins pieces into the machines that they are parts of."""

    def __init__(self, sim: Simulator, pieces: list[Piece]) -> None:
        self._sim = sim
        self.pieces = dict.fromkeys(pieces)
        self._tried: set[frozenset[Piece]] = set()
        self._by_area: defaultdict[Cell, list[Piece]] = defaultdict(list)
        for piece in pieces:
            if piece.cells.population <= _LARGEST_MACHINE:
                for area in _areas(box_of(piece.cells)):
                    self._by_area[area].append(piece)

    def join_machines(self) -> Task[None]:
        for gap in _GAPS:
            seen: set[Piece] = set()
            for piece in [piece for piece in self.pieces if not piece.period]:
                if piece in self.pieces and piece not in seen:
                    seen.update((yield from self.join_round(piece, gap)))

    def join_round(self, piece: Piece, gap: int) -> Task[list[Piece]]:
        """Tries an active piece with what such gaps link to it, and gives all those pieces."""
        cluster = yield from self._cluster(piece, gap)
        for members in _selections(cluster):
            if (yield from self._join(members)):
                break
        return cluster

    def active_near(self, piece: Piece, gap: int) -> Piece | None:
        return next((p for p in self._near(box_of(piece.cells).grown(gap)) if not p.period), None)

    def _near(self, box: Box) -> list[Piece]:
        found = dict.fromkeys(p for area in _areas(box) for p in self._by_area.get(area, ()))
        return [p for p in found if p in self.pieces and box.intersection(box_of(p.cells))]

    def _cluster(self, first: Piece, gap: int) -> Task[list[Piece]]:
        """The active pieces that such gaps link to the first, and all else that is as near."""
        cluster, members = [first], {first}
        for piece in cluster:
            if not piece.period and piece.cells.population <= _LARGEST_MACHINE:
                near = [p for p in self._near(box_of(piece.cells).grown(gap)) if p not in members]
                cluster += near
                members.update(near)
                yield from self._sim.spend(len(near))
        return cluster

    def _join(self, members: list[Piece]) -> Task[bool]:
        population = sum(piece.cells.population for piece in members)
        if population > _LARGEST_MACHINE or frozenset(members) in self._tried:
            return False
        self._tried.add(frozenset(members))
        cells = union(piece.cells for piece in members)
        if cycle := (yield from find_cycle(self._sim, cells, _LONGEST_PERIOD)):
            self._exchange(members, map(Piece.of, (yield from separate(self._sim, cycle))))
            return True
        period = yield from self._recurrence(cells)
        return bool(period) and (yield from self._join_recurring(members, cells, period))

    def _join_recurring(self, members: list[Piece], cells: Cells, period: int) -> Task[bool]:
        """Makes a gun of the members that it needs, and the sparks that it throws."""
        for piece in [piece for piece in members if piece.period]:
            if (yield from self._recurs(cells - piece.cells, period)):
                members, cells = [p for p in members if p is not piece], cells - piece.cells
        later = yield from self._sim.advance(cells, period)
        sparks = [
            piece
            for piece in self._near(box_of(later))
            if not piece.period and piece not in members and not piece.cells - later
        ]
        cells = union([cells, *(spark.cells for spark in sparks)])
        last = yield from self._sim.advance(later, period)
        self._exchange([*members, *sparks], [Piece(cells, period, is_gun=last != later)])
        return True

    def _recurrence(self, cells: Cells) -> Task[int]:
        """The steps after which all the cells are back, whatever else is there by then; or 0."""
        box, later = box_of(cells), cells
        recent = [cells]
        for steps in range(1, _LONGEST_PERIOD + 1):
            later = yield from self._sim.advance(later, 1)
            inside = later.cropped(box)
            if not cells - inside and (yield from self._recurs(cells, steps)):
                return steps
            if inside in recent:
                break
            recent = [inside, recent[0]]
        return 0

    def _recurs(self, cells: Cells, period: int) -> Task[bool]:
        later = cells
        for _ in range(4):
            later = yield from self._sim.advance(later, period)
            if cells - later:
                return False
        return True

    def _exchange(self, old: list[Piece], new: Iterable[Piece]) -> None:
        for piece in old:
            del self.pieces[piece]
        self.pieces.update(dict.fromkeys(new))


def _selections(cluster: list[Piece]) -> Iterator[list[Piece]]:
    """What may be a machine: all but passing ships, all, or all but one stray active piece."""
    staying = [piece for piece in cluster if not piece.moves]
    yield staying
    yield cluster
    active = [piece for piece in staying if not piece.period]
    for stray in active if 2 <= len(active) <= _MOST_STRAYS else ():
        yield [piece for piece in staying if piece is not stray]


def _areas(box: Box) -> Iterator[Cell]:
    """The squares of a coarse grid that the box touches."""
    side = 2 * _GAPS[-1]
    columns = range(box.x // side, (box.x + box.width) // side + 1)
    return product(columns, range(box.y // side, (box.y + box.height) // side + 1))
