"""The slow, plain stepper that every engine is held against."""

import random
from collections import Counter

from pylife.rules import LIFE

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
R_PENTOMINO = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}


def advance(cells, generations=1, rule=LIFE):
    cells = set(cells)
    for _ in range(generations):
        counts = Counter((x + dx, y + dy) for x, y in cells for dx, dy in AROUND)
        born = {cell for cell, count in counts.items() if count in rule.birth} - cells
        cells = born | {cell for cell in cells if counts[cell] in rule.survival}
    return cells


def soup(side, seed, left=0, top=0):
    dice = random.Random(seed)
    return {(left + x, top + y) for y in range(side) for x in range(side) if dice.random() < 0.375}
