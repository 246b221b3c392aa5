"""The circuit of a two-state rule, whatever its spelling: count the neighbours, then decide."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TypeVar

from pylife.core.box import Cell
from pylife.engines.kernels.circuit import Signal
from pylife.engines.kernels.synthesis import Synthesiser, Term, variables
from pylife.rules import LIFE, Transition
from pylife.rules.neighbourhoods import BLOCK, CENTRE
from pylife.rules.transition import BIT

B = TypeVar("B", Signal, Term)

ALIVE_IN = dict(zip(reversed(BLOCK), variables(len(BLOCK)), strict=True))
"""The entries of `Transition.table` in which each cell is alive."""
EVERY_ENTRY = (1 << 512) - 1
_DIGITS = bytes.maketrans(b"\0\1", b"01")


def lives(transition: Transition, alive: Signal) -> Signal:
    """The cells that are alive next, in a rule without B0."""
    if transition == LIFE.family:
        return _life(alive)
    truth = int(transition.table.translate(_DIGITS)[::-1], 2)
    return by_counting(alive, [truth]).signal(truth)


def by_counting(alive: Signal, truths: Sequence[int]) -> Synthesiser:
    """Makes these functions of a block of nine cells, from the count of neighbours where it can."""
    cells = {offset: Term(alive.at(*offset), ALIVE_IN[offset]) for offset in BLOCK}
    neighbours = [at for at in BLOCK if at != CENTRE and any(_matters(at, each) for each in truths)]
    spare = [cells[offset] for offset in neighbours]
    return Synthesiser(EVERY_ENTRY, [cells[CENTRE], *_count(neighbours, cells)], spare)


def near(cells: Signal, offsets: Sequence[Cell]) -> Signal:
    """Where one of these cells is at one of the offsets."""
    rows = _rows(offsets).items()
    return reduce(or_, (reduce(or_, (cells.at(dx, 0) for dx in row)).at(0, dy) for dy, row in rows))


def _life(alive: Signal) -> Signal:
    """Found by hand, and shorter than any that `Synthesiser` finds."""
    ones_beside, c = _added([alive.at(-1, 0), alive.at(1, 0)])
    row_ones, row_twos = _added([alive.at(-1, 0), alive.at(1, 0), alive])
    a, b = row_twos.at(0, -1), row_twos.at(0, 1)
    ones, d = _added([row_ones.at(0, -1), row_ones.at(0, 1), ones_beside])
    # With 2 or 3 neighbours, exactly one of the four twos is set.
    return (ones | alive) & (a ^ b ^ c ^ d) & ((a | b) ^ (c | d))


def _matters(offset: Cell, truth: int) -> bool:
    return bool((truth ^ truth << BIT[offset]) & ALIVE_IN[offset])


def _count(neighbours: Sequence[Cell], cells: dict[Cell, Term]) -> list[Term]:
    """The binary digits of the number of live neighbours.

    Each row is added up where it lies and then moved, so that rows above and below share gates.
    """
    columns: defaultdict[int, list[Term]] = defaultdict(list)
    for dy, row in _rows(neighbours).items():
        there, here = (_added([cells[dx, y] for dx in row]) for y in (dy, 0))
        for place, (digit, unmoved) in enumerate(zip(there, here, strict=True)):
            columns[place].append(Term(unmoved.signal.at(0, dy), digit.truth))
    digits: list[Term] = []
    while column := columns[len(digits)]:
        while len(column) > 1:
            total, carry = _added(column[:3])
            column[:3] = [total]
            columns[len(digits) + 1].append(carry)
        digits += column
    return digits


def _added(bits: Sequence[B]) -> list[B]:
    """The binary digits of the sum of one, two or three bits, from the lowest."""
    if len(bits) == 1:
        return list(bits)
    ones, twos = bits[0] ^ bits[1], bits[0] & bits[1]
    return [ones, twos] if len(bits) == 2 else [ones ^ bits[2], twos | ones & bits[2]]


def _rows(offsets: Sequence[Cell]) -> dict[int, list[int]]:
    """The dx for each dy. The middle one comes last, so that all rows start with one pair."""
    rows = defaultdict(list)
    for dx, dy in sorted(offsets, key=lambda offset: (not offset[0], offset)):
        rows[dy].append(dx)
    return rows
