"""`p[n]` and `p.match(glider)` under CPython, against python-lifelib."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module, metadata
from typing import Any

import pylife
from benchmarks.bench import Bench, say
from benchmarks.probes import timed
from benchmarks.report import Findings, Target, as_power, mean_ratio, table
from benchmarks.workloads import STANDARD, Workload
from pylife.engines import thread_pool


def measure(bench: Bench) -> Findings:
    say("  lifelib compiles itself with g++ the first time, which takes a minute")
    with redirect_stdout(sys.stderr):
        session = import_module("lifelib").load_rules("b3s23")
    times = {workload: _race(bench, session, workload) for workload in STANDARD.values()}
    rows = [
        (workload.name, as_power(workload.generations), ours, theirs, ours / theirs)
        for workload, (ours, theirs) in times.items()
    ]
    matching = _match(session)
    return Findings(
        f"`p[n].population` with cold caches, best of {bench.repeat} interleaved rounds; loading "
        f"is not timed. lifelib is version {metadata.version('python-lifelib')}, with one layer, "
        f"and wasmtime is {metadata.version('wasmtime')}.",
        [
            table(["Workload", "Generations", "pylife, ms", "lifelib, ms", "Ratio"], rows),
            table(
                ["Gliders in the Turing machine", "Found", "ms"],
                [("pylife", *matching[0]), ("lifelib", *matching[1])],
            ),
        ],
        [
            Target(
                "The library over lifelib, geometric mean",
                mean_ratio(times.values()),
                "at most",
                1.5,
            ),
            Target("`match` over lifelib's", matching[0][1] / matching[1][1], "at most", 5),
        ],
    )


def _match(session: Any) -> tuple[tuple[int, float], tuple[int, float]]:
    """How many each finds at its first try, and in how many ms. lifelib's count includes gliders
    that will be disturbed in the next generation."""
    machine, glider = map(pylife.from_catalog, ("turing-machine", "glider"))
    tree = session.lifetree(n_layers=1)
    whole, one = tree.pattern(machine.to_text()), tree.pattern(glider.to_text())
    turns = ("identity", "rot90", "rot180", "rot270")
    forms = [one[phase](turn) for phase in range(4) for turn in turns]
    ours = timed(lambda: len(machine.match(glider)))
    theirs = timed(lambda: sum(whole.match(f, halo="3o$3o$3o!").population for f in forms))
    return ours[::-1], theirs[::-1]


def _race(bench: Bench, session: Any, workload: Workload) -> tuple[float, float]:
    say(f"  {workload.name}")
    macrocell = bench.scratch / f"{workload.name}.mc"
    pylife.load(workload.path).save(macrocell)

    def ours() -> pylife.Pattern:
        thread_pool().release()
        return pylife.load(workload.path)

    def theirs() -> Any:
        return session.lifetree(n_layers=1).load(str(macrocell))

    rounds = [[_ms(bench, workload, load) for load in (ours, theirs)] for _ in range(bench.repeat)]
    our_best, their_best = map(min, zip(*rounds, strict=True))
    return our_best, their_best


def _ms(bench: Bench, workload: Workload, load: Callable[[], Any]) -> float:
    pattern = load()
    ms, population = timed(lambda: pattern[workload.generations].population)
    bench.golly.check(workload, population)
    return ms
