"""The hardware and the versions that a run's figures belong to."""

import os
import platform
import re
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.report import table
from pylife.site import npm


def describe(bench: Bench) -> str:
    rows = [
        ("Processor", f"{_processor()}, {os.cpu_count()} cores"),
        ("System", f"{platform.system()} {platform.machine()}"),
        ("Chromium", f"{bench.browser.version}, headless"),
        ("Pyodide", npm.version("pyodide")),
        ("Golly", bench.golly.version),
        ("Python, for builds", platform.python_version()),
    ]
    if hasattr(os, "getloadavg"):
        rows.append(("Load average at the start", f"{os.getloadavg()[0]:.1f}"))
    return table(["Machine", ""], rows)


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", details.read_text()) if details.exists() else []
    return names[0] if names else platform.processor()
