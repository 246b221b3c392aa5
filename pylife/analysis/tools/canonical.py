"""One orientation and place for all the turns, mirrors and shifts of a pattern."""

from functools import reduce

from pylife.analysis.regions import box_of
from pylife.analysis.symmetry import symmetries_of, turned
from pylife.analysis.tools.plane import check_unbounded
from pylife.tree import Cells
from pylife.tree.document import Document


def canonical_cells(document: Document) -> Cells:
    """At (0, 0), as wide as possible, and then with live cells as early as possible.

    Only what the rule allows is tried. Marks are carried along, and have no say.
    """
    check_unbounded(document, "moved to a canonical place")
    counted = document.cells if not document.rule.is_marked else Cells(document.live)
    candidates = []
    for symmetry in symmetries_of(document.rule):
        shape = turned(counted, symmetry)
        x, y, _, _ = box_of(shape)
        candidates.append((shape.shifted(-x, -y), symmetry, (-x, -y)))
    shape, symmetry, shift = reduce(lambda a, b: b if _precedes(b[0], a[0]) else a, candidates)
    return shape if counted is document.cells else turned(document.cells, symmetry).shifted(*shift)


def _precedes(a: Cells, b: Cells) -> bool:
    ours, theirs = box_of(a), box_of(b)
    if ours != theirs:
        return (ours.height, ours.width) < (theirs.height, theirs.width)
    first = next(iter(a.differences(b)), None)
    return first is not None and a.state_at(first) > b.state_at(first)
