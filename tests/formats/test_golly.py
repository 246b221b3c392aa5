"""Golly as the other party: we read its collection, and it reads what we write."""

import re
from pathlib import Path

import oracle
import pytest

from pylife import formats
from pylife.core.errors import PatternError
from tests import golly
from tests.golly import bgolly

COLLECTION = Path("/usr/share/golly")


@pytest.mark.wide
def test_the_collection_opens_with_gollys_populations():
    opened = 0
    for path in COLLECTION.rglob("*"):
        if re.search(r"\.(rle|lif|mc)(\.gz)?$", path.name):
            try:
                population = formats.read(path.read_bytes()).live.population
            except PatternError as error:
                assert re.search("The rule .* (is|has|runs|uses) (?!unknown)", str(error)), path
                continue
            assert f"{population:,}" == bgolly("-m", 0, path).split()[-1], path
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
