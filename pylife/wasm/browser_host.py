"""The browser's WebAssembly, reached through Pyodide."""

from functools import cache, lru_cache, partial
from typing import Any

import js
from pyodide.ffi import JsException, to_js


@lru_cache(maxsize=16)
def _compiled(module: bytes) -> Any:
    return js.WebAssembly.Module.new(to_js(module))


class BrowserInstance:
    def __init__(self, module: bytes) -> None:
        exports = js.WebAssembly.Instance.new(_compiled(module)).exports
        # Each attribute of a JavaScript object costs a new proxy, so each is looked up once.
        self._export = cache(partial(getattr, exports))
        self._view_memory()

    def call(self, name: str, *arguments: int) -> int:
        result: int = self._export(name)(*arguments)
        return result

    def read(self, address: int, size: int) -> bytes:
        data: bytes = self._part(address, size).to_bytes()
        return data

    def write(self, address: int, data: bytes) -> None:
        self._part(address, len(data)).assign(data)

    def grow(self, pages: int) -> None:
        try:
            self._export("memory").grow(pages)
        except JsException:
            raise MemoryError from None
        self._view_memory()

    def _view_memory(self) -> None:
        """Growing makes the earlier views useless."""
        subarray = js.Uint8Array.new(self._export("memory").buffer).subarray
        self._part = lru_cache(maxsize=256)(lambda start, size: subarray(start, start + size))
