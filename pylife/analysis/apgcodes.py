"""Canonical apgcodes: the shortest spelling over all phases and orientations."""

from functools import lru_cache, reduce
from operator import itemgetter, or_

from pylife.analysis.cycles import Cycle
from pylife.analysis.regions import box_of, extent
from pylife.analysis.simulator import Simulator
from pylife.analysis.symmetry import Symmetry, turned
from pylife.core.tasks import Task
from pylife.formats.apgcode import spelling
from pylife.rules import Rule, Table
from pylife.tree import TRANSFORMS, Cells, Tree

MOST_CELLS = 10_000
MOST_CELLS_IN_ALL_PHASES = 100_000
WIDEST = 4096
_MOST_MEMOISED_CELLS = 48

WHY_NONE = "apgcodes do not apply to a rule file with more than two states"


def apply_to(rule: Rule) -> bool:
    """Whether there is an agreed way to spell the rule's states."""
    return rule.states == 2 or not isinstance(rule.family, Table)


def is_small(sim: Simulator, cycle: Cycle) -> bool:
    """Whether it is within the limits for an apgcode."""
    most = min(MOST_CELLS, MOST_CELLS_IN_ALL_PHASES // (cycle.period * sim.step))
    return cycle.cells.population <= most and (bool(sim.rule.grid) or extent(cycle.cells) <= WIDEST)


def canonical(
    sim: Simulator, cycle: Cycle, phases: list[Cells] | None = None
) -> Task[tuple[str, Cells] | None]:
    """The apgcode and the cells that it spells, if it has one. `phases` saves running it again."""
    if sim.is_confined or not apply_to(sim.rule) or not is_small(sim, cycle):
        return None
    candidates = []
    for phase in (phases or (yield from cycle.phases(sim)))[sim.parity :: sim.step]:
        is_common = phase.population <= _MOST_MEMOISED_CELLS
        ways = (_common_orientations if is_common else _Orientations)(phase, sim.rule)
        candidates += [(ways.least_lengths.get(turn, 0), ways, turn) for turn in sim.symmetries]
        yield from sim.spend(phase.population // 4)
    candidates.sort(key=itemgetter(0))
    best, spelt = "", cycle.cells
    for least_length, ways, symmetry in candidates:
        if best and least_length > len(best):
            break
        code, cells = ways.spelt(symmetry)
        if not best or (len(code), code) < (len(best), best):
            best, spelt = code, cells
        yield from sim.spend(cells.population // 4)
    return f"x{prefix(sim, cycle)}_{best}", spelt.at_origin()


class _Orientations:
    """The spellings of one phase, each worked out when first wanted."""

    def __init__(self, phase: Cells, rule: Rule) -> None:
        self.least_lengths = _least_lengths(phase.occupied) if len(phase.planes) == 1 else {}
        self._phase, self._rule = phase, rule
        self._spelt: dict[Symmetry, tuple[str, Cells]] = {}

    def spelt(self, symmetry: Symmetry) -> tuple[str, Cells]:
        if not (found := self._spelt.get(symmetry)):
            cells = turned(self._phase, symmetry)
            found = spelling(cells, self._rule), cells
            if cells.population <= _MOST_MEMOISED_CELLS:
                self._spelt[symmetry] = found
        return found


# Every census meets the same blocks, blinkers and gliders.
_common_orientations = lru_cache(maxsize=256)(_Orientations)


def prefix(sim: Simulator, cycle: Cycle) -> str:
    """s and the population of a still life; p for an oscillator or q for a ship, and the period."""
    period = cycle.period * sim.step
    if cycle.moves:
        return f"q{period}"
    return f"p{period}" if period > 1 else f"s{cycle.cells.population}"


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
