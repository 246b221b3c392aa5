"""A builder that is killed leaves nothing behind, and one whose worker dies carries on."""

import os
import signal
import subprocess
import sys
import time

import pytest

from pylife.site.catalog import read, read_catalog
from pylife.site.catalog.workers import in_parallel
from pylife.site.fileset import write_folder

# It has a draft and busy workers, and says so. They all share its output.
BUILDER = """
import signal, sys, time
from pathlib import Path
from pylife.site.catalog.workers import in_parallel
from pylife.site.output import replacing

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
try:
    with replacing(Path(sys.argv[1])) as draft:
        (draft / "index.html").touch()
        in_parallel(time.sleep, [600] * 20, lambda: print("busy", flush=True))
except KeyboardInterrupt:
    pass
"""


@pytest.mark.posix
@pytest.mark.parametrize(
    ("name", "whole_group"),
    [("SIGTERM", False), ("SIGKILL", False), ("SIGKILL", True), ("SIGINT", True)],
)
def test_a_killed_builder_leaves_no_worker_and_no_folder(tmp_path, name, whole_group):
    with subprocess.Popen(
        [sys.executable, "-c", BUILDER, tmp_path / "site"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as builder:
        assert builder.stdout.readline() == "busy\n"
        assert len(list(tmp_path.iterdir())) == 1
        (os.killpg if whole_group else os.kill)(builder.pid, getattr(signal, name))
        # The output ends only when the last worker has.
        assert builder.communicate(timeout=60)[0] == ""
    for _ in range(1200):
        if list(tmp_path.iterdir()):
            time.sleep(0.05)
    assert list(tmp_path.iterdir()) == []


def die_once(flag):
    if flag.name == "5" and not flag.exists():
        flag.touch()
        os._exit(9)
    return flag.name


def test_the_jobs_of_a_worker_that_dies_are_done_again(tmp_path, capfd):
    names, calls = [str(number) for number in range(20)], []
    jobs = [tmp_path / name for name in names]
    assert in_parallel(die_once, jobs, lambda: calls.append("meanwhile")) == names
    assert (tmp_path / "5").exists()
    assert (calls, capfd.readouterr().err) == (["meanwhile"], "")


class Fatal(read._CachingReader):
    def read(self, path):
        return os._exit(9) if path.stem in ("3", "9") else super().read(path)


def test_a_file_that_kills_every_worker_is_named_and_the_rest_are_read(tmp_path, monkeypatch):
    write_folder(tmp_path, {f"{number}.rle": b"2o$2o!" for number in range(10)})
    monkeypatch.setattr(read, "_CachingReader", Fatal)
    catalog = read_catalog(tmp_path, tmp_path / ".cache")
    assert list(catalog.entries) == list("01245678")
    assert catalog.problems == [f"{n}.rle: {read._WORKER_DIED}" for n in (3, 9)]
