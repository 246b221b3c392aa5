"""The limits of a search. Time is not one of them, so every machine gives the same answer."""

from typing import NamedTuple


class Effort(NamedTuple):
    """The limits of one search. It ends at whichever comes first."""

    generations: int
    """How far ahead it may look."""
    work: int
    """How much it may compute. One unit is about one new HashLife result."""

    def times(self, factor: float) -> "Effort":
        return Effort(int(self.generations * factor), int(self.work * factor))


DEFAULT_EFFORT = Effort(generations=1 << 32, work=500_000)

SITE_EFFORT = Effort(generations=1 << 20, work=30_000)
"""For working through a whole catalog, where big machines and long lives may stay unknown.
`site_effort` adjusts it to what each built-in entry needs."""
