"""HashLife's two stores: collections, interruptions, a full memory, threads, and equal work."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import oracle
import pytest
import wasmtime
from hypothesis import given, settings
from hypothesis import strategies as st
from slices import use_tiny_slices
from strategies import rules, soups

import pylife
from pylife import analysis
from pylife.core.limits import MEGABYTE
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree
from pylife.engines.hashlife import HashLife, driver, module, wasm_store
from pylife.engines.hashlife.module.layout import FIRST_SIZE
from pylife.engines.hashlife.python_store import PythonStore
from pylife.engines.hashlife.wasm_store import WasmStore
from pylife.engines.kernels import logic_of
from pylife.rules import LIFE
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document
from pylife.wasm import wasmtime_host
from pylife.wasm.ahead import Translation
from pylife.wasm.wasmtime_host import WasmtimeInstance
from tests.engines.stores import METERED, STORES, readings

each_store = pytest.mark.parametrize("make", STORES.values(), ids=STORES)
on_wasm = STORES["WebAssembly store"]
R_AT_200 = oracle.advance(oracle.R_PENTOMINO, 200)


def run(engine, cells, generations):
    return set(finish(advance_tree(engine, tree_of(cells), 0, generations)))


def scattered_soups(count):
    """A tree of many distinct squares, and its cells."""
    cells = set().union(
        *(oracle.soup(5, seed, 4096 * seed, 900 * (seed % 7)) for seed in range(count))
    )
    return tree_of(cells), cells


def test_the_pool_gives_the_webassembly_store():
    assert isinstance(Pool().engine(LIFE).store, WasmStore)
    assert isinstance(Pool().metered_engine(LIFE).store, WasmStore)


@pytest.mark.parametrize(
    ("first", "store"), [("sys.modules['wasmtime'] = None", "PythonStore"), ("", "WasmStore")]
)
def test_a_program_runs_with_and_without_wasmtime(first, store):
    code = (
        f"import sys; {first}\n"
        "import pylife; from pylife.engines import thread_pool\n"
        "gun = pylife.from_catalog('gosper-glider-gun')\n"
        "print(gun[2**40].population, type(thread_pool().engine(gun.rule).store).__name__)"
    )
    root = Path(pylife.__file__).parents[1]
    ran = subprocess.run([sys.executable, "-c", code], cwd=root, text=True, capture_output=True)
    assert (ran.stdout.split(), ran.stderr) == (["183251938004", store], "")


def test_a_module_that_is_refused_leaves_the_python_store(monkeypatch):
    monkeypatch.setattr(wasm_store, "module_for", lambda rule: module.module_for(rule)[:-9])
    engine = HashLife(LIFE)
    assert isinstance(engine.store, PythonStore)
    assert run(engine, oracle.R_PENTOMINO, 200) == R_AT_200


@each_store
@pytest.mark.parametrize("generations", [10**100, 2**29 * 4, 2**33 + 12, 2**300 - 4])
def test_a_glider_goes_on_for_any_time(make, generations):
    far = generations // 4
    assert run(make(LIFE), oracle.GLIDER, generations) == {
        (x + far, y + far) for x, y in oracle.GLIDER
    }


@each_store
def test_long_steps_of_different_lengths_are_not_confused(make):
    engine, glider = make(LIFE), tree_of(oracle.GLIDER)
    for far in (2**40 + 1, 2**40 + 2, 2**41 + 1, 2**40 + 2**32 + 1, 2**40 + 1):
        assert finish(advance_tree(engine, glider, 0, 4 * far)) == glider.shifted(far, far)


@each_store
def test_collecting_in_the_middle_of_a_jump(make, monkeypatch):
    use_tiny_slices(monkeypatch)
    roomy, tight = make(LIFE), make(LIFE, budget=60_000)
    later = run(tight, oracle.R_PENTOMINO, 1103)
    assert later == run(roomy, oracle.R_PENTOMINO, 1103)
    assert len(later) == 116
    assert roomy.stats.collections == 0 < tight.stats.collections


def test_the_python_store_keeps_to_its_budget():
    roomy, tight = (STORES["Python store"](LIFE, budget) for budget in (10**9, 60_000))
    assert run(tight, oracle.R_PENTOMINO, 1103) == run(roomy, oracle.R_PENTOMINO, 1103)
    assert tight.stats.bytes_held <= 60_000 < roomy.stats.bytes_held


@pytest.mark.parametrize("step", [1, 600], ids=["running", "jumping"])
def test_the_budget_covers_the_modules_memory(step):
    soup, budget = pylife.soup(400, seed=1)._document.live, 3 * MEGABYTE
    roomy, tight, later = on_wasm(LIFE), on_wasm(LIFE, budget), soup
    for generation in range(0, 600, step):
        later = finish(advance_tree(tight, later, generation, step))
        assert tight.stats.bytes_held <= budget
    assert later == finish(advance_tree(roomy, soup, 0, 600))
    assert len(tight.store._module.read(0, 1 << 30)) <= budget < roomy.stats.bytes_held


def test_a_smaller_budget_gives_memory_back():
    engine, soup = on_wasm(LIFE), pylife.soup(900, seed=1)._document.live
    finish(advance_tree(engine, soup, 0, 512))
    assert engine.stats.bytes_held > 8 * MEGABYTE
    engine.budget = 3 * MEGABYTE
    assert run(engine, oracle.R_PENTOMINO, 200) == R_AT_200
    assert engine.stats.bytes_held <= 3 * MEGABYTE


@each_store
@pytest.mark.parametrize("budget", [0, 10**9])
def test_a_giant_is_converted_in_slices_and_only_once(make, budget, monkeypatch):
    use_tiny_slices(monkeypatch, fuel=512)
    monkeypatch.setattr(wasm_store, "_REINDEXED_PER_CALL", 100_000)
    (tree, cells), engine = scattered_soups(600), make(LIFE, budget)
    assert engine.store.load(Cells(tree)) is None
    later = finish(advance_tree(engine, tree, 0, 2))
    assert set(later) == oracle.advance(cells, 2)
    if budget:
        assert engine.store.load(Cells(tree)) and engine.store.load(Cells(later))


@each_store
@pytest.mark.parametrize("budget", [30_000, 10**9])
@pytest.mark.parametrize("slices", [1, 3, 9])
def test_a_cancelled_jump_leaves_the_engine_sound(make, monkeypatch, budget, slices):
    use_tiny_slices(monkeypatch)
    engine = make(LIFE, budget)
    progress = list(islice(advance_tree(engine, tree_of(oracle.R_PENTOMINO), 7, 2**20), slices))
    assert len(progress) == slices
    assert progress == sorted(progress) and progress[0] >= 7
    assert run(engine, oracle.R_PENTOMINO, 200) == R_AT_200


@each_store
def test_two_jumps_can_share_an_engine(make, monkeypatch):
    use_tiny_slices(monkeypatch)
    engine, cells = make(LIFE, 30_000), oracle.soup(30, 5)
    other = advance_tree(engine, tree_of(oracle.soup(100, 6)), 0, 2**20)
    later = finish(advance_tree(engine, tree_of(cells), 0, 300), on_progress=lambda _: next(other))
    assert set(later) == oracle.advance(cells, 300)


@each_store
def test_a_busy_neighbour_cannot_starve_a_giant(make, monkeypatch):
    use_tiny_slices(monkeypatch, fuel=512)
    (tree, cells), engine, slices = scattered_soups(600), make(LIFE, 30_000), []

    def neighbour(progress):
        slices.append(progress)
        assert len(slices) < 500
        finish(advance_tree(engine, tree_of(oracle.soup(8, len(slices))), 0, 1))

    assert set(finish(advance_tree(engine, tree, 0, 1), neighbour)) == oracle.advance(cells)


@each_store
def test_an_exception_at_any_call_leaves_the_engine_sound(make):
    engine, tree, struck = make(LIFE), tree_of(oracle.soup(12, 1, 60, 60)), 0
    expected = oracle.advance(tree, 5)
    for calls in range(1, 10_000, 3):
        countdown = iter(range(calls))

        def interrupt(frame, event, argument, countdown=countdown):
            is_ours = (
                "hashlife" in frame.f_code.co_filename and frame.f_code.co_name != "_break_cycles"
            )
            if is_ours and event == "return" and next(countdown, None) is None:
                raise KeyboardInterrupt

        engine.release()
        task = advance_tree(engine, tree, 0, 5)
        sys.setprofile(interrupt)
        try:
            finish(task)
            break
        except KeyboardInterrupt:
            struck += 1
        finally:
            sys.setprofile(None)
        assert set(finish(advance_tree(engine, tree, 0, 5))) == expected
    assert struck > 10


def test_ctrl_c_stops_a_jump_that_would_never_end():
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            pylife.soup(rule="B2/S", seed=1)[2**60]
    finally:
        signal.signal(signal.SIGINT, previous)
    assert pylife.from_catalog("acorn")[5206].population == 633


def test_a_memory_that_cannot_grow_is_a_memory_error(monkeypatch):
    pool, soup, grow = Pool(), pylife.soup(400, seed=1)._document.live, WasmtimeInstance.grow
    expected = finish(advance_tree(on_wasm(LIFE), soup, 0, 1000))
    monkeypatch.setattr(WasmtimeInstance, "grow", lambda self, pages: grow(self, 1 << 16))
    with pytest.raises(MemoryError):
        pool.finish(advance_tree(pool.engine(LIFE), soup, 0, 1000))
    later = pool.finish(advance_tree(pool.engine(LIFE), soup, 0, 1000))  # now within what it has
    assert later == expected


def test_an_engine_recovers_from_a_passing_lack_of_memory(monkeypatch):
    engine, soup = on_wasm(LIFE), pylife.soup(600, seed=1)._document.live
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(WasmStore, "cells", lambda *_: bytes(1 << 60))
        run(engine, oracle.GLIDER, 1)
    finish(advance_tree(engine, soup, 0, 1 << 40))
    assert 0 < engine.stats.collections < 9


def test_the_rules_of_a_pool_and_its_searches_share_its_budget():
    pool, soup = Pool(12 * MEGABYTE), pylife.soup(600, seed=1)._document.live
    for rule in ("B3/S23", "B36/S23", "B38/S23"):
        finish(advance_tree(pool.engine(pylife.Rule.parse(rule)), soup, 0, 1024))
        assert pool.budget / 4 < pool.bytes_held <= pool.budget
    assert pool.metered_engine(LIFE).budget + pool.bytes_held <= pool.budget


def test_without_its_sources_the_module_gives_way_to_the_python_store(monkeypatch):
    module.module_for.cache_clear()
    without_sources = Translation(Path("/no/such"), Path("/no/such/source.py").read_bytes)
    monkeypatch.setattr(module, "TRANSLATION", without_sources)
    assert isinstance(HashLife(LIFE).store, PythonStore)


@each_store
def test_threads_each_run_an_engine(make):
    starts = [oracle.soup(12, seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda cells: run(make(LIFE, 50_000), cells, 100), starts))
    assert found == [oracle.advance(cells, 100) for cells in starts]


@settings(max_examples=12)
@given(
    soups,
    rules,
    st.lists(st.integers(1, 100), min_size=1, max_size=3),
    st.sampled_from([9000, 10**9]),
)
def test_both_stores_charge_the_same_work(cells, rule, steps, budget):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver, "_WORK_PER_READING", 50)
        patch.setattr(PythonStore, "fuel_per_call", 7)
        first, second = (
            readings(make(rule, budget), Cells(tree_of(cells)), steps) for make in METERED
        )
    assert first == second


def test_they_do_so_while_the_module_grows():
    soup = pylife.soup(1300, seed=2)._document.live
    engines = [make(LIFE) for make in METERED]
    first, second = (readings(engine, Cells(soup), [100, 1, 33]) for engine in engines)
    assert first == second
    assert engines[1].stats.bytes_held > 4 * MEGABYTE


@pytest.mark.parametrize("slug", ["diehard", "p24-gun", "pi-heptomino"])
def test_identify_gives_up_at_the_same_effort_on_both_stores(slug):
    tree = pylife.from_catalog(slug)._document.live

    def identified(make, work):
        pool = Pool()
        pool.metered_engine = make
        return finish(
            analysis.identify(Document(Cells(tree)), pool, analysis.Effort(1 << 20, work))
        )

    too_little, enough = 0, 1 << 16
    while enough - too_little > 1:
        work = (too_little + enough) // 2
        is_known = identified(METERED[1], work).kind != "unknown"
        too_little, enough = (too_little, work) if is_known else (work, enough)
    for work, is_known in ((too_little, False), (enough, True)):
        (found,) = {identified(make, work) for make in METERED}
        assert (found.kind != "unknown") == is_known


@pytest.mark.parametrize("has_c_interface", [True, False])
def test_wasmtime_runs_and_traps_with_or_without_its_c_interface(has_c_interface, monkeypatch):
    if not has_c_interface:
        monkeypatch.setitem(sys.modules, "wasmtime._ffi", None)
        wasmtime_host._spares.cache_clear()
    glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]
    later = finish(HashLife(LIFE).advance(Cells(tree_of(glider)), 0, 4))
    assert set(later.occupied) == {(x + 1, y + 1) for x, y in glider}
    instance = WasmtimeInstance(module.module_for(logic_of(LIFE.family)))
    with pytest.raises(wasmtime.Trap, match="out of bounds"):
        instance.call("fetch_batch", 1 << 30, 7)


def test_an_instance_starts_blank_and_small_whatever_came_before():
    code = module.module_for(logic_of(LIFE.family))
    for pages in (0, 1, 0):
        instance, other = WasmtimeInstance(code), WasmtimeInstance(code)
        instance.write(100, b"used")
        assert other.read(0, 2 * FIRST_SIZE) == bytes(FIRST_SIZE)
        other.write(100, b"used")
        if pages:
            other.grow(pages)
        del instance, other
