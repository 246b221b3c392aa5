"""A pattern as files hold it: the cells, and what is said about them."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pylife.rules import LIFE, Rule
from pylife.tree.cells import Cells
from pylife.tree.tree import Tree


class ScriptAnchor(NamedTuple):
    """What the times and places in a pattern's LifeViewer script are counted from."""

    generation: int
    """The script's generation 0."""
    width: int
    height: int
    """The size that the file's body spelt out, dead cells included."""
    dx: int = 0
    dy: int = 0
    """How far the script has been shifted since."""
    is_played: bool = False
    """Whether the cells include the pastes up to their own generation."""


@dataclass(frozen=True)
class Document:
    cells: Cells
    rule: Rule = LIFE
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()
    script: ScriptAnchor | None = field(default=None, compare=False)
    """None where there is no script to obey. Its text is among the comments."""

    @property
    def live(self) -> Tree:
        """The cells that the population counts. Of marked cells, those are the odd states."""
        return self.cells.planes[0] if self.rule.is_marked else self.cells.occupied

    def anchored(self, size: tuple[int, int] | None = None) -> "Document":
        """With any script in its comments counted from now. The default size is the box's."""
        if not any("[[" in line for line in (self.name or "", self.author or "", *self.comments)):
            return self if self.script is None else replace(self, script=None)
        width, height = size or (self.cells.bounds or (0, 0, 0, 0))[2:]
        return replace(self, script=ScriptAnchor(self.generation, width, height))
