"""Numbers of generations and of soups, as people type them."""

import re

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION, MAX_SOUPS

_WHOLE = r"\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?:[ _'’]\d{3})+"
_POWER = r"(?:(?P<factor>\d+(?:\.\d+)?) ?[*×x] ?)?(?P<base>\d+) ?(?:\^|\*\*) ?(?P<exponent>\d+)"
_SCIENTIFIC = r"(?P<units>\d+)(?:\.(?P<decimals>\d+))?e\+?(?P<exponent>\d+)"
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_MINUS_SIGNS = ("-", "−")
_LONGEST = 200
_TOO_MANY = f"That is past the limit of 10^{len(str(MAX_GENERATION)) - 1} generations."


def parse_generations(text: str) -> int:
    """The number typed as 5206, 1,000,000, 1 000 000, 10^12, 2^40, 3*10^6, 1.5e9 or 1×10¹²."""
    typed = " ".join(text.lower().split()).removeprefix("+")
    if len(typed) > _LONGEST and typed[:_LONGEST].replace(",", "").isdigit():
        raise PatternError(_TOO_MANY)
    shown = typed if len(typed) <= 40 else typed[:40] + "…"
    if typed.startswith(_MINUS_SIGNS):
        raise PatternError(f'"{shown}" is negative, and patterns only run forwards.')
    number = _value(typed) if len(typed) <= _LONGEST else None
    if number is None:
        raise PatternError(
            f'"{shown}" is not a whole number of generations. Try 5206, 1,000,000, 10^12 or 2^40.'
        )
    return checked_generation(number)


def is_signed(text: str) -> bool:
    return text.lstrip().startswith(("+", *_MINUS_SIGNS))


def parse_offset(text: str) -> int:
    """Generations forwards, or back after a minus sign: 30, +30, -10^6."""
    typed = text.strip()
    if typed.startswith(_MINUS_SIGNS):
        return -parse_generations(typed[1:])
    return parse_generations(typed.removeprefix("+"))


def checked_generation(number: int) -> int:
    if number < 0:
        raise PatternError("The number of generations is negative, and patterns only run forwards.")
    if number > MAX_GENERATION:
        raise PatternError(_TOO_MANY)
    return number


def parse_soup_count(text: str) -> int:
    try:
        number = parse_generations(text)
    except PatternError:
        raise PatternError(f"{text!r:.40} is no number of soups. Try 10,000 or 10^6.") from None
    return checked_soup_count(number)


def checked_soup_count(number: int) -> int:
    if not 0 <= number <= MAX_SOUPS:
        raise PatternError(f"A search takes from 0 to 10^{len(str(MAX_SOUPS)) - 1} soups.")
    return number


def _value(typed: str) -> int | None:
    if re.fullmatch(_WHOLE, typed):
        return int(re.sub(r"\D", "", typed))
    typed = re.sub(f"[{_SUPERSCRIPTS}]+", r"^\g<0>", typed)
    typed = typed.translate(str.maketrans(_SUPERSCRIPTS, "0123456789"))
    if power := re.fullmatch(_POWER, typed):
        units, _, decimals = (power["factor"] or "1").partition(".")
        scaled = int(units + decimals) * _power(int(power["base"]), int(power["exponent"]))
        whole, remainder = divmod(scaled, _power(10, len(decimals)))
        return None if remainder else whole
    if scientific := re.fullmatch(_SCIENTIFIC, typed):
        decimals = (scientific["decimals"] or "").rstrip("0")
        exponent = int(scientific["exponent"]) - len(decimals)
        if exponent >= 0:
            return int(scientific["units"] + decimals) * _power(10, exponent)
    return None


def _power(base: int, exponent: int) -> int:
    """Exact up to the limit, and just as surely past it beyond."""
    power: int = base ** min(exponent, MAX_GENERATION.bit_length())
    return power
