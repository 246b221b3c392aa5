"""What a user waits for at the workbench: edits, names, a census, and opening a large file."""

from pathlib import Path
from statistics import median

from benchmarks.applets import Applets
from benchmarks.bench import Bench, say
from benchmarks.errors import expect
from benchmarks.report import Findings, Row, Target, table
from benchmarks.workloads import STANDARD, Workload
from pylife.formats import rle
from pylife.library.soups import soup_tree
from pylife.tree import Cells
from pylife.tree.document import Document

_EDITED = {"a glider": Workload.of("glider"), "1.4 billion cells": STANDARD["breeder"]}
_EDITS_PER_REPEAT = 3
_BETWEEN_EDITS_MS = 100
_NAMED = {"pulsar": "oscillator", "lwss": "spaceship"}
_ACORN_LIFESPAN = 5206
_DENSITY = 0.375
_SIDE_FOR_A_MILLION_CELLS = 1636
_SIDE_FOR_A_MEGABYTE = 1190


def measure(bench: Bench) -> Findings:
    with bench.applets(controls="workbench") as applets:
        targets = [_identify(applets, slug, kind) for slug, kind in _NAMED.items()]
        targets.append(_acorn(applets))
        edits = {
            f"{action} on {name}": times
            for name, workload in _EDITED.items()
            for action, times in _edit_and_undo(bench, applets, workload).items()
        }
        openings, opening_targets = _openings(bench, applets)
    targets += [
        Target(f"{name}, slowest", max(ms), "under", 50, "ms") for name, ms in edits.items()
    ]
    edit_rows = [(name, len(ms), median(ms), max(ms)) for name, ms in edits.items()]
    return Findings(
        "From the command to its answer, painted. Identifying is timed once, with cold caches, and "
        "the pulsar is the page's first. An edit flips a cell in the fullest part of the pattern, "
        "while the page saves as usual; the large pattern is the breeder at 2^20. The files are "
        f"soups, best of {bench.repeat}.",
        [
            table(["Editing", "Tries", "Median, ms", "Slowest, ms"], edit_rows),
            table(["Opening RLE", "Bytes", "Live cells", "ms"], openings),
        ],
        targets + opening_targets,
    )


def _identify(applets: Applets, slug: str, kind: str) -> Target:
    applets.open(Workload.of(slug).path)
    ms, identity = applets.do("timeAnswer", "ask.identify")
    expect(f"The identity of {slug}", (identity["kind"], identity["slug"]), (kind, slug))
    return Target(f"Naming a small {kind} ({slug})", float(ms), "at most", 200, "ms")


def _acorn(applets: Applets) -> Target:
    applets.open(Workload.of("acorn").path)
    identifying, identity = applets.do("timeAnswer", "ask.identify")
    counting, census = applets.do("timeAnswer", "ask.census")
    expect("Acorn's lifespan", int(identity["end"]), _ACORN_LIFESPAN)
    counts = {found["apgcode"]: found["count"] for found in census["objects"]}
    expect("The number of acorn's gliders", counts.get("xq4_153"), 13)
    return Target("Acorn's lifespan and census", (identifying + counting) / 1000, "at most", 5, "s")


def _edit_and_undo(bench: Bench, applets: Applets, workload: Workload) -> dict[str, list[float]]:
    say(f"  editing {workload.name}")
    applets.open(workload.path)
    applets.go_to(workload.end)
    _, x, y = applets.probe("applet.busiest_squares")[-1]
    applets.send("view.show", view=f"{x - 80} {y - 45} 160 90")
    applets.rest()
    before, edits, undos = applets.population, [], []
    for _ in range(_EDITS_PER_REPEAT * bench.repeat):
        applets.send("edit.move_cursor", dx=1, dy=1)
        edits.append(float(applets.send("edit.toggle")))
        expect("The number of cells that an edit changed", abs(applets.population - before), 1)
        applets.wait(_BETWEEN_EDITS_MS)
        undos.append(float(applets.send("time.undo")))
        bench.golly.check(workload, applets.population)
        applets.wait(_BETWEEN_EDITS_MS)
    return {"An edit": edits, "An undo": undos}


def _openings(bench: Bench, applets: Applets) -> tuple[list[Row], list[Target]]:
    say("  opening large files")
    megabyte = _soup_runs(_SIDE_FOR_A_MEGABYTE)
    files = {
        "A million cells": _write(bench, _soup_runs(_SIDE_FOR_A_MILLION_CELLS), copies=1),
        "1 MB": _write(bench, megabyte, copies=1),
        "10 MB": _write(bench, megabyte, copies=10),
    }
    rows: list[Row] = []
    times = []
    for name, path in files.items():
        times.append(_best_opening(bench, applets, path))
        rows.append((name, path.stat().st_size, applets.population, times[-1]))
    million, small, large = times
    return rows, [
        Target("Opening a million-cell RLE", million / 1000, "at most", 2, "s"),
        Target("Opening 10 MB of RLE over 1 MB", large / small, "at most", 12),
    ]


def _soup_runs(side: int) -> tuple[int, str]:
    text = rle.write(Document(Cells(soup_tree(side, side, _DENSITY, side, "C1"))))
    return side, text.partition("\n")[2].rstrip("!\n")


def _write(bench: Bench, soup: tuple[int, str], copies: int) -> Path:
    """Copies of a soup, one below another."""
    side, runs = soup
    path = bench.scratch / f"soup-{side}x{side * copies}.rle"
    body = "$\n".join([runs] * copies)
    path.write_text(f"x = {side}, y = {side * copies}, rule = B3/S23\n{body}!\n")
    return path


def _best_opening(bench: Bench, applets: Applets, path: Path) -> float:
    times = []
    for _ in range(bench.repeat):
        times.append(float(applets.open(path)))
        bench.golly.check(Workload(path, 0), applets.population, "QuickLife")
    return min(times)
