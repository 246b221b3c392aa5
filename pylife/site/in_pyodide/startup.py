"""Makes Pyodide start quickly. Shipped as `sitecustomize`, it runs before Pyodide's own modules.

- Modules come from bytecode in memory: files are slow, and zipimport would unmarshal each twice.
- Importing one that was left out of the trimmed library fetches the whole library.
- Heavy modules that Pyodide imports for its own sake are not even fetched until they are used.

Until the importer is in place, only modules built into Python can be imported.
"""

import marshal
import os
import site
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from pyodide.ffi import JsBuffer

ARCHIVE = os.path.dirname(__file__)
SITE_PACKAGES = site.getsitepackages()[0]
PYC_HEADER = 16

_bytecode: dict[str, bytes] = marshal.loads(zipimporter(ARCHIVE).get_data("bytecode.marshal"))
_left_out = set(zipimporter(ARCHIVE).get_data("left-out.txt").decode().split())
_postponed = set(zipimporter(ARCHIVE).get_data("postponed.txt").decode().split())
_elsewhere: dict[str, tuple[str, str]] = {}
"""For each file of pylife that is fetched on demand, its pack and what that is for."""
_stand_ins: "dict[str, ModuleType]" = {}
_fetch: "Callable[[str], JsBuffer] | None" = None


def finish(fetch: "Callable[[str], JsBuffer]") -> None:
    """Called once Pyodide is up, with a way to get one of the site's files without yielding."""
    global _fetch
    _fetch = fetch
    for name in list(_stand_ins):
        _withdraw(name)


def is_trimmed() -> bool:
    return bool(_left_out)


def install_library(archive: "JsBuffer") -> None:
    with open(ARCHIVE, "wb") as file:
        archive.to_file(file)
    _left_out.clear()
    zipimporter(ARCHIVE).invalidate_caches()


def install_postponed(pack: "JsBuffer") -> None:
    _add_postponed(pack.to_bytes())


def _add_postponed(pack: bytes) -> None:
    _bytecode.update(marshal.loads(pack))
    _postponed.clear()


def install_pack(pack: "JsBuffer") -> None:
    _add_files(pack.to_bytes())


def _add_part(name: str, purpose: str, fetch: "Callable[[str], JsBuffer]") -> None:
    import zlib

    from pyodide.ffi import JsException

    from pylife.core.errors import PatternError

    try:
        pack = fetch(name)
    except JsException:
        cause = f"The part of pylife that {purpose} could not be downloaded."
        raise PatternError(f"{cause} Check the connection and try again.") from None
    _add_files(zlib.decompress(pack.to_bytes(), wbits=31))


def _add_files(pack: bytes) -> None:
    """Keep a pack's bytecode in memory, and write its other files into site-packages."""
    files: dict[str, bytes] = marshal.loads(pack)
    if "elsewhere.marshal" in files:
        _elsewhere.update(marshal.loads(files.pop("elsewhere.marshal")))
    _bytecode.update({name: files.pop(name) for name in list(files) if name.endswith(".pyc")})
    for folder in {os.path.dirname(name) for name in files}:
        os.makedirs(f"{SITE_PACKAGES}/{folder}", exist_ok=True)
    for name, content in files.items():
        with open(f"{SITE_PACKAGES}/{name}", "wb") as file:
            file.write(content)
    sys.path_importer_cache.clear()  # invalidate_caches() would import importlib.metadata.


class _Importer:
    """Finds and loads the modules of the trimmed library, and pylife's."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in _postponed and _fetch:
            import zlib

            _add_postponed(zlib.decompress(_fetch("postponed.pack").to_bytes(), wbits=31))
        stem = name.replace(".", "/")
        home = SITE_PACKAGES if name.partition(".")[0] == "pylife" else ARCHIVE
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if file in _elsewhere and file not in _bytecode and _fetch:
                _add_part(*_elsewhere[file], _fetch)
            if file in _bytecode:
                origin = f"{home}/{file.removesuffix('c')}"
                spec = ModuleSpec(name, self, origin=origin, loader_state=file)  # type: ignore[arg-type]
                spec.has_location = True
                if file.endswith("/__init__.pyc"):
                    spec.submodule_search_locations = [f"{home}/{stem}"]
                return spec
        if name in _left_out and _fetch:
            install_library(_fetch("python_stdlib.zip"))
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__
        exec(marshal.loads(_bytecode[module.__spec__.loader_state][PYC_HEADER:]), vars(module))
        # What Pyodide would have done as it started: give asyncio the browser's event loop.
        if module.__name__ == "asyncio":
            __import__("pyodide.webloop")
        elif module.__name__ == "pyodide.webloop":
            module._initialize_event_loop()


def _stand_in(name: str, **attributes: object) -> None:
    """Answer imports of a module with one that has these attributes, and imports it for others."""

    def forward(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        _withdraw(name)
        __import__(name)
        return getattr(sys.modules[name], attribute)

    module = sys.modules[name] = _stand_ins[name] = type(sys)(name)
    vars(module).update(attributes, __getattr__=forward)


def _withdraw(name: str) -> None:
    if _stand_ins.pop(name, None):
        del sys.modules[name]


def _postpone_heavy_modules() -> None:
    """These, with all that they import, are half of what Pyodide loads."""
    from pathlib import PurePosixPath

    _stand_in("_colorize")
    _stand_in("asyncio")
    _stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=PurePosixPath(SITE_PACKAGES),
        DSO_DIR=PurePosixPath("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


if _bytecode:  # A site built without Node has none.
    sys.meta_path.insert(-1, _Importer())
    _postpone_heavy_modules()
