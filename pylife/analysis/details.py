"""An identity's measures in words, for the page and the command line."""

from typing import NamedTuple

from pylife.analysis import names
from pylife.analysis.results import Identity
from pylife.rules import Rule

_MEANINGS = {
    "Debris": "What each period leaves",
    "Heat": "Cells that change in a generation, on average",
    "Rotor": "Cells that ever change",
    "Volatility": "The rotor's share of the cells that ever live",
    "Mod": "Generations until it has its shape again, perhaps turned or mirrored",
    "Rule range": "The least and the greatest isotropic rule in which it runs the same",
}


class Detail(NamedTuple):
    label: str
    value: str
    meaning: str


def details(identity: Identity, rule: Rule) -> list[Detail]:
    """Those that it has, but for what is the same for every still life."""
    values = {}
    if identity.debris:
        values["Debris"] = ", ".join(
            f"{count:,} × {names.of_apgcode(rule, code).name or code}"
            for code, count in identity.debris.items()
        )
    if identity.heat:
        values["Heat"] = _rounded(identity.heat)
    if identity.volatility:
        values |= {"Rotor": f"{identity.rotor:,}", "Volatility": _rounded(identity.volatility)}
    if identity.heat and identity.mod:
        values["Mod"] = f"{identity.mod:,}"
    if identity.rule_range:
        values["Rule range"] = " to ".join(map(str, identity.rule_range))
    return [Detail(label, value, _MEANINGS[label]) for label, value in values.items()]


def _rounded(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".") if number >= 0.01 else f"{number:.2g}"
