"""Rules, and how they are spelt.

A `Rule` is a family's value on a grid. The readers in `spelling/` and `files/` are imported only
for a rule that is not plain B/S.
"""

from pylife.rules.generations import Generations
from pylife.rules.grid import Grid
from pylife.rules.larger_than_life import LargerThanLife
from pylife.rules.marked import Marked
from pylife.rules.names import NAMED_RULES, UnknownRuleError
from pylife.rules.neighbourhoods import HEXAGONAL, MOORE, SYMMETRIES, VON_NEUMANN, Neighbourhood
from pylife.rules.rule import LIFE, Family, Rule, parse_rule, rule_in_file
from pylife.rules.table import Table
from pylife.rules.transition import Transition

__all__ = [
    "HEXAGONAL",
    "LIFE",
    "MOORE",
    "NAMED_RULES",
    "SYMMETRIES",
    "VON_NEUMANN",
    "Family",
    "Generations",
    "Grid",
    "LargerThanLife",
    "Marked",
    "Neighbourhood",
    "Rule",
    "Table",
    "Transition",
    "UnknownRuleError",
    "parse_rule",
    "rule_in_file",
]
