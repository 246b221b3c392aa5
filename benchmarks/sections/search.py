"""Soup search: against python-lifelib, on two cores, in the page, and with ten times the soups."""

import subprocess
import sys
from contextlib import redirect_stdout
from importlib import import_module
from typing import NamedTuple

import pylife
from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError
from benchmarks.probes import timed
from benchmarks.report import Findings, Target, table

_ROOT = "k_bench"
_FEW, _MANY = 2000, 20_000
_GENERATIONS = 8192
_NOISE = 1.15
"""The most that counts as the same."""

_WITH_PEAK_MEMORY = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print("peak", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
"""A small parent for the command, since a child's peak starts at the size of its parent."""


class Run(NamedTuple):
    soups: int
    seconds: float
    megabytes: float | None = None
    haul: str | None = None

    @property
    def rate(self) -> float:
        return self.soups / self.seconds


def measure(bench: Bench) -> Findings:
    start = _command(0, "--jobs", "1").seconds
    runs = {
        "lifelib, without a census": _lifelib(),
        "One core": _command(_FEW, "--jobs", "1", less=start),
        "One core, ten times the soups": _command(_MANY, "--jobs", "1", less=start),
        "Two processes": _command(_MANY, "--jobs", "2", less=start),
        "Two Dask workers": _on_dask(start),
        "The page": _in_page(bench),
    }
    lifelib, few, many, processes, dask, page = runs.values()
    if not (few.haul == page.haul and many.haul == processes.haul == dask.haul):
        raise BenchmarkError("the same search gave different hauls")
    growth = (many.megabytes or 0) / (few.megabytes or 1)
    rows = [(name, run.soups, run.seconds, run.rate, run.megabytes) for name, run in runs.items()]
    return Findings(
        f"C1 soups of Life, once each, with cold caches. lifelib runs them for {_GENERATIONS:,} "
        "generations, and making them is not timed. Ours is `pylife search`, less the time that "
        "it takes for no soups. The page's board is paused. The hauls are checked to be equal.",
        [table(["Where", "Soups", "Seconds", "Soups a second", "Peak memory, MB"], rows)],
        [
            Target("Search on one core, over lifelib", many.rate / lifelib.rate, "at least", 0.25),
            Target("Search in two processes", processes.rate / many.rate, "at least", 1.7, "times"),
            Target("Search on two Dask workers", dask.rate / many.rate, "at least", 1.5, "times"),
            Target("Search in the page, over CPython", page.rate / few.rate, "at least", 0.333),
            Target("Ten times the soups, time", many.seconds / few.seconds, "at most", 10 * _NOISE),
            Target("Ten times the soups, memory", growth, "at most", _NOISE),
        ],
    )


def _command(soups: int, *options: str, less: float = 0) -> Run:
    say(f"  {soups:,} soups, {' '.join(options)}")
    arguments = ["search", "-n", str(soups), "--root", _ROOT, "-o", "-", *options]
    command = [sys.executable, "-c", _WITH_PEAK_MEMORY, sys.executable, "-m", "pylife", *arguments]
    ms, process = timed(lambda: subprocess.run(command, stdout=subprocess.PIPE, text=True))
    if process.returncode:
        raise BenchmarkError(f"pylife {' '.join(arguments)} failed")
    haul, _, peak = process.stdout.rpartition("peak ")
    megabytes = int(peak) / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(soups, ms / 1000 - less, megabytes, haul)


def _on_dask(start: float) -> Run:
    with import_module("distributed").LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        run = _command(_MANY, "--scheduler", cluster.scheduler_address, less=start)
    return run._replace(megabytes=None)


def _in_page(bench: Bench) -> Run:
    say("  the page")
    with bench.applets() as applets:
        ms, haul = applets.do("timeSearch", _ROOT, str(_FEW))
    return Run(_FEW, ms / 1000, haul=haul)


def _lifelib() -> Run:
    say("  lifelib")
    with redirect_stdout(sys.stderr):
        tree = import_module("lifelib").load_rules("b3s23").lifetree(n_layers=1)
    soups = [tree.pattern(pylife.hashsoup(f"{_ROOT}{number}").to_text()) for number in range(_FEW)]
    ms, _ = timed(lambda: [soup[_GENERATIONS].population for soup in soups])
    return Run(_FEW, ms / 1000)
