"""WebAssembly under CPython."""

import ctypes
import sys
import weakref
from array import array
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import wasmtime

from pylife.wasm.encoding import BY_MEMORY


class _QuietAtExit:
    """wasmtime's objects print a traceback if they are freed after its modules have been."""

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():
            super().__del__()  # type: ignore[misc]


class _Engine(_QuietAtExit, wasmtime.Engine): ...


class _Module(_QuietAtExit, wasmtime.Module): ...


class _Store(_QuietAtExit, wasmtime.Store): ...


def _new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    # Both would start threads, which a forked process inherits dead.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    return _Engine(config)


_ENGINE = _new_engine()


@lru_cache(maxsize=16)
def _compiled(module: bytes) -> wasmtime.Module:
    return _Module(_ENGINE, module)


def _caller(store: wasmtime.Store, function: wasmtime.Func) -> Callable[[], object]:
    """For a function with no arguments or results.

    wasmtime's own wrapper looks up the signature at each call, which takes longer than a step of
    a small pattern. So this goes to its C interface, if that is where we know it to be.
    """
    try:
        from wasmtime._ffi import wasm_trap_t, wasmtime_func_call

        context, address = store._context(), ctypes.byref(function._func)
        as_error, as_trap = wasmtime.WasmtimeError._from_ptr, wasmtime.Trap._from_ptr
    except (ImportError, AttributeError):
        return partial(function, store)
    no_trap = ctypes.POINTER(wasm_trap_t)

    def call() -> None:
        trap = no_trap()
        if error := wasmtime_func_call(context, address, None, 0, None, 0, ctypes.byref(trap)):
            raise as_error(error)
        if trap:
            raise as_trap(trap)

    return call


class _Running:
    """A module in a store of its own. All its state is in its memory."""

    def __init__(self, module: wasmtime.Module) -> None:
        self.store = _Store(_ENGINE)
        self.exports: Any = wasmtime.Instance(self.store, module, []).exports(self.store)
        self.callers: dict[str, Callable[[], object]] = {}


@lru_cache(maxsize=4)
def _spares(module: bytes) -> deque[_Running]:
    """Each search starts an instance, and to wipe a small one is quicker than to make one."""
    return deque(maxlen=2)


class WasmtimeInstance:
    def __init__(self, module: bytes) -> None:
        spares = _spares(module)
        try:
            running = spares.pop()
        except IndexError:
            running = _Running(_compiled(module))
        else:
            memory = running.exports["memory"].get_buffer_ptr(running.store)
            ctypes.memset(memory, 0, len(memory))
        self._store, self._exports, self._callers = running.store, running.exports, running.callers
        self._hand_on = weakref.finalize(self, spares.append, running)
        self._view_memory()

    def call(self, name: str, *arguments: int) -> int:
        self._memory[: 4 * len(arguments)] = array("i", arguments).tobytes()
        if name not in self._callers:
            self._callers[name] = _caller(self._store, self._exports[name + BY_MEMORY])
        self._callers[name]()
        return int.from_bytes(self._memory[:4], "little", signed=True)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = data

    def grow(self, pages: int) -> None:
        self._hand_on.detach()  # since a memory cannot shrink
        try:
            self._exports["memory"].grow(self._store, pages)
        except wasmtime.WasmtimeError:
            raise MemoryError from None
        self._view_memory()

    def _view_memory(self) -> None:
        """Growing may move the memory."""
        self._memory = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")
