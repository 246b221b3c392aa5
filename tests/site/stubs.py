"""Instant builds, for the tests of where a site's files go."""

from pylife.site import assemble, runtime
from pylife.site.catalog import Catalog


def build_only(monkeypatch, pages):
    """Later builds have no Python and no catalog, and only the pages that this dict then holds.

    "ASSETS" in a page stands for the folder of the build's scripts.
    """

    def page_files(catalog, assets):
        return {name: page.replace(b"ASSETS", assets.encode()) for name, page in pages.items()}

    monkeypatch.setattr(assemble, "page_files", page_files)
    monkeypatch.setattr(assemble, "read_catalog", lambda *_, **__: Catalog({}, {}, [], [], []))
    monkeypatch.setattr(runtime, "packs", lambda: runtime.Packs({}))
    monkeypatch.setattr(runtime, "pyodide_files", lambda: {"pyodide.js": b"Pyodide"})
    return pages
