"""An identity's measures in words, for the page and the command line."""

from typing import TypedDict

from pylife.analysis import names
from pylife.analysis.results import Identity
from pylife.rules import Rule


class Detail(TypedDict):
    label: str
    value: str
    meaning: str


def details(identity: Identity, rule: Rule) -> list[Detail]:
    """Those that it has, but for what is the same for every still life."""
    rows = []
    if identity.debris:
        found = (
            (names.of_apgcode(rule, code).name or code, n) for code, n in identity.debris.items()
        )
        left = ", ".join(f"{count:,} × {name}" for name, count in found)
        rows.append(("Debris", left, "what each period leaves"))
    if identity.heat:
        rows.append(
            ("Heat", _rounded(identity.heat), "cells that change in a generation, on average")
        )
    if identity.rotor and identity.volatility:
        rows.append(("Rotor", f"{identity.rotor:,}", "cells that ever change"))
        share = _rounded(identity.volatility)
        rows.append(("Volatility", share, "the rotor's share of the cells that ever live"))
    if identity.heat and identity.mod:
        rows.append(
            ("Mod", f"{identity.mod:,}", "generations until it has its shape again, turned or not")
        )
    if identity.rule_range:
        least, greatest = identity.rule_range
        meaning = "the least and the greatest rule in which it runs the same"
        rows.append(("Rule range", f"{least} to {greatest}", meaning))
    return [Detail(label=label, value=value, meaning=meaning) for label, value, meaning in rows]


def _rounded(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".") if number >= 0.01 else f"{number:.2g}"
