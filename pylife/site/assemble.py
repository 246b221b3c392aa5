"""Putting a site together.

index.html, catalog/, …   the pages (pages/) and the patterns (catalog/)
static/life-applet.js     the stable address of the element: one line that imports the next
static/lifeviewer-markup.js
                          the same, for pages that were written for LifeViewer
static/<hash>/            this build's scripts, styles and Python, named by their content
runtime/pyodide-<n>/      Pyodide
licenses/                 the licences of what we ship from others
sw.js, offline/           working offline
build.json                what the builder wrote (output.py)
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pylife.core.resources import CATALOG, STATIC
from pylife.library.reindex import update_index
from pylife.site import runtime
from pylife.site.cache import cache_folder
from pylife.site.catalog import read_catalog
from pylife.site.catalog.publish import catalog_files
from pylife.site.errors import BuildError
from pylife.site.fileset import FileSet, digest, read_folder, under, write_folder
from pylife.site.licenses import license_files
from pylife.site.offline import installable_files, offline_files
from pylife.site.output import BuildRecord, check_replaceable, keep_earlier_builds, replacing
from pylife.site.pages import page_files
from pylife.site.vendor import vendor_files


@dataclass(frozen=True)
class BuildReport:
    folder: Path
    assets: str  # The folder of this build's scripts, relative to the site.
    problems: tuple[str, ...]  # "file: cause" for each file that is broken.
    notes: tuple[str, ...]  # What else the user should know, such as the files left out.


def build_site(out: Path, catalog: Path | None = None, rules: Path | None = None) -> BuildReport:
    """Write the site to `out`, with the patterns of a folder or else the built-in catalog.

    `rules` is a further folder of .rule files.
    A bad pattern file is left out and reported. Any other failure leaves `out` as it was.
    """
    out = out.resolve()
    if catalog is not None and not catalog.is_dir():
        raise BuildError(f"the catalog {catalog} is not a folder")
    if rules is not None and not rules.is_dir():
        raise BuildError(f"{rules} is not a folder of rule files")
    check_replaceable(out)  # Before the slow work.
    update_index()
    build_packs = cache(runtime.packs)
    patterns = read_catalog(catalog or CATALOG, cache_folder(), build_packs, rules)
    packs, pyodide = build_packs(), runtime.pyodide_files()
    scripts = _scripts(packs.files, pyodide)
    assets, pyodide_folder = f"static/{digest(scripts)}", runtime.pyodide_folder()
    files = under(assets, scripts) | under(pyodide_folder, pyodide) | _stable_files(assets)
    files |= catalog_files(patterns) | page_files(patterns, assets)
    _write_site(out, files, immutable=[assets, pyodide_folder])
    notes = (*packs.notes, *(patterns.notes if catalog else ()))
    return BuildReport(out, assets, (*packs.problems, *patterns.problems), notes)


def _scripts(packs: FileSet, pyodide: FileSet) -> FileSet:
    static = {
        name: data
        for name, data in read_folder(STATIC).items()
        if not name.endswith(".ts") and not name.startswith("notebook/")
    }
    static |= {name: _without_jsdoc(data) for name, data in static.items() if name.endswith(".js")}
    generated = {"build.js": _build_module(packs | pyodide)}
    return static | under("vendor", vendor_files()) | under("python", packs) | generated


def _without_jsdoc(script: bytes) -> bytes:
    """The types are a tenth of what an embed downloads. Lines keep their numbers."""
    return re.sub(rb"(?ms)^ */\*\*.*?\*/", lambda doc: b"\n" * doc[0].count(b"\n"), script)


def _build_module(python_files: FileSet) -> bytes:
    """The module that static/build.d.ts describes."""
    sizes = {name: len(content) for name, content in sorted(python_files.items())}
    return (
        'export const siteRoot = new URL("../../", import.meta.url);\n'
        f'export const pyodideRoot = new URL("{runtime.pyodide_folder()}/", siteRoot);\n'
        'export const packRoot = new URL("python/", import.meta.url);\n'
        f"export const sizes = {json.dumps(sizes)};\n"
        f"export const platform = {json.dumps(runtime.pyodide_platform())};\n"
    ).encode()


def _stable_files(assets: str) -> FileSet:
    # A static import, so that the element is defined before an embedder's next module runs.
    element = f'export * from "../{assets}/life-applet.js";\n'.encode()
    # It replaces a classic script, so it must work with or without type="module".
    path, tag = f'"../{assets}/lifeviewer-markup.js"', "document.currentScript"
    markup = f"import({tag} ? new URL({path}, {tag}.src) : {path});\n"
    stable = {"static/life-applet.js": element, "static/lifeviewer-markup.js": markup.encode()}
    return stable | license_files() | installable_files()


def _write_site(out: Path, files: FileSet, immutable: list[str]) -> None:
    # Without .nojekyll, GitHub Pages drops the files whose names begin with an underscore.
    plain = files | {".nojekyll": b""}
    with replacing(out) as draft, ThreadPoolExecutor(1) as thread:
        offline = thread.submit(offline_files, files, immutable)  # zlib runs beside the writing.
        write_folder(draft, plain)
        write_folder(draft, offline.result())
        written = sorted(plain | offline.result())
        BuildRecord(written, keep_earlier_builds(out, draft, immutable)).write(draft)
