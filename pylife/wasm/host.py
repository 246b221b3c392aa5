"""Running a module: in the browser under Pyodide, and in `wasmtime` under CPython."""

import sys
from typing import Protocol


class Unavailable(Exception):
    """There is no host, or it refuses the module."""


class Instance(Protocol):
    """A running module with a memory of its own, for one thread at a time."""

    def call(self, name: str, *arguments: int) -> int: ...
    def read(self, address: int, size: int) -> bytes: ...
    def write(self, address: int, data: bytes) -> None: ...
    def grow(self, pages: int) -> None:
        """Adds so many pages of zeros to the memory, or raises MemoryError."""


def instantiate(module: bytes) -> Instance:
    """A module that was started lately is not compiled again."""
    try:
        if sys.platform == "emscripten":
            from pylife.wasm.browser_host import BrowserInstance

            return BrowserInstance(module)
        from pylife.wasm.wasmtime_host import WasmtimeInstance

        return WasmtimeInstance(module)
    except Exception as error:  # each host, and each way of lacking one, has errors of its own
        raise Unavailable(str(error)) from error
