"""Frames a second, and what one frame of a huge pattern costs."""

from statistics import median
from typing import NamedTuple

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.errors import expect
from benchmarks.report import Findings, Row, Target, table
from benchmarks.workloads import Workload

_WIDTH, _HEIGHT = 1280, 720
_RUN_MS = 3000
_KEEPS_UP = 59
"""Of a display's 60 frames a second. One can fall outside the time that is watched."""

_RATES = {"breeder": _KEEPS_UP, "soup256": _KEEPS_UP, "turing-machine": 55, "soup1024": 55}
_HUGE = {"breeder at 2^30": ("breeder", 1 << 30), "metapixel-galaxy": ("metapixel-galaxy", 0)}
_KINDS = ["cold pictures", "warm pictures", "with its step"]


class Cost(NamedTuple):
    """The milliseconds of one frame."""

    cold: float
    warm: float
    stepped: float


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        expect("The canvas", applets.do("canvasSize"), f"{_WIDTH}×{_HEIGHT}")
        targets = [
            Target(f"Frames a second, {slug}", _rate(bench, applets, slug), "at least", least)
            for slug, least in _RATES.items()
        ]
        applets.open(Workload.of("soup1024").path)
        soup = _cost(bench, applets)
        _check(bench, applets, "soup1024")
        rows: list[Row] = [("soup1024, all in view", *soup)]
        for name, (slug, generation) in _HUGE.items():
            costs = _costs_by_zoom(bench, applets, slug, generation)
            rows += _rows(name, costs)
            targets += _targets(name, costs, soup)
    method = (
        f"Frame rates are of one generation a frame, over {_RUN_MS / 1000:g} s, painted at "
        f"{_WIDTH}×{_HEIGHT} with the view following the whole pattern. A frame's cost runs from "
        f"the command to the painted canvas, median of {bench.repeat}, at every power of two of "
        "the zoom, on the fullest part of the pattern. Nodes remember their pictures: cold is with "
        "all of those forgotten, and warm is a pan by one pixel. A running soup is never warm, so "
        "both are compared with its cold frame."
    )
    headings = ["One frame, ms", *(kind.capitalize() for kind in _KINDS)]
    return Findings(method, [table(headings, rows)], targets)


def _rate(bench: Bench, applets: Applets, slug: str) -> float:
    say(f"  {slug}")
    applets.open(Workload.of(slug).path)
    applets.send("view.follow", on=True)
    applets.do("play", "60")
    rate = float(applets.do("frameRates", _RUN_MS)[0])
    applets.do("pause")
    _check(bench, applets, slug)
    return rate


def _costs_by_zoom(bench: Bench, applets: Applets, slug: str, generation: int) -> dict[str, Cost]:
    say(f"  {slug} at every zoom")
    applets.open(Workload.of(slug).path)
    applets.go_to(generation)
    costs = {}
    for level, x, y in applets.probe("applet.busiest_squares"):
        shrink = level - 10  # the square is then 1024 pixels wide
        applets.send("view.show", view=_view(x, y, shrink))
        costs[f"2^{shrink}:1" if shrink > 0 else f"1:{1 << -shrink}"] = _cost(bench, applets)
    applets.send("view.fit")
    costs["fit"] = _cost(bench, applets)
    bench.golly.check(Workload.of(slug, applets.generation), applets.population)
    return costs


def _view(x: int, y: int, shrink: int) -> str:
    width, height = (int(side * 2**shrink) for side in (_WIDTH, _HEIGHT))
    return f"{x - width // 2} {y - height // 2} {width} {height}"


def _cost(bench: Bench, applets: Applets) -> Cost:
    tries = []
    for _ in range(bench.repeat):
        applets.do("postponeSaving")
        applets.probe("applet.forget_pictures")
        cold = applets.send("view.pan", dx=1, dy=0)
        warm = applets.send("view.pan", dx=-1, dy=0)
        tries.append((cold, warm, applets.send("time.step", generations="1")))
    return Cost(*(float(median(times)) for times in zip(*tries, strict=True)))


def _check(bench: Bench, applets: Applets, slug: str) -> None:
    bench.golly.check(Workload.of(slug, applets.generation), applets.population, "QuickLife")


def _rows(name: str, costs: dict[str, Cost]) -> list[Row]:
    kinds = list(zip(*costs.values(), strict=True))
    return [
        (f"{name}, median of {len(costs)} zooms", *map(median, kinds)),
        (f"{name}, worst zoom", *map(max, kinds)),
        (f"{name}, which is (cells:pixels)", *(list(costs)[k.index(max(k))] for k in kinds)),
    ]


def _targets(name: str, costs: dict[str, Cost], soup: Cost) -> list[Target]:
    worst = map(max, zip(*costs.values(), strict=True))
    return [
        Target(f"Worst frame of {name} over soup1024's, {kind}", ms / usual, "at most", 2)
        for kind, ms, usual in zip(_KINDS, worst, soup._replace(warm=soup.cold), strict=True)
    ]
