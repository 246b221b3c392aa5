"""Python for the browser: Pyodide, and the packs of modules that static/worker/boot.js unpacks.

A pack is an uncompressed zip, gzipped as a whole: smaller than a compressed zip, inflated by the
browser instead of by Python, and small on a host that compresses nothing.

    stdlib.pack    the standard modules that Pyodide and pylife use, precompiled
    pylife.pack    the package, precompiled
    console.pack   what only the console needs: the catalog's sources and micropip
"""

import gzip
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from pylife.resources import CATALOG
from pylife.site import micropip, npm
from pylife.site.cache import cache_folder, cached, prune
from pylife.site.errors import BuildError
from pylife.site.files import Files, digest, read_folder, under, unzipped, write_folder, zipped
from pylife.site.node import OLDEST, find_node

_PACKAGE = Path(__file__).parent.parent
_IN_PYODIDE = Path(__file__).parent / "in_pyodide"
_CPYTHON_ONLY = ("site/", "cli/", "cli.py", "__main__.py", "_data/")
# More hosts know the type of .js than of .mjs.
_PYODIDE_NAMES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
}
NO_NODE = (
    f"No Node {OLDEST} or later was found, so the site ships Python's stock library: it works, "
    "but starts about three times slower. Install Node and build again to precompile it."
)


@dataclass(frozen=True)
class Packs:
    files: Files
    notes: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


def pyodide_folder() -> str:
    """Where Pyodide goes in a site. Builds share it, so a new one costs visitors no new Python."""
    return f"runtime/pyodide-{npm.version('pyodide')}"


def pyodide_files() -> Files:
    folder = npm.package("pyodide")
    return {ours: (folder / theirs).read_bytes() for ours, theirs in _PYODIDE_NAMES.items()}


def pyodide_platform() -> object:
    """The part of Pyodide's lock file that it needs in order to start."""
    return json.loads((npm.package("pyodide") / "pyodide-lock.json").read_bytes())["info"]


def browser_package() -> Files:
    """The source and data of the part of pylife that runs in a browser."""
    files = read_folder(_PACKAGE)
    shipped = {name: data for name, data in files.items() if not name.startswith(_CPYTHON_ONLY)}
    # With _data there from the start, pylife.resources looks where the catalog will arrive.
    return under("pylife", shipped | {"_data/.keep": b""})


def packs() -> Packs:
    package = browser_package()
    console = {"console.pack": _pack(_console_files(), level=6)}
    node = find_node()
    if node is None:
        return Packs(_stock_packs(package) | console, notes=(NO_NODE,))
    recipe = read_folder(_IN_PYODIDE) | {"runtime.py": Path(__file__).read_bytes()}
    key = digest(package | recipe | {"pyodide": npm.version("pyodide").encode()})
    files = read_folder(cached(f"packs/{key}", lambda to: _precompile(node, package, to)))
    prune("packs", keep=20)
    problems = files.pop("problems.txt").decode().splitlines()
    return Packs(files | console, problems=tuple(problems))


def _console_files() -> Files:
    catalog = under("pylife/_data/catalog", read_folder(CATALOG))
    return catalog | unzipped(micropip.wheel().read_bytes())


def _stock_packs(package: Files) -> Files:
    stdlib = unzipped(_stock_stdlib().read_bytes()) | _late_stdlib(left_out=[])
    return {"stdlib.pack": _pack(stdlib, level=6), "pylife.pack": _pack(package)}


def _precompile(node: str, package: Files, folder: Path) -> None:
    """Have Pyodide compile pylife, and the standard modules that it turns out to import."""
    print("Precompiling Python for the browser", file=sys.stderr)
    # Stock modules with the bytecode of earlier runs beside them: the next run starts sooner.
    script = digest({"": (_IN_PYODIDE / "precompile.py").read_bytes()})
    warm = cache_folder() / f"stdlib-{npm.version('pyodide')}-{script}.zip"
    stdlib = unzipped((warm if warm.exists() else _stock_stdlib()).read_bytes())
    with tempfile.TemporaryDirectory(prefix=".", dir=warm.parent) as scratch:
        job = Path(scratch)
        write_folder(job, {"stdlib.zip": zipped(stdlib), "pylife.zip": zipped(package)})
        _run_pyodide(node, job)
        used = unzipped((job / "stdlib-compiled.zip").read_bytes())
        compiled = unzipped((job / "pylife-compiled.zip").read_bytes())
        (job / "problems.txt").replace(folder / "problems.txt")
        (job / "warm.zip").write_bytes(zipped(stdlib | used))
        (job / "warm.zip").replace(warm)
    left_out = [name for name in stdlib if name.endswith(".py") and f"{name}c" not in used]
    trimmed = used | _late_stdlib(left_out)
    write_folder(folder, {"stdlib.pack": _pack(trimmed), "pylife.pack": _pack(compiled)})


def _run_pyodide(node: str, job: Path) -> None:
    command = [node, str(_IN_PYODIDE / "run.mjs"), str(npm.package("pyodide")), str(job)]
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        output = result.stderr.decode(errors="replace").strip().splitlines() or ["no message"]
        raise BuildError(f"precompiling under {node} failed: {output[-1][:300]}")


def _late_stdlib(left_out: list[str]) -> Files:
    modules = (name.removesuffix(".py").removesuffix("/__init__") for name in left_out)
    return {
        "_late_stdlib.py": (_IN_PYODIDE / "late_stdlib.py").read_bytes(),
        "_late_stdlib.txt": " ".join(sorted(modules)).replace("/", ".").encode(),
    }


def _stock_stdlib() -> Path:
    return npm.package("pyodide") / "python_stdlib.zip"


def _pack(files: Files, level: int = 9) -> bytes:
    return gzip.compress(zipped(files), level, mtime=0)
