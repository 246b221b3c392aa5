"""Guns, puffers and rakes: sources that repeat while their output piles up.

Such a pattern is the same after a period, moved as its source moves, except at its loose ends: the
leading ships of each stream, the tail of its trail, and whatever escaped while it was starting up.

The population only suggests a span of time, and the edges of the bounds some moves. A suggestion
stands if the cells that differ over the span are nothing but ships and settled debris, all parting
from the source and from each other. Then the span is cut down to the true period.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pylife.analysis.cycles import Cycle, all_parting, convoys, find_cycle
from pylife.analysis.lab import Lab
from pylife.analysis.parts import independent_parts
from pylife.analysis.regions import box_of, extent
from pylife.analysis.settling import pieces
from pylife.core.tasks import Task
from pylife.tree import Box, Cell, Tree, tree_of

_STRIDE = 64
"""Steps of this length find nearly all their results left over from longer jumps."""

_MOST_SAMPLES = 4096
_STARTS = 8
"""A rhythm must hold from so many samples in a row."""

_PEELINGS = 3
_LONGEST_SHIP_PERIOD = 256
_TRAIL_WINDOW = 16
_TRAIL_GENERATIONS = 8


class Moments(NamedTuple):
    """A pattern at three times, `span` generations apart."""

    before: Tree
    now: Tree
    after: Tree
    span: int


class Source(NamedTuple):
    core: Cycle
    """What makes the output. It repeats as part of the pattern, though not when run alone."""
    fired: list[Cycle]
    """The ships that it adds over the span."""
    leaves_debris: bool
    moments: Moments
    end_moves: list[Cell]
    """How far the loose ends move over the span."""


def find_source(lab: Lab, tree: Tree, generation: int) -> Task[Source | None]:
    """The source, if the tree is a gun, puffer or rake in full swing."""
    span = yield from _rhythm(lab, tree, min(generation // _STRIDE, _MOST_SAMPLES))
    # A source that comes back mirrored or turned has two or four times its population's period.
    for length in (span, 2 * span, 4 * span) if span else ():
        if length > generation:
            break
        now = yield from lab.advance(tree, length)
        moments = Moments(tree, now, (yield from lab.advance(now, length)), length)
        for move in (yield from _steady_moves(lab, moments)):
            if source := (yield from _confirmed(lab, moments, move, generation)):
                return source
    return None


def core_of(now: Tree, after: Tree, end_moves: list[Cell]) -> Tree:
    """The cells that do not simply travel on like one of the loose ends."""
    for dx, dy in end_moves:
        now -= after.shifted(-dx, -dy)
    return now


def _rhythm(lab: Lab, tree: Tree, samples: int) -> Task[int | None]:
    """A number of generations over which the population gains the same twice running."""
    populations = [tree.population]
    for length in range(1, (samples - _STARTS) // 2 + 1):
        while len(populations) < 2 * length + _STARTS:
            tree = yield from lab.advance(tree, _STRIDE)
            populations.append(tree.population)
        triples = (populations[start::length][:3] for start in range(_STARTS))
        if all(c - b == b - a for a, b, c in triples):
            return length * _STRIDE if populations[length] > populations[0] else None
    return None


def _steady_moves(lab: Lab, moments: Moments) -> Task[list[Cell]]:
    """The moves under which equally many cells go missing in both spans.

    The edges of the bounds suggest moves. Peeling off the cells that make those moves lays new
    edges bare, which finds a source that its own ships outrun.
    """
    before, now, after, _ = moments
    steady: dict[Cell, bool] = {}
    early, late = before, now
    for _ in range(_PEELINGS):
        for dx, dy in _edge_moves(early, late):
            if (dx, dy) not in steady:
                missing_early = before - now.shifted(-dx, -dy)
                yield from lab.spend(100)
                missing_late = now - after.shifted(-dx, -dy)
                yield from lab.spend(100)
                steady[dx, dy] = missing_early.population == missing_late.population
                early, late = early & missing_early, late & missing_late
    return [move for move in steady if steady[move]]


def _edge_moves(early: Tree, late: Tree) -> Iterator[Cell]:
    if (a := early.bounds) and (b := late.bounds):
        dx, dy = b.x - a.x, b.y - a.y
        yield from product((0, dx, dx + b.width - a.width), (0, dy, dy + b.height - a.height))


def _confirmed(lab: Lab, moments: Moments, move: Cell, generation: int) -> Task[Source | None]:
    before, now, after, span = moments
    gained, lost = now - before.shifted(*move), now - after.shifted(-move[0], -move[1])
    ends = yield from _loose_ends(lab, moments, gained | lost, generation)
    end_moves = [end.drift(span) for end in ends]
    if not ends or move in end_moves or not (cells := core_of(now, after, end_moves)):
        return None
    core = yield from _shortest_period(lab, now, Cycle(cells, span, move))
    # Streams in different directions may cross, so their heads must be well past where they could.
    margin = 2 * extent(cells) if len(ends) > 1 else 0
    if not all_parting(ends) or not all(all_parting([core, end], margin) for end in ends):
        return None
    output = [end for end in ends if (end.tree & gained).population > (end.tree & lost).population]
    trail = next((end.tree for end in output if not end.moves), None)
    if not output or (trail and not (yield from _is_debris(lab, moments, trail, cells))):
        return None
    fired = []
    for end in output:
        if end.moves:
            if not (ships := (yield from find_cycle(lab, end.tree - lost, end.period))):
                return None
            fired.append(ships)
    return Source(core, fired, bool(trail), moments, end_moves)


def _loose_ends(lab: Lab, moments: Moments, cells: Tree, generation: int) -> Task[list[Cycle]]:
    """The cells as convoys, or none unless they all either stay put or are ships in free flight."""
    before, now, after, span = moments
    fixed = before & now & after
    ends = []
    for piece in pieces(cells, generation):
        if not piece - fixed:
            ends.append(Cycle(piece, 1, (0, 0)))
            continue
        ships = yield from find_cycle(lab, piece, min(span, _LONGEST_SHIP_PERIOD))
        if not ships or span % ships.period or piece.shifted(*ships.drift(span)) - after:
            return []
        ends.append(ships)
    return convoys(ends)


def _shortest_period(lab: Lab, now: Tree, core: Cycle) -> Task[Cycle]:
    """Divides prime factors out of the period, for as long as the core's box still repeats."""
    box = box_of(core.tree).grown(2)
    inside = now.cropped(box)
    for prime in _prime_factors(core.period):
        if not any(step % prime for step in core.displacement):
            period = core.period // prime
            move = core.drift(period)
            later = yield from lab.advance(now, period)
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


def _is_debris(lab: Lab, moments: Moments, tail: Tree, core: Tree) -> Task[bool]:
    """Whether something stands free in the middle of the trail. A wick has nothing that does."""
    whole = box_of(tail).union(box_of(core))
    middle = Box(whole.x + whole.width // 2, whole.y + whole.height // 2, 1, 1)
    nearby = middle.grown(max(whole.width, whole.height) // 8)
    first = next(iter((moments.before & moments.now & moments.after).cropped(nearby)), None)
    if not first:
        return False
    # The cut edges go wild, so the cells are taken with room to spare round those that count.
    window = Box(*first, 1, 1).grown(_TRAIL_WINDOW)
    trusted = set(moments.now.cropped(window.grown(_TRAIL_GENERATIONS)))
    cells = list(moments.now.cropped(window.grown(3 * _TRAIL_GENERATIONS)))
    for part in (yield from independent_parts(lab, cells, _TRAIL_GENERATIONS)):
        if trusted.issuperset(part):
            cycle = yield from find_cycle(lab, tree_of(part), _LONGEST_SHIP_PERIOD)
            if cycle and not cycle.moves:
                return True
    return False
