"""Twenty small applets on one page, alone and beside a heavy one."""

from statistics import median

from benchmarks.applets import Applets
from benchmarks.bench import Bench
from benchmarks.errors import expect
from benchmarks.report import Findings, Target, table
from benchmarks.workloads import Workload

_SMALL = [
    *("glider", "lwss", "mwss", "hwss", "loafer", "copperhead", "weekender", "spider"),
    *("pulsar", "pentadecathlon", "queen-bee-shuttle", "twin-bees-shuttle", "figure-eight"),
    *("gosper-glider-gun", "simkin-glider-gun", "r-pentomino", "acorn", "rabbits"),
    *("space-rake", "puffer-train"),
]
_RUN_MS = 3000


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        applets.do("addSmall", _SMALL)
        rates = {"alone": _rates(applets)}
        applets.open(Workload.of("soup1024").path)
        applets.do("play", "max")
        rates["beside soup1024 at the fastest speed"] = _rates(applets)
        applets.do("pause")
        bench.golly.check(Workload.of("soup1024", applets.generation), applets.population)
        applets.open(Workload.of("twin-primes").path)
        applets.do("beginJump", str(1 << 60))
        rates["beside twin-primes in a jump"] = _rates(applets)
        expect("Whether the heavy applet was still jumping", applets.do("isJumping"), True)
        counts = applets.do("smallCounts")
    for slug, (generation, population) in zip(_SMALL, counts, strict=True):
        bench.golly.check(Workload.of(slug, int(generation)), population)
    rows = [(name.capitalize(), min(each), median(each)) for name, each in rates.items()]
    return Findings(
        f"{len(_SMALL)} different patterns of 200×150 pixels, all in sight and each asked for 60 "
        f"generations a second, watched for {_RUN_MS / 1000:g} s. The heavy one is 1280×720.",
        [table(["Frames a second", "Slowest applet", "Median applet"], rows)],
        [
            Target(f"Frames a second, slowest of twenty, {name}", min(each), "at least", least)
            for (name, each), least in zip(rates.items(), (45, 30, 30), strict=True)
        ],
    )


def _rates(applets: Applets) -> list[float]:
    return [float(rate) for rate in applets.do("frameRates", _RUN_MS)[1:]]
