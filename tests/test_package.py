"""The package as others install it: from a wheel, from a git URL, and in a plain Pyodide."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from pylife.site import micropip, npm
from pylife.site.node import find_node
from pylife.site.runtime import NO_NODE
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


def install(requirement, folder):
    """The `pylife` command of a new, empty environment into which this was installed."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(*PIP, "--python", folder, "install", "--no-compile", requirement)
    return Path(shutil.which("pylife", path=folder / SCRIPTS))


@contextmanager
def serving(pylife, folder, **environment):
    """The URL of `pylife serve`, and what it said before it."""
    with subprocess.Popen(
        [pylife, "serve", "--port", "0"],
        cwd=folder,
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


def check_installation(pylife, folder, page, **environment):
    assert "633" in run(pylife, "run", "acorn", "-g", "5206", cwd=folder)
    with serving(pylife, folder, **environment) as (url, said):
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
        assert len(page.request.get(f"{url}catalog/index.json").json()) >= 250
    return said


# `built_site` comes first so that the installed package finds the catalog's facts in the cache.
@pytest.mark.wide
def test_the_wheel_installs_and_serves_the_applet(built_site, wheel, tmp_path, page):
    assert "pylife/py.typed" in zipfile.ZipFile(wheel).namelist()
    with_node = os.pathsep.join([str(Path(find_node()).parent), os.environ["PATH"]])
    said = check_installation(install(wheel, tmp_path / "venv"), tmp_path, page, PATH=with_node)
    assert NO_NODE not in said


@pytest.mark.wide
def test_a_git_url_installs_and_serves_the_applet_even_without_node(
    built_site, checkout, tmp_path, page
):
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *arguments, cwd=checkout)
    pylife = install(f"git+{checkout.as_uri()}", tmp_path / "venv")
    assert NO_NODE in check_installation(pylife, tmp_path, page, PATH=str(pylife.parent))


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
