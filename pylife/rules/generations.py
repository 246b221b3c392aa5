"""Generations: a cell that does not survive goes through dying states, which block births."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pylife.rules.neighbourhoods import Neighbourhood
from pylife.rules.transition import Transition


@dataclass(frozen=True)
class Generations:
    base: Transition
    """Decides birth and survival. Only state 1 is alive to it."""
    states: int
    spelling: str = field(compare=False)

    @property
    def neighbourhood(self) -> Neighbourhood:
        return self.base.neighbourhood

    @property
    def symmetries(self) -> tuple[str, ...]:
        return self.base.symmetries

    def next_state(self, block: Sequence[int]) -> int:
        """Of the middle one of nine states in reading order."""
        state = block[4]
        if state <= 1 and self.base.next_state([each == 1 for each in block]):
            return 1
        return (state + 1) % self.states if state else 0
