"""A first jump in each family of rules, against Golly's fastest algorithm for it."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import pylife
from benchmarks.bench import Bench, say
from benchmarks.errors import WrongResult
from benchmarks.golly import Algorithm, golly_folder
from benchmarks.report import Findings, Row, Target, as_power, mean_ratio, table
from benchmarks.workloads import Workload
from pylife import formats
from pylife.tree import Cells

_HEADINGS = [
    "Workload",
    "Generations",
    "Population",
    "First jump, ms",
    "Golly, ms",
    "Algorithm",
    "First jump / Golly",
]

_SOUPS: dict[str, tuple[str, int, int, Sequence[Algorithm]]] = {
    "tlife": ("B3/S2-i34q", 512, 1 << 10, ["QuickLife", "HashLife"]),
    "hexagonal": ("B245/S3H", 512, 1 << 10, ["QuickLife", "HashLife"]),
    "star-wars": ("345/2/4", 512, 1 << 10, ["Generations"]),
    # On a grid, HashLife has to go a generation at a time, and is many times slower.
    "life-on-a-torus": ("B3/S23:T512,512", 512, 1 << 10, ["QuickLife"]),
    "bosco": ("R5,C0,M1,S34..58,B34..45,NM", 128, 1 << 7, ["Larger than Life"]),
}
"""The rule, the side, the generations, and the algorithms that may be the fastest."""


class RuleJump(NamedTuple):
    """The times are in milliseconds."""

    workload: Workload
    population: int
    first: float
    golly: float
    algorithm: Algorithm

    @property
    def ratio(self) -> float:
        return self.first / self.golly

    @property
    def row(self) -> Row:
        return self.workload.name, as_power(self.workload.generations), *self[1:], self.ratio


def measure(bench: Bench) -> Findings:
    jumps = []
    for name, (rule, side, generations, algorithms) in _SOUPS.items():
        path = bench.scratch / f"{name}.rle"
        pylife.soup(side, seed=1)(-side // 2, -side // 2).with_rule(rule).save(path)
        jumps.append(_jump(bench, Workload(path, generations), algorithms))
    primes = Workload(golly_folder() / "Patterns/WireWorld/primes.mc", 1 << 16)
    jumps.append(_jump(bench, primes, ["RuleLoader"]))
    method = (
        "The first jump is `await applet.goTo(n)`, painted at 1280×720, as the first thing that a "
        f"new page does after showing the pattern: the median of {bench.repeat} pages. Golly is "
        "the best time of the whole process `bgolly -a ALGORITHM -m N -i N FILE`. Soups are "
        "512×512, and Bosco's is 128×128. Every cell's state is checked against Golly's."
    )
    return Findings(method, [table(_HEADINGS, (jump.row for jump in jumps))], targets(jumps))


def targets(jumps: Sequence[RuleJump]) -> list[Target]:
    mean = mean_ratio((jump.first, jump.golly) for jump in jumps)
    worst, name = max((jump.ratio, jump.workload.name) for jump in jumps)
    return [
        Target("First jump in other rules over Golly, geometric mean", mean, "at most", 1),
        Target(f"First jump in other rules over Golly, worst ({name})", worst, "at most", 10),
    ]


def _jump(bench: Bench, workload: Workload, algorithms: Sequence[Algorithm]) -> RuleJump:
    say(f"  {workload.name}")
    golly, algorithm = bench.golly.fastest(workload, algorithms, bench.repeat)
    expected = bench.golly.cells(workload, algorithm, bench.scratch)
    first = median(_first_jump(bench, workload, expected) for _ in range(bench.repeat))
    return RuleJump(workload, expected.population, float(first), golly, algorithm)


def _first_jump(bench: Bench, workload: Workload, expected: Cells) -> float:
    with bench.applets() as applets:
        applets.do("open", bench.server.offer(workload.path))
        ms = applets.go_to(workload.end)
        bench.golly.check(workload, applets.population)
        text = applets.do("ask", "file.text")
    if formats.read(text.encode()).cells.at_origin() != expected:
        raise WrongResult(f"{workload.name} has Golly's population, but not its cells")
    return ms
