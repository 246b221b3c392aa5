"""Figures, the targets that they are held to, and both as Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Literal, TypeAlias

Row: TypeAlias = Sequence[object]
Relation: TypeAlias = Literal["at most", "under", "at least"]


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    relation: Relation
    limit: float
    unit: str = ""

    @property
    def is_met(self) -> bool:
        return {
            "at most": self.measured <= self.limit,
            "under": self.measured < self.limit,
            "at least": self.measured >= self.limit,
        }[self.relation]

    @property
    def row(self) -> Row:
        return (
            self.what,
            f"{cell(self.measured)} {self.unit}".strip(),
            f"{self.relation} {self.limit:,g} {self.unit}".strip(),
            "met" if self.is_met else "**missed**",
        )


@dataclass(frozen=True)
class Findings:
    method: str
    tables: Sequence[str]
    targets: Sequence[Target]

    def markdown(self, title: str) -> str:
        verdicts = table(["What", "Measured", "Target", "Verdict"], (t.row for t in self.targets))
        return "\n\n".join([f"## {title}", self.method, *self.tables, verdicts]) + "\n"


def mean_ratio(pairs: Iterable[Sequence[float]]) -> float:
    """The geometric mean of our time over theirs."""
    return geometric_mean(ours / theirs for ours, theirs in pairs)


def summary(targets: Sequence[Target]) -> str:
    missed = [f"- Missed: {target.what}" for target in targets if not target.is_met]
    return "\n".join([f"{len(targets) - len(missed)} of {len(targets)} targets met.", *missed])


def table(headings: Sequence[str], rows: Iterable[Row]) -> str:
    rule = ["---", *["---:"] * (len(headings) - 1)]
    return "\n".join(f"| {' | '.join(map(cell, row))} |" for row in [headings, rule, *rows])


def cell(value: object) -> str:
    """Whole numbers in full, and other figures to about three digits."""
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"
    return "–" if value is None else str(value).replace("|", r"\|")


def as_power(number: int) -> str:
    is_large_power = number >= 1024 and number.bit_count() == 1
    return f"2^{number.bit_length() - 1}" if is_large_power else f"{number:,}"
