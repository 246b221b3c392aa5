"""A rule of any family, on any grid."""

import re
from collections.abc import Callable, Set
from dataclasses import InitVar, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from pylife.core.errors import PatternError
from pylife.rules.generations import Generations
from pylife.rules.grid import Grid
from pylife.rules.larger_than_life import LargerThanLife
from pylife.rules.marked import STATE_NAMES, Marked
from pylife.rules.neighbourhoods import HEXAGONAL
from pylife.rules.table import Table
from pylife.rules.transition import Transition

Family: TypeAlias = Transition | Generations | Marked | Table | LargerThanLife

FindFile: TypeAlias = Callable[[str], str | None]
"""Gives the text of the .rule file for a name, if there is one."""


@dataclass(frozen=True, init=False, repr=False, eq=False, match_args=False)
class Rule:
    """What cells obey. Two rules that differ only in their spelling are equal.

    `Rule(birth, survival)` takes the neighbour counts at which a dead cell is born and a live cell
    survives. `Rule.parse` reads every other kind.
    """

    if TYPE_CHECKING:
        family: Family
        grid: Grid | None
        """None is the endless plane."""
    else:  # What `dataclasses.replace` and `asdict` see. Each is a property.
        birth: frozenset[int]
        survival: frozenset[int]
        _replaced: InitVar["Rule"]

    __match_args__ = ("birth", "survival")

    def __init__(
        self, birth: Set[int], survival: Set[int], _replaced: "Rule | None" = None
    ) -> None:
        if not birth | survival <= set(range(9)):
            raise PatternError("A rule's neighbour counts go from 0 to 8.")
        if _replaced and Rule(*_replaced._counts()) != _replaced.on(None):
            raise PatternError(f"The rule {_replaced} is more than counts of eight neighbours.")
        grid = _replaced and _replaced.grid
        vars(self).update(family=Transition.of_counts(birth, survival), grid=grid)

    @classmethod
    def of(cls, family: Family, grid: Grid | None = None) -> "Rule":
        rule = cls.__new__(cls)
        vars(rule).update(family=family, grid=grid)
        return rule

    @classmethod
    def parse(cls, text: "str | Rule") -> "Rule":
        """The rule spelt `B3/S23`, `345/2/4:T80,60`, by name, or in any other way of Golly's.

        History and Super only mark cells, so `LifeHistory` gives Life.
        """
        return text if isinstance(text, Rule) else parse_rule(text).unmarked

    @property
    def states(self) -> int:
        return self.family.states

    @property
    def birth(self) -> frozenset[int]:
        return self._counts()[0]

    @property
    def survival(self) -> frozenset[int]:
        return self._counts()[1]

    def lives(self, alive: bool, neighbours: int) -> bool:
        """Whether such a cell is alive in the next generation."""
        return neighbours in (self.survival if alive else self.birth)

    @property
    def is_marked(self) -> bool:
        return isinstance(self.family, Marked)

    @property
    def unmarked(self) -> "Rule":
        """Without History or Super."""
        return Rule.of(self.family.base, self.grid) if isinstance(self.family, Marked) else self

    def on(self, grid: Grid | None) -> "Rule":
        return Rule.of(self.family, grid)

    @cached_property
    def is_hexagonal(self) -> bool:
        if isinstance(self.family, LargerThanLife):
            return self.family.is_hexagonal
        return self.family.neighbourhood == HEXAGONAL

    @property
    def symmetries(self) -> tuple[str, ...]:
        """Those of `SYMMETRIES` that it respects on the plane, with the identity first."""
        return self.family.symmetries

    @property
    def has_b0(self) -> bool:
        family = self.unmarked.family
        return isinstance(family, Transition | LargerThanLife) and family.has_b0

    @property
    def period(self) -> int:
        """That of empty space: 2 where B0 makes it flash, and otherwise 1."""
        family = self.family
        return len(family.turns) if isinstance(family, Transition | LargerThanLife) else 1

    @property
    def range(self) -> int:
        """How far away a cell's neighbours can be."""
        return self.family.range if isinstance(self.family, LargerThanLife) else 1

    @property
    def source(self) -> str | None:
        """The text of the .rule file that it needs."""
        return self.family.source if isinstance(self.family, Table) else None

    def state_name(self, state: int) -> str:
        if isinstance(self.family, Table):
            return self.family.names[state] or f"state {state}"
        return STATE_NAMES[state] if self.is_marked or state < 2 else f"dying {state - 1}"

    @property
    def _replaced(self) -> "Rule":
        """`dataclasses.replace` passes it on, so that the new rule keeps the grid."""
        return self

    def _counts(self) -> tuple[frozenset[int], frozenset[int]]:
        family = self.unmarked.family
        if isinstance(family, Transition) and family.counts:
            return family.counts
        if isinstance(family, LargerThanLife) and family.states == 2:
            return frozenset[int]().union(*family.birth), frozenset[int]().union(*family.survival)
        raise PatternError(f"The rule {self} cannot be described by counts of neighbours alone.")

    def __dir__(self) -> list[str]:
        """What completion offers. The other attributes are for the package alone."""
        return ["birth", "lives", "parse", "states", "survival"]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return (self.family, self.grid) == (other.family, other.grid)

    def __hash__(self) -> int:
        return hash((self.family, self.grid))

    def __str__(self) -> str:
        return f"{self.family.spelling}{self.grid or ''}"

    def __repr__(self) -> str:
        return f"{'parse_rule' if self.is_marked else 'Rule.parse'}({str(self)!r})"

    def __getstate__(self) -> dict[str, Any]:
        return {"spelling": str(self), "source": self.source}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "birth" in state:  # as the first release pickled it
            rule = Rule(**state)
        else:
            rule = parse_rule(state["spelling"], lambda _: state["source"])
        vars(self).update(vars(rule))


Rule.__module__ = "pylife"  # pickles then name the public address

LIFE = Rule({3}, {2, 3})


def parse_rule(text: str, find: FindFile | None = None) -> Rule:
    """The whole rule, with History or Super. `find` is asked for what no family reads."""
    if text == "B3/S23":
        return LIFE
    if plain := re.fullmatch(r"[Bb]([0-8]{0,9})/?[Ss]([0-8]{0,9})", text):
        return Rule(set(map(int, plain[1])), set(map(int, plain[2])))
    from pylife.rules.spelling import read

    return Rule.of(*read(text, find))


def rule_in_file(text: str) -> Rule:
    """The rule that a .rule file names. As in Golly, one that is built in is not replaced."""
    from pylife.rules.files import name_in

    return parse_rule(name_in(text), lambda _: text)
