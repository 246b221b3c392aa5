"""The built site on loopback, with the benchmark's own files beside it and a log of the bytes."""

import threading
import time
from pathlib import Path
from typing import NamedTuple

from pylife.site import npm
from pylife.site.server import Reply, SiteServer

PAGES = Path(__file__).parent / "pages"

_HAND_OVER_PYTHON = b"""
const shippedBoot = bootPython;
bootPython = async (...args) => (globalThis.pyodide = await shippedBoot(...args));
globalThis.memories = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    const { leap, run, memory } = instance.exports;
    if (leap ?? run) memories.push(new WeakRef(memory));
    return instance;
  },
});
"""


class Download(NamedTuple):
    asked_at: float
    path: str
    size: int
    """As sent: gzipped, unless the file is compressed already."""


class Server(SiteServer):
    def __init__(self, site: Path) -> None:
        super().__init__(site)
        self.downloads: list[Download] = []
        self.exposes_python = False
        """Whether the applet's worker gets the globals `pyodide` and `memories`."""
        self._mounts = {"/bench/": PAGES, "/stock/": npm.package("pyodide")}
        self._offered: list[Path] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()

    def offer(self, path: Path) -> str:
        """The address at which a page can fetch this file."""
        self._offered.append(path)
        return f"/offered/{len(self._offered) - 1}"

    def compress_ahead(self) -> None:
        """A real host has its files gzipped before anybody asks."""
        for prefix, folder in {"/": self.folder, **self._mounts}.items():
            for pattern in ("*", "static/**/*", "runtime/**/*", "catalog/*.json"):
                for path in folder.glob(pattern):
                    self.reply(prefix + path.relative_to(folder).as_posix(), accepts_gzip=True)

    def reply(self, url_path: str, accepts_gzip: bool) -> Reply:
        asked_at = time.time()
        if self.exposes_python and url_path.endswith("/worker/boot.js"):
            reply = super().reply(url_path, accepts_gzip=False)
            reply.body += _HAND_OVER_PYTHON
        else:
            reply = super().reply(url_path, accepts_gzip)
        self.downloads.append(Download(asked_at, url_path, len(reply.body)))
        return reply

    def _locate(self, url_path: str) -> Path | None:
        folder, _, name = url_path.rpartition("/")
        if folder == "/offered":
            return self._offered[int(name)]
        if mount := self._mounts.get(f"{folder}/"):
            return mount / name
        return super()._locate(url_path)
