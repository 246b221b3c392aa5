"""Comparing and combining patterns whose cells may have states or marks."""

from collections.abc import Callable
from functools import reduce

from pylife.library import checks
from pylife.rules.marked import WALL
from pylife.tree import NO_CELLS, Cells, Tree
from pylife.tree.document import Document


def are_equal(one: Document, other: Document) -> bool:
    """Whether they have the same future, but for marks."""
    return one.rule.unmarked == other.rule.unmarked and one.deciding_cells == other.deciding_cells


def combined(one: Document, other: Document, operator: Callable[[Tree, Tree], Tree]) -> Document:
    """The operator chooses the places. Where both have a cell, it has the first one's state."""
    checks.same_rule(one.rule.unmarked, other.rule.unmarked)
    rule = max(one.rule, other.rule, key=lambda rule: rule.states)
    if rule.states == 2:
        return Document(Cells(operator(one.live, other.live)), rule, one.generation)
    layers = (
        (theirs | ours).within(operator(ours.occupied, theirs.occupied))
        for ours, theirs in zip(_layers(one), _layers(other), strict=True)
    )
    return Document(reduce(Cells.overlaid, layers), rule, one.generation)


def _layers(document: Document) -> tuple[Cells, Cells, Cells]:
    """The marks on dead cells, the walls and the live cells. Each covers those before it."""
    cells = document.cells
    if not document.rule.is_marked:
        return NO_CELLS, NO_CELLS, cells
    live, walls = document.live, cells.in_state(WALL)
    return cells.without(live | walls), cells.within(walls), cells.within(live)
