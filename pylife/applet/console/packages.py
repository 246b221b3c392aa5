"""Installing packages in the console: clear download errors, and advice about what is missing."""

import io
import re
import sys
import zipfile
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType
from typing import Any
from urllib.parse import urlparse

_MICROPIP_DOWNLOADS = "micropip._compat._compat_in_pyodide"


def add_advice(error: BaseException) -> None:
    """Adds a note to an error that comes from something which this Python lacks."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        if error.name in sys.stdlib_module_names:
            error.add_note("Python in a browser lacks this part of the standard library.")
        elif "." not in error.name:
            error.add_note(f"If it is a package on PyPI, {_how_to_install(error.name)}")
    elif isinstance(error, SyntaxError):
        if pip := re.match(r"[%!]?pip3? install ([\w.-]+)", error.text or ""):
            error.add_note(f"There is no pip here. Instead, {_how_to_install(pip[1])}")
    elif type(error).__name__ == "ZoneInfoNotFoundError" and not find_spec("tzdata"):
        # Pyodide's own advice is loadPackage, which needs packages that this site does not have.
        error.args, error.__suppress_context__ = ("No time zones are installed.",), True
        error.add_note(f"To get them, {_how_to_install('tzdata')}")


def _how_to_install(package: str) -> str:
    return f'enter: import micropip; await micropip.install("{package}")'


class MicropipPatcher(MetaPathFinder):
    """Makes micropip check its downloads, once it is imported. It takes any reply for a wheel."""

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _MICROPIP_DOWNLOADS else None
        if spec and spec.origin:
            spec.loader = _PatchingLoader(name, spec.origin)
        return spec


class _PatchingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        downloads = module.CompatibilityInPyodide
        unchecked = downloads.fetch_bytes

        async def fetch_bytes(url: str, options: dict[str, str]) -> Any:
            if urlparse(url).scheme not in ("http", "https"):
                return await unchecked(url, options)
            return await _checked_body(url, await module.pyfetch(url, **options))

        downloads.fetch_bytes = staticmethod(fetch_bytes)


async def _checked_body(url: str, response: Any) -> bytes:
    """Raises ValueError, since micropip would blame an OSError on cross-origin headers."""
    if not response.ok:
        raise ValueError(f"{url} answered {response.status} {response.status_text}".strip())
    content: bytes = await response.bytes()
    if urlparse(url).path.endswith(".whl") and not zipfile.is_zipfile(io.BytesIO(content)):
        kind = response.headers.get("content-type", "no stated type")
        raise ValueError(f"{url} is not a wheel: the server sent {len(content):,} bytes of {kind}")
    return content
