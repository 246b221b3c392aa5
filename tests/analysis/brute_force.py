"""Lifespans and censuses of Life soups the slow way, sharing no code with the analysis.

`python -m tests.analysis.brute_force 300` holds the analysis against it on that many soups.
"""

import sys
from collections import Counter
from itertools import combinations, groupby

from pylife import analysis
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document
from tests.oracle import advance, soup

LONGEST_PERIOD = 30
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def islands(cells, reach):
    left = set(cells)
    while left:
        island = [left.pop()]
        for x, y in island:
            near = {(a, b) for a, b in left if abs(a - x) <= reach and abs(b - y) <= reach}
            left -= near
            island += near
        yield set(island)


def cycle(cells):
    """All the phases and the displacement, or None."""
    phases = [cells]
    while len(phases) <= LONGEST_PERIOD and (later := advance(phases[-1])):
        (x, y), (new_x, new_y) = min(cells), min(later)
        if later == moved(cells, new_x - x, new_y - y):
            return phases, (new_x - x, new_y - y)
        phases.append(later)
    return None


def cells_at(cycles, generation):
    cells = set()
    for phases, (dx, dy) in cycles:
        laps, phase = divmod(generation, len(phases))
        cells |= moved(phases[phase], laps * dx, laps * dy)
    return cells


def split(cells):
    """The cycles of the smallest objects, by trying every way to divide the cells in two."""
    whole = cycle(cells)
    phases = whole[0]
    pieces = [piece & cells for piece in islands(set().union(*phases), 1)]
    for size in range(1, len(pieces) // 2 + 1):
        for chosen in combinations(pieces, size):
            halves = set().union(*chosen), cells.difference(*chosen)
            cycles = [half and cycle(half) for half in halves]
            if all(cycles) and all(cells_at(cycles, i) == p for i, p in enumerate(phases)):
                return split(halves[0]) + split(halves[1])
    return [whole]


def spelling(cells):
    cells = moved(cells, -min(x for x, _ in cells), -min(y for _, y in cells))
    width, height = (max(values) + 1 for values in zip(*cells, strict=True))
    strips = []
    for top in range(0, height, 5):
        columns = (sum(((x, top + i) in cells) << i for i in range(5)) for x in range(width))
        text = ""
        for digit, run in groupby("".join(DIGITS[column] for column in columns).rstrip("0")):
            size = len(list(run))
            gap = "0wx"[size - 1] if size < 4 else "y" + DIGITS[size - 4]
            text += gap if digit == "0" else digit * size
        strips.append(text)
    return "z".join(strips)


def apgcode(phases, displacement):
    spellings = [
        spelling({(a * x, b * y)[::order] for x, y in phase})
        for phase in phases
        for a in (1, -1)
        for b in (1, -1)
        for order in (1, -1)
    ]
    kind = "q" if displacement != (0, 0) else "p" if len(phases) > 1 else "s"
    number = len(phases[0]) if kind == "s" else len(phases)
    return f"x{kind}{number}_{min(spellings, key=lambda text: (len(text), text))}"


def fate(cells, at_least=0):
    """The lifespan and census, from every generation up to one when all has long been quiet."""
    history, quiet = [set(cells)], 0
    while True:
        history.append(advance(history[-1]))
        repeats = len(history) > 60 and len(history[-1]) == len(history[-61])
        quiet = quiet + 1 if repeats else 0
        if quiet and not quiet % 150 and len(history) > at_least:
            envelope = set().union(*history[-LONGEST_PERIOD:])
            groups = [group & history[-1] for group in islands(envelope, 2)]
            if all(group and cycle(group) for group in groups):
                break
    cycles = [found for group in groups for found in split(group)]
    now = len(history) - 1
    misfits = (g for g in range(now, -1, -1) if history[g] != cells_at(cycles, g - now))
    return next(misfits, -1) + 1, Counter(apgcode(*found) for found in cycles)


def both_fates(cells):
    """The analysis's and the slow one. A late collision only tells the slow one to wait for it."""
    census = finish(analysis.census(Document(Cells(tree_of(cells))), Pool()))
    counts = Counter({found.apgcode: found.count for found in census.objects})
    return (census.generation, counts), fate(cells, census.generation + 1)


if __name__ == "__main__":
    wrong = []
    for seed in range(int(sys.argv[1])):
        ours, slow = both_fates(soup(8 + seed % 9, seed))
        if ours != slow:
            wrong.append(seed)
            print(f"Soup {seed}: {ours} against {slow}", flush=True)
    print(f"{len(wrong)} of {sys.argv[1]} soups differ")
    sys.exit(bool(wrong))
