"""Golly as the other party: we read its collection, and it reads what we write."""

import re
import subprocess
from pathlib import Path

import oracle
import pytest

import pylife
from pylife import formats
from pylife.core.errors import PatternError
from tests import golly
from tests.formats.samples import BLINK, IN_BLINK, whole
from tests.golly import bgolly

COLLECTION = Path("/usr/share/golly")


@pytest.mark.wide
def test_the_collection_opens_with_gollys_populations():
    opened = 0
    for path in COLLECTION.rglob("*"):
        if re.search(r"\.(rle|lif|mc)(\.gz)?$", path.name):
            try:
                pattern = pylife.load(path, rules=COLLECTION / "Rules")
            except PatternError as error:
                assert "von Neumann" in str(error), path
                continue
            if re.fullmatch(r"B[1-8]*/S[0-8]*", pattern.rulestring):  # others need other algorithms
                assert f"{pattern.population:,}" == bgolly("-m", 0, path).split()[-1], path
                opened += 1
    assert opened >= 179


@pytest.mark.parametrize("name", golly.RUNS)
def test_golly_runs_what_we_write(name):
    case = golly.RUNS[name]
    tree, rule = case.document.live, case.document.rule
    start = set(tree.at_origin() if case.format == "plaintext" else tree)
    back = formats.read(golly.recorded(name)["saved"])
    assert (set(back.live), back.rule) == (oracle.advance(start, case.until, str(rule)), rule)


@pytest.mark.parametrize("name", golly.LATE_STARTS)
def test_golly_keeps_our_generation(name):
    assert golly.recorded(name)["populations"] == ["1,234: 5", "1,235: 5"]


@pytest.mark.wide
@pytest.mark.parametrize("name", golly.CASES)
def test_golly_still_says_what_is_recorded(name):
    assert meaning(golly.live(golly.CASES[name])) == meaning(golly.recorded(name))


def meaning(answer):
    """Without what differs between versions of Golly."""
    saved = formats.read(answer["saved"])
    return answer["populations"], saved.live, saved.rule, saved.generation


def run_by_golly(algorithm, path, generation):
    """Its macrocell file, which has the position too."""
    rules, saved = f"{path.parent}/", path.with_name("saved.mc")
    options = ["-a", algorithm, "-s", rules, "-m", str(generation), "-o", saved]
    subprocess.run(["bgolly", *options, path], capture_output=True, check=True)
    return pylife.load(saved)


@pytest.mark.wide
@pytest.mark.parametrize("kind", ["rle", "mc"])
@pytest.mark.parametrize(
    ("algorithm", "text"),
    [
        ("Generations", "#CXRLE Pos=0,0\nx = 3, y = 2, rule = 345/2/40:P9,8\nABpC$2AC!"),
        ("Generations", "x = 3, y = 1, rule = 23/3/2\n3o!"),
        ("RuleLoader", IN_BLINK + BLINK),
    ],
    ids=range(3),
)
def test_golly_runs_the_states_that_we_write(tmp_path, algorithm, text, kind):
    (tmp_path / "Blink.rule").write_text(BLINK)
    pattern = pylife.parse(text)
    pattern.save(path := tmp_path / f"ours.{kind}")
    assert whole(run_by_golly(algorithm, path, 9)) == whole(pattern[9])


@pytest.mark.wide
def test_an_mcell_pattern_lies_where_golly_puts_it(tmp_path):
    files = sorted((COLLECTION / "Patterns/Generations").glob("*.mcl"))
    for file in files:
        (path := tmp_path / file.name).write_bytes(file.read_bytes())
        assert run_by_golly("Generations", path, 1) == pylife.load(path)[1], file.name
    assert len(files) == 15
