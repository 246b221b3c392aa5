"""The sparse engine: against a plain stepper, with more cells, and with more space."""

from collections.abc import Callable
from functools import partial
from statistics import mean, median

from benchmarks.applets import Applets
from benchmarks.bench import Bench
from benchmarks.errors import expect
from benchmarks.report import Findings, Target, mean_ratio, table
from benchmarks.workloads import Workload

_RACES = [Workload.of("acorn", 600), Workload.of("wickstretcher", 400), Workload.of("breeder", 32)]
_COPIED = Workload.of("breeder", 16)
_COPIES = 10
_ROUNDS = 2
_NEAR, _FAR = 1000, 10**9
_NOISE = 1.2
"""The most that counts as costing nothing."""


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        time = partial(_time, bench, applets)
        races = [
            _in_turn(bench, partial(time, "engine", race), partial(time, "plain", race))
            for race in _RACES
        ]
        one, near, far = _in_turn(
            bench,
            lambda: mean(time("engine", _COPIED) for _ in range(_COPIES)),
            *(partial(time, "engine", _COPIED, pitch) for pitch in (_NEAR, _FAR)),
        )
    race_rows = [
        (race.name, race.generations, ours, plain, ours / plain)
        for race, (ours, plain) in zip(_RACES, races, strict=True)
    ]
    copy_rows = [
        ("One", one),
        (f"Ten, {_NEAR:,} cells apart", near),
        (f"Ten, {_FAR:,} cells apart", far),
    ]
    return Findings(
        f"Under Pyodide, median of {_ROUNDS * bench.repeat} interleaved rounds. The engine's time "
        "includes unpacking its tree and building the next one. The plain stepper counts a set's "
        "neighbours with a `Counter`. One breeder is the mean of ten runs.",
        [
            table(["Pattern", "Generations", "Sparse, ms", "Plain, ms", "Ratio"], race_rows),
            table([f"Breeders, for {_COPIED.generations} generations", "Sparse, ms"], copy_rows),
        ],
        [
            Target("Sparse over the plain stepper, geometric mean", mean_ratio(races), "under", 1),
            Target("Sparse, ten times the cells", near / one, "at most", 12, "times"),
            Target("Sparse, a million times as far apart", far / near, "at most", _NOISE, "times"),
        ],
    )


def _in_turn(bench: Bench, *timings: Callable[[], float]) -> list[float]:
    """The median of each, taken in turns so that the machine's moods fall on all alike."""
    rounds = [[timing() for timing in timings] for _ in range(_ROUNDS * bench.repeat)]
    return [median(times) for times in zip(*rounds, strict=True)]


def _time(bench: Bench, applets: Applets, stepper: str, work: Workload, pitch: int = 0) -> float:
    """With a pitch, the time of several copies that far apart."""
    file = applets.copy_in(work.path)
    copies, layout = (_COPIES, [_COPIES, pitch]) if pitch else (1, [])
    ms, population = applets.probe(f"sparse.{stepper}", file, work.generations, *layout)
    bench.golly.check(work, population // copies)
    expect(f"The population of {copies} copies", population, population // copies * copies)
    return float(ms)
