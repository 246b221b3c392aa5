"""Building the site, under CPython."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError, expect
from benchmarks.report import Findings, Target, table
from pylife import formats
from pylife.formats import rle
from pylife.library import catalog
from pylife.site import micropip, runtime
from pylife.site.cache import cache_folder
from pylife.site.catalog import read_catalog
from pylife.site.catalog.publish import catalog_files
from pylife.site.fileset import write_folder
from pylife.site.pages import page_files
from pylife.site.vendor import vendor_files

_DOWNLOADS = ("npm", "pypi")
_EVERY = 10
_COLD_SECONDS = 35
"""What the first release takes for its 338 entries, on the machine of docs/performance.md."""


def measure(bench: Bench) -> Findings:
    cache = _cache_of_downloads(bench)
    cold, unchanged = _build(bench, cache), _build(bench, cache)
    paths = [path for path in map(catalog.path_of, catalog.slugs()) if path.suffix == ".rle"]
    sample = paths[::_EVERY]
    few, many = (_write_catalog(bench, sample, copies) for copies in (1, 10))
    rows = [
        ("The whole site, cold", len(catalog.slugs()), cold),
        ("The whole site, unchanged", len(catalog.slugs()), unchanged),
        ("A sample's catalog and pages, cold", len(sample), few),
        ("Ten times the sample, cold", 10 * len(sample), many),
    ]
    return Findings(
        "One run each. A cold build has only its downloads at hand, so it also precompiles "
        f"Python. The sample is every {_EVERY}th RLE entry; its copies are each in another place, "
        "so that none can use another's results.",
        [table(["Build", "Entries", "Seconds"], rows)],
        [
            Target("Building the site, cold", cold, "at most", _COLD_SECONDS, "s"),
            Target("Building the site, unchanged", unchanged, "at most", _COLD_SECONDS / 10, "s"),
            Target("Building ten times the entries", many / few, "at most", 12, "times"),
        ],
    )


def _cache_of_downloads(bench: Bench) -> Path:
    for fetch in (runtime.pyodide_files, vendor_files, micropip.wheel):
        fetch()
    cache = bench.scratch / "cache"
    for name in _DOWNLOADS:
        shutil.copytree(cache_folder() / name, cache / name)
    return cache


def _build(bench: Bench, cache: Path) -> float:
    say("  the whole site")
    command = [sys.executable, "-m", "pylife", "site", "--output", str(bench.scratch / "timed")]
    environment = os.environ | {"PYLIFE_CACHE": str(cache)}
    began = perf_counter()
    done = subprocess.run(command, env=environment, capture_output=True, errors="replace")
    if done.returncode:
        raise BenchmarkError(f"the build failed: {done.stderr.strip()}")
    return perf_counter() - began


def _write_catalog(bench: Bench, sample: list[Path], copies: int) -> float:
    say(f"  {copies * len(sample)} entries")
    folder = bench.scratch / f"copies-{copies}"
    (folder / "patterns").mkdir(parents=True)
    for path in sample:
        document = formats.read(path.read_bytes())
        for copy in range(copies):
            moved = replace(document, cells=document.cells.shifted(copy, 0))
            (folder / f"patterns/{path.stem}-{copy}.rle").write_text(rle.write(moved), "utf-8")
    began = perf_counter()
    patterns = read_catalog(folder / "patterns", folder / "cache")
    write_folder(folder / "site", catalog_files(patterns) | page_files(patterns, "static"))
    seconds = perf_counter() - began
    expect("The list of bad files", patterns.problems, [])
    return seconds
