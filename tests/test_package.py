"""The package as others install it: from a wheel, from a git URL, and in a plain Pyodide."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import pylife
from pylife.library.soup_search import haul_file
from pylife.site import micropip, npm
from pylife.site.node import find_node
from pylife.site.runtime import NO_NODE
from tests.drawing.readers import image_of, share_unlike, video_facts
from tests.hosts import Host
from tests.processes import interrupt, interruptible

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet"]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# Nothing of the checkout may leak in.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("checkout")
    patterns = [Path(line).name for line in (ROOT / ".gitignore").read_text().splitlines()]
    ignored = shutil.ignore_patterns(".git", *patterns)
    shutil.copytree(ROOT, folder, ignore=ignored, dirs_exist_ok=True)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=checkout)
    [path] = folder.iterdir()
    return path


@pytest.mark.wide
def test_the_wheel_has_all_that_a_viewer_needs(wheel, tmp_path):
    zipfile.ZipFile(wheel).extractall(tmp_path)
    code = "import pylife; print(pylife.__file__, *dict(pylife.Pattern().viewer()._modules))"
    package, *modules = run(sys.executable, "-c", code, cwd=tmp_path).rsplit(" ", 10)
    assert package.startswith(str(tmp_path))
    assert modules[-1].strip() == "notebook/view.js"


class Installation:
    """A new, empty environment in a folder, into which one requirement was installed."""

    def __init__(self, requirement, folder):
        self.folder, self.scripts = folder, folder / "venv" / SCRIPTS
        run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
        self.pip("install", "--no-compile", requirement)
        self.command = shutil.which("pylife", path=self.scripts)
        self.interpreter = shutil.which("python", path=self.scripts)

    def pip(self, *arguments):
        run(*PIP, "--python", self.folder / "venv", *arguments)

    def pylife(self, arguments):
        return run(self.command, *arguments.split(), cwd=self.folder)

    def python(self, code):
        return run(self.interpreter, "-c", code, cwd=self.folder).strip()

    def read(self, name):
        return (self.folder / name).read_bytes()

    def add_what_it_asks_for(self, extra, *command):
        """The command fails for lack of the extra, and its advice is followed. Gives its lines."""
        options = {"cwd": self.folder, "env": ENVIRONMENT, "capture_output": True, "text": True}
        result = subprocess.run(command, **options)
        lines = result.stderr.splitlines()
        assert result.returncode == 1
        assert f"pip install 'pylife-applet[{extra}]'" in lines[-1]
        self.pip("install", "--no-compile", f"pylife-applet[{extra}]")
        return lines

    @contextmanager
    def serving(self, **environment):
        """The URL of `pylife serve`, and what it said before it."""
        with subprocess.Popen(
            [self.command, "serve", "--port", "0"],
            cwd=self.folder,
            env=ENVIRONMENT | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **interruptible(),
        ) as server:
            try:
                said = ""
                while not (url := re.search(r"http://127\.0\.0\.1:\d+/", said)):
                    line = server.stdout.readline()
                    assert line, said
                    said += line
                yield url[0], said
                interrupt(server)
                assert "Traceback" not in server.communicate(timeout=30)[0]
            finally:
                server.kill()


STORE = """
import pylife
from pylife.engines.hashlife import HashLife
print(type(HashLife(pylife.Pattern().rule).store).__name__)
"""


def check_the_commands(installed, store):
    """A jump, a figure, a search on two processes, and a site of one pattern."""
    assert installed.python(STORE) == store
    assert installed.pylife("run gosper-glider-gun -g 2^40").startswith("183,251,938,004 cells")

    installed.pylife("picture acorn -g 50 --theme Fire --caption Acorn -o acorn.png")
    figure = pylife.from_catalog("acorn").picture(generations=50, theme="Fire", caption="Acorn")
    drawn = image_of(installed.read("acorn.png"))
    assert share_unlike(drawn, image_of(figure.to_bytes("png")), 40) < 0.004

    haul = installed.pylife("search -n 8 --root k_a --jobs 2 -o -")
    assert haul_file.read(haul.encode()) == pylife.search(8, "k_a")

    # Cells that no cache is likely to know, so that this installation has to find their facts.
    (installed.folder / "mine").mkdir(exist_ok=True)
    far_apart = f"3o{random.randrange(10, 50_000)}b3o!"
    (installed.folder / "mine/blinkers.rle").write_text(far_apart)
    installed.pylife("site --catalog mine -o site")
    [entry] = json.loads(installed.read("site/catalog/index.json"))
    assert (entry["slug"], entry["period"]) == ("blinkers", 2)


def check_the_applet(installed, page, **environment):
    with installed.serving(**environment) as (url, said):
        page.goto(f"{url}index.html#pattern=acorn")
        population = page.evaluate(
            """async () => {
              const applet = document.querySelector("life-applet");
              await applet.ready;
              applet.pause();
              await applet.goTo(5206);
              return String(applet.population);
            }"""
        )
        assert population == "633"
        assert len(page.request.get(f"{url}catalog/index.json").json()) >= 800
    return said


def check_with_and_without_wasmtime(installed):
    check_the_commands(installed, "WasmStore")
    installed.pip("uninstall", "--yes", "wasmtime")
    check_the_commands(installed, "PythonStore")


# `built_site` comes first so that the installed package finds the catalog's facts in the cache.
@pytest.mark.wide
def test_the_wheel_installs_and_works(built_site, wheel, tmp_path, page):
    assert "pylife/py.typed" in zipfile.ZipFile(wheel).namelist()
    installed = Installation(wheel, tmp_path)
    with_node = os.pathsep.join([str(Path(find_node()).parent), os.environ["PATH"]])
    assert NO_NODE not in check_the_applet(installed, page, PATH=with_node)
    check_with_and_without_wasmtime(installed)


@pytest.mark.wide
def test_a_git_url_installs_and_works_and_serves_even_without_node(
    built_site, checkout, tmp_path, page
):
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *arguments, cwd=checkout)
    installed = Installation(f"git+{checkout.as_uri()}", tmp_path)
    assert NO_NODE in check_the_applet(installed, page, PATH=str(installed.scripts))
    check_with_and_without_wasmtime(installed)


VIEWER = """
import pylife
print(pylife.from_catalog("acorn").viewer().pattern.population)
"""
ON_A_CLUSTER = """
import subprocess, sys, distributed
options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
with distributed.LocalCluster(n_workers=2, **options) as cluster:
    search = f"search -n 8 --root k_a -o haul.json --scheduler {cluster.scheduler_address}"
    subprocess.run([sys.executable, "-m", "pylife", *search.split()], check=True)
"""


@pytest.mark.wide
def test_each_extra_is_asked_for_by_name_and_then_works(wheel, tmp_path):
    installed = Installation(wheel, tmp_path)

    film = "animate glider -o glider.mp4 --size 64 48 --frames 5 --fps 10"
    assert len(installed.add_what_it_asks_for("video", installed.command, *film.split())) == 1
    installed.pylife(film)
    assert video_facts(installed.read("glider.mp4"), tmp_path)[:3] == ((64, 48), 5, "10/1")

    installed.add_what_it_asks_for("notebook", installed.interpreter, "-c", VIEWER)
    assert installed.python(VIEWER) == "7"

    with Host(tmp_path) as unused:
        search = f"search -n 8 --scheduler tcp://127.0.0.1:{unused.server_port}"
        assert len(installed.add_what_it_asks_for("dask", installed.command, *search.split())) == 1
    installed.python(ON_A_CLUSTER)
    assert haul_file.read(installed.read("haul.json")) == pylife.search(8, "k_a")


IN_PLAIN_PYODIDE = """
import json, importlib.util, micropip
await micropip.install(wheel_url)
import pylife
try:
    pylife.parse(bytes.fromhex(picture))
except pylife.PatternError as error:
    refusal = str(error)
acorn = pylife.parse("bo$3bo$2o2b3o!")
json.dumps([acorn[5206].population, importlib.util.find_spec("PIL"), refusal])
"""


@pytest.mark.wide
def test_the_wheel_installs_in_a_plain_pyodide(built_site, wheel, page):
    picture = (built_site.folder / "catalog/glider.gif").read_bytes().hex()
    with Host(npm.package("pyodide")) as host:
        host.override("plain.html", body="<!doctype html>", type="text/html")
        for path in (wheel, micropip.wheel()):
            host.override(path.name, body=path.read_bytes(), type="application/zip")
        page.goto(f"{host.url}plain.html")
        answer = page.evaluate(
            """async ([micropip, wheel, picture, code]) => {
              const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
              await pyodide.loadPackage(micropip);
              pyodide.globals.set("wheel_url", wheel);
              pyodide.globals.set("picture", picture);
              return pyodide.runPythonAsync(code);
            }""",
            [host.url + micropip.wheel().name, host.url + wheel.name, picture, IN_PLAIN_PYODIDE],
        )
        assert not [path for path in host.requests if "pillow" in path.lower()]
    population, pillow, refusal = json.loads(answer)
    assert (population, pillow) == (633, None)
    assert "Pillow" in refusal
