"""A line on each family of rules, and some rules of each to choose from."""

from pylife.core.phrases import listed
from pylife.rules.generations import Generations
from pylife.rules.larger_than_life import LargerThanLife
from pylife.rules.marked import HISTORY_STATES, Marked
from pylife.rules.names import RULES_BY_FAMILY
from pylife.rules.neighbourhoods import HEXAGONAL, VON_NEUMANN
from pylife.rules.rule import Family, Rule
from pylife.rules.table import Table

SHOWCASE = RULES_BY_FAMILY | {
    "Life with marks": {"LifeHistory": "LifeHistory", "LifeSuper": "LifeSuper"},
    "Other": {"Von Neumann B2/S013V": "B2/S013V", "Rule 30": "W30", "Rule 110": "W110"},
}


def description(rule: Rule) -> str:
    lines = [_family_line(rule.family)]
    if rule.has_b0:
        lines.append("With B0 empty space comes alive, so the board shows what differs from it.")
    if grid := rule.grid:
        size = " by ".join(f"{side:,}" if side else "endless" for side in (grid.width, grid.height))
        lines.append(f"It runs on a {grid.name}, {size}.")
    return " ".join(lines)


def _family_line(family: Family) -> str:
    if isinstance(family, Table):
        return f"A table says what each of {family.states} states becomes among its neighbours."
    if isinstance(family, LargerThanLife):
        return (
            f"Larger than Life: a cell counts its {family.neighbours:,} neighbours within range R. "
            "S gives the counts for survival, B those for birth, and C the states."
        )
    if isinstance(family, Generations):
        return (
            "Generations: survival / birth / states. A cell that does not survive fades through "
            "the other states, and blocks births until it is gone."
        )
    if isinstance(family, Marked):
        if family.states == HISTORY_STATES:
            return "History: cells leave a trail, and can be marked. The odd states are alive."
        return "Super: History with more marks, trails and labels. The odd states are alive."
    if family.spelling.startswith("W"):
        return "One-dimensional: each row grows from the row above, by the bits of the number."
    if family.spelling.startswith("MAP"):
        return "MAP: the digits list the outcome of every arrangement of a cell and its neighbours."
    if not family.counts:
        return (
            "Isotropic: letters after a count pick arrangements of that many neighbours, "
            "and a minus picks the others."
        )
    birth, survival = map(_choices, family.counts)
    among = {HEXAGONAL: " of 6 hexagonal", VON_NEUMANN: " of the 4 nearest"}
    return (
        f"{family.spelling}: born with {birth or 'no number of'}"
        f"{among.get(family.neighbourhood, '') if birth else ''} neighbours, "
        + (f"survives with {survival}." if survival else "never survives.")
    )


def _choices(counts: frozenset[int]) -> str:
    return listed([str(count) for count in sorted(counts)], "or")
