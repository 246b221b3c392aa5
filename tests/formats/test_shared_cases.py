"""Files as people save and paste them, and Alan Hensel's archive, where those are at hand."""

import hashlib
import json

import pytest

from pylife import formats
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree
from pylife.formats import apgcode
from pylife.tree import tree_of
from tests.shared import SHARED


def reference(path):
    return json.loads((SHARED / path).read_text("utf-8"))


def outcome(data, wanted):
    """What reading gives, under the keys that `wanted` has."""
    try:
        document = formats.read(data)
    except PatternError as error:
        words = wanted.get("refuse") or wanted.get("or_refuse") or []
        return wanted if any(word.lower() in str(error).lower() for word in words) else str(error)
    x, y, width, height = document.live.bounds or (0, 0, 0, 0)
    found = {
        "population": type(wanted.get("population", 0))(document.live.population),
        "width": str(width),
        "height": str(height),
        "origin": [x, y],
        "rule": str(document.rule.unmarked),
        "rulestring": str(document.rule),
        "name": document.name,
        "generation": type(wanted.get("generation", 0))(document.generation),
        "refuse": None,
    }
    if "cells" in wanted:
        found["cells"] = sorted(map(list, document.live.at_origin()))
    return {key: found.get(key, value) for key, value in wanted.items()}


@pytest.mark.shared("formats/cases")
def test_every_text_case_gives_its_result():
    cases = reference("formats/cases/expected.json")
    texts = {name: case for name, case in cases.items() if not name.startswith("pic_")}
    for name, case in texts.items():
        wanted = case.get("once_supported", case)
        assert outcome((SHARED / "formats/cases" / name).read_bytes(), wanted) == wanted, name
    assert (len(texts), sum("once_supported" in case for case in texts.values())) == (76, 9)


@pytest.mark.shared("formats/apgcodes.json")
def test_apgcodes_spell_their_cells():
    objects = reference("formats/apgcodes.json")
    for known in objects:
        tree = tree_of(map(tuple, known["cells"]))
        assert formats.read(known["apgcode"]).live == tree
        assert apgcode.wechsler(tree) == known["apgcode"].partition("_")[2]
    assert len(objects) == 14


def summary(tree):
    if not tree:
        return {"population": 0}
    left, top, width, height = tree.bounds
    listed = "".join(f"{x - left} {y - top}\n" for x, y in sorted(tree))
    digest = hashlib.sha256(listed.encode()).hexdigest()[:16]
    return {"population": tree.population, "width": width, "height": height, "digest": digest}


def every_file(index):
    return True


def every_sixth(index):
    return index % 6 == 0


def the_rest(index):
    return not every_sixth(index)


@pytest.mark.shared("archive")
@pytest.mark.parametrize(
    ("engine_name", "generations", "is_chosen"),
    [
        ("hashlife", (0, 1, 100), every_file),
        ("sparse", (1,), every_file),
        ("hashlife", (2500,), every_sixth),
        pytest.param("hashlife", (2500,), the_rest, marks=pytest.mark.wide),
        pytest.param("sparse", (100,), every_file, marks=pytest.mark.wide),
    ],
)
def test_the_archive_runs_as_in_golly(engine_name, generations, is_chosen):
    archive = reference("archive/expected.json")
    assert len(archive) == 174
    for name in (name for index, name in enumerate(archive) if is_chosen(index)):
        document = formats.read((SHARED / "archive" / name).read_bytes())
        engine = Pool().engine(document.rule, engine_name)
        tree, now = document.live, 0
        for generation in generations:
            tree, now = finish(advance_tree(engine, tree, 0, generation - now)), generation
            assert summary(tree) == archive[name][str(generation)], (name, generation)
