"""One jump with cold caches, against Golly's two algorithms."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.golly import QUICKLIFE_PATIENCE_SECONDS
from benchmarks.report import Findings, Row, Target, as_power, mean_ratio, table
from benchmarks.workloads import CHAOTIC, HEADLINE, STANDARD, Workload

_HEADINGS = [
    "Workload",
    "Generations",
    "Population",
    "First jump, ms",
    "Engine, ms",
    "HashLife, ms",
    "QuickLife, ms",
    "First jump / HashLife",
    "Engine / HashLife",
    "Engine / QuickLife",
]


class Jump(NamedTuple):
    """The times are in milliseconds."""

    workload: Workload
    population: int
    first: float
    engine: float
    hashlife: float
    quicklife: float | None

    @property
    def row(self) -> Row:
        return (
            self.workload.name,
            as_power(self.workload.generations),
            *self[1:],
            self.first / self.hashlife,
            self.engine / self.hashlife,
            self.quicklife and self.engine / self.quicklife,
        )


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        standard = [_jump(bench, applets, workload) for workload in STANDARD.values()]
        extras = [_jump(bench, applets, workload) for workload in bench.extras]
    method = (
        "One jump with cold caches; loading is not timed. The first jump is `await "
        "applet.goTo(n)`, painted at 1280×720, as the first thing that a new page does after "
        f"showing the pattern: the median of {bench.repeat} pages. The engine is timed in a warm "
        f"worker whose module has started, "
        f"in slices, up to the population: the best of {bench.repeat}. Golly "
        "is the best time of the whole process `bgolly -a ALGORITHM -m N -i N FILE`, run once "
        "where it takes seconds. QuickLife is timed on chaotic and added patterns, where it can "
        f"read the file and finish in {QUICKLIFE_PATIENCE_SECONDS} s."
    )
    tables = [table(_HEADINGS, (jump.row for jump in each)) for each in (standard, extras) if each]
    return Findings(method, tables, targets(standard))


def targets(jumps: Sequence[Jump]) -> list[Target]:
    first = mean_ratio((jump.first, jump.hashlife) for jump in jumps if jump.workload in HEADLINE)
    engine = mean_ratio((jump.engine, jump.hashlife) for jump in jumps)
    worst, name = max((jump.engine / jump.hashlife, jump.workload.name) for jump in jumps)
    chaotic = [jump for jump in jumps if jump.workload in CHAOTIC]
    chaos = mean_ratio((jump.engine, jump.quicklife or float("nan")) for jump in chaotic)
    return [
        Target(
            "First jump over Golly's HashLife, geometric mean of the first ten",
            first,
            "at most",
            0.5,
        ),
        Target("Engine over Golly's HashLife, geometric mean", engine, "at most", 0.25),
        Target(f"Engine over Golly's HashLife, worst ({name})", worst, "at most", 1.5),
        Target("Engine over Golly's QuickLife in chaos, geometric mean", chaos, "at most", 1),
    ]


def _jump(bench: Bench, applets: Applets, workload: Workload) -> Jump:
    say(f"  {workload.name}")
    hashlife = bench.golly.hashlife_ms(workload, bench.repeat)
    suits_quicklife = workload in CHAOTIC or workload in bench.extras
    quicklife = bench.golly.quicklife_ms(workload, bench.repeat) if suits_quicklife else None
    file, engine = applets.copy_in(workload.path), []
    for _ in range(bench.repeat):
        ms, population = applets.probe("jumps.jump", file, workload.generations)
        bench.golly.check(workload, population)
        engine.append(ms)
    first = median(_first_jump(bench, workload) for _ in range(bench.repeat))
    return Jump(workload, population, float(first), min(engine), hashlife, quicklife)


def _first_jump(bench: Bench, workload: Workload) -> float:
    with bench.applets() as applets:
        applets.do("open", bench.server.offer(workload.path))
        ms = applets.go_to(workload.end)
        bench.golly.check(workload, applets.population)
    return ms
