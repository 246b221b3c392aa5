"""The phrases that describe a pattern. Templates use them as filters."""

from typing import TypeVar

from pylife.analysis.symmetry import PatternSymmetry
from pylife.rules import LIFE
from pylife.site.catalog import CatalogEntry

T = TypeVar("T")

_LONGEST_RULE = 32


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def summary(entry: CatalogEntry) -> str:
    """Such as "p30 gun", or "c/6 diagonal spaceship, B36/S23" in another rule than Life."""
    rule = entry.converted.rule
    if rule == str(LIFE):
        return _behaviour(entry)
    shown = rule if len(rule) <= _LONGEST_RULE else f"{rule[: _LONGEST_RULE // 2]}…"
    return f"{_behaviour(entry)}, {shown}"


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


def symmetry(found: PatternSymmetry) -> str:
    return "None" if found.name == "C1" else f"{found.words.capitalize()} ({found.name})"


def split_after(entries: list[T], count: int) -> tuple[list[T], list[T]]:
    """The first few, and the rest. A button for one more would save no room."""
    return (entries, []) if len(entries) <= count + 1 else (entries[:count], entries[count:])
