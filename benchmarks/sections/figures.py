"""A large figure of a giant, against one frame of it."""

import io
from statistics import median

from PIL import Image

import pylife
from benchmarks.applets import Applets
from benchmarks.bench import Bench
from benchmarks.errors import expect
from benchmarks.probes import timed
from benchmarks.report import Findings, Target, table
from benchmarks.workloads import Workload

_GIANT = "metapixel-galaxy"
_FIGURE = (1600, 1200)


def measure(bench: Bench) -> Findings:
    with bench.applets() as applets:
        applets.open(Workload.of(_GIANT).path)
        applets.send("view.fit")
        _, *rounds = ((*_in_page(applets), _in_library()) for _ in range(bench.repeat + 1))
    frame, *figures = map(median, zip(*rounds, strict=True))
    times = dict(zip(("A figure in the page", "A figure in the library"), figures, strict=True))
    return Findings(
        f"A PNG of all of {_GIANT} at {_FIGURE[0]}×{_FIGURE[1]}, from the request to the file's "
        "bytes, against the applet's frame of it at 1280×720, from the command to the painted "
        f"canvas. No node's picture is remembered; median of {bench.repeat} interleaved rounds, "
        "after one to warm up.",
        [table(["What", "ms"], [("A cold frame", frame), *times.items()])],
        [Target(what, ms / frame, "at most", 10, "cold frames") for what, ms in times.items()],
    )


def _in_page(applets: Applets) -> tuple[float, float]:
    applets.do("postponeSaving")
    applets.probe("applet.forget_pictures")
    frame = applets.send("view.pan", dx=1, dy=0)
    applets.probe("applet.forget_pictures")
    figure, png = applets.do("timeFigure", list(_FIGURE))
    _check(bytes(png))
    return frame, figure


def _in_library() -> float:
    giant = pylife.from_catalog(_GIANT)
    ms, png = timed(lambda: giant.picture(size=_FIGURE).to_bytes("png"))
    _check(png)
    return ms


def _check(png: bytes) -> None:
    image = Image.open(io.BytesIO(png))
    expect(
        "The figure's size and colours", (image.size, len(image.getcolors() or ())), (_FIGURE, 2)
    )
