"""From a rule as it is written to its family and grid.

Each family's reader gives None for text that is not in its notation, and raises `BadRule` for text
that is, but has a fault.
"""

import re
from functools import lru_cache

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_RULE_LENGTH
from pylife.rules.grid import Grid
from pylife.rules.marked import HISTORY_STATES, SUPER_STATES, Marked
from pylife.rules.names import UnknownRuleError, spelling_of
from pylife.rules.rule import Family, FindFile
from pylife.rules.spelling.counts import read_counts
from pylife.rules.spelling.faults import BadRule, refuse_other_families, shown
from pylife.rules.spelling.grids import read_grid
from pylife.rules.spelling.maps import as_many_states_read, read_map, read_wolfram
from pylife.rules.spelling.ranges import read_hrot, read_larger_than_life
from pylife.rules.table import Table
from pylife.rules.transition import Transition

_MARKS = {"History": HISTORY_STATES, "Super": SUPER_STATES}
_WHOLE_MAP = r"(?i:map)(.{6}|.{22}|.{86})"
_READERS = (read_counts, read_map, read_wolfram, read_larger_than_life, read_hrot)


def read(text: str, find: FindFile | None) -> tuple[Family, Grid | None]:
    try:
        if len(text) > MAX_RULE_LENGTH:
            raise BadRule(f"is past the limit of {MAX_RULE_LENGTH:,} characters")
        name, _, suffix = text.partition(":")
        family = _family(name.strip(), find)
        return family, read_grid("".join(suffix.split()), family)
    except BadRule as fault:
        raise PatternError(f'The rule "{shown(text)}" {fault}.') from None


def _family(name: str, find: FindFile | None) -> Family:
    """As in Golly, a file cannot replace a spelling or Life, but comes before other names."""
    packed = "".join(name.split())
    try:
        if family := _built_in(packed, any_name=False):
            return family
    except BadRule:
        if table := _from_file(name, find):
            return table
        raise
    if family := _from_file(name, find) or _built_in(packed, any_name=True):
        return family
    refuse_other_families(packed)
    raise _unknown(name)


@lru_cache(64)
def _built_in(text: str, any_name: bool) -> Family | None:
    for suffix, states in _MARKS.items():
        # The last digits of a MAP may happen to spell a suffix.
        if text.lower().endswith(suffix.lower()) and not re.fullmatch(_WHOLE_MAP, text):
            base = _unmarked(text[: -len(suffix)], any_name)
            return base and _marked(base, suffix, states)
    return _unmarked(text, any_name)


def _unmarked(text: str, any_name: bool) -> Family | None:
    if any_name or text.lower() == "life":
        text = spelling_of(text) or text
        if text == "WireWorld":
            from pylife.rules.files.wireworld import WIREWORLD

            return WIREWORLD
    return next(filter(None, (reader(text) for reader in _READERS)), None)


def _marked(base: Family, suffix: str, states: int) -> Marked:
    if not isinstance(base, Transition) or not re.fullmatch(f"B.*|{_WHOLE_MAP}", base.spelling):
        raise BadRule(f"has {suffix}, which goes only with two-state B/S and MAP rules")
    if len(base.turns) > 1:
        raise BadRule(f"has B0 without survival among all neighbours, which {suffix} cannot mark")
    spelling = "Life" if base.spelling == "B3/S23" else base.spelling
    return Marked(as_many_states_read(base), states, spelling + suffix)


def _from_file(name: str, find: FindFile | None) -> Table | None:
    text = find(_file_name(name)) if find and name and name.isprintable() else None
    if text is None:
        return None
    from pylife.rules.files import read_table

    table = read_table(text)
    if _file_name(table.name).lower() != _file_name(name).lower():
        raise BadRule(f'came with the file of another rule, "{shown(table.name)}"')
    return table


def _file_name(name: str) -> str:
    return re.sub(r"[/\\]", "_", name)


def _unknown(name: str) -> PatternError:
    start = f'The rule "{shown(name)}" is unknown.'
    if name.lower().endswith(".rule"):
        return PatternError(f"{start} Give only the rule's name, without its folder or .rule.")
    if not re.fullmatch(r"\w[\w+.' -]*", name):
        return PatternError(f"{start} A rule is a name, or is written like B3/S23 or 345/2/4.")
    error = UnknownRuleError(
        f"{start} If it is not misspelt, it needs the file {shown(name)}.rule, "
        "or that file's text after the pattern."
    )
    error.name = name
    return error
