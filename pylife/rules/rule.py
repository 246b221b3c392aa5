"""Two-state rules on the eight neighbours, such as Life's B3/S23."""

import re
from dataclasses import dataclass

from pylife.core.errors import PatternError

NAMED_RULES = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Day & Night": "B3678/S34678",
    "Seeds": "B2/S",
    "Life without Death": "B3/S012345678",
    "34 Life": "B34/S34",
    "2x2": "B36/S125",
    "Morley": "B368/S245",
    "Maze": "B3/S12345",
    "Diamoeba": "B35678/S5678",
    "Replicator": "B1357/S1357",
}

_BY_NAME = {name.replace(" ", "").lower(): rule for name, rule in NAMED_RULES.items()} | {
    **dict.fromkeys(["conway", "conway'slife", "gameoflife", "conway'sgameoflife"], "B3/S23"),
    "dayandnight": "B3678/S34678",
}

_LONGEST = 1000

_SPELLINGS = (
    r"b(?P<birth>[0-8]*)(?:[/_]?s(?P<survival>[0-8]*)|/)?",
    r"s(?P<survival>[0-8]*)[/_]?b(?P<birth>[0-8]*)",
    r"(?P<survival>[0-8]*)/(?P<birth>[0-8]*)",
)

_OTHER_FAMILIES = (
    (r".*:.*", "runs on a bounded grid, such as a torus"),
    (r"r\d+,.*|\d+(,\d+){4}", "is a Larger than Life rule"),
    (r"w\d+", "is one-dimensional"),
    (r"[bs]?\d*/[bs]?\d*/[cg]?\d+[hv]?|g\d+b\d*s\d*", "is a multi-state Generations rule"),
    (r"[bs\d/]+h", "is hexagonal"),
    (r"[bs\d/]+v", "uses the von Neumann neighbourhood"),
    (r".*(super|investigator)", "is a multi-state rule"),
    (r"map.+|[bs/]*\d[bs/_\d\-aceijknqrtwyz]*[-aceijknqrtwyz][^:]*", "is non-totalistic"),
    (r"[bs\d/]*9[bs\d/]*", "counts 9 neighbours, and a cell has 8"),
    (r"[a-z][a-z-]{2}.*", "is a named rule that is unknown or multi-state"),
)


@dataclass(frozen=True, repr=False)
class Rule:
    """The neighbour counts at which a dead cell is born and a live cell survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __post_init__(self) -> None:
        if not self.birth | self.survival <= set(range(9)):
            raise PatternError("A rule's neighbour counts go from 0 to 8.")
        if 0 in self.birth:
            raise PatternError(
                f"The rule {self} has B0, which would bring all of empty space to life. "
                "Rules with B0 are not supported."
            )

    @classmethod
    def parse(cls, text: "str | Rule") -> "Rule":
        """The rule spelt `B3/S23`, `b3s23`, `S23/B3`, `23/3` (survival first) or by name."""
        if isinstance(text, Rule):
            return text
        # A History rule marks where cells have been, which does not change how they run.
        tidy = "".join(text[:_LONGEST].split()).lower().replace("’", "'").removesuffix("history")
        tidy = _BY_NAME.get(tidy, tidy).lower()
        for spelling in _SPELLINGS:
            if len(text) <= _LONGEST and (match := re.fullmatch(spelling, tidy)):
                birth, survival = match["birth"], match["survival"] or ""
                return cls(frozenset(map(int, birth)), frozenset(map(int, survival)))
        raise PatternError(_refusal(text, tidy[:200]))

    def lives(self, alive: bool, neighbours: int) -> bool:
        """Whether such a cell is alive in the next generation."""
        return neighbours in (self.survival if alive else self.birth)

    def __str__(self) -> str:
        birth, survival = ("".join(map(str, sorted(s))) for s in (self.birth, self.survival))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        return f"Rule.parse({str(self)!r})"


def _refusal(text: str, tidy: str) -> str:
    shown = "".join(filter(str.isprintable, " ".join(text[:_LONGEST].split())))
    if len(shown) > 60:
        shown = shown[:60] + "…"
    cause = next((why for form, why in _OTHER_FAMILIES if re.fullmatch(form, tidy)), "is unknown")
    return f'The rule "{shown}" {cause}. Only two-state B/S rules such as B3/S23 are supported.'


Rule.__module__ = "pylife"  # pickles then name the public address

LIFE = Rule.parse("B3/S23")
