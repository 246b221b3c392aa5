"""Makes every task yield as often as it can, so that a small pattern is work for many slices."""

from pylife.core import tasks
from pylife.engines.hashlife.python_store import PythonStore
from pylife.engines.hashlife.wasm_store import WasmStore


def use_tiny_slices(monkeypatch, fuel=16):
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)
    for store in (PythonStore, WasmStore):
        monkeypatch.setattr(store, "fuel_per_call", fuel)
