"""What is said of a rule that is refused."""

import re

from pylife.core.limits import MAX_RULE_LENGTH, MAX_STATES

_OTHER_FAMILIES = (
    (r".+\|.+", "alternates between two rules"),
    (r"m\d+(,\d+){15}|ms,?d\d+(;\d+){15}", "is a Margolus rule"),
    (r"\dpca\d.*", "is a partitioned cellular automaton (PCA)"),
    (r"[bs/\d][bs/_\dxyzcg]*l[eviox]?(/[cg]?\d+)?(history|super)?", "is on a triangular grid"),
    (r"[bs/\d][bs/_\dcg]*ht", "has the hexagonal tripod neighbourhood"),
    (r"3d[\d,./]*/.*", "is three-dimensional"),
    (r"(.*/.*|life|state)investigator", "is an Investigator rule"),
    (r"jvn29|nobili32|hutton32", "is one of Golly's von Neumann machines, with no .rule file"),
)


class BadRule(Exception):
    """Its text ends a sentence that begins with the rule."""


def refuse_other_families(text: str) -> None:
    for form, family in _OTHER_FAMILIES:
        if re.fullmatch(form, text[:200].lower()):
            raise BadRule(f"{family}, which pylife does not run")


def checked_states(states: int) -> int:
    if not 2 <= states <= MAX_STATES:
        raise BadRule(f"has {states:,} as its number of states, which goes from 2 to {MAX_STATES}")
    return states


def shown(text: str) -> str:
    """Short and on one line, for a message."""
    line = "".join(filter(str.isprintable, " ".join(text[:MAX_RULE_LENGTH].split())))
    return line if len(line) <= 60 else line[:60] + "…"
