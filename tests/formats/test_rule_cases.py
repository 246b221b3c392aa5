"""Files in every family of rule, run against Golly's answers, where those are at hand."""

import hashlib
import json
import tarfile
from pathlib import Path

import pytest

import pylife
from tests.shared import SHARED

GOLLY = Path("/usr/share/golly")


def reference(path):
    return json.loads((SHARED / path).read_text("utf-8"))


def summary(pattern):
    """Of all the cells that are not 0, which is how Golly counts."""
    cells = sorted(pattern.states())
    if not cells:
        return {"population": 0}
    xs, ys, _ = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    listed = "".join(f"{x - left} {y - top} {state}\n" for x, y, state in cells)
    return {
        "population": len(cells),
        "width": max(xs) - left + 1,
        "height": max(ys) - top + 1,
        "digest": hashlib.sha256(listed.encode()).hexdigest()[:16],
    }


def whole(pattern):
    document = pattern._document
    return document.cells, document.rule, pattern.rulestring, pattern.generation


def fault_in(path, wanted, last):
    try:
        pattern = pylife.load(path)
    except pylife.PatternError as error:
        is_due = any(word.lower() in str(error).lower() for word in wanted.get("refuse", ()))
        return None if is_due else str(error)
    if pattern.rulestring != wanted.get("rule"):
        return f"opens in {pattern.rulestring}"
    for generations, cells in wanted["at"].items():
        if int(generations) <= last:
            later = pattern[int(generations)]
            if not summary(later).items() <= cells.items():
                return f"differs after {generations}"
    for kind in ("rle", "mc", "gif"):
        if whole(pylife.parse(later.to_bytes(kind))) != whole(later):
            return f"changes in a .{kind}"
    return None


@pytest.mark.shared("rules")
@pytest.mark.parametrize("last", [0, pytest.param(10**9, marks=pytest.mark.wide)])
def test_every_case_gives_gollys_cells(last):
    cases = reference("rules/expected.json")
    faults = {name: fault_in(SHARED / "rules/cases" / name, cases[name], last) for name in cases}
    assert {name: fault for name, fault in faults.items() if fault} == {}
    assert len(cases) == 91


@pytest.mark.wide
@pytest.mark.shared("rules")
def test_gollys_collection_has_gollys_populations():
    faults, ran = {}, 0
    for name, wanted in reference("rules/golly-collection.json").items():
        path = GOLLY / "Patterns" / name
        if wanted["family"] == "jvn":
            with pytest.raises(pylife.PatternError, match="von Neumann"):
                pylife.load(path, rules=GOLLY / "Rules")
            continue
        try:
            pattern = pylife.load(path, rules=GOLLY / "Rules")
            found = {n: pattern[int(n)]._document.cells.population for n in wanted["population"]}
        except pylife.PatternError as error:
            faults[name] = str(error)
            continue
        ran += 1
        if (found, pattern.generation) != (wanted["population"], wanted["start"]):
            faults[name] = found, wanted["population"]
    assert (faults, ran) == ({}, 323)


@pytest.mark.wide
@pytest.mark.shared("lifewiki.tar.gz")
def test_lifewiki_opens_and_its_marks_survive_a_save():
    refusals, opened, saved = {}, 0, 0
    with tarfile.open(SHARED / "lifewiki.tar.gz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            try:
                pattern = pylife.parse(archive.extractfile(member).read())
            except pylife.PatternError as error:
                refusals[Path(member.name).name] = str(error)
                continue
            opened += 1
            if pattern.rulestring != "B3/S23":
                saved += 1
                for kind in ("rle", "mc", "png"):
                    assert whole(pylife.parse(pattern.to_bytes(kind))) == whole(pattern), (
                        member.name
                    )
    assert (refusals, opened, saved) == ({}, 4378, 26)
