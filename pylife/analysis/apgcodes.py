"""Canonical apgcodes: the shortest spelling over all phases and orientations."""

from functools import reduce
from operator import itemgetter, or_

from pylife.analysis.cycles import Cycle
from pylife.analysis.regions import box_of, extent
from pylife.analysis.simulator import Simulator
from pylife.core.tasks import Task
from pylife.formats.apgcode import wechsler
from pylife.tree import TRANSFORMS, Cells, Tree

MOST_CELLS = 10_000
MOST_CELLS_IN_ALL_PHASES = 100_000
WIDEST = 4096


def canonical(sim: Simulator, cycle: Cycle) -> Task[tuple[str, Cells] | None]:
    """The apgcode and the cells that it spells, or None for an object too large to have one."""
    phase = cycle.cells
    most = min(MOST_CELLS, MOST_CELLS_IN_ALL_PHASES // cycle.period)
    if phase.population > most or extent(phase) > WIDEST:
        return None
    candidates = []
    for _ in range(cycle.period):
        candidates += [
            (length, phase, turn) for turn, length in _least_lengths(phase.occupied).items()
        ]
        yield from sim.spend(phase.population // 4)
        phase = yield from sim.advance(phase, 1)
    candidates.sort(key=itemgetter(0))
    best, spelt = "", phase
    for least_length, phase, transform in candidates:
        if best and least_length > len(best):
            break
        turned = phase.transformed(transform)
        spelling = wechsler(turned.occupied)
        if not best or (len(spelling), spelling) < (len(best), best):
            best, spelt = spelling, turned
        yield from sim.spend(phase.population // 4)
    return f"x{prefix(cycle)}_{best}", spelt.at_origin()


def prefix(cycle: Cycle) -> str:
    """s and the population of a still life; p for an oscillator or q for a ship, and the period."""
    if cycle.moves:
        return f"q{cycle.period}"
    return f"p{cycle.period}" if cycle.period > 1 else f"s{cycle.cells.population}"


def _least_lengths(tree: Tree) -> dict[str, int]:
    """A lower bound on each orientation's spelling, so that most need not be spelt out."""
    left, top, width, height = box_of(tree)
    rows, rows_flipped = [0] * height, [0] * height
    columns, columns_flipped = [0] * width, [0] * width
    for x, y in tree:
        x, y = x - left, y - top
        rows[y] |= 1 << x
        rows_flipped[y] |= 1 << width - 1 - x
        columns[x] |= 1 << y
        columns_flipped[x] |= 1 << height - 1 - y
    lines = ((rows, rows_flipped), (columns, columns_flipped))
    return {
        transform: _least_length(lines[swaps][flips_x][:: -1 if flips_y else 1])
        for transform, (swaps, flips_x, flips_y) in TRANSFORMS.items()
    }


def _least_length(rows: list[int]) -> int:
    """A lower bound on the spelling: a letter a strip, live column and gap, two for a wide gap."""
    length = -1
    for top in range(0, len(rows), 5):
        live = reduce(or_, rows[top : top + 5])
        wall = live << 1 | 1
        gaps = live & ~wall
        wide_gaps = gaps & ~(wall << 1 | wall << 2 | wall << 3)
        length += 1 + live.bit_count() + gaps.bit_count() + wide_gaps.bit_count()
    return length
