"""build.py on a machine that lacks something, and what a test run says that it left out."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pylife.site import BuildError
from tests import checks, debian

ROOT = Path(__file__).parent.parent
TESTS = """
import pytest
def test_usual(): pass
@pytest.mark.wide
def test_wide(): pass
@pytest.mark.shared("archive")
def test_shared(): pass
"""


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_is_told_what_to_install(module, tmp_path):
    script = shutil.copy(ROOT / "build.py", tmp_path)
    without = f"import runpy, sys; sys.modules[{module!r}] = None"
    command = [sys.executable, "-c", f"{without}; runpy.run_path({script!r}, None, '__main__')"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("build.py: this Python lacks its venv module")
    assert result.stderr.endswith("sudo apt install python3-venv\n")
    assert os.listdir(tmp_path) == ["build.py"]


def test_all_names_the_packages_that_it_cannot_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not debian.is_this_system()
    with pytest.raises(
        BuildError, match=r"sudo apt-get install .* ffmpeg firefox-esr git golly npm"
    ):
        checks.main(["--all"])


def test_a_run_says_what_it_left_out(tmp_path):
    project = tmp_path / "project"
    (project / "tests").mkdir(parents=True)
    shutil.copy(ROOT / "pyproject.toml", project)
    for name in ("selection.py", "shared.py"):
        shutil.copy(ROOT / "tests" / name, project / "tests")
    (project / "tests/test_three.py").write_text(TESTS)

    def said(*arguments):
        plugins = ["--disable-plugin-autoload", "-p", "xdist", "-p", "tests.selection"]
        command = [sys.executable, "-m", "pytest", *plugins, *arguments]
        environment = os.environ | {"PYTHONPATH": str(project)}
        return subprocess.check_output(command, cwd=project, env=environment, text=True)

    output = said("--numprocesses=1")
    assert "Left out 1 test: slower and wider; `python3 build.py test --all` runs them" in output
    assert "Left out 1 test: ../shared is absent" in output
    assert " 1 passed" in output
    (tmp_path / "shared/archive").mkdir(parents=True)
    output = said("--all")
    assert " 3 passed" in output
    assert "Left out" not in output
