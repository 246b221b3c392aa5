"""The package as others install it: from a wheel, from a git URL, and in a plain Pyodide."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from pylife.site import micropip, npm
from pylife.site.runtime import NO_NODE
from tests.hosts import Host

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet"]
# Nothing of the checkout may leak in.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    ignored = shutil.ignore_patterns(".git", *re.split("/?\n", (ROOT / ".gitignore").read_text()))
    shutil.copytree(ROOT, folder, ignore=ignored, dirs_exist_ok=True)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, repository)
    [path] = folder.iterdir()
    return path


def install(requirement, folder):
    """The `pylife` command of a new, empty environment into which this was installed."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(*PIP, "--python", folder / "bin/python", "install", requirement)
    return folder / "bin/pylife"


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
        # A test run in the background ignores Ctrl-C, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            said = ""
            while not (url := re.search(r"http://127\.0\.0\.1:\d+/", said)):
                line = server.stdout.readline()
                assert line, said
                said += line
            yield url[0], said
            server.send_signal(signal.SIGINT)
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
def test_the_wheel_installs_and_serves_the_applet(built_site, wheel, tmp_path, page):
    assert "pylife/py.typed" in zipfile.ZipFile(wheel).namelist()
    said = check_installation(install(wheel, tmp_path / "venv"), tmp_path, page)
    assert NO_NODE not in said


def test_a_git_url_installs_and_serves_the_applet_even_without_node(
    built_site, repository, tmp_path, page
):
    pylife = install(f"git+{repository.as_uri()}", tmp_path / "venv")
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
