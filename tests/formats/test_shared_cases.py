"""Files as people save and paste them, and Alan Hensel's archive, where those are at hand."""

import hashlib
import json
from pathlib import Path

import pytest

from pylife import formats
from pylife.engines import new_engine
from pylife.errors import PatternError
from pylife.formats import apgcode
from pylife.tasks import finish
from pylife.tree import tree_of

SHARED = Path(__file__).resolve().parents[3] / "shared"

pytestmark = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the reference files in ../shared are no part of the repository"
)


def reference(path):
    return json.loads((SHARED / path).read_text("utf-8"))


def outcome(data, wanted):
    """What reading gives, under the keys that `wanted` has."""
    try:
        document = formats.read(data)
    except PatternError as error:
        words = wanted.get("refuse") or wanted.get("or_refuse") or []
        return wanted if any(word.lower() in str(error).lower() for word in words) else str(error)
    x, y, width, height = document.tree.bounds or (0, 0, 0, 0)
    found = {
        "population": str(document.tree.population),
        "width": str(width),
        "height": str(height),
        "origin": [x, y],
        "rule": str(document.rule),
        "name": document.name,
        "generation": type(wanted.get("generation", 0))(document.generation),
        "refuse": None,
    }
    if "cells" in wanted:
        found["cells"] = sorted(map(list, document.tree.at_origin()))
    return {key: found.get(key, value) for key, value in wanted.items()}


def test_every_text_case_gives_its_result():
    cases = reference("formats/cases/expected.json")
    texts = {name: case for name, case in cases.items() if not name.startswith("pic_")}
    for name, wanted in texts.items():
        assert outcome((SHARED / "formats/cases" / name).read_bytes(), wanted) == wanted, name
    assert len(texts) == 76


def test_apgcodes_spell_their_cells():
    objects = reference("formats/apgcodes.json")
    for known in objects:
        tree = tree_of(map(tuple, known["cells"]))
        assert formats.read(known["apgcode"]).tree == tree
        assert apgcode.wechsler(tree) == known["apgcode"].partition("_")[2]
    assert len(objects) == 14


def summary(tree):
    if not tree:
        return {"population": 0}
    left, top, width, height = tree.bounds
    listed = "".join(f"{x - left} {y - top}\n" for x, y in sorted(tree))
    digest = hashlib.sha256(listed.encode()).hexdigest()[:16]
    return {"population": tree.population, "width": width, "height": height, "digest": digest}


@pytest.mark.parametrize(
    ("engine_name", "generations"), [("hashlife", (0, 1, 100, 2500)), ("sparse", (1, 100))]
)
def test_the_archive_runs_as_in_golly(engine_name, generations):
    archive = reference("archive/expected.json")
    for name, wanted in archive.items():
        document = formats.read((SHARED / "archive" / name).read_bytes())
        engine = new_engine(engine_name, document.rule)
        tree, now = document.tree, 0
        for generation in generations:
            tree, now = finish(engine.advance(tree, generation - now)), generation
            assert summary(tree) == wanted[str(generation)], (name, generation)
    assert len(archive) == 174
