"""Starting Python in a worker: static/worker/boot.js and the packs that the builder makes."""

import gzip
import json
import marshal

import pytest

from pylife.site.parts import PARTS

POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
WORKER = """
import {{ bootPython, completePython }} from "{boot}";
const progress = [];
const booted = bootPython((fraction) => progress.push(fraction));
booted.catch(() => {{}});
onmessage = async ({{ data: {{ code, complete, sync }} }}) => {{
  try {{
    const pyodide = await booted;
    if (complete) await completePython(pyodide);
    const value = sync ? pyodide.runPython(code) : await pyodide.runPythonAsync(code);
    postMessage({{ value, progress }});
  }} catch (error) {{
    postMessage({{ error: error.message }});
  }}
}};
"""
ASK = """(message) => new Promise((resolve) => {
  worker.onmessage = (event) => resolve(event.data);
  worker.onerror = () => resolve({ error: "the worker failed" });
  worker.postMessage(message);
})"""


def worker_source(site):
    return WORKER.format(boot=f"{site.url}{site.assets}/worker/boot.js")


def start(page, site, policy=POLICY):
    site.headers["Content-Security-Policy"] = policy
    site.override("bare.html", body="<!doctype html>", type="text/html")
    site.override("bare.js", body=worker_source(site), type="text/javascript")
    page.goto(f"{site.url}bare.html")
    page.evaluate("globalThis.worker = new Worker('bare.js', { type: 'module' })")


def ask(page, code, complete=False, sync=False):
    answer = page.evaluate(ASK, {"code": code, "complete": complete, "sync": sync})
    print(answer.get("error", ""))  # Shown if the test fails.
    return answer


def test_every_module_compiles_and_imports(built_site):
    assert built_site.problems == ()
    assert built_site.notes == ()


def test_the_applets_modules_need_only_the_trimmed_library(page, site):
    folder = site.folder / site.assets / "python"
    on_demand = tuple(f"{name}.pack" for name in PARTS if name != "console")
    modules = [
        name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        for pack in ("pylife.pack", *on_demand)
        for name in marshal.loads(gzip.decompress((folder / pack).read_bytes()))
        if name.endswith(".pyc")
    ]
    assert len(modules) > 10
    start(page, site)
    assert "error" not in ask(page, "import pylife.applet.browser", sync=True)
    assert not any(path.endswith(on_demand) for path in site.requests)
    with site.override("*/analysis.pack", status=503, body="Busy"):
        assert "could not be downloaded" in ask(page, "import pylife.analysis", sync=True)["error"]
    late = "copy, difflib, gzip, warnings"  # what pylife imports inside functions
    answer = ask(page, f"import {', '.join(modules)}, {late}; pylife.__file__", sync=True)
    assert answer.get("value", answer).endswith("site-packages/pylife/__init__.py")
    assert answer["progress"] == sorted(answer["progress"])
    assert len(answer["progress"]) > 3
    assert answer["progress"][-1] == 1

    assert "ZeroDivisionError" in ask(page, "1 / 0", sync=True)["error"]
    assert "No module named 'pylife.site'" in ask(page, "import pylife.site", sync=True)["error"]
    later = "python_stdlib.zip", "console.pack", "postponed.pack"
    assert not any(path.endswith(later) for path in site.requests)
    assert sum(path.endswith(".wasm") for path in site.requests) == 1

    assert ask(page, "import statistics; statistics.median([1, 5, 9])")["value"] == 5
    assert ask(page, "'ж'.encode('koi8-r').hex()")["value"] == "d6"
    assert sum(path.endswith("python_stdlib.zip") for path in site.requests) == 1


@pytest.mark.parametrize(
    "first_use", ["import asyncio.tasks", "from pyodide.webloop import WebLoop", "pass"]
)
def test_postponed_modules_work_once_they_are_used(page, site, first_use):
    start(page, site)
    loaded = "import sys; ' '.join({'asyncio', 'logging', 'shutil', 'zipfile'} & set(sys.modules))"
    assert ask(page, loaded, sync=True)["value"] == ""
    assert "error" not in ask(page, first_use, sync=True)
    code = """
import asyncio, js, pyodide._package_loader as loader
async def later(value):
    await asyncio.sleep(0.01)
    return await js.Promise.resolve(value)
f"{await asyncio.gather(later(1), later(2))} {loader.SITE_PACKAGES.is_dir()}"
"""
    assert ask(page, code)["value"] == "[1, 2] True"
    loop = "type(asyncio.get_running_loop()).__name__"
    assert ask(page, loop, complete=True, sync=True)["value"] == "WebLoop"


def test_completing_adds_the_library_the_catalog_and_micropip(page, site):
    start(page, site)
    with site.override("*/console.pack", status=503):
        assert "console.pack was refused (HTTP 503)" in ask(page, "0", complete=True)["error"]
    code = """
import json, sys, sqlite3, xml.dom.minidom
from pylife.core.resources import CATALOG
was_loaded = "micropip" in sys.modules
import micropip
json.dumps([was_loaded, micropip.__version__, len(list(CATALOG.glob("*/glider.rle")))])
"""
    assert json.loads(ask(page, code, complete=True)["value"]) == [False, "0.11.1", 1]
    site.requests.clear()
    assert ask(page, "1", complete=True)["value"] == 1
    assert site.requests == []


def test_a_blob_worker_on_another_origin_boots_from_mislabelled_wasm(page, site, host_page):
    policy = (
        f"default-src 'none'; script-src {site.origin} 'wasm-unsafe-eval'; "
        f"connect-src {site.origin}; worker-src blob: {site.origin}"
    )
    site.override("*.wasm", type="application/octet-stream")
    page.goto(host_page("<!doctype html>", {"Content-Security-Policy": policy}))
    page.evaluate(
        """(source) => {
          const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
          globalThis.worker = new Worker(url, { type: "module" });
        }""",
        worker_source(site),
    )
    assert ask(page, "import pylife, colorsys; 6 * 7")["value"] == 42


PAGE = {"body": "<!doctype html><h1>Not here</h1>", "type": "text/html"}


@pytest.mark.parametrize(
    ("name", "fault", "message"),
    [
        ("pyodide.asm.wasm", {"status": 404}, "is missing (HTTP 404)"),
        ("pyodide.asm.wasm", {"cut": 100_000}, "was cut off"),
        ("pyodide.asm.wasm", PAGE, "is missing: the server sent a web page"),
        ("pyodide.asm.js", {"status": 404}, "is missing (HTTP 404)"),
        ("pyodide.asm.js", {"type": "text/plain"}, "is served as text/plain"),
        ("pyodide.js", {"cut": 1000}, "was cut off"),
        ("stdlib.pack", {"status": 500}, "was refused (HTTP 500)"),
        ("stdlib.pack", {"body": gzip.compress(b"x")}, "was cut off (21 bytes instead of"),
        ("pylife.pack", PAGE, "is missing: the server sent a web page"),
    ],
)
def test_a_bad_download_is_named(page, site, name, fault, message):
    site.override(f"*/{name}", **fault)
    start(page, site)
    assert ask(page, "1")["error"].startswith(f"Python could not start: {name} {message}")


@pytest.mark.parametrize(
    ("name", "message"), [("stdlib.pack", "is damaged"), ("pyodide.asm.wasm", "does not compile")]
)
def test_damage_of_the_right_length_is_named(page, site, name, message):
    [path] = site.folder.rglob(name)
    site.override(f"*/{name}", body=bytes(path.stat().st_size))
    start(page, site)
    assert f"{name} {message}" in ask(page, "1")["error"]


def test_blocked_webassembly_is_named_before_any_download(page, site):
    start(page, site, POLICY.replace(" 'wasm-unsafe-eval'", ""))
    assert "needs 'wasm-unsafe-eval'" in ask(page, "1")["error"]
    assert not any(path.endswith(".wasm") for path in site.requests)


def test_a_stalled_download_does_not_hang(page, site):
    script = (site.folder / site.assets / "worker/downloads.js").read_text()
    site.override("*/downloads.js", body=script.replace("SECONDS = 30", "SECONDS = 1"))
    site.override("*.wasm", stall=True)
    start(page, site)
    assert "nothing has arrived for 1 seconds" in ask(page, "1")["error"]
