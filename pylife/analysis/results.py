"""The answers: what a pattern is, and what it leaves behind."""

from dataclasses import dataclass, field
from math import gcd
from typing import Literal, NamedTuple, TypeAlias

from pylife.analysis.wording import plural, singular
from pylife.core.phrases import counted, listed
from pylife.rules import Rule
from pylife.tree import Cells

Kind: TypeAlias = Literal[
    "empty",
    "still life",
    "oscillator",
    "spaceship",
    "gun",
    "puffer",
    "rake",
    "grows",
    "settles",
    "dies",
    "unknown",
]


class FinalObject(NamedTuple):
    """The catalog's entry that a pattern settles into."""

    name: str
    slug: str
    generation: int
    """The pattern's own generation plus its lifespan."""


@dataclass(frozen=True)
class Identity:
    """What a pattern turned out to be. Facts that do not apply to its kind are None."""

    kind: Kind
    period: int | None = None
    displacement: tuple[int, int] | None = None
    """How far it moves in one period, as (dx, dy)."""
    apgcode: str | None = None
    lifespan: int | None = None
    """The generations until it settles or dies."""
    final_population: int | None = None
    """The live cells at that moment, escaping ships included."""
    fires: tuple[str, ...] = ()
    """The ships that a gun or rake sends out, each by its name or else its apgcode."""
    order: int | None = None
    """How the population was seen to grow: 1 is linearly with time, 2 is quadratically."""
    name: str | None = None
    slug: str | None = None
    """The name and slug are those of the catalog's entry, if it has one."""
    searched: int = 0
    """How many generations ahead the search looked."""
    becomes: FinalObject | None = None
    """What it settles into, if that is a single object which the catalog has."""

    # What follows is left out of ==, so that an identity pickled without it equals a new one.

    heat: float | None = field(default=None, compare=False)
    """The mean number of cells that change in a generation."""
    volatility: float | None = field(default=None, compare=False)
    """The rotor's share of the cells that ever live."""
    rotor: int | None = field(default=None, compare=False)
    """How many cells of an oscillator ever change."""
    mod: int | None = field(default=None, compare=False)
    """The generations until it is a turn, a mirror or a shift of itself."""
    debris: dict[str, int] | None = field(default=None, compare=False)
    """{apgcode: count} of what a gun, rake or puffer leaves in each period, ships included."""
    remarks: tuple[str, ...] = field(default=(), compare=False)
    """Sentences on why it lacks a fact that its kind usually has."""
    _rule_range: tuple[str, str] | None = field(default=None, compare=False, repr=False)
    """As text, so that `dataclasses.asdict` gives plain values."""
    _is_hexagonal: bool = field(default=False, compare=False, repr=False)

    @property
    def rule_range(self) -> tuple[Rule, Rule] | None:
        """The least and the greatest isotropic rule in which it runs the same."""
        if not self._rule_range:
            return None
        least, greatest = map(Rule.parse, self._rule_range)
        return least, greatest

    @property
    def speed(self) -> str | None:
        """As Life people write it: c/4 diagonal, 2c/5 or (2,1)c/6."""
        if not self.period or not self.displacement or self.displacement == (0, 0):
            return None
        dx, dy = self.displacement
        # Among hexagons, a move is so many cells in each of two neighbouring directions.
        moves = (dx, dy, dx - dy) if self._is_hexagonal else (dx, dy)
        short, long, *_ = lengths = sorted(map(abs, moves))
        if 0 < short < long:
            return f"({long},{short})c/{self.period}"
        common = gcd(lengths[-1], self.period)
        cells, generations = lengths[-1] // common, self.period // common
        fraction = f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
        return fraction + (" diagonal" if short else "")

    def __str__(self) -> str:
        text = self._description()
        return f"{self.name}: {text}." if self.name else f"{text[0].upper()}{text[1:]}."

    def _description(self) -> str:
        match self.kind:
            case "empty":
                return "there are no live cells"
            case "still life":
                return "a still life"
            case "oscillator":
                return f"an oscillator with period {self.period:,}"
            case "dies":
                return f"dies out after {counted(self.lifespan, 'generation')}"
            case "settles" if self.lifespan == 0:
                return "settled already, into objects that are moving apart"
            case "settles" if self.becomes:
                name, _, generation = self.becomes
                return f"becomes {singular(name)} at generation {generation:,}"
            case "settles":
                after = counted(self.lifespan, "generation")
                return f"settles after {after}, with {counted(self.final_population, 'cell')}"
            case "grows":
                how = {1: " linearly", 2: " quadratically"}.get(self.order or 0, "")
                return f"grows{how}, as seen over {counted(self.searched, 'generation')}"
            case "unknown" if not self.searched:
                return "unknown, since even its first generations are too much work"
            case "unknown":
                return f"unknown after {counted(self.searched, 'generation')}"
        facts = [f"a {self.kind} with period {self.period:,}"]
        if self.speed:
            facts.append(f"moving at {self.speed}")
        if self.fires:
            facts.append(f"firing {listed([plural(ship) for ship in self.fires])}")
        return ", ".join(facts)


@dataclass(frozen=True)
class CensusObject:
    """One kind of still life, oscillator or spaceship, and how many there are."""

    apgcode: str
    count: int
    name: str | None
    slug: str | None
    cells: Cells
    """The phase and orientation that the apgcode spells, with its corner at (0, 0)."""


@dataclass(frozen=True)
class Census:
    generation: int
    """The generations until the pattern settled into these objects."""
    objects: tuple[CensusObject, ...]
    """The commonest first."""
