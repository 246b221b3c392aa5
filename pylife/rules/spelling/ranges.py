"""Rules with a range: R5,C0,M1,S34..58,B34..45,NM, and HROT's R5,C0,S33-57,B34-45."""

import re
from dataclasses import replace

from pylife.core.limits import MAX_RANGE
from pylife.rules.larger_than_life import CUSTOM, SHAPES, LargerThanLife, Spans, merged
from pylife.rules.spelling.faults import BadRule, checked_states

_NUMBER = "[0-9]{1,9}"
_LARGER_THAN_LIFE = (
    "R<r>,C<c>,M(?P<middle>[01]),S<s>[.][.]<s_to>,B<b>[.][.]<b_to>(?:,N(?P<shape>.+))?",
    "<r>,<b>,<b_to>,<s>,<s_to>",
    "(?:G<c>)?R<r>B<b>T<b_to>S<s>T<s_to>",
)
"""Golly's, Kellie Evans's and Catagolue's. Each <name> is a number."""

_SPAN = f"{_NUMBER}(?:(?:-|[.][.]){_NUMBER})?"
_LIST = f"((?:{_SPAN}(?:,{_SPAN})*)?)"
_HROT = f"R({_NUMBER}),C({_NUMBER}),S{_LIST},B{_LIST},?(?:(?<=,)N(.+))?"

_SHAPES_NOT_RUN = {"L": "triangular", "G": "Gaussian", "W": "weighted"}


def read_larger_than_life(text: str) -> LargerThanLife | None:
    forms = (re.sub(r"(?<!P)<(\w+)>", rf"(?P<\1>{_NUMBER})", form) for form in _LARGER_THAN_LIFE)
    if not (match := next(filter(None, (re.fullmatch(f, text.upper()) for f in forms)), None)):
        return None
    given = {name: part for name, part in match.groupdict().items() if part}
    shape = given.pop("shape", "M")
    number = {"c": 0, "middle": 1} | {name: int(part) for name, part in given.items()}
    rule, middle = _blank(number["r"], number["c"], shape), number["middle"]
    b, s = (_span(number[x], number[f"{x}_to"], rule.neighbours + middle) for x in "bs")
    birth = range(b.start, min(b.stop, rule.neighbours + 1))
    survival = range(max(s.start - middle, 0), s.stop - middle)
    spelling = (
        f"R{rule.range},C{rule.states if rule.states > 2 else 0},M{middle},"
        f"S{s[0]}..{s[-1]},B{b[0]}..{b[-1]},N{rule.shape}"
    )
    return replace(_filled(rule, merged([birth]), merged([survival])), spelling=spelling)


def read_hrot(text: str) -> LargerThanLife | None:
    if match := re.fullmatch(_HROT, text.upper()):
        rule = _blank(int(match[1]), int(match[2]), match[5] or "M")
        return _filled(rule, _spans(match[4], rule.neighbours), _spans(match[3], rule.neighbours))
    if re.match("[Rr][0-9]+,", text):
        raise BadRule(
            "is neither Larger than Life, written like R5,C0,M1,S34..58,B34..45,NM, "
            "nor HROT, written like R2,C0,S5-7,9,B7-8"
        )
    return None


def _blank(reach: int, states: int, shape: str) -> LargerThanLife:
    if not 1 <= reach <= MAX_RANGE:
        raise BadRule(f"has a range of {reach:,}, and ranges go from 1 to {MAX_RANGE}")
    if name := _SHAPES_NOT_RUN.get(shape[0]):
        raise BadRule(f"has a {name} neighbourhood, which pylife does not run")
    if shape[0] == CUSTOM:
        shape = _custom(shape, reach)
    elif shape not in SHAPES:
        raise BadRule(f"has an unknown neighbourhood: after N comes one of {' '.join(SHAPES)} @")
    return LargerThanLife(reach, checked_states(max(states, 2)), shape, (), (), "")


def _custom(shape: str, reach: int) -> str:
    if shape.endswith("L"):
        raise BadRule("is on a triangular grid, which pylife does not run")
    length = reach * (reach + 1)
    if not re.fullmatch(f"@[0-9A-F]{{{length}}}H?", shape):
        raise BadRule(f"has a custom neighbourhood, which takes {length:,} hexadecimal digits")
    return shape.lower().replace("h", "H")


def _filled(blank: LargerThanLife, birth: Spans, survival: Spans) -> LargerThanLife:
    rule = blank.with_counts(birth, survival)
    if rule.has_b0 and rule.states > 2:
        raise BadRule("has B0, which a rule with dying states cannot have")
    return rule


def _spans(listed: str, most: int) -> Spans:
    ends = (re.findall("[0-9]+", span) for span in listed.split(",") if span)
    return merged(_span(int(each[0]), int(each[-1]), most) for each in ends)


def _span(first: int, last: int, most: int) -> range:
    if first > last:
        raise BadRule(f"counts from {first} down to {last}; the lower number comes first")
    if last > most:
        raise BadRule(f"counts {last:,} neighbours, and its neighbourhood has {most:,}")
    return range(first, last + 1)
