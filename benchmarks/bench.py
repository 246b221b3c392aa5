"""What every section works with: the options, Golly, the site and a browser."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.applets import Applets
from benchmarks.errors import BenchmarkError
from benchmarks.golly import Golly
from benchmarks.server import Server
from benchmarks.workloads import Workload
from pylife.site import build_site

_PATIENCE_MS = 120_000


@dataclass
class Bench:
    golly: Golly
    scratch: Path
    cleanup: ExitStack
    repeat: int
    minutes: float
    extras: Sequence[Workload]
    built_site: Path | None
    baseline: Path | None = None
    """An earlier build, to compare with."""

    @cached_property
    def server(self) -> Server:
        return self.cleanup.enter_context(Server(self.built_site or self._build()))

    @cached_property
    def browser(self) -> Browser:
        playwright = self.cleanup.enter_context(sync_playwright())
        # Imported by name, because the tests have no types for mypy to follow.
        browser: Browser = import_module("tests.chromium").launch_chromium(playwright)
        return browser

    @contextmanager
    def page(self, *, exposes_python: bool = False) -> Iterator[Page]:
        """A blank page in a new profile. An uncaught error in it stops the benchmark."""
        self.server.exposes_python = exposes_python
        self.server.downloads.clear()
        context = self.browser.new_context(viewport={"width": 1600, "height": 1200})
        context.set_default_timeout(_PATIENCE_MS)
        errors: list[str] = []
        context.on("weberror", lambda event: errors.append(event.error.message))
        yield context.new_page()
        context.close()
        if errors:
            raise BenchmarkError(f"the page had an uncaught error: {errors[0]}")

    @contextmanager
    def applets(self, controls: str = "none") -> Iterator[Applets]:
        """A page with a Python of its own, and one applet with nothing on its board."""
        element = (self.server.folder / "static/life-applet.js").read_text("utf-8")
        assets = re.findall(r"static/\w+", element)[0]
        with self.page(exposes_python=True) as page:
            yield Applets(page, self.server, assets, controls)

    def _build(self) -> Path:
        say("Building the site")
        report = build_site(self.scratch / "site")
        for line in (*report.notes, *report.problems):
            say(line)
        return report.folder


def say(progress: str) -> None:
    """Progress stays out of the Markdown."""
    print(progress, file=sys.stderr, flush=True)
