"""Two-state rules of range 1. Whatever its spelling, such a rule is a table of 512 entries."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from pylife.core.box import Cell
from pylife.rules.neighbourhoods import (
    BLOCK,
    CENTRE,
    HEXAGONAL,
    MOORE,
    Matrix,
    Neighbourhood,
    symmetries_where,
    turned_offsets,
)

BIT = {offset: 256 >> place for place, offset in enumerate(BLOCK)}
"""What a live cell adds to the index of an entry: NW is the high bit, and SE the low one."""


def index_of(live: Iterable[Cell]) -> int:
    return sum(BIT[offset] for offset in live)


def indices_over(offsets: Sequence[Cell]) -> list[int]:
    """The index of each way to fill these cells, counting in binary with the first as high bit."""
    indices = [0]
    for offset in offsets:
        indices = [index + bit for index in indices for bit in (0, BIT[offset])]
    return indices


@dataclass(frozen=True)
class Transition:
    table: bytes = field(repr=False)
    """1 where the cell is alive next. It does not depend on cells outside the neighbourhood."""
    neighbourhood: Neighbourhood = field(repr=False)
    spelling: str = field(compare=False)

    states = 2

    @staticmethod
    def of_counts(
        birth: Set[int], survival: Set[int], neighbourhood: Neighbourhood = MOORE
    ) -> "Transition":
        born, survives = ("".join(map(str, sorted(counts))) for counts in (birth, survival))
        table = _totalistic(birth, survival, neighbourhood)
        return Transition(table, neighbourhood, f"B{born}/S{survives}{neighbourhood.suffix}")

    @staticmethod
    def of_table(table: bytes, neighbourhood: Neighbourhood = MOORE) -> "Transition":
        """Spelt as a MAP."""
        from pylife.rules.spelling.maps import map_spelling

        return Transition(table, neighbourhood, map_spelling(table, neighbourhood))

    @cached_property
    def counts(self) -> tuple[frozenset[int], frozenset[int]] | None:
        """The numbers of neighbours for birth and for survival, if nothing else matters."""
        offsets = self.neighbourhood.offsets
        samples = [index_of(offsets[:count]) for count in range(len(offsets) + 1)]
        birth, survival = (
            frozenset(count for count, index in enumerate(samples) if self.table[index + centre])
            for centre in (0, BIT[CENTRE])
        )
        is_totalistic = self.table == _totalistic(birth, survival, self.neighbourhood)
        return (birth, survival) if is_totalistic else None

    @property
    def has_b0(self) -> bool:
        return bool(self.table[0])

    @cached_property
    def turns(self) -> "tuple[Transition, ...]":
        """The rules, without B0, that take the stored cells on from even and odd generations.

        As in Golly, what is stored is where the cells differ from the background. With B0 that is
        alive for good if a full block survives, and otherwise in the odd generations.
        """
        if not self.has_b0:
            return (self,)
        inverted = bytes(1 - alive for alive in self.table)
        tables = [inverted[::-1]] if self.table[-1] else [inverted, self.table[::-1]]
        return tuple(Transition.of_table(table, self.neighbourhood) for table in tables)

    @cached_property
    def symmetries(self) -> tuple[str, ...]:
        def entries(offsets: Sequence[Cell]) -> list[int]:
            return [self.table[index] for index in indices_over(offsets)]

        def holds(matrix: Matrix) -> bool:
            return entries(turned_offsets(seen, matrix)) == upright

        seen = (CENTRE, *self.neighbourhood.offsets)
        upright = entries(seen)
        return symmetries_where(holds, self.neighbourhood == HEXAGONAL)

    def next_state(self, block: Sequence[int]) -> int:
        """Of the middle one of nine states in reading order."""
        return self.table[sum(bit for bit, alive in zip(BIT.values(), block, strict=True) if alive)]


def _totalistic(birth: Set[int], survival: Set[int], neighbourhood: Neighbourhood) -> bytes:
    near, centre = index_of(neighbourhood.offsets), BIT[CENTRE]
    return bytes((i & near).bit_count() in (survival if i & centre else birth) for i in range(512))
