"""The slow, plain stepper that every engine is held against. It imports nothing of pylife."""

import random
import re
from collections import Counter

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
R_PENTOMINO = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}


def advance(cells, generations=1, rule="B3/S23"):
    birth, survival = (
        set(map(int, counts)) for counts in re.fullmatch(r"B(\d*)/S(\d*)", rule).groups()
    )
    cells = set(cells)
    for _ in range(generations):
        counts = Counter((x + dx, y + dy) for x, y in cells for dx, dy in AROUND)
        born = {cell for cell, count in counts.items() if count in birth} - cells
        cells = born | {cell for cell in cells if counts[cell] in survival}
    return cells


def soup(side, seed, left=0, top=0):
    dice = random.Random(seed)
    return {(left + x, top + y) for y in range(side) for x in range(side) if dice.random() < 0.375}
