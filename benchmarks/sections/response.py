"""How soon the applet answers in the middle of its heaviest work."""

import random
from time import monotonic
from typing import NamedTuple

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError, expect
from benchmarks.report import Findings, Target, table
from benchmarks.workloads import Workload

_HEAVIEST = ["soup1024", "metacatacryst", "twin-primes"]
_GIANTS = ["demonoid", "metapixel-galaxy", "hexadecimal-counter"]
_FAR_AHEAD = 1 << 60
_PAUSES_PER_REPEAT = 4
_LONGEST_DELAY_MS = 250
_COLLECTION_PATIENCE_SECONDS = 90
_PINGING_MS = 500


class Trial(NamedTuple):
    name: str
    times: list[float]
    collections: int


def measure(bench: Bench) -> Findings:
    with bench.applets(controls="workbench") as applets:
        budget = applets.do("ask", "memory.megabytes")
        applets.do("watchMainThread")
        trials = [_pauses(bench, applets, slug, cramped=False) for slug in _HEAVIEST]
        trials += [_first_moments(applets, slug) for slug in _GIANTS]
        unbroken = _through_a_collection(applets, "twin-primes")
        applets.send("memory.megabytes", budget=budget / 10)
        cramped = [_pauses(bench, applets, slug, cramped=True) for slug in _HEAVIEST]
        stalls = applets.do("mainThreadStalls")
    method = (
        f"Each pause comes up to {_LONGEST_DELAY_MS} ms into a jump to 2^60 in the workbench, and "
        "is timed until it is answered and painted; cancelling is the same command. To miss no "
        "slow moment, one jump is also sent idle commands without a break until its full "
        "store has been collected. The longest main-thread task is no longer than the longest gap "
        f"in a 4 ms timer, which was {stalls['longestGap']:.0f} ms."
    )
    trials += [unbroken, *cramped]
    rows = [(name, len(times), count, float(max(times))) for name, times, count in trials]
    worst = float(max(max(trial.times) for trial in trials))
    collections = min(unbroken.collections, sum(trial.collections for trial in cramped))
    return Findings(
        method,
        [table(["During a jump", "Tries", "Collections", "Slowest answer, ms"], rows)],
        [
            Target("Slowest answer to a pause or a command", worst, "at most", 100, "ms"),
            Target("Collections met with each budget", collections, "at least", 1),
            Target("Main-thread tasks over 50 ms", len(stalls["longTasks"]), "at most", 0),
        ],
    )


def _pauses(bench: Bench, applets: Applets, slug: str, *, cramped: bool) -> Trial:
    """In a cramped budget, the tries go on until the caches have been collected among them."""
    name = f"Pause, {slug}{', a tenth of the budget' if cramped else ''}"
    say(f"  {name}")
    applets.open(Workload.of(slug).path)
    before, collections = applets.probe("applet.collections"), 0
    deadline = monotonic() + _COLLECTION_PATIENCE_SECONDS
    dice, times = random.Random(slug), list[float]()
    while len(times) < _PAUSES_PER_REPEAT * bench.repeat or (
        cramped and not collections and monotonic() < deadline
    ):
        ms = applets.do("timePause", str(_FAR_AHEAD), dice.uniform(0, _LONGEST_DELAY_MS))
        if ms is None:
            break
        times.append(ms)
        expect(f"The generation of {slug} after a cancelled jump", applets.generation, 0)
        collections = applets.probe("applet.collections") - before
    if not times:
        raise BenchmarkError(f"{slug} finished its jump before it could be paused")
    applets.go_to(64)  # from whatever the interruptions have left in the caches
    bench.golly.check(Workload.of(slug, 64), applets.population)
    return Trial(name, times, collections)


def _first_moments(applets: Applets, slug: str) -> Trial:
    """While a newly opened giant is converted for the engine."""
    say(f"  {slug}, from its first slice")
    applets.open(Workload.of(slug).path)
    applets.do("beginJump", str(_FAR_AHEAD))
    times = applets.do("timePings", 2 * _PINGING_MS)
    times.append(applets.send("time.pause"))
    return Trial(f"Any command, the first second of {slug}", times, 0)


def _through_a_collection(applets: Applets, slug: str) -> Trial:
    say(f"  {slug}, until its caches are collected")
    applets.open(Workload.of(slug).path)
    before, times = applets.probe("applet.collections"), []
    deadline = monotonic() + _COLLECTION_PATIENCE_SECONDS
    applets.do("beginJump", str(_FAR_AHEAD))
    while applets.probe("applet.collections") == before and monotonic() < deadline:
        times += applets.do("timePings", _PINGING_MS)
    applets.do("pause")
    return Trial(f"Any command, {slug}", times, applets.probe("applet.collections") - before)
