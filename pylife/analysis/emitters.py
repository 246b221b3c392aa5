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
from pylife.tree import EMPTY_TREE, Box, Cell, Tree, tree_of

_STRIDE = 64
"""Steps of this length are nearly all cache hits, after the search's longer jumps."""

_MOST_SAMPLES = 4096
_STARTS = 8
"""A period of the population must hold from so many consecutive samples."""

_EDGE_ROUNDS = 3
_WORK_PER_CANDIDATE = 200
_LONGEST_SHIP_PERIOD = 256
_TRAIL_WINDOW = 16
_TRAIL_GENERATIONS = 8


class Samples(NamedTuple):
    """A pattern at three times, `span` generations apart."""

    before: Tree
    now: Tree
    after: Tree
    span: int

    def changes(self, move: Cell) -> tuple[Tree, Tree]:
        """The cells of `now` that are new, and those that will go, as seen from a moving core."""
        dx, dy = move
        return self.now - self.before.shifted(dx, dy), self.now - self.after.shifted(-dx, -dy)


class Emitter(NamedTuple):
    core: Cycle
    """What makes the output. It repeats as part of the pattern, though not when run alone."""
    fired: list[Cycle]
    """The ships that it adds over the span."""
    leaves_debris: bool
    samples: Samples
    output_moves: list[Cell]
    """How far each stream or trail moves over the span."""


def find_emitter(sim: Simulator, tree: Tree, generation: int) -> Task[Emitter | None]:
    """The emitter, if the tree is a gun, puffer or rake that is past its start-up."""
    span = yield from _population_period(sim, tree, min(generation // _STRIDE, _MOST_SAMPLES))
    # A core that comes back mirrored or turned has two or four times its population's period.
    for length in (span, 2 * span, 4 * span) if span else ():
        if length > generation:
            break
        now = yield from sim.advance(tree, length)
        samples = Samples(tree, now, (yield from sim.advance(now, length)), length)
        for move, is_steady in _candidate_moves(samples):
            yield from sim.spend(_WORK_PER_CANDIDATE)
            if is_steady and (ends := (yield from _loose_ends(sim, samples, move, generation))):
                return (yield from _confirmed(sim, samples, move, ends))
    return None


def core_of(now: Tree, after: Tree, end_moves: list[Cell]) -> Tree:
    """The cells that do not simply travel on like one of the loose ends."""
    for dx, dy in end_moves:
        now -= after.shifted(-dx, -dy)
    return now


def _population_period(sim: Simulator, tree: Tree, sample_count: int) -> Task[int | None]:
    """A number of generations over which the population gains the same twice running."""
    populations = [tree.population]
    for length in range(1, (sample_count - _STARTS) // 2 + 1):
        while len(populations) < 2 * length + _STARTS:
            tree = yield from sim.advance(tree, _STRIDE)
            populations.append(tree.population)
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


def _edge_moves(early: Tree, late: Tree) -> Iterator[Cell]:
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
    output = [end for end in ends if (end.tree & gained).population > (end.tree & lost).population]
    if not output or not all_separating([core, *ends]):
        return None
    spans = _spans_to_check(core, ends, output, span)
    if not spans or not (yield from _ends_persist(sim, samples, move, ends, spans)):
        return None
    trail = next((end.tree for end in output if not end.moves), None)
    if trail and not (yield from _is_debris(sim, samples, trail, cells)):
        return None
    fired = []
    for end in output:
        if end.moves:
            if not (ships := (yield from find_cycle(sim, end.tree - lost, end.period))):
                return None
            fired.append(ships)
    return Emitter(core, fired, bool(trail), samples, [end.drift(span) for end in output])


def _loose_ends(sim: Simulator, samples: Samples, move: Cell, generation: int) -> Task[list[Cycle]]:
    """What does not move with the core, as convoys. Empty unless it is all debris or free ships."""
    before, now, after, span = samples
    fixed = before & now & after
    ends, debris = [], EMPTY_TREE
    for piece in pieces(union(samples.changes(move)), generation):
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


def _debris_period(sim: Simulator, samples: Samples, debris: Tree) -> Task[int]:
    """When these cells are all alive again. They may be parts of objects, so they run in place."""
    tree, generation = samples.now, 0
    for period in range(1, samples.span):
        if not samples.span % period:
            tree, generation = (yield from sim.advance(tree, period - generation)), period
            if not debris - tree:
                return period
    return samples.span


def _spans_to_check(core: Cycle, ends: list[Cycle], output: list[Cycle], span: int) -> int | None:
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
            if not stays_ahead(end, leader, (-lane_y * side, lane_x * side)):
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
    return gained | lost == union(end.tree.shifted(*end.drift(spans * span)) for end in ends)


def _shortest_period(sim: Simulator, now: Tree, core: Cycle) -> Task[Cycle]:
    """Divides prime factors out of the period, for as long as the core's box still repeats."""
    box = box_of(core.tree).grown(2)
    inside = now.cropped(box)
    for prime in _prime_factors(core.period):
        if not any(step % prime for step in core.displacement):
            period = core.period // prime
            move = core.drift(period)
            later = yield from sim.advance(now, period)
            if later.cropped(box.shifted(*move)) == inside.shifted(*move):
                core = Cycle(core.tree, period, move)
    return core


def _prime_factors(number: int) -> Iterator[int]:
    prime = 2
    while number > 1:
        while number % prime:
            prime += 1
        number //= prime
        yield prime


def _is_debris(sim: Simulator, samples: Samples, tail: Tree, core: Tree) -> Task[bool]:
    """Whether something stands free in the middle of the trail. A wick has nothing that does."""
    whole = box_of(tail).union(box_of(core))
    middle = Box(whole.x + whole.width // 2, whole.y + whole.height // 2, 1, 1)
    nearby = middle.grown(max(whole.width, whole.height) // 8)
    first = next(iter((samples.before & samples.now & samples.after).cropped(nearby)), None)
    if not first:
        return False
    # Cropping disturbs the edges, so a wider area is run than is trusted.
    window = Box(*first, 1, 1).grown(_TRAIL_WINDOW)
    trusted = set(samples.now.cropped(window.grown(_TRAIL_GENERATIONS)))
    cells = list(samples.now.cropped(window.grown(3 * _TRAIL_GENERATIONS)))
    for part in (yield from independent_parts(sim, cells, _TRAIL_GENERATIONS)):
        if trusted.issuperset(part):
            cycle = yield from find_cycle(sim, tree_of(part), _LONGEST_SHIP_PERIOD)
            if cycle and not cycle.moves:
                return True
    return False
