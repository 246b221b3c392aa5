"""Putting a site together.

index.html, catalog/, …   the pages and the patterns (content.py)
static/life-applet.js     the stable address of the element: one line that imports the next
static/<hash>/            this build's scripts, styles and Python, named by their content
runtime/pyodide-<n>/      Pyodide
licenses/                 the licences of what we ship from others
sw.js, offline/           working offline
build.json                what the builder wrote (output.py)
"""

import json
from dataclasses import dataclass
from pathlib import Path

from pylife.core.resources import CATALOG, STATIC
from pylife.site import runtime
from pylife.site.cache import cache_folder
from pylife.site.content import write_content
from pylife.site.errors import BuildError
from pylife.site.fileset import FileSet, digest, read_folder, under, write_folder
from pylife.site.licenses import license_files
from pylife.site.offline import installable_files, offline_files
from pylife.site.output import BuildRecord, keep_earlier_builds, replacing
from pylife.site.vendor import vendor_files


@dataclass(frozen=True)
class BuildReport:
    folder: Path
    assets: str  # The folder of this build's scripts, relative to the site.
    problems: tuple[str, ...]  # "file: cause" for each file that was left out or cannot work.
    notes: tuple[str, ...]  # What the user should know, though nothing is wrong.


def build_site(out: Path, catalog: Path | None = None) -> BuildReport:
    """Write the site to `out`, with the patterns of a folder or else the built-in catalog.

    A bad pattern file is left out and reported. Any other failure leaves `out` as it was.
    """
    out = out.resolve()
    if catalog is not None and not catalog.is_dir():
        raise BuildError(f"the catalog {catalog} is not a folder")
    with replacing(out) as draft:
        packs, pyodide = runtime.packs(), runtime.pyodide_files()
        scripts = _scripts(packs.files, pyodide)
        assets = f"static/{digest(scripts)}"
        write_folder(draft / assets, scripts)
        write_folder(draft / runtime.pyodide_folder(), pyodide)
        write_folder(draft, _stable_files(assets))
        problems = write_content(draft, catalog or CATALOG, assets, cache_folder())
        _write_offline_copy_and_record(out, draft, [assets, runtime.pyodide_folder()])
    return BuildReport(out, assets, (*packs.problems, *problems), packs.notes)


def _scripts(packs: FileSet, pyodide: FileSet) -> FileSet:
    static = {name: data for name, data in read_folder(STATIC).items() if not name.endswith(".ts")}
    generated = {"build.js": _build_module(packs | pyodide)}
    return static | under("vendor", vendor_files()) | under("python", packs) | generated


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
    return {"static/life-applet.js": element} | license_files() | installable_files()


def _write_offline_copy_and_record(out: Path, draft: Path, immutable: list[str]) -> None:
    """These come last, since they list and hash all the other files."""
    files = read_folder(draft)
    # Without .nojekyll, GitHub Pages drops the files whose names begin with an underscore.
    last = offline_files(digest(files), files, immutable) | {".nojekyll": b""}
    write_folder(draft, last)
    BuildRecord([*files, *last], keep_earlier_builds(out, draft, immutable)).write(draft)
