"""Whether a pattern has settled, and since when.

A pattern has settled when it is a few convoys, one for each velocity, that each repeat exactly and
that are separating for good. Ships that could still hit something fail that test, and the search
tries again later: HashLife makes waiting cheap.

Run backwards, the convoys are a model of the pattern. The lifespan is the first generation from
which the pattern always equals its model.
"""

from collections.abc import Iterator
from itertools import permutations

from pylife.analysis.cycles import Cycle, all_separating, convoys, find_piece_cycle
from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.tree import EMPTY_TREE, LEAF_LEVEL, Box, Tree
from pylife.tree.clusters import clusters

_CLOSE = 4
"""Cells two apart can interact, and drifts are rounded."""

_SHORTEST_PASS = 32


def pieces(tree: Tree, generation: int) -> Iterator[Tree]:
    """The tree, cut along gaps of about √generation cells.

    Ships separate faster than that grows, so in the end each piece has one velocity, and no
    object is cut in two.
    """
    return clusters(tree, max(LEAF_LEVEL, generation.bit_length() // 2))


def settled_convoys(
    sim: Simulator, tree: Tree, generation: int, longest: int
) -> Task[list[Cycle] | None]:
    """The convoys that the tree consists of for ever, if that can be shown."""
    cycles = []
    for piece in pieces(tree, generation):
        cycle = yield from find_piece_cycle(sim, piece, longest)
        if not cycle:
            return None
        cycles.append(cycle)
    found = convoys(cycles)
    if not all_separating(found):
        return None
    for convoy in found:
        later = yield from sim.advance(convoy.tree, convoy.period)
        if later != convoy.tree.shifted(*convoy.displacement):
            return None
    return found


def lifespan(
    sim: Simulator, history: dict[int, Tree], found: list[Cycle]
) -> Task[tuple[int, Tree]]:
    """When the pattern settled into the convoys `found` at the end of `history`, and its cells."""
    model = _Model(sim, found, max(history))
    generation, tree = model.now, history[model.now]
    for earlier in sorted(history, reverse=True)[1:]:
        if not (yield from model.matches(history[earlier], earlier)):
            generation, tree = yield from _first_match(model, earlier, history[earlier], generation)
            break
        generation, tree = earlier, history[earlier]
    # A passing ship can disturb an object that then recovers, which bisection may step over.
    while mismatch := (yield from _next_mismatch(model, generation, tree)):
        generation, tree = yield from _first_match(model, *mismatch, model.now)
    return generation, tree


class _Model:
    """The convoys as they would be at any generation, had they never interacted."""

    def __init__(self, sim: Simulator, found: list[Cycle], now: int) -> None:
        self.sim, self.convoys, self.now = sim, found, now

    def at(self, generation: int) -> Task[Tree]:
        tree = EMPTY_TREE
        for convoy in self.convoys:
            tree |= yield from convoy.at(self.sim, generation - self.now)
        return tree

    def matches(self, tree: Tree, generation: int) -> Task[bool]:
        return tree == (yield from self.at(generation))

    def close_passes(self, since: int) -> Task[list[range]]:
        """Stretches of time outside which no two convoys are near enough to interact."""
        if len(self.convoys) < 2:
            return []
        envelopes = []
        for convoy in self.convoys:
            envelopes.append(convoy._replace(tree=(yield from convoy.envelope(self.sim))))
        passes = []
        for ships, others in permutations(envelopes, 2):
            for ship in clusters(ships.tree) if ships.moves else ():
                passes += yield from self._passes(ships._replace(tree=ship), others, since)
        return sorted(passes, key=lambda times: times.start)

    def _passes(self, ship: Cycle, others: Cycle, since: int) -> Task[list[range]]:
        def place(generation: int) -> Box:
            (x, y), (dx, dy) = (cycle.drift(generation - self.now) for cycle in (ship, others))
            return box_of(ship.tree).shifted(x - dx, y - dy).grown(_CLOSE)

        passes, untried = [], [(since, self.now)]
        while untried:
            start, end = untried.pop()
            swept = place(start).union(place(end))
            if swept.intersection(box_of(others.tree)) and others.tree.cropped(swept):
                if end - start <= _SHORTEST_PASS:
                    passes.append(range(start, end + 1))
                else:
                    untried += [(start, (start + end) // 2), ((start + end) // 2, end)]
            yield from self.sim.spend(10)
        return passes


def _first_match(model: _Model, early: int, tree: Tree, late: int) -> Task[tuple[int, Tree]]:
    """Bisects between a generation that does not match the model, and a later one that does."""
    while late - early > 1:
        step = 1 << (late - early - 1).bit_length() - 1
        middle = yield from model.sim.advance(tree, step)
        if (yield from model.matches(middle, early + step)):
            late = early + step
        else:
            early, tree = early + step, middle
    return late, (yield from model.at(late))


def _next_mismatch(model: _Model, generation: int, tree: Tree) -> Task[tuple[int, Tree] | None]:
    """The first later generation that differs from the model, if any does."""
    for times in (yield from model.close_passes(generation)):
        for later in range(max(times.start, generation + 1), times.stop):
            tree = yield from model.sim.advance(tree, later - generation)
            generation = later
            if not (yield from model.matches(tree, generation)):
                return generation, tree
    return None
