"""The least and the greatest isotropic rule in which a cycle runs the same.

The least has only the births and survivals that the cycle uses. The greatest lacks only those
that it must not have. To find which blocks of nine cells occur, all the phases are laid out in one
integer, and its cells are split by each of the nine in turn.
"""

from collections.abc import Iterable

from pylife.analysis.regions import box_of
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.rules import Generations, Rule, Transition
from pylife.rules.neighbourhoods import BLOCK, CENTRE, SQUARE_SYMMETRIES
from pylife.rules.spelling.hensel import Arrangement, arrangement_of, of_arrangements
from pylife.rules.transition import BIT
from pylife.tree import LEAF_SIDE, Box, Cells, Tree

_CELLS_PER_WORK = 16
_FULL_BLOCK = 511
_MARGIN = 2
"""Round each phase: the cells that see it, and the cells that those see."""


def base_of(rule: Rule) -> Transition | None:
    """What decides births and survivals, if the rule is of a kind that has a rule range."""
    family = rule.unmarked.family
    base = family.base if isinstance(family, Generations) else family
    if isinstance(base, Transition) and base.symmetries == tuple(SQUARE_SYMMETRIES):
        return base
    return None


def rule_range(sim: Simulator, phases: list[Cells]) -> Task[tuple[str, str] | None]:
    """From each generation of a period. None if it does not apply, or they cover too much."""
    boxes = [box_of(phase).grown(_MARGIN) for phase in phases]
    area = max(box.width for box in boxes) * sum(box.height for box in boxes)
    if not (base := base_of(sim.rule)) or area > sim.effort.work * _CELLS_PER_WORK:
        return None
    # Every rule of the range must treat empty space alike.
    used = {0, _FULL_BLOCK} if base.has_b0 else {0}
    for start in range(sim.step):
        is_inverted = base.has_b0 and (sim.step == 1 or (sim.parity + start) % 2)
        seen = yield from _blocks_in(sim, phases[start :: sim.step], boxes[start :: sim.step])
        used |= {block ^ _FULL_BLOCK for block in seen} if is_inverted else seen
    needed = _cases(block for block in used if base.table[block])
    allowed = _ALL_CASES - _cases(block for block in used if not base.table[block])
    return _spelt(needed, sim.rule.states), _spelt(allowed, sim.rule.states)


def _blocks_in(sim: Simulator, phases: list[Cells], boxes: list[Box]) -> Task[set[int]]:
    """The index in a rule's table of each block that occurs. A dying cell asks no rule."""
    row_bytes = max(box.width for box in boxes) // 8 + 1
    alive = yield from _laid_out(sim, [phase.in_state(1) for phase in phases], boxes, row_bytes)
    asking = (1 << 8 * row_bytes * sum(box.height for box in boxes)) - 1
    if sim.rule.states > 2:
        occupied = yield from _laid_out(sim, [each.occupied for each in phases], boxes, row_bytes)
        asking ^= occupied ^ alive
    distances = [8 * row_bytes * dy + dx for dx, dy in BLOCK]
    seen_alive = [alive >> far if far > 0 else alive << -far for far in distances]
    found, unsplit = set(), [(0, 0, asking)]
    while unsplit:
        depth, block, cells = unsplit.pop()
        if depth == len(BLOCK):
            found.add(block)
            continue
        if depth == len(BLOCK) // 2:
            yield from sim.checkpoint()
        if lit := cells & seen_alive[depth]:
            unsplit.append((depth + 1, 2 * block + 1, lit))
        if lit != cells:
            unsplit.append((depth + 1, 2 * block, cells ^ lit))
    return found


def _laid_out(sim: Simulator, trees: list[Tree], boxes: list[Box], row_bytes: int) -> Task[int]:
    """The boxes one below another, with a bit for each cell."""
    lines = []
    for tree, box in zip(trees, boxes, strict=True):
        rows = [0] * box.height
        for x, y, bits in tree.words():
            rows[y - box.y] |= bits << x - box.x + LEAF_SIDE >> LEAF_SIDE
        lines += [row.to_bytes(row_bytes, "little") for row in rows]
        yield from sim.checkpoint()
    return int.from_bytes(b"".join(lines), "little")


def _cases(blocks: Iterable[int]) -> set[tuple[bool, Arrangement]]:
    """Whether the middle cell lives, and how its neighbours are arranged."""
    return {(bool(block & BIT[CENTRE]), arrangement_of(block)) for block in blocks}


def _spelt(cases: set[tuple[bool, Arrangement]], states: int) -> str:
    birth = {arrangement for is_alive, arrangement in cases if not is_alive}
    survival = {arrangement for is_alive, arrangement in cases if is_alive}
    spelling = of_arrangements(birth, survival).spelling
    return f"{spelling}/C{states}" if states > 2 else spelling


_ALL_CASES = _cases(range(_FULL_BLOCK + 1))
