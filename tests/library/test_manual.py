"""The examples in the README and in docs/."""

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
COMMAND_LINE = (ROOT / "docs/command-line.md").read_text("utf-8")
PAGES = {path.stem: path.read_text("utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
RECIPES = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", PAGES.pop("recipes"), re.M | re.S))
PAGES = {name: page for name, page in (PAGES | {"README": README}).items() if "```pycon" in page}
NEEDS_MORE = re.compile(r"import numpy|\.viewer\(|ProcessPoolExecutor")


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL))


def check_examples(page, **names):
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), names, "page", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, len(re.findall("^>>> ", page, re.MULTILINE)))
    assert tried


def test_the_examples_are_found():
    assert {"api", "README", "formats", "scripts", "search", "tools"} <= set(PAGES)
    fewest = {"api": 21, "README": 4, "scripts": 4, "figures": 6, "formats": 15}
    for name, count in (fewest | {"identify": 12, "search": 6}).items():
        assert PAGES[name].count("\n>>> ") >= count
    assert len(RECIPES) >= 10


@pytest.mark.parametrize("name", PAGES)
def test_the_python_examples(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    check_examples(PAGES[name])


@pytest.mark.parametrize(
    "recipe",
    [
        pytest.param(text, id=title, marks=[pytest.mark.wide] if NEEDS_MORE.search(text) else [])
        for title, text in RECIPES.items()
    ],
)
def test_each_recipe_runs_alone(tmp_path, monkeypatch, recipe):
    monkeypatch.chdir(tmp_path)
    check_examples(recipe, pylife=pylife)


def test_the_examples_of_the_first_release(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile("manual-1.0.0.txt", optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 54)


def test_the_whole_api_is_in_the_manual():
    names = [*pylife.__all__, *(name for name in dir(pylife.Pattern) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"[.`]{name}\b", API)] == []


def test_all_that_a_result_offers_is_in_the_manual():
    manual = API + "".join((ROOT / f"docs/{n}.md").read_text("utf-8") for n in ("tools", "search"))
    glider = pylife.parse("bo$2bo$3o!")
    passing = glider | pylife.parse("2o$2o!")(20, 0)
    results = (glider.rule, glider.bounding_box, glider.identify(), glider.picture())
    results += glider.synthesis(), passing.conduit(), pylife.search(0)
    names = [name for result in results for name in dir(result) if name[0] != "_"]
    assert len(names) > 40
    assert [name for name in names if not re.search(rf"[.`( ]{name}[`(,)]", manual)] == []


@pytest.mark.wide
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


def prose_of(path):
    return re.sub(r"(?ms)^```.*?^```", "", path.read_text("utf-8"))


def anchors_in(path):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(path))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", ROOT / "catalog/README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, page.parent / file if file else page, anchor)
        for page in pages
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    ]
    assert len(links) > 150
    for page, target, anchor in links:
        assert target.exists(), page
        assert not anchor or anchor in anchors_in(target), page
