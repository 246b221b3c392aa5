"""The turns and mirrors under which a rule stays the same, and those that a pattern has."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from pylife.analysis.regions import box_of
from pylife.rules import SYMMETRIES, Rule
from pylife.tree import TRANSFORMS, Cell, Cells

Symmetry: TypeAlias = str
"""A key of `SYMMETRIES`."""

_MIRRORS_ALONG_HEXAGONS = {"swap_xy", "swap_xy_turn_120", "swap_xy_turn_240"}
"""Their axes run through a row of neighbouring cells."""

_WORDS = {
    "C1": "no symmetry",
    "C2": "the same after a half turn",
    "C3": "the same after a third of a turn",
    "C4": "the same after a quarter turn",
    "C6": "the same after a sixth of a turn",
    "D2": "the same in one {}mirror",
    "D4": "the same in two {}mirrors",
    "D6": "the same in three mirrors",
    "D8": "the same in every turn and mirror",
    "D12": "the same in every turn and mirror",
}


class PatternSymmetry(NamedTuple):
    name: str
    """Catagolue's, such as D4_+2. Its last digit says whether the centre is a cell's (1) or not."""
    words: str


def turned(cells: Cells, symmetry: Symmetry) -> Cells:
    """The cells turned or mirrored about the cell (0, 0). Most hexagonal turns list them."""
    if symmetry in TRANSFORMS:
        return cells.transformed(symmetry)
    a, b, c, d = SYMMETRIES[symmetry]
    states = cells.by_place().items()
    return Cells.of_states((a * x + b * y, c * x + d * y, state) for (x, y), state in states)


def orientations(cells: Cells, rule: Rule) -> list[Cells]:
    """The cells under each of the rule's symmetries."""
    return [turned(cells, symmetry) for symmetry in rule.symmetries]


def turned_size(cells: Cells, symmetry: Symmetry) -> tuple[int, int] | None:
    """The width and height after a turn, where they are known without making it."""
    _, _, width, height = box_of(cells)
    if symmetry not in TRANSFORMS:
        return None
    return (height, width) if TRANSFORMS[symmetry][0] else (width, height)


def ways_to_turn(cells: Cells, into: Cells, rule: Rule) -> Iterator[tuple[Symmetry, Cell]]:
    """Each symmetry of the rule, and the shift after it, that makes the one pattern the other."""
    for symmetry in rule.symmetries if cells.population == into.population else ():
        could_fit = turned_size(cells, symmetry) in (None, box_of(into)[2:])
        if could_fit and (shift := turned(cells, symmetry).offset_to(into)):
            yield symmetry, shift


def symmetry_of(cells: Cells, rule: Rule) -> PatternSymmetry:
    """The symmetry that the cells have and that the rule keeps, so every phase has it."""
    shifts = dict(ways_to_turn(cells, cells, rule))
    mirrors = {each for each in shifts if _is_mirror(each)}
    group = f"{'D' if mirrors else 'C'}{len(shifts) or 1}"
    if rule.is_hexagonal:
        suffix, slant = _hexagonal_suffix(group, shifts, mirrors), ""
    else:
        suffix = _square_suffix(group, shifts)
        slant = "diagonal " if "x" in suffix else "orthogonal "
    return PatternSymmetry(f"{group}_{suffix}".rstrip("_"), _WORDS[group].format(slant))


def _is_mirror(symmetry: Symmetry) -> bool:
    a, b, c, d = SYMMETRIES[symmetry]
    return a * d - b * c < 0


def _square_suffix(group: str, shifts: dict[Symmetry, Cell]) -> str:
    orthogonal = shifts.get("flip") or shifts.get("flip_x") or shifts.get("flip_y")
    # A mirror that stands between two cells comes with an odd shift.
    cells_round_centre = str(1 << sum(each % 2 for each in orthogonal)) if orthogonal else ""
    if group not in ("D2", "D4"):
        return cells_round_centre
    return ("+" if shifts.keys() & {"flip_x", "flip_y"} else "x") + cells_round_centre


def _hexagonal_suffix(group: str, shifts: dict[Symmetry, Cell], mirrors: set[Symmetry]) -> str:
    orthogonal = "o" if mirrors & _MIRRORS_ALONG_HEXAGONS else ""
    match group:
        case "D2":
            return f"x{orthogonal}"
        case "C2" | "D4":
            return "x" * bool(mirrors) + ("4" if any(each % 2 for each in shifts["flip"]) else "1")
        case "C3" | "D6":
            return "3" if sum(shifts["turn_120"]) % 3 else f"1{orthogonal}"
    return ""
