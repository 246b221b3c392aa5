"""Frames a second in each colouring, and the plain look against an earlier build."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.report import Findings, Row, Target, table
from benchmarks.workloads import Workload

_RUN_MS = 2000
_STEPS, _TURNS_A_REPEAT = 10, 8
_LEAST_AGE_RATES = {"soup256": 55, "soup1024": 30}
_COLOURINGS = ("plain", "age", "envelope", "changes", "difference", "density")
_PLAIN_PATTERNS = ("gosper-glider-gun", "soup256", "soup1024")


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        targets = list(_against_baseline(bench, applets))
        rates = {
            colouring: [_rate(bench, applets, slug, colouring) for slug in _LEAST_AGE_RATES]
            for colouring in _COLOURINGS
        }
    targets += (
        Target(f"Frames a second with age colours, {slug}", rate, "at least", least)
        for (slug, least), rate in zip(_LEAST_AGE_RATES.items(), rates["age"], strict=True)
    )
    rows: list[Row] = [(colouring, *rates[colouring]) for colouring in _COLOURINGS]
    method = (
        f"One generation a frame for {_RUN_MS / 1000:g} s, painted at 1280×720 with the view "
        "following the whole pattern. With --baseline, the plain look is also held against that "
        f"build. The two take turns at {_STEPS} steps, each painted before the next, so that the "
        f"display sets no limit; median ratio of {_TURNS_A_REPEAT * bench.repeat} turns."
    )
    return Findings(method, [table(["Frames a second", *_LEAST_AGE_RATES], rows)], targets)


def _rate(bench: Bench, applets: Applets, slug: str, colouring: str) -> float:
    say(f"  {slug}, {colouring}")
    _open(applets, slug)
    applets.send("display.choose", colouring=colouring, theme=None, lines=None)
    applets.do("play", "60")
    rate = float(applets.do("frameRates", _RUN_MS)[0])
    applets.do("pause")
    bench.golly.check(Workload.of(slug, applets.generation), applets.population, "QuickLife")
    return rate


def _against_baseline(bench: Bench, applets: Applets) -> Iterator[Target]:
    if not bench.baseline:
        return
    earlier = replace(bench, built_site=bench.baseline)
    earlier.browser = bench.browser
    with earlier.applets() as theirs:
        for slug in _PLAIN_PATTERNS:
            say(f"  {slug} against the baseline")
            _open(theirs, slug)
            _open(applets, slug)
            ratio = median(
                theirs.do("timeSteps", _STEPS) / applets.do("timeSteps", _STEPS)
                for _ in range(_TURNS_A_REPEAT * bench.repeat)
            )
            yield Target(f"Plain frame rate over the baseline's, {slug}", ratio, "at least", 0.9)


def _open(applets: Applets, slug: str) -> None:
    applets.open(Workload.of(slug).path)
    applets.send("view.follow", on=True)
