"""The command line, in processes of its own."""

import json
import os
import signal
import subprocess
import sys
import urllib.request

import pytest

import pylife
from pylife.core.resources import STATIC

PYLIFE = [sys.executable, "-m", "pylife"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(STATIC.parent), "PYTHONUTF8": "1"}


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*arguments, **streams):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        started.append(
            subprocess.Popen([*PYLIFE, *arguments], cwd=tmp_path, env=ENVIRONMENT, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def output(start):
    def output(*arguments, given=b""):
        process = start(*arguments)
        out, errors = process.communicate(given)
        assert (process.returncode, errors) == (0, b"")
        return out

    return output


@pytest.mark.parametrize("engine", ["hashlife", "sparse"])
def test_run_reports_as_json(output, engine):
    out = output("run", "-", "-g", "4", "--json", "--engine", engine, given=b"bo$2bo$3o!")
    assert json.loads(out) == {"generation": 4, "population": 5, "bounding_box": [1, 1, 3, 3]}


def test_nothing_has_no_bounding_box(output):
    assert json.loads(output("run", "diehard", "-g", "1e100", "--json")) == {
        "generation": 10**100,
        "population": 0,
        "bounding_box": None,
    }


def test_pictures_go_through_pipes(output):
    picture = output("run", "acorn", "-g", "2^5", "-o", "-", "--format", "png", "--scale", "3")
    later = pylife.parse(output("convert", "-", "-", given=picture))
    assert (later, later.generation) == (pylife.from_catalog("acorn")[32], 32)


def test_a_file_comes_before_the_catalog_and_a_folder_does_not(output, tmp_path):
    (tmp_path / "acorn").write_text("3o!")
    (tmp_path / "glider").mkdir()
    assert output("run", "acorn", "-g", "0").startswith(b"3 cells")
    assert output("run", "glider", "-g", "0").startswith(b"5 cells")


def test_identify_as_json_has_the_census(output):
    facts = json.loads(output("identify", "r-pentomino", "--json"))
    assert (facts["kind"], facts["lifespan"], facts["census"]["xs4_33"]) == ("settles", 1103, 8)
    assert json.loads(output("identify", "gosper-glider-gun", "--json"))["census"] is None


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("run nothing.rle -g 1", 1, 'no file or catalog pattern "nothing.rle"'),
        ("run pulser -g 1", 1, "Did you mean pulsar"),
        ("run nowhere/acorn -g 1", 1, "nowhere/acorn: No such file"),
        ("run . -g 1", 1, "directory"),
        ("run page.rle -g 1 -o old.rle", 1, "page.rle: "),
        ("run - -g 1", 1, "standard input: "),
        ("run acorn -g -1", 2, "negative"),
        ("run acorn -g many", 2, "not a whole number"),
        ("run acorn", 2, "-g"),
        ("run acorn -g 1 --rule B0/S", 2, "B0"),
        ("run acorn -g 1 --json -o -", 1, "standard output"),
        ("run soup1024 -g 1e9 -o nowhere/out.rle", 1, "nowhere: No such folder"),
        ("run soup1024 -g 1e9 -o out.doc", 1, "names no format"),
        ("convert acorn old.rle --scale 4", 1, "Only a GIF or PNG"),
        ("animate acorn -o old.rle", 1, ".gif"),
        ("site --catalog nowhere", 1, "not a folder"),
        ("site -o .", 1, "did not write"),
        ("serve .", 1, "holds no site"),
        ("walk", 2, "invalid choice"),
    ],
)
def test_a_refusal_is_one_line(start, tmp_path, command, status, words):
    (tmp_path / "page.rle").write_text("<!DOCTYPE html><html><body>Not found</body></html>")
    (tmp_path / "old.rle").write_text("old")
    process = start(*command.split())
    out, errors = process.communicate()
    assert (process.returncode, out, errors.count(b"\n")) == (status, b"", 1)
    assert words in errors.decode()
    assert (tmp_path / "old.rle").read_text() == "old"


def test_closed_streams_are_no_obstacle(start, tmp_path):
    process = start("run", "acorn", "-g", "1", "-o", "out.rle", preexec_fn=lambda: os.close(1))
    assert (process.wait(), pylife.load(tmp_path / "out.rle").generation) == (0, 1)


def test_a_closed_pipe_ends_it_quietly(start):
    process = start("convert", "soup1024", "-")
    process.stdout.read(10)
    process.stdout.close()
    assert (process.wait(), process.stderr.read()) == (141, b"")


def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_clean(start, tmp_path):
    ours, theirs = os.openpty()
    with open(ours, "rb", buffering=0) as terminal:
        arguments = ["run", "soup1024", "-g", "10^9", "--rule", "B2/S", "-o", "out.rle"]
        process = start(*arguments, stderr=theirs, preexec_fn=_hear_ctrl_c)
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += terminal.read(999)
        process.send_signal(signal.SIGINT)
        while b"\n" not in shown:
            shown += terminal.read(999)
    assert shown.endswith(b"\rpylife: Interrupted.\r\n")
    assert (process.wait(), list(tmp_path.iterdir())) == (130, [])


def _hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits it ignored.


def test_a_site_with_a_bad_file_is_built_and_served_but_says_so(start, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/good.rle").write_text("x = 3, y = 1\n3o!")
    (tmp_path / "mine/bad.rle").write_text("x = 3, y = 1, rule = WireWorld\n3o!")
    build = start("site", "--catalog", "mine", "-o", "public")
    _, errors = build.communicate()
    assert build.returncode == 1
    assert b"bad.rle" in errors
    server = start("serve", "public", "--port", "0", preexec_fn=_hear_ctrl_c)
    url = server.stdout.readline().decode().split()[2]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert pylife.parse(direct.open(f"{url}catalog/good.gif").read()).population == 3
    server.send_signal(signal.SIGINT)
    assert server.wait() == 0
