"""Patterns with the number of generations to run them for."""

from dataclasses import dataclass
from pathlib import Path

from benchmarks.errors import BenchmarkError
from pylife import formats
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_generations
from pylife.library import catalog


@dataclass(frozen=True)
class Workload:
    path: Path
    generations: int
    start: int = 0
    """The generation that the file says it is at."""

    @classmethod
    def of(cls, slug: str, generations: int = 0) -> "Workload":
        return cls(catalog.path_of(slug), generations)

    @property
    def name(self) -> str:
        return Path(self.path.name.removesuffix(".gz")).stem

    @property
    def end(self) -> int:
        return self.start + self.generations


_DOUBLINGS = {
    "gosper-glider-gun": 40,
    "wickstretcher": 20,
    "breeder": 20,
    "acorn": 13,
    "lidka-predecessor": 15,
    "puffer-train": 16,
    "twin-primes": 14,
    "turing-machine": 16,
    "soup256": 10,
    "soup1024": 10,
    "demonoid": 12,
    "metapixel-galaxy": 16,
    "metacatacryst": 26,
    "unit-cell": 16,
    "spacefiller": 16,
}
STANDARD = {slug: Workload.of(slug, 1 << doublings) for slug, doublings in _DOUBLINGS.items()}
HEADLINE = list(STANDARD.values())[:10]
CHAOTIC = [STANDARD[slug] for slug in ("acorn", "lidka-predecessor", "soup256", "soup1024")]


def parse_workload(text: str, usual_generations: str) -> Workload:
    """FILE or SLUG, with or without :GENERATIONS."""
    name, colon, generations = text.rpartition(":")
    if not colon or Path(text).is_file():
        name, generations = text, usual_generations
    try:
        is_file = Path(name).exists() or Path(name).suffix
        path = Path(name) if is_file else catalog.path_of(name)
        start = formats.read(path.read_bytes()).generation
        return Workload(path.resolve(), parse_generations(generations), start)
    except PatternError as error:
        raise BenchmarkError(f"{text}: {error}") from error
    except OSError as error:
        raise BenchmarkError(f"{name}: {error.strerror}") from error
