"""HashLife on a store of the test's choosing. Neither falls back on the other."""

from pylife.core.tasks import finish
from pylife.engines.hashlife import HashLife, MeteredHashLife
from pylife.engines.hashlife.python_store import PythonStore
from pylife.engines.hashlife.wasm_store import WasmStore


def on(store, driver=HashLife):
    class Engine(driver):
        def new_store(self):
            return store(self.logic, self.budget)

    return Engine


STORES = {"Python store": on(PythonStore), "WebAssembly store": on(WasmStore)}
METERED = [on(PythonStore, MeteredHashLife), on(WasmStore, MeteredHashLife)]


def readings(engine, cells, steps):
    """All that a search can see of an engine."""
    seen, now = [0], 0
    for step in steps:
        cells = finish(engine.advance(cells, now, step), lambda _: seen.append(engine.stats.work))
        seen.append(engine.stats.work)
        now += step
    return sorted(set(seen)), engine.stats.collections, cells
