"""A pattern as files hold it: the cells, and what is said about them."""

from dataclasses import dataclass

from pylife.rules import LIFE, Rule
from pylife.tree.cells import Cells
from pylife.tree.tree import Tree


@dataclass(frozen=True)
class Document:
    cells: Cells
    rule: Rule = LIFE
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()

    @property
    def live(self) -> Tree:
        """The cells that the population counts."""
        return self.cells.occupied
