"""Python for the browser: Pyodide, and the packs of modules that static/worker/boot.js unpacks.

A pack is a set of files gzipped as a whole: smaller than a compressed zip, inflated by the browser
instead of by Python, and small on a host that compresses nothing. in_pyodide/startup.py reads them.

    stdlib.pack     the standard modules that Pyodide and pylife start with, precompiled
    pylife.pack     the package, precompiled, but for its parts
    NAME.pack       each of the parts in parts.py, which is fetched when first imported
    postponed.pack  the standard modules that Pyodide would also start with, but for startup.py
    console.pack    the console's part, and what else only it needs: the catalog and micropip
"""

import gzip
import json
import marshal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from pylife.core.resources import CATALOG
from pylife.engines.dense import wasm_machine
from pylife.engines.hashlife import module
from pylife.site import micropip, npm
from pylife.site.cache import cache_folder, cached, prune
from pylife.site.errors import BuildError
from pylife.site.fileset import FileSet, digest, read_folder, under, unzipped, write_folder, zipped
from pylife.site.node import OLDEST, find_node
from pylife.site.parts import PARTS
from pylife.site.temporary import temporary_folder

_PACKAGE = Path(__file__).parent.parent
_IN_PYODIDE = Path(__file__).parent / "in_pyodide"
_COMPILERS = ("precompile.py", "compile_once.py")
_CPYTHON_ONLY = (
    *("site/", "cli/", "notebook/", "__main__.py", "_data/", "library/reindex.py"),
    *("wasm/translator.py", "wasm/wasmtime_host.py", "drawing/figures/pillow/"),
    *(
        f"engines/hashlife/module/{name}.py"
        for name in ("kernel", "look_up", "recursion", "rule", "table", "transfer")
    ),
)
# More hosts know the type of .js than of .mjs.
_PYODIDE_NAMES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
}
# What Python imports until in_pyodide/startup.py takes over.
_BEFORE_STARTUP = (
    "encodings/__init__.pyc",
    "encodings/aliases.pyc",
    "encodings/utf_8.pyc",
    "sitecustomize.pyc",
)
_POSTPONED = {
    *("_pyrepl", "_ssl", "asyncio", "bz2", "concurrent", "ipaddress", "locale", "logging", "lzma"),
    *("pkgutil", "platform", "pydoc", "selectors", "shutil", "socket", "ssl", "subprocess"),
    *("sysconfig", "tempfile", "urllib", "zipfile", "_sysconfigdata__emscripten_wasm32-emscripten"),
}
NO_NODE = (
    f"No Node {OLDEST} or later was found, so the site ships Python's stock library: it works, "
    "but starts about three times slower. Install Node and build again to precompile it."
)


@dataclass(frozen=True)
class Packs:
    files: FileSet
    notes: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


def pyodide_folder() -> str:
    """Where Pyodide goes in a site. Builds share it, so a new one costs visitors no new Python."""
    return f"runtime/pyodide-{npm.version('pyodide')}"


def pyodide_files() -> FileSet:
    folder = npm.package("pyodide")
    return {ours: (folder / theirs).read_bytes() for ours, theirs in _PYODIDE_NAMES.items()}


def pyodide_platform() -> object:
    """The part of Pyodide's lock file that it needs in order to start."""
    return json.loads((npm.package("pyodide") / "pyodide-lock.json").read_bytes())["info"]


def browser_package() -> FileSet:
    """The source and data of the part of pylife that runs in a browser."""
    files = read_folder(_PACKAGE)
    shipped = {name: data for name, data in files.items() if not name.startswith(_CPYTHON_ONLY)}
    for translation in (module.TRANSLATION, wasm_machine.TRANSLATION):
        shipped[translation.path.relative_to(_PACKAGE).as_posix()] = translation.marshalled
    # With _data there from the start, pylife.core.resources looks where the catalog will arrive.
    return under("pylife", shipped | {"_data/.keep": b""})


def packs() -> Packs:
    package = browser_package()
    node = find_node()
    if node is None:
        return Packs(_stock_packs(package) | _console_pack({}), notes=(NO_NODE,))
    recipe = read_folder(_IN_PYODIDE) | {"runtime.py": Path(__file__).read_bytes()}
    recipe["parts"] = repr(PARTS).encode()
    key = digest(package | recipe | {"pyodide": npm.version("pyodide").encode()})
    files = read_folder(cached(f"packs/{key}", lambda to: _precompile(node, package, to)))
    prune("packs", keep=20)
    problems = files.pop("problems.txt").decode().splitlines()
    console = _console_pack(marshal.loads(gzip.decompress(files["console.pack"])))
    return Packs(files | console, problems=tuple(problems))


def _console_pack(modules: FileSet) -> FileSet:
    catalog = under("pylife/_data/catalog", read_folder(CATALOG))
    files = modules | catalog | unzipped(micropip.wheel().read_bytes())
    # It loads on demand and is packed at every build, so speed counts for more than size.
    return {"console.pack": _pack(files, level=6)}


def _stock_packs(package: FileSet) -> FileSet:
    stdlib = _stdlib_pack(_stock_stdlib(), bytecode={}, postponed=[], left_out=[])
    return {"stdlib.pack": stdlib, "pylife.pack": _pack(package), "postponed.pack": _pack({})}


def _precompile(node: str, package: FileSet, folder: Path) -> None:
    """Have Pyodide compile pylife, and the standard modules that it turns out to import."""
    print("Precompiling Python for the browser", file=sys.stderr)
    script = digest({name: (_IN_PYODIDE / name).read_bytes() for name in _COMPILERS})
    # The bytecode of earlier runs, with which the next starts sooner and has less to compile.
    earlier = cache_folder() / f"stdlib-{npm.version('pyodide')}-{script}.zip"
    known = unzipped(earlier.read_bytes()) if earlier.exists() else {}
    stock, compile_once = _stock_stdlib(), (_IN_PYODIDE / "compile_once.py").read_bytes()
    inputs = {
        "startup.py": stock.pop("sitecustomize.py"),
        "stdlib.zip": zipped(stock | known | {"sitecustomize.py": compile_once}),
        "pylife.zip": zipped(package),
    }
    with temporary_folder(".", earlier.parent) as job:
        write_folder(job, inputs)
        _run_pyodide(node, job)
        used = unzipped((job / "stdlib-compiled.zip").read_bytes())
        compiled = unzipped((job / "pylife-compiled.zip").read_bytes())
        (job / "problems.txt").replace(folder / "problems.txt")
        first = {name: used[name] for name in _BEFORE_STARTUP}
        del used["sitecustomize.pyc"]
        (job / "known.zip").write_bytes(zipped(known | used))
        (job / "known.zip").replace(earlier)
    left_out = [name for name in stock if name.endswith(".py") and f"{name}c" not in used]
    later = {name: used[name] for name in used if _module_of(name).split(".")[0] in _POSTPONED}
    rest = {name: code for name, code in used.items() if name not in first and name not in later}
    stdlib = _stdlib_pack(first, rest, list(later), left_out)
    others = _in_parts(compiled) | {"postponed.pack": later}
    # The best compression takes far longer, which only the first load is worth.
    packed = {name: _pack(others[name], 9 if name == "pylife.pack" else 6) for name in others}
    write_folder(folder, {"stdlib.pack": stdlib} | packed)


def _in_parts(package: FileSet) -> dict[str, FileSet]:
    """The files of each pack. The first tells startup.py where the other modules are."""
    parts: dict[str, FileSet] = {}
    elsewhere: dict[str, tuple[str, str]] = {}
    for name, part in PARTS.items():
        pack = f"{name}.pack"
        parts[pack] = {file: content for file, content in package.items() if part.holds(file)}
        for file in parts[pack]:
            elsewhere.setdefault(file, (pack, part.purpose))
    first = {file: content for file, content in package.items() if file not in elsewhere}
    return {"pylife.pack": first | {"elsewhere.marshal": marshal.dumps(elsewhere, 2)}} | parts


def _run_pyodide(node: str, job: Path) -> None:
    command = [node, str(_IN_PYODIDE / "run.mjs"), str(npm.package("pyodide")), str(job)]
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        output = result.stderr.decode(errors="replace").strip().splitlines() or ["no message"]
        raise BuildError(f"precompiling under {node} failed: {output[-1][:300]}")


def _stdlib_pack(
    zipped_modules: FileSet, bytecode: FileSet, postponed: list[str], left_out: list[str]
) -> bytes:
    for_startup = {
        "bytecode.marshal": _marshalled(bytecode),
        "left-out.txt": " ".join(sorted(map(_module_of, left_out))).encode(),
        "postponed.txt": " ".join(sorted(map(_module_of, postponed))).encode(),
    }
    return gzip.compress(zipped(zipped_modules | for_startup), mtime=0)


def _module_of(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _pack(files: FileSet, level: int = 9) -> bytes:
    return gzip.compress(_marshalled(files), level, mtime=0)


def _marshalled(files: FileSet) -> bytes:
    return marshal.dumps(dict(sorted(files.items())), 2)  # Any Python reads and writes version 2.


def _stock_stdlib() -> FileSet:
    stock = unzipped((npm.package("pyodide") / "python_stdlib.zip").read_bytes())
    return stock | {"sitecustomize.py": (_IN_PYODIDE / "startup.py").read_bytes()}
