"""The command line: in this process where that will do, and else in one of its own."""

import io
import json
import os
import subprocess
import sys
import urllib.request

import pytest
from oracle import GLIDER
from PIL import Image, ImageDraw

import pylife
from pylife import cli
from pylife.core.resources import STATIC
from tests.formats.samples import BLINK, IN_BLINK, MARKED
from tests.pictures.samples import painted, saved, zoomed
from tests.processes import interrupt, interruptible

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
def called(tmp_path, monkeypatch, capfdbinary):
    """Runs a command, for its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)

    def called(*arguments, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        try:
            status = cli.main(arguments)
        except SystemExit as exit:
            status = exit.code
        out, errors = capfdbinary.readouterr()
        return status, out, errors.decode()

    return called


@pytest.fixture
def output(called):
    def output(*arguments, given=b""):
        status, out, errors = called(*arguments, given=given)
        assert (status, errors) == (0, "")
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
    (tmp_path / "acorn").write_bytes(b"3o!")
    (tmp_path / "glider").mkdir()
    assert output("run", "acorn", "-g", "0").startswith(b"3 cells")
    assert output("run", "glider", "-g", "0").startswith(b"5 cells")


def test_identify_as_json_has_the_census(output):
    facts = json.loads(output("identify", "r-pentomino", "--json"))
    assert (facts["kind"], facts["lifespan"], facts["census"]["xs4_33"]) == ("settles", 1103, 8)
    assert json.loads(output("identify", "gosper-glider-gun", "--json"))["census"] is None


def test_a_synthesis_as_json_says_where_two_would_have_met(output, tmp_path):
    glider, block = pylife.parse("bo$2bo$3o!"), pylife.parse("2o$2o!")
    (glider | block(-9, -9)).save(tmp_path / "met.rle")
    assert json.loads(output("synthesis", "met.rle", "--json")) == {
        "gliders": 1,
        "sides": {"north-west": 1},
        "rewindable": False,
        "meeting": [[0, 0, 3, 3], [-9, -9, 2, 2]],
        "result": {"xs4_33": 1, "xq4_153": 1},
    }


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
        ("run acorn -g 1 --rule /0/3", 2, "B0"),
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
def test_a_refusal_is_one_line(called, tmp_path, command, status, words):
    (tmp_path / "page.rle").write_bytes(b"<!DOCTYPE html><html><body>Not found</body></html>")
    (tmp_path / "old.rle").write_bytes(b"old")
    returned, out, errors = called(*command.split())
    assert (returned, out, errors.count("\n")) == (status, b"", 1)
    assert words in errors
    assert (tmp_path / "old.rle").read_bytes() == b"old"


@pytest.mark.parametrize(
    ("given", "arguments", "words"),
    [
        (b"bo$2bo$3o!\n2o$2o!", "convert - -", "Took the first of 2 patterns"),
        (b"2o$2o!\n" * 1500, "convert - -", "first of over 1,000 patterns"),
        (b".O. ..O OOO", "convert - -", "line breaks"),
        (b"bo$2bo$3o!", "run - -g 2^33 -o -", "macrocell"),
        (b"#Life 1.06\n0 -2147483649", "convert - - --format lif", "macrocell"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_remark_goes_to_standard_error(called, given, arguments, words):
    status, out, errors = called(*arguments.split(), given=given)
    assert (status, errors.count("\n"), bool(pylife.parse(out))) == (0, 1, True)
    assert words in errors


def test_an_unsure_picture_is_reported_until_the_options_settle_it(called, output):
    page = Image.new("L", (200, 100), 255)
    page.paste(zoomed(painted(GLIDER), 7.5), (0, 0))
    page.paste(
        zoomed(painted(GLIDER), 7.5).rotate(30, Image.Resampling.BICUBIC, fillcolor="white"),
        (52, 0),
    )
    ImageDraw.Draw(page).text((0, 55), "A glider, askew", 0, font_size=28)
    status, _, errors = called("convert", "-", "-", given=saved(page))
    assert (status, "may be wrong" in errors, "--crop " in errors) == (0, True, True)
    options = ["--crop", "0", "0", "52", "52", "--input-scale", "7.5"]
    read = pylife.parse(output("convert", "-", "-", *options, given=saved(page)))
    assert read.at_origin() == pylife.Pattern(GLIDER)


@pytest.mark.posix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "link.rle"])
def test_standard_output_by_any_name_is_not_replaced(start, tmp_path, name):
    (tmp_path / "link.rle").symlink_to("/dev/stdout")
    with open(tmp_path / "log", "wb", buffering=0) as log:
        log.write(b"before\n")
        assert start("convert", "xs4_33", name, stdout=log).wait() == 0
        log.write(b"after\n")
    block = b"x = 2, y = 2, rule = B3/S23\n2o$2o!\n"
    assert (tmp_path / "log").read_bytes() == b"before\n" + block + b"after\n"


@pytest.mark.posix
def test_closed_streams_are_no_obstacle(start, tmp_path):
    process = start("run", "acorn", "-g", "1", "-o", "out.rle", preexec_fn=lambda: os.close(1))
    assert (process.wait(), pylife.load(tmp_path / "out.rle").generation) == (0, 1)


@pytest.mark.posix
def test_a_closed_pipe_ends_it_quietly(start):
    process = start("convert", "soup1024", "-")
    process.stdout.read(10)
    process.stdout.close()
    assert (process.wait(), process.stderr.read()) == (141, b"")


@pytest.mark.posix
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_clean(start, tmp_path):
    ours, theirs = os.openpty()
    with open(ours, "rb", buffering=0) as terminal:
        arguments = ["run", "soup1024", "-g", "10^9", "--rule", "B2/S", "-o", "out.rle"]
        process = start(*arguments, stderr=theirs, **interruptible())
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += terminal.read(999)
        interrupt(process)
        while b"\n" not in shown:
            shown += terminal.read(999)
    assert shown.endswith(b"\rpylife: Interrupted.\r\n")
    assert (process.wait(), list(tmp_path.iterdir())) == (130, [])


@pytest.mark.wide
def test_a_site_with_a_bad_file_is_built_and_served_but_says_so(start, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/good.rle").write_bytes(b"x = 3, y = 1\n3o!")
    (tmp_path / "mine/bad.rle").write_bytes(b"x = 3, y = 1, rule = NoSuchRule\n3o!")
    build = start("site", "--catalog", "mine", "-o", "public")
    _, errors = build.communicate()
    assert build.returncode == 1
    assert b"bad.rle" in errors
    server = start("serve", "public", "--port", "0", **interruptible())
    url = server.stdout.readline().decode().split()[2]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert pylife.parse(direct.open(f"{url}catalog/good.gif").read()).population == 3
    interrupt(server)
    assert server.wait() == 0 or os.name == "nt"  # where Ctrl-Break ends it on the spot


def test_rule_files_are_found_in_a_folder_and_beside_the_pattern(called, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/Blink.rule").write_text(BLINK)
    for name in ("a.rle", "rules/b.rle"):
        (tmp_path / name).write_text(IN_BLINK)
    status, _, errors = called("run", "a.rle", "-g", "1")
    assert (status, "Blink.rule" in errors) == (1, True)
    for arguments in (["a.rle", "--rules", "rules"], ["rules/b.rle", "--rule", "Blink:T8,8"]):
        status, out, _ = called("run", *arguments, "-g", "1", "-o", "-")
        assert (status, out.decode().endswith(f"BA!\n\n{BLINK}")) == (0, True)
    status, _, errors = called("run", "glider", "-g", "1", "--rule", "Blink")
    assert (status, "argument --rule" in errors) == (2, True)


def test_a_run_starts_from_the_files_generation_and_remarks_on_lost_marks(called):
    text = "#CXRLE Gen=1\nx = 3, y = 1, rule = B03/S23\n3o!"
    _, out, _ = called("run", "-", "-g", "1", "-o", "-", given=text.encode())
    assert pylife.parse(out) == pylife.parse(text)[1]
    status, out, errors = called("convert", "-", "-", "--format", "cells", given=MARKED.encode())
    assert (status, out, "only the live cells" in errors) == (0, b".O.\n..O\nOOO\n", True)


def test_a_figure_is_the_librarys_and_follows_the_script(called, tmp_path):
    text = b"#C [[ PASTET 2 PASTE 2o$2o! -4 -4 ]]\nbo$2bo$3o!"
    flags = "--view -5 -5 12 12 --size 96 120 --theme book --colours changes --no-grid --caption Hi"
    look = {"view": (-5, -5, 12, 12), "size": (96, 120), "theme": "Book", "colours": "changes"}
    look |= {"grid": False, "caption": "Hi"}
    assert called("picture", "-", "-g", "2", "-o", "a.svg", *flags.split(), given=text)[0] == 0
    assert (
        called("animate", "-", "--frames", "3", "-o", "a.webp", *flags.split(), given=text)[0] == 0
    )
    pylife.parse(text).picture(generations=2, **look).save("b.svg")
    pylife.parse(text).animate("b.webp", frames=3, **look)
    for suffix in ("svg", "webp"):
        assert (tmp_path / f"a.{suffix}").read_bytes() == (tmp_path / f"b.{suffix}").read_bytes()


def test_a_pattern_moves_onto_the_grid_of_another_rule(called):
    status, out, errors = called("run", "gosper-glider-gun", "--rule", "Life:T40,40", "-g", "30")
    assert (status, out.startswith(b"41 cells"), errors) == (0, True, "")
    assert "larger than the grid" in called("run", "pulsar", "--rule", "Life:T9,9", "-g", "1")[2]
