"""One orientation and place for all the turns, mirrors and shifts of a pattern."""

from dataclasses import replace
from functools import reduce

from pylife.analysis.regions import box_of
from pylife.analysis.symmetry import turned
from pylife.analysis.tools.plane import check_turnable, check_unbounded
from pylife.tree import TRANSFORMS, Cells
from pylife.tree.document import Document


def canonical(document: Document) -> Document:
    """At (0, 0), as wide as possible, and then with live cells as early as possible.

    Only what the rule allows is tried. Marks are carried along, and only walls have a say.
    """
    check_unbounded(document, "moved to a canonical place")
    check_turnable(document)
    candidates = []
    for symmetry in document.rule.symmetries:
        shape = turned(document.deciding_cells, symmetry)
        x, y, _, _ = box_of(shape)
        candidates.append((shape.shifted(-x, -y), symmetry, (-x, -y)))
    _, symmetry, shift = reduce(lambda a, b: b if _precedes(b[0], a[0]) else a, candidates)
    if symmetry in TRANSFORMS:
        return document.moved(symmetry, *shift)
    # A script cannot be turned by a sixth.
    return replace(document, cells=turned(document.cells, symmetry).shifted(*shift), script=None)


def _precedes(a: Cells, b: Cells) -> bool:
    ours, theirs = box_of(a), box_of(b)
    if ours != theirs:
        return (ours.height, ours.width) < (theirs.height, theirs.width)
    first = next(iter(a.differences(b)), None)
    return first is not None and a.state_at(first) > b.state_at(first)
