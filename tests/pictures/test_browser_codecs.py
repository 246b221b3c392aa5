"""static/codecs, under Pyodide, gives what Pillow gives."""

import inspect
import json
import pickle
import random
import subprocess
from pathlib import Path

import pytest

import pylife
from pylife import formats
from pylife.core.resources import STATIC
from pylife.formats.state_runs import TAGS
from pylife.site import npm
from pylife.site.fileset import read_folder, under, write_folder
from pylife.site.node import find_node
from pylife.site.vendor import vendor_files
from tests.formats.samples import MARKED
from tests.pictures import samples
from tests.shared import SHARED

SHARED_CASES = SHARED / "formats/cases"
JOB = """
import pickle, pylife
files, patterns = pickle.load(open("/job/in", "rb"))
written = [pattern.to_bytes("gif") for pattern in patterns]
pylife.parse("bo$2bo$3o!").animate("/job/glider.gif")
with open("/job/out", "wb") as out:
    pickle.dump(({name: outcome(file) for name, file in files.items()}, written), out)
"""


def outcome(file):
    try:
        return pylife.parse(file)
    except pylife.PatternError as error:
        return str(error)


def run_in_pyodide(job, code):
    scripts = under("codecs", read_folder(STATIC / "codecs")) | under("vendor", vendor_files())
    write_folder(job, scripts | {"package.json": b'{"type": "module"}', "job.py": code.encode()})
    runner = Path(__file__).with_name("in_pyodide.mjs")
    command = [find_node(), runner, npm.package("pyodide"), STATIC.parent, job]
    subprocess.run(command, check=True, timeout=300)


@pytest.fixture(scope="module")
def browser_codecs(tmp_path_factory):
    job = tmp_path_factory.mktemp("codecs")
    files = {name: case[0] for name, case in (samples.readable() | samples.refused()).items()}
    files |= {f"mutated {index}": file for index, file in enumerate(samples.mutated(300))}
    files |= {path.name: path.read_bytes() for path in SHARED_CASES.glob("pic_*")}
    files["plot"] = Path(__file__).with_name("plot.png").read_bytes()
    patterns = [pylife.Pattern(), pylife.soup(600, seed=1), pylife.from_catalog("breeder")]
    noise = "$".join("".join(random.Random(y).choices(TAGS[:256], k=90)) for y in range(90))
    patterns += map(pylife.parse, (MARKED, f"x = 0, y = 0, rule = /2/256\n{noise}!"))
    files["states"] = patterns[-1].to_bytes("png")
    files |= {f"ours {index}": pattern.to_bytes("gif") for index, pattern in enumerate(patterns)}
    (job / "in").write_bytes(pickle.dumps((files, patterns)))
    run_in_pyodide(job, inspect.getsource(outcome) + JOB)
    outcomes, written = pickle.loads((job / "out").read_bytes())
    return files, outcomes, dict(zip(patterns, written, strict=True)), job / "glider.gif"


@pytest.mark.filterwarnings("ignore:The cells may be wrong")
def test_they_read_and_refuse_the_same(browser_codecs):
    files, outcomes, _, _ = browser_codecs
    assert len(files) > 390
    assert [name for name, file in files.items() if outcomes[name] != outcome(file)] == []


@pytest.mark.shared("formats/cases")
def test_they_read_the_shared_cases(browser_codecs):
    expected = json.loads((SHARED_CASES / "expected.json").read_text("utf-8"))
    read = {name: p for name, p in browser_codecs[1].items() if name.startswith("pic_")}
    assert len(read) == 9
    for name, pattern in read.items():
        assert pattern.at_origin() == pylife.Pattern(expected[name]["cells"])
        assert formats.examine(browser_codecs[0][name]).doubt is None


def test_pillow_reads_what_they_write(browser_codecs):
    _, _, written, animation = browser_codecs
    assert [pylife.parse(file) for file in written.values()] == list(written)
    assert pylife.load(animation) == pylife.parse("bo$2bo$3o!")
