"""A haul's file, and the command that keeps it."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import pylife
from pylife.library.soup_search import haul_file
from tests.library.test_command_line import ENVIRONMENT, PYLIFE, called  # noqa: F401
from tests.processes import interruptible

VERSION_1 = Path(__file__).parent.parent / "data/haul-1.json"
SMALL = ("search", "--rule", "B3/S2", "--symmetry", "C2_4", "--jobs", "1", "-o", "haul.json")


def forged(**changes):
    fields = json.loads(VERSION_1.read_bytes()) | changes
    del fields["checksum"]
    return json.dumps(fields | {"checksum": haul_file.checksum(fields)}).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_it_was_saved(encoding):
    fields = json.loads(VERSION_1.read_bytes())
    text = json.dumps(fields, indent=4, sort_keys=True).replace("\n", "\r\n")
    haul = haul_file.read(text.encode(encoding))
    assert (haul.census, haul.samples) == (fields["census"], fields["samples"])
    assert haul.missing(20) == [range(3, 10), range(12, 20)]
    assert json.loads(haul_file.write(haul)) == fields


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"bo$2bo$3o!", "not a haul"),
        (b"[" * 100_000, "not a haul"),
        (b'{"format": "pylife saved work"}', "not a haul"),
        (VERSION_1.read_bytes()[:-40], "damaged: it is cut off"),
        (VERSION_1.read_bytes().replace(b'"xs4_33": ', b'"xs4_33": 1', 1), "checksum"),
        (forged(version=2), "a later version"),
        (forged(version="1"), "a field is missing or wrong"),
        (forged(root=None), "a field is missing or wrong"),
        (forged(done=[[0, 12], [10, 12]]), "a field is missing or wrong"),
        (forged(unsettled=["k_a5"]), "a field is missing or wrong"),
        (forged(census={"xs4_33": -1}), "a field is missing or wrong"),
        (forged(samples={}), "a field is missing or wrong"),
        (forged(symmetry="C7"), "no symmetry"),
        (forged(symmetry="D8_1"), 'another search: D8_1, B3/S23, root "k_a", and not C1'),
        (forged(rule="B36/S23"), "another search: C1, B36/S23"),
        (forged(done=[[0, 500]]), "goes as far as -n 500"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_will_not_do_is_named_and_left_alone(called, data, message):  # noqa: F811
    Path("haul.json").write_bytes(data)
    status, out, errors = called("search", "-n", "20", "-o", "haul.json")
    assert (status, out, errors.count("\n")) == (1, b"", 1)
    assert errors.startswith("pylife: haul.json: ") and message in errors
    assert Path("haul.json").read_bytes() == data


def test_a_larger_count_extends_a_haul_under_its_own_root(called):  # noqa: F811
    Path("haul.json").touch()
    assert called(*SMALL, "-n", "10")[::2] == (0, "")
    status, out, errors = called(*SMALL, "-n", "3e1")
    assert (status, errors) == (0, "pylife: haul.json: Carrying on after 10 soups.\n")
    haul = haul_file.read(Path("haul.json").read_bytes())
    assert haul == pylife.search(30, haul.root, "C2_4", "B3/S2")
    assert out.startswith(b"30 soups (C2_4, B3/S2, root") and b"Longest-lived" in out
    assert all(f" {code}\n".encode() in out for code in haul.census)
    assert called(*SMALL, "-n", "30") == (0, out, "")
    assert "another search" in called(*SMALL, "-n", "30", "--root", "k_other")[2]
    printed = called(*SMALL[:-1], "-", "-n", "30", "--root", haul.root)[1]
    assert printed == Path("haul.json").read_bytes()


def test_a_haul_carries_its_rule_file_and_notices_a_change_to_it(called):  # noqa: F811
    rule = "@RULE Erode\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n"
    Path("Erode.rule").write_text(rule + "1,0,0,0,0,0,0,0,0,0\n")
    command = (
        "search",
        "-n",
        "1",
        "--jobs",
        "1",
        "--rule",
        "Erode",
        "--rules",
        ".",
        "-o",
        "h.json",
    )
    assert called(*command)[::2] == (0, "")
    assert haul_file.read(Path("h.json").read_bytes()).series.rule.source.startswith("@RULE Erode")
    Path("Erode.rule").write_text(rule + "1,1,0,0,0,0,0,0,0,0\n")
    assert "and not another version of that rule" in called(*command)[2]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("-n", "many"), 2, "'many' is no number of soups"),
        (("-n", "10^16"), 2, "from 0 to 10^15 soups"),
        (("-n", "1", "--jobs", "0"), 1, "--jobs goes from 1 to 1,024"),
        (("-n", "1", "--jobs", "2", "--scheduler", "x"), 2, "not allowed with"),
        (("-n", "1", "-o", "nowhere/haul.json"), 1, "No such folder"),
        (("-n", "1", "--scheduler", "tcp://127.0.0.1:1"), 1, "pylife-applet[dask]"),
    ],
)
def test_refusals(called, monkeypatch, arguments, status, message):  # noqa: F811
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = called("search", *arguments)
    assert result[0] == status and message in result[2]


def until(probe):
    deadline = time.monotonic() + 60
    while not probe():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def children_of(process):
    listing = subprocess.check_output(["ps", "-A", "-o", "ppid=,pid="], text=True).splitlines()
    return [int(pid) for parent, pid in map(str.split, listing) if int(parent) == process.pid]


@pytest.fixture(scope="module")
def uninterrupted():
    return pylife.search(1000, "k_a", rule="B3/S2")


ENDINGS = {
    "Ctrl-C": (130, lambda search: os.killpg(search.pid, signal.SIGINT)),
    "a killed worker": (1, lambda search: os.kill(children_of(search)[-1], signal.SIGKILL)),
    "a crash": (-9, lambda search: search.kill()),
}


@pytest.mark.wide
@pytest.mark.posix
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_same_command_carries_on_after(ending, tmp_path, uninterrupted):
    status, end = ENDINGS[ending]
    arguments = ["search", "-n", "1000", "--root", "k_a", "--rule", "B3/S2", "--jobs", "2"]
    command, path = [*PYLIFE, *arguments, "-o", "haul.json"], tmp_path / "haul.json"
    options = {"cwd": tmp_path, "env": ENVIRONMENT, "stderr": subprocess.PIPE, "text": True}
    search = subprocess.Popen(command, start_new_session=True, **options, **interruptible())
    try:
        until(path.exists)
        end(search)
        errors = search.communicate(timeout=60)[1]  # which ends when the workers have, too
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(search.pid, signal.SIGKILL)
    assert search.returncode == status and "Traceback" not in errors
    assert ("The same command carries on" in errors) == (status > 0)
    assert 0 < haul_file.read(path.read_bytes()).soup_count < 1000
    assert "Carrying on" in subprocess.run(command, **options, check=True).stderr
    assert haul_file.read(path.read_bytes()) == uninterrupted


@pytest.mark.wide
def test_a_dask_cluster_gives_the_same_haul(called):  # noqa: F811
    import distributed

    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        arguments = ("-n", "150", "--root", "k_a", "--scheduler", cluster.scheduler_address)
        assert called("search", *arguments, "-o", "haul.json")[0] == 0
    assert haul_file.read(Path("haul.json").read_bytes()) == pylife.search(150, "k_a")
