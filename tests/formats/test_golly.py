"""Golly as the other party: we read its collection, and it reads what we write."""

import re
import subprocess
from pathlib import Path

import oracle
import pytest

from pylife import formats
from pylife.core.errors import PatternError
from pylife.formats import life106, macrocell, plaintext, rle
from pylife.rules import Rule
from pylife.tree import tree_of
from pylife.tree.document import Document

COLLECTION = Path("/usr/share/golly")


def bgolly(*arguments):
    command = ["bgolly", "--algorithm", "HashLife", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_collection_opens_with_gollys_populations():
    opened = 0
    for path in COLLECTION.rglob("*"):
        if re.search(r"\.(rle|lif|mc)(\.gz)?$", path.name):
            try:
                population = formats.read(path.read_bytes()).tree.population
            except PatternError as error:
                assert re.search("The rule .* (is|has|runs|uses) (?!unknown)", str(error)), path
                continue
            assert f"{population:,}" == bgolly("-m", 0, path).split()[-1], path
            opened += 1
    assert opened >= 179


@pytest.mark.parametrize("writer", [rle, macrocell, life106, plaintext], ids=lambda m: m.__name__)
@pytest.mark.parametrize(
    "cells", [oracle.GLIDER, oracle.soup(90, 3, -70, -20) | oracle.soup(9, 4, 200, 150)], ids=len
)
def test_golly_runs_what_we_write(writer, cells, tmp_path):
    rule = Rule.parse("Life" if writer is plaintext else "HighLife")
    comments = ("3o$\n#R B2/S\rOOO\n5 5", "o*O" * 20_000)
    ours, theirs = tmp_path / "ours", tmp_path / "theirs.mc"
    ours.write_bytes(
        writer.write(Document(tree_of(cells), rule, 0, "A\nOO", "B", comments)).encode()
    )
    bgolly("-m", 8, "-o", theirs, ours)
    back = formats.read(theirs.read_bytes())
    start = tree_of(cells).at_origin() if writer is plaintext else cells
    assert (set(back.tree), back.rule) == (oracle.advance(start, 8, rule), rule)


@pytest.mark.parametrize("writer", [rle, macrocell], ids=lambda module: module.__name__)
def test_golly_keeps_our_generation(writer, tmp_path):
    ours = tmp_path / "ours"
    ours.write_text(writer.write(Document(tree_of(oracle.GLIDER), generation=1234, name="Glider")))
    assert bgolly("-m", 1235, ours).splitlines()[-2:] == ["1,234: 5", "1,235: 5"]
