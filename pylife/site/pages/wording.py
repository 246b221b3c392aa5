"""The phrases that describe a pattern. Templates use them as filters."""

import re

from pylife.rules import LIFE
from pylife.site.catalog import CatalogEntry


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def summary(entry: CatalogEntry) -> str:
    """Such as "p30 gun", or "c/6 diagonal spaceship, B36/S23" in another rule than Life."""
    rule = entry.converted.rule
    return _behaviour(entry) if rule == str(LIFE) else f"{_behaviour(entry)}, {rule}"


def _behaviour(entry: CatalogEntry) -> str:
    facts, cells = entry.facts, counted(entry.converted.population, "cell")
    match facts.kind:
        case "still life":
            return f"still life, {cells}"
        case "oscillator" | "gun":
            return f"p{facts.period} {facts.kind}"
        case "spaceship":
            return f"{facts.velocity} spaceship"
        case "puffer" | "rake":
            return f"p{facts.period} {facts.velocity} {facts.kind}"
        case "settles" | "dies":
            return f"{facts.kind} at {facts.lifespan:,}"
        case "grows":
            return growth(facts.order)
    return cells


def growth(order: int | None) -> str:
    return {1: "linear growth", 2: "quadratic growth"}.get(order or 0, "grows")


def credit(entry: CatalogEntry) -> str:
    return ", ".join(str(part) for part in (entry.metadata.discoverer, entry.metadata.year) if part)


def split_at_mentions(text: str, mentions: dict[str, str]) -> list[str]:
    """The text in pieces: plain words, then the name of another entry, and so on in turn."""
    names = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
    return re.split(rf"(?<![\w-])({names})(?![\w-])", text) if mentions else [text]
