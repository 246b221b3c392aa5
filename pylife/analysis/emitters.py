"""Emitters: guns, puffers and rakes, whose core repeats while their output piles up.

Such a pattern is the same after a period, moved as its core moves, except at its loose ends: the
leading ships of each stream, the tail of its trail, and whatever escaped while it was starting up.

The population suggests a multiple of the period (the span), and the bounds suggest displacements.
A candidate is accepted if the cells that differ over the span are only ships and settled debris,
which can never again touch the core, each other, or a stream or trail. Until then the search runs
on. The span is then reduced to the true period.
"""

from collections.abc import Iterator
from itertools import product
from math import gcd, lcm
from typing import NamedTuple

from pylife.analysis.cycles import (
    Cycle,
    all_separating,
    convoys,
    find_cycle,
    find_piece_cycle,
    stays_ahead,
)
from pylife.analysis.parts import independent_parts
from pylife.analysis.regions import box_of, union
from pylife.analysis.settling import pieces
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import NO_CELLS, Box, Cell, Cells

_STRIDE = 64
"""Steps of this length are nearly all cache hits, after the search's longer jumps."""

_MOST_SAMPLES = 4096
_STARTS = 8
"""A period of the population must hold from so many consecutive samples."""

_EDGE_ROUNDS = 3
_WORK_PER_CANDIDATE = 200
_LONGEST_SHIP_PERIOD = 256

TRAIL_WINDOW = 16
TRAIL_STEPS = 8
"""An object of a trail is looked for within so many cells, and run for at least so long."""


class Samples(NamedTuple):
    """A pattern at three times, `span` generations apart."""

    before: Cells
    now: Cells
    after: Cells
    span: int

    def changes(self, move: Cell) -> tuple[Cells, Cells]:
        """The cells of `now` that are new, and those that will go, as seen from a moving core."""
        dx, dy = move
        return self.now - self.before.shifted(dx, dy), self.now - self.after.shifted(-dx, -dy)


class Emitter(NamedTuple):
    core: Cycle
    """What makes the output. It repeats as part of the pattern, though not when run alone."""
    fired: list[Cycle]
    """The ships that it adds over the span."""
    samples: Samples
    output: list[Cycle]
    """The loose end of each stream or trail."""

    @property
    def leaves_debris(self) -> bool:
        return not all(end.moves for end in self.output)

    @property
    def output_moves(self) -> list[Cell]:
        """How far each stream or trail moves over the span."""
        return [end.drift(self.samples.span) for end in self.output]


def find_emitter(sim: Simulator, cells: Cells, generation: int) -> Task[Emitter | None]:
    """The emitter, if the pattern is a gun, puffer or rake that is past its start-up."""
    span = yield from _population_period(sim, cells, min(generation // _STRIDE, _MOST_SAMPLES))
    # A core that comes back mirrored or turned has two or four times its population's period.
    for length in (span, 2 * span, 4 * span) if span else ():
        if length > generation:
            break
        now = yield from sim.advance(cells, length)
        samples = Samples(cells, now, (yield from sim.advance(now, length)), length)
        for move, is_steady in _candidate_moves(samples):
            yield from sim.spend(_WORK_PER_CANDIDATE)
            if is_steady and (ends := (yield from _loose_ends(sim, samples, move, generation))):
                return (yield from _confirmed(sim, samples, move, ends))
    return None


def core_of(now: Cells, after: Cells, end_moves: list[Cell]) -> Cells:
    """The cells that do not simply travel on like one of the loose ends."""
    for dx, dy in end_moves:
        now -= after.shifted(-dx, -dy)
    return now


def parts_near(sim: Simulator, cells: Cells, window: Box, steps: int) -> Task[list[Cells]]:
    """The parts in and round the window that run by themselves for so many steps."""
    # Cropping disturbs the edges, so a wider area is run than is trusted.
    margin = steps * sim.reach
    trusted = cells.cropped(window.grown(margin))
    parts = yield from independent_parts(sim, cells.cropped(window.grown(3 * margin)), steps)
    return [part for part in parts if not part - trusted]


def _population_period(sim: Simulator, cells: Cells, sample_count: int) -> Task[int | None]:
    """A number of generations over which the population gains the same twice running."""
    populations = [cells.population]
    for length in range(1, (sample_count - _STARTS) // 2 + 1):
        while len(populations) < 2 * length + _STARTS:
            cells = yield from sim.advance(cells, _STRIDE)
            populations.append(cells.population)
        triples = (populations[start::length][:3] for start in range(_STARTS))
        if all(c - b == b - a for a, b, c in triples):
            return length * _STRIDE if populations[length] > populations[0] else None
    return None


def _candidate_moves(samples: Samples) -> Iterator[tuple[Cell, bool]]:
    """Candidate displacements of the core over the span: (0, 0) for a gun, (span / 2, 0) for a
    c/2 puffer. Each comes with a first test: do as many cells fail to match in either span?

    The edges of the bounds suggest displacements. Removing the cells that move so exposes new
    edges, which finds a core that its own ships outrun.
    """
    before, now, after, _ = samples
    tried = set()
    early, late = before, now
    for _ in range(_EDGE_ROUNDS):
        for dx, dy in _edge_moves(early, late):
            if (dx, dy) not in tried:
                tried.add((dx, dy))
                missing_early = before - now.shifted(-dx, -dy)
                missing_late = now - after.shifted(-dx, -dy)
                yield (dx, dy), missing_early.population == missing_late.population
                early, late = early & missing_early, late & missing_late


def _edge_moves(early: Cells, late: Cells) -> Iterator[Cell]:
    if (a := early.bounds) and (b := late.bounds):
        dx, dy = b.x - a.x, b.y - a.y
        yield from product((0, dx, dx + b.width - a.width), (0, dy, dy + b.height - a.height))


def _confirmed(
    sim: Simulator, samples: Samples, move: Cell, ends: list[Cycle]
) -> Task[Emitter | None]:
    """The emitter whose core moves by `move` in a span, if the samples prove that it lasts."""
    _, now, after, span = samples
    gained, lost = samples.changes(move)
    end_moves = [end.drift(span) for end in ends]
    if not (cells := core_of(now, after, end_moves)):
        return None
    core = yield from _shortest_period(sim, now, Cycle(cells, span, move))
    output = [
        end for end in ends if (end.cells & gained).population > (end.cells & lost).population
    ]
    if not output or not all_separating([core, *ends], sim.reach):
        return None
    spans = _spans_to_check(sim, core, ends, output, span)
    if not spans or not (yield from _ends_persist(sim, samples, move, ends, spans)):
        return None
    trail = next((end.cells for end in output if not end.moves), None)
    if trail and not (yield from _is_debris(sim, samples, trail, cells)):
        return None
    fired = []
    for end in output:
        if end.moves:
            if not (ships := (yield from find_cycle(sim, end.cells - lost, end.period))):
                return None
            fired.append(ships)
    return Emitter(core, fired, samples, output)


def _loose_ends(sim: Simulator, samples: Samples, move: Cell, generation: int) -> Task[list[Cycle]]:
    """What does not move with the core, as convoys. Empty unless it is all debris or free ships."""
    before, now, after, span = samples
    fixed = before & now & after
    ends, debris = [], NO_CELLS
    for piece in pieces(sim, union(samples.changes(move)), generation):
        if not piece - fixed:
            debris |= piece
            continue
        ships = yield from find_piece_cycle(sim, piece, min(span, _LONGEST_SHIP_PERIOD))
        if not ships or span % ships.period or piece.shifted(*ships.drift(span)) - after:
            return []
        ends.append(ships)
    if debris:
        ends.append(Cycle(debris, (yield from _debris_period(sim, samples, debris)), (0, 0)))
    return [] if any(end.drift(span) == move for end in ends) else convoys(ends)


def _debris_period(sim: Simulator, samples: Samples, debris: Cells) -> Task[int]:
    """When these cells are all alive again. They may be parts of objects, so they run in place."""
    cells, generation = samples.now, 0
    for period in range(1, samples.span):
        if not samples.span % period:
            cells, generation = (yield from sim.advance(cells, period - generation)), period
            if not debris - cells:
                return period
    return samples.span


def _spans_to_check(
    sim: Simulator, core: Cycle, ends: list[Cycle], output: list[Cycle], span: int
) -> int | None:
    """How many more spans show all that the ends will meet. None if one has yet to cross a lane.

    Seen from the core, each stream or trail fills a fixed lane, which its own end leads. Another
    end either leaves that lane sideways, or travels parallel to it. If it is then the slower, the
    stream passes it for ever, in a way that repeats after a few spans.
    """
    spans, (x, y) = 1, core.drift(span)
    for end, leader in product(ends, output):
        (dx, dy), (lane_x, lane_y) = (end.drift(span), leader.drift(span))
        dx, dy, lane_x, lane_y = dx - x, dy - y, lane_x - x, lane_y - y
        if side := dy * lane_x - dx * lane_y:
            if not stays_ahead(end, leader, (-lane_y * side, lane_x * side), sim.reach):
                return None
        elif 0 < dx * lane_x + dy * lane_y < lane_x**2 + lane_y**2:
            spans = lcm(spans, gcd(lane_x, lane_y) // gcd(lane_x, lane_y, dx, dy))
    return spans


def _ends_persist(
    sim: Simulator, samples: Samples, move: Cell, ends: list[Cycle], spans: int
) -> Task[bool]:
    """Whether, so many spans later, the pattern still has these loose ends and no others."""
    before, now, after, span = samples
    for _ in range(spans):
        before, now, after = now, after, (yield from sim.advance(after, span))
    gained, lost = Samples(before, now, after, span).changes(move)
    return gained | lost == union(end.cells.shifted(*end.drift(spans * span)) for end in ends)


def _shortest_period(sim: Simulator, now: Cells, core: Cycle) -> Task[Cycle]:
    """Divides prime factors out of the period, for as long as the core's box still repeats."""
    box = box_of(core.cells).grown(2 * sim.reach)
    inside = now.cropped(box)
    for prime in _prime_factors(core.period):
        if not any(step % prime for step in core.displacement):
            period = core.period // prime
            move = core.drift(period)
            later = yield from sim.advance(now, period)
            if later.cropped(box.shifted(*move)) == inside.shifted(*move):
                core = Cycle(core.cells, period, move)
    return core


def _prime_factors(number: int) -> Iterator[int]:
    prime = 2
    while number > 1:
        while number % prime:
            prime += 1
        number //= prime
        yield prime


def _is_debris(sim: Simulator, samples: Samples, tail: Cells, core: Cells) -> Task[bool]:
    """Whether something stands free in the middle of the trail. A wick has nothing that does."""
    whole = box_of(tail).union(box_of(core))
    middle = Box(whole.x + whole.width // 2, whole.y + whole.height // 2, 1, 1)
    nearby = middle.grown(max(whole.width, whole.height) // 8)
    first = next(
        iter((samples.before & samples.now & samples.after).occupied.cropped(nearby)), None
    )
    if not first:
        return False
    window = Box(*first, 1, 1).grown(TRAIL_WINDOW * sim.reach)
    for part in (yield from parts_near(sim, samples.now, window, TRAIL_STEPS)):
        cycle = yield from find_cycle(sim, part, _LONGEST_SHIP_PERIOD)
        if cycle and not cycle.moves:
            return True
    return False
