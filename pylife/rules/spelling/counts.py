"""Birth and survival counts: B3/S23, B2/S34H, B2-a/S12, and Generations such as 345/2/4."""

import re
from dataclasses import replace

from pylife.rules.generations import Generations
from pylife.rules.neighbourhoods import HEXAGONAL, MOORE, VON_NEUMANN, Neighbourhood
from pylife.rules.spelling.faults import BadRule, checked_states
from pylife.rules.transition import Transition

_NEIGHBOURHOODS = {"": MOORE, "h": HEXAGONAL, "v": VON_NEUMANN}

_COUNTS = r"(?:[0-9][-ac-gi-km-rtuw-z]*)*"
_BIRTH, _SURVIVAL = f"(?P<birth>{_COUNTS})", f"(?P<survival>{_COUNTS})"
_ORDERS = (
    f"b{_BIRTH}(?:(?:[/_]?s|[/_]){_SURVIVAL})?",
    f"s{_SURVIVAL}(?:(?:[/_]?b|[/_]){_BIRTH})?",
    f"{_SURVIVAL}[/_]b?{_BIRTH}",
    f"{_BIRTH}[/_]s{_SURVIVAL}",
)
_START = r"(?:g(?P<states_first>[0-9]{1,9})/?(?=[bs]))?"
_END = r"(?P<suffix>[hv]?)(?:[/_][cg]?(?P<states>[0-9]{1,9})(?P<suffix_last>[hv]?))?"


def read_counts(text: str) -> Transition | Generations | None:
    matches = (re.fullmatch(_START + order + _END, text.lower()) for order in _ORDERS)
    if not (match := next(filter(None, matches), None)):
        return None
    parts = match.groupdict("")
    neighbourhood = _NEIGHBOURHOODS.get(parts["suffix"] + parts["suffix_last"])
    if not neighbourhood or (parts["states_first"] and parts["states"]):
        return None
    base = _transition(parts["birth"], parts["survival"], neighbourhood)
    if not (states := parts["states_first"] or parts["states"]):
        return base
    birth, survival = base.spelling[1:].removesuffix(neighbourhood.suffix).split("/S")
    return generations(base, int(states), f"{survival}/{birth}/{int(states)}{neighbourhood.suffix}")


def generations(base: Transition, states: int, spelling: str) -> Transition | Generations:
    if base.has_b0:
        raise BadRule("has B0, which a Generations rule cannot have")
    if checked_states(states) == 2:
        return replace(base, spelling=spelling)
    return Generations(base, states, spelling)


def _transition(birth: str, survival: str, neighbourhood: Neighbourhood) -> Transition:
    most = len(neighbourhood.offsets)
    highest = max(map(int, filter(str.isdigit, birth + survival)), default=0)
    if highest > most:
        cell = "a cell" if neighbourhood == MOORE else f"a {neighbourhood.name} cell"
        raise BadRule(f"counts {highest} neighbours, and {cell} has {most}")
    if f"0{birth}{survival}".isdigit():
        return Transition.of_counts(set(map(int, birth)), set(map(int, survival)), neighbourhood)
    if neighbourhood != MOORE:
        raise BadRule(f"is {neighbourhood.name} with letters, which pylife does not run")
    from pylife.rules.spelling.hensel import isotropic

    return isotropic(birth, survival)
