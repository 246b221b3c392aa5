"""The examples in the README, docs/api.md and docs/command-line.md."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

import pylife
from pylife.cli.arguments import new_parser
from pylife.core.resources import STATIC

ROOT = STATIC.parent
README = (ROOT / "README.md").read_text("utf-8")
API = (ROOT / "docs/api.md").read_text("utf-8")
SCRIPTS = (ROOT / "docs/scripts.md").read_text("utf-8")
FIGURES = (ROOT / "docs/figures.md").read_text("utf-8")
COMMAND_LINE = (ROOT / "docs/command-line.md").read_text("utf-8")


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL))


@pytest.mark.parametrize(
    ("page", "fewest"),
    [(API, 21), (README, 4), (SCRIPTS, 4), (FIGURES, 6)],
    ids=["api", "README", "scripts", "figures"],
)
def test_the_python_examples(tmp_path, monkeypatch, page, fewest):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, "page", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried >= fewest) == (0, True)


def test_the_whole_api_is_in_the_manual():
    names = [*pylife.__all__, *(name for name in dir(pylife.Pattern) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"[.`]{name}\b", API)] == []


@pytest.mark.posix  # they are written for its shell
def test_the_command_line_examples(tmp_path):
    sessions = blocks(COMMAND_LINE + README, "console")
    examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", sessions, re.M)
    assert len(examples) > 10
    define = f'pylife() {{ {shlex.quote(sys.executable)} -m pylife "$@"; }}; exec 2>&1; '
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    for command, expected in examples:
        shell = ["sh", "-c", define + command]
        printed = subprocess.run(shell, cwd=tmp_path, env=environment, capture_output=True).stdout
        assert printed.decode() == expected, command


def test_every_option_is_in_the_manual(capsys):
    for command in ("run", "convert", "identify", "picture", "animate", "search", "site", "serve"):
        with pytest.raises(SystemExit):
            new_parser().parse_args([command, "--help"])
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert len(options) > 10
    assert [option for option in options if option not in COMMAND_LINE] == []
