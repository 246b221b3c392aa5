"""A pattern as files hold it: the cells, and what is said about them."""

from dataclasses import dataclass, field, replace

from pylife.rules import LIFE, Rule
from pylife.tree.anchor import ScriptAnchor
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
    script: ScriptAnchor | None = field(default=None, compare=False)
    """None where there is no script to obey. Its text is among the comments."""

    @property
    def live(self) -> Tree:
        """The cells that the population counts. Of marked cells, those are the odd states."""
        return self.cells.planes[0] if self.rule.is_marked else self.cells.occupied

    @property
    def deciding_cells(self) -> Cells:
        """All that bears on the run. Of marked cells, that is the live ones and the walls."""
        return self.cells.without_marks() if self.rule.is_marked else self.cells

    @property
    def notes(self) -> tuple[str, ...]:
        """The name, the author and the comments: all the lines where a script may stand."""
        return (self.name or "", self.author or "", *self.comments)

    def anchored(self, size: tuple[int, int] | None = None) -> "Document":
        """With any script in its comments counted from now. The default size is the box's."""
        if not any("[[" in line and "[[" in line.split() for line in self.notes):
            return self if self.script is None else replace(self, script=None)
        on_grid, box = self.rule.grid is not None, self.cells.bounds or (0, 0, 0, 0)
        anchor = ScriptAnchor(self.generation, *(size or box[2:]), on_grid, *box)
        return replace(self, script=anchor)

    def with_generation(self, generation: int) -> "Document":
        """Its script is as far on as it was."""
        if script := self.script:
            script = script._replace(generation=script.generation + generation - self.generation)
        return replace(self, generation=generation, script=script)

    def with_comments(self, comments: tuple[str, ...]) -> "Document":
        """A script that was there keeps its count. A new one is counted from now."""
        document = replace(self, comments=comments)
        anew = document.anchored()
        return document if self.script and anew.script else anew

    def with_rule(self, rule: Rule) -> "Document":
        """Marks stay only between marked rules. A state that the rule lacks becomes its last."""
        cells = Cells(*self.cells.planes if rule.is_marked == self.rule.is_marked else [self.live])
        if not cells.are_all_below(rule.states):
            for state, tree in cells.by_state().items():
                if state >= rule.states:
                    cells = cells.painted(tree, state & 1 if rule.is_marked else rule.states - 1)
        return replace(self, cells=cells, rule=rule)

    def onto_grid(self) -> "Document":
        """With the middle of all its cells at (0, 0), if any of them lie off its grid."""
        box, grid = self.cells.bounds, self.rule.grid
        if not (box and grid) or grid.clipped(box) == box:
            return self
        return self.moved(dx=-box.x - box.width // 2, dy=-box.y - box.height // 2)

    def moved(self, transform: str = "identity", dx: int = 0, dy: int = 0) -> "Document":
        """Turned about the cell (0, 0) and then shifted, with its script."""
        cells = self.cells if transform == "identity" else self.cells.transformed(transform)
        script = self.script and self.script.moved(transform, dx, dy)
        return replace(self, cells=cells.shifted(dx, dy), script=script)
