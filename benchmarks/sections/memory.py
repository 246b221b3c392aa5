"""The WebAssembly heap over a long run, and the same work in a tenth of the budget."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError, expect
from benchmarks.report import Findings, Row, Target, as_power, table
from benchmarks.workloads import STANDARD, Workload

_SOUP = STANDARD["soup1024"]
_TURING = Workload.of("turing-machine", 1 << 22)
_SINGLE_STEPS = 256
_SAMPLE_MS = 250
_JUMP_PATIENCE_SECONDS = 1200
_TENTHS = range(1, 11)


class Heap(NamedTuple):
    """Its size in MB at even intervals. It never shrinks."""

    name: str
    seconds: float
    sizes: list[float]

    def at(self, share: float) -> float:
        return self.sizes[round(share * (len(self.sizes) - 1))]

    @property
    def row(self) -> Row:
        return self.name, self.seconds, *(round(self.at(tenth / 10)) for tenth in _TENTHS)


def measure(bench: Bench) -> Findings:
    soup = _running_soup(bench)
    with bench.applets() as applets:
        turing = _jump(bench, applets, _TURING)
        rows = [_in_a_tenth(bench, applets, _TURING, turing.seconds)]
        rows.append(_in_a_tenth(bench, applets, _SOUP, _jump(bench, applets, _SOUP).seconds))
        rows.append(_single_steps_in_a_tenth(bench, applets))
    growth = 100 * (soup.at(1) / soup.at(2 / 3) - 1)
    return Findings(
        "Pyodide's heap and the memory of HashLife's module, in a new page for each run. With "
        "a tenth of the budget, the cells must be exactly those that the whole budget gave.",
        [
            table(
                ["Heap in MB, by share of the run", "Seconds", *(f"{n}0%" for n in _TENTHS)],
                [soup.row, turing.row],
            ),
            table(["The same cells", "Whole budget, s", "A tenth, s", "Ratio"], rows),
        ],
        [
            *(Target(f"Heap, {run.name}", run.at(1), "under", 512, "MB") for run in (soup, turing)),
            Target("The heap's growth in the last third of the soup", growth, "at most", 5, "%"),
        ],
    )


def _running_soup(bench: Bench) -> Heap:
    say(f"  soup1024 for {bench.minutes:g} minutes")
    with bench.applets() as applets:
        applets.open(_SOUP.path)
        applets.do("play", "60")
        end = monotonic() + 60 * bench.minutes
        seconds, sizes = _watch(applets, lambda: monotonic() < end)
        applets.do("pause")
        generation, population = applets.generation, applets.population
    bench.golly.check(Workload(_SOUP.path, generation), population, "QuickLife")
    return Heap(f"soup1024, {generation:,} single generations", seconds, sizes)


def _jump(bench: Bench, applets: Applets, workload: Workload) -> Heap:
    name = f"{workload.name} to {as_power(workload.generations)}"
    say(f"  {name}")
    applets.open(workload.path)
    applets.do("beginJump", str(workload.end))
    end = monotonic() + _JUMP_PATIENCE_SECONDS
    _, sizes = _watch(applets, lambda: applets.do("isJumping") and monotonic() < end)
    if applets.do("isJumping"):
        raise BenchmarkError(f"{name} did not finish in {_JUMP_PATIENCE_SECONDS} s")
    seconds = applets.do("jumpMs") / 1000
    bench.golly.check(workload, applets.population)
    return Heap(name, seconds, sizes)


def _watch(applets: Applets, goes_on: Callable[[], bool]) -> tuple[float, list[float]]:
    began, sizes = monotonic(), [applets.heap_megabytes]
    while goes_on():
        applets.wait(_SAMPLE_MS)
        sizes.append(applets.heap_megabytes)
    return monotonic() - began, [*sizes, applets.heap_megabytes]


def _in_a_tenth(bench: Bench, applets: Applets, workload: Workload, whole: float) -> Row:
    name = f"{workload.name} to {as_power(workload.generations)}"
    return _again(applets, name, whole, lambda: _jump(bench, applets, workload).seconds)


def _single_steps_in_a_tenth(bench: Bench, applets: Applets) -> Row:
    def step() -> float:
        applets.open(_SOUP.path)
        ms = sum(applets.send("time.step", generations="1") for _ in range(_SINGLE_STEPS))
        bench.golly.check(Workload(_SOUP.path, _SINGLE_STEPS), applets.population, "QuickLife")
        return ms / 1000

    return _again(applets, f"soup1024, {_SINGLE_STEPS} single generations", step(), step)


def _again(applets: Applets, name: str, whole: float, run: Callable[[], float]) -> Row:
    """Repeats what has just been run, in a tenth of the budget."""
    applets.probe("applet.mark_cells")
    budget = applets.do("ask", "memory.megabytes")
    applets.send("memory.megabytes", budget=budget / 10)
    tenth = run()
    applets.send("memory.megabytes", budget=budget)
    cells = "the same" if applets.probe("applet.has_marked_cells") else "different"
    expect(f"In a tenth of the budget, the result of {name}", cells, "the same")
    return name, whole, tenth, tenth / whole
