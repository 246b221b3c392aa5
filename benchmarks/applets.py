"""A page of applets, driven from outside: its script by `do`, and its Python by `probe`."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.server import Server

_PROBES = Path(__file__).parent / "probes"

_INSTALL = """(sources) => {
  const folder = `${pyodide.FS.cwd()}/benchmarks/probes`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of sources) pyodide.FS.writeFile(`${folder}/${name}`, text);
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}"""
_COPY = """async ([url, name]) =>
  pyodide.FS.writeFile(name, new Uint8Array(await (await fetch(url)).arrayBuffer()))"""
_PROBE = """([name, args]) => pyodide.pyimport("benchmarks.probes").call(name, args)"""
_MEMORY = """() => memories.reduce((sum, each) => sum + (each.deref()?.buffer.byteLength ?? 0), 0)
  + pyodide._module.HEAP8.length"""
_DO = """([name, args]) => import("./driver.js").then((driver) => driver[name](...args))"""


class Applets:
    def __init__(self, page: Page, server: Server, assets: str, controls: str) -> None:
        self._page, self._server = page, server
        page.goto(f"{server.url}bench/applets.html")
        self.do("start", f"/{assets}", controls)
        self._worker = page.workers[0]
        sources = [[path.name, path.read_text("utf-8")] for path in _PROBES.glob("*.py")]
        self._worker.evaluate(_INSTALL, sources)

    def do(self, function: str, *arguments: object) -> Any:
        """Calls a function of pages/driver.js."""
        return self._page.evaluate(_DO, [function, list(arguments)])

    def probe(self, function: str, *arguments: object) -> Any:
        """Calls "module.function" of probes/, between two of the worker's turns."""
        return json.loads(self._worker.evaluate(_PROBE, [function, json.dumps(arguments)]))

    def copy_in(self, path: Path) -> str:
        """Where probes can then read this file."""
        self._worker.evaluate(_COPY, [self._server.offer(path), "/tmp/pattern"])
        return "/tmp/pattern"

    def open(self, path: Path) -> float:
        """Shows a file, with cold caches and nothing left to do. Returns the ms until painted."""
        self.probe("applet.forget_results")
        ms: float = self.do("open", self._server.offer(path))
        self.rest()
        return ms

    def rest(self) -> None:
        """Waits until the board has been saved, which the applet does after any change."""
        self.do("save")
        while self.probe("applet.is_busy"):
            self.wait(20)

    def wait(self, ms: float) -> None:
        self._page.wait_for_timeout(ms)

    def send(self, command: str, **arguments: object) -> float:
        """The ms from one of the applet's commands until its answer, and its frame is painted."""
        ms: float = self.do("timeCommand", command, arguments)
        return ms

    def go_to(self, generation: int) -> float:
        ms: float = self.do("timeJump", str(generation))
        return ms

    @property
    def generation(self) -> int:
        return int(self.do("status")["generation"])

    @property
    def population(self) -> int:
        return int(self.do("status")["population"])

    @property
    def heap_megabytes(self) -> float:
        """Pyodide's heap, and the memory of every module of ours that has not been freed."""
        size: int = self._worker.evaluate(_MEMORY)
        return size / (1 << 20)
