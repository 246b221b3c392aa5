"""What a first visit waits for, and what it downloads."""

from statistics import median

from benchmarks.bench import Bench
from benchmarks.report import Findings, Target, table
from benchmarks.server import PAGES, Download
from benchmarks.workloads import Workload

_IDLE_MS = 1500


def measure(bench: Bench) -> Findings:
    bench.server.compress_ahead()
    rounds = [(*_first_generation(bench), *_stock_boot(bench)) for _ in range(bench.repeat)]
    times, sizes, stock_times, stock_sizes = zip(*rounds, strict=True)
    ours, stock, megabytes = float(median(times)), float(median(stock_times)), max(sizes) / 1e6
    unclicked = _before_a_click(bench)
    python = [each for each in unclicked if "/runtime/" in each.path or "/python/" in each.path]
    rows = [
        ("index.html, to its first computed generation", ours, megabytes),
        ("Stock Pyodide in a worker, to its first answer", stock, max(stock_sizes) / 1e6),
    ]
    return Findings(
        f"From the start of navigation, in a new profile each time, median of {bench.repeat} "
        "interleaved rounds over loopback. Bytes are the bodies of all that was asked for by then, "
        "gzipped unless compressed already, pictures included; a MB is 10^6 of them here.",
        [table(["Cold load", "ms", "MB"], rows)],
        [
            Target("First generation over stock Pyodide's boot", ours / stock, "at most", 0.4),
            Target("Downloaded before the first generation", megabytes, "at most", 5.6, "MB"),
            Target(
                "An embedded applet before a click", _size(unclicked) / 1e3, "at most", 15, "kB"
            ),
            Target("Python's files fetched before a click", len(python), "at most", 0),
        ],
    )


def _first_generation(bench: Bench) -> tuple[float, int]:
    with bench.page() as page:
        page.add_init_script(path=PAGES / "first-generation.js")
        page.goto(bench.server.url, wait_until="commit")
        first = page.evaluate("window.firstGeneration")
    bench.golly.check(Workload.of(first["slug"], int(first["generation"])), first["population"])
    return first["ms"], _size([d for d in bench.server.downloads if d.asked_at <= first["clock"]])


def _stock_boot(bench: Bench) -> tuple[float, int]:
    with bench.page() as page:
        page.goto(f"{bench.server.url}bench/stock.html")
        ms = page.evaluate("window.booted")
    return ms, _size(bench.server.downloads)


def _before_a_click(bench: Bench) -> list[Download]:
    with bench.page() as page:
        page.goto(f"{bench.server.url}bench/embedding.html")
        page.get_by_role("button", name="Run").wait_for()
        page.wait_for_timeout(_IDLE_MS)
    return [each for each in bench.server.downloads if not each.path.startswith("/bench/")]


def _size(downloads: list[Download]) -> int:
    return sum(each.size for each in downloads)
