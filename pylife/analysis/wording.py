"""The catalog's names, places and headings, as they stand in the middle of a sentence."""

import re

from pylife.analysis.regions import box_of
from pylife.core.phrases import listed
from pylife.rules import Rule
from pylife.tree import Cells

_PROPER_NOUNS = (
    "A|Canada|Coe|Enterprise|French|Gray|Herschel|Hertz|Jolson|Laputa|Mickey|Orion|Schick|Seeds"
    "|Silver|Sir|Snark|Venetian"
)
_POSSESSIVE = r"(?!Baker)\w+'s? "
_PLURAL = r"(?!.* (and|with) ).*[^s]s( II)?$"
_CODE = r"[A-Z]x?[-\d]"  # T-nosed p4, B29, Fx77
_KEEPS_CAPITAL = re.compile(rf"{_POSSESSIVE}|{_CODE}|\w+[A-Z]|({_PROPER_NOUNS})\b")
_TAKES_NO_ARTICLE = re.compile(rf"{_POSSESSIVE}|Sir |Laputa|Biting |{_PLURAL}")
# A vowel, or a letter or number whose name starts with one: "an LW emulator", "an 86P5H1V1".
_TAKES_AN = re.compile(r"[AEIO](?!u)|aV|[FHLMNRS](x?\d|W)|x\d|8")


def singular(name: str) -> str:
    """For example "a pulsar", "an eater 1" or "Kok's galaxy"."""
    article = "" if _TAKES_NO_ARTICLE.match(name) else "an " if _TAKES_AN.match(name) else "a "
    return article + _in_sentence(name)


def plural(ship: str) -> str:
    """For example "gliders", or for an apgcode "xq4_153 ships"."""
    return f"{ship} ships" if "_" in ship else f"{_in_sentence(ship)}s"


def confines(rule: Rule) -> str:
    """For example "torus", or "walls"."""
    return listed([*([rule.grid.name] if rule.grid else []), *["walls"] * rule.is_marked], "or")


def place(cells: Cells) -> str:
    """The corner of their box."""
    x, y, _, _ = box_of(cells)
    return f"({x}, {y})"


def heading(dx: int, dy: int) -> str:
    """For example "north" or "south-west"."""
    words = ("north" * (dy < 0), "south" * (dy > 0), "west" * (dx < 0), "east" * (dx > 0))
    return "-".join(filter(None, words))


def _in_sentence(name: str) -> str:
    return name if _KEEPS_CAPITAL.match(name) else name[0].lower() + name[1:]
