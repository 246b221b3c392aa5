"""How hard to look. Nothing here reads a clock, so the same question gets the same answer."""

from typing import NamedTuple


class Effort(NamedTuple):
    """The limits of one search. It ends at whichever comes first."""

    generations: int
    """How far ahead it may look."""
    work: int
    """How much it may compute, in steps of one 64×64 tile by up to 32 generations."""

    def times(self, factor: float) -> "Effort":
        return Effort(int(self.generations * factor), int(self.work * factor))


DEFAULT_EFFORT = Effort(generations=1 << 20, work=400_000)

SITE_EFFORT = Effort(generations=1 << 16, work=20_000)
"""For working through a whole catalog, where big machines may stay unknown."""
