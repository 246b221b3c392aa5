"""What a format cannot hold. Marks are left out with a warning, and what would open again as
another pattern is refused."""

from dataclasses import replace
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_LISTED_CELLS
from pylife.formats import picture, placing
from pylife.formats.registry import TEXT_SUFFIXES
from pylife.rules import Grid
from pylife.rules.marked import WALL
from pylife.tree.document import Document

_WHOLE_FORMATS = ("rle", "mc")
_ADVICE = "Save it as .rle or .mc."


class Held(NamedTuple):
    document: Document
    warning: str | None = None


def held_by(suffix: str, document: Document, scale: int = 1) -> Held:
    if suffix in TEXT_SUFFIXES and suffix not in _WHOLE_FORMATS:
        return _in_two_states(suffix, document)
    if document.rule.is_marked and _has_too_many_marks(suffix, document, scale):
        warning = (
            f"The marks are too many or too far apart for a .{suffix} file, so it has only the "
            "live cells. A macrocell (.mc) file can hold them."
        )
        return Held(replace(document, cells=document.cells.without_marks()), warning)
    if document.cells.marks_dropped:
        warning = (
            "The file has only the live cells: the marks were dropped when the trail passed its "
            "limit, or by an engine that keeps none."
        )
        return Held(document, warning)
    return Held(document)


def _has_too_many_marks(suffix: str, document: Document, scale: int) -> bool:
    if suffix in TEXT_SUFFIXES:
        return suffix == "rle" and document.cells.population > MAX_LISTED_CELLS
    return not picture.can_hold(document.cells.bounds, suffix, scale)


def _in_two_states(suffix: str, document: Document) -> Held:
    rule, cells = document.rule, document.cells
    if rule.is_marked and cells.in_state(WALL):
        raise PatternError(
            f"A .{suffix} file cannot hold state {WALL}, which changes the run. {_ADVICE}"
        )
    if suffix != "apg":  # a code has layers, and stands for every phase and place
        _check_same_future(suffix, document)
    if rule.is_marked:
        has_marks = len(cells.planes) > 1 or cells.marks_dropped
        warning = f"A .{suffix} file cannot hold marks, so it has only the live cells."
        return Held(document.with_rule(rule.unmarked), warning if has_marks else None)
    if rule.source:
        name = rule.on(None)
        return Held(document, f"A .{suffix} file only names its rule. Keep {name}.rule beside it.")
    return Held(document)


def _check_same_future(suffix: str, document: Document) -> None:
    rule, cells = document.rule, document.cells
    if len(cells.planes) > 1 and not rule.is_marked:
        lack = "has only two states, and this pattern has more"
    elif document.generation % rule.period:
        lack = f"has no generation, and the odd ones of {rule} are stored inverted"
    elif suffix == "cells" and rule.grid and _place_matters(document, rule.grid):
        lack = f"has no position, which matters on this {rule.grid.name}"
    else:
        return
    raise PatternError(f"A .{suffix} file {lack}. {_ADVICE}")


def _place_matters(document: Document, grid: Grid) -> bool:
    """Whether the pattern would run otherwise from the middle of its grid."""
    cells = document.with_rule(document.rule.unmarked).cells
    if not (box := cells.bounds) or placing.centred(cells, grid) == cells:
        return False
    corners = (box.x, box.y), (box.x + box.width - 1, box.y + box.height - 1)
    return grid.kind != "T" or not all(corner in grid for corner in corners)
