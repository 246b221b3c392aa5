"""One jump with cold caches, against Golly's two algorithms."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.golly import QUICKLIFE_PATIENCE_SECONDS
from benchmarks.report import Findings, Row, Target, as_power, cell, mean_ratio, table
from benchmarks.workloads import STANDARD, Workload

_HEADINGS = [
    "Workload",
    "Generations",
    "Population",
    "Engine, ms",
    "`goTo`, ms",
    "HashLife, ms",
    "QuickLife, ms",
    "Engine / HashLife",
    "`goTo` / HashLife",
    "Engine / QuickLife",
]


class Jump(NamedTuple):
    """The times are in milliseconds."""

    workload: Workload
    population: int
    engine: float
    page: float
    hashlife: float
    quicklife: float | None

    @property
    def row(self) -> Row:
        return (
            self.workload.name,
            as_power(self.workload.generations),
            *self[1:],
            self.engine / self.hashlife,
            self.page / self.hashlife,
            self.quicklife and self.engine / self.quicklife,
        )


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        standard = [_jump(bench, applets, workload) for workload in STANDARD.values()]
        extras = [_jump(bench, applets, workload) for workload in bench.extras]
    method = (
        f"One jump with cold caches, best of {bench.repeat}; loading is not timed. The engine is "
        "timed in the worker, in the applet's slices, up to the population. `goTo` is the whole "
        "`await applet.goTo(n)`, painted at 1280×720. Golly is the whole process `bgolly -a "
        "ALGORITHM -m N -i N FILE`, run once where it takes seconds. QuickLife has no time where "
        f"it cannot read the file or finish in {QUICKLIFE_PATIENCE_SECONDS} s."
    )
    tables = [_table(jumps) for jumps in (standard, extras) if jumps]
    return Findings(method, tables, targets(standard))


def targets(jumps: Sequence[Jump]) -> list[Target]:
    mean = mean_ratio((jump.engine, jump.hashlife) for jump in jumps)
    worst, name = max((jump.engine / jump.hashlife, jump.workload.name) for jump in jumps)
    soup = next(jump for jump in jumps if jump.workload == STANDARD["soup1024"])
    over_quicklife = soup.engine / soup.quicklife if soup.quicklife else float("nan")
    return [
        Target("Engine over Golly's HashLife, geometric mean", mean, "at most", 1),
        Target(f"Engine over Golly's HashLife, worst ({name})", worst, "at most", 8),
        Target("Engine over Golly's QuickLife, soup1024", over_quicklife, "at most", 1.5),
    ]


def _table(jumps: Sequence[Jump]) -> str:
    engine = mean_ratio((jump.engine, jump.hashlife) for jump in jumps)
    page = mean_ratio((jump.page, jump.hashlife) for jump in jumps)
    means = ["Geometric mean", *[""] * 6, cell(engine), cell(page), ""]
    return table(_HEADINGS, [*(jump.row for jump in jumps), means])


def _jump(bench: Bench, applets: Applets, workload: Workload) -> Jump:
    say(f"  {workload.name}")
    hashlife = bench.golly.hashlife_ms(workload, bench.repeat)
    quicklife = bench.golly.quicklife_ms(workload, bench.repeat)
    file = applets.copy_in(workload.path)
    engine, page = [], []
    for _ in range(bench.repeat):
        ms, population = applets.probe("jumps.jump", file, workload.generations)
        bench.golly.check(workload, population)
        engine.append(ms)
        applets.open(workload.path)
        page.append(applets.go_to(workload.end))
        bench.golly.check(workload, applets.population)
        applets.rest()
    return Jump(workload, population, min(engine), float(min(page)), hashlife, quicklife)
