"""Whatever comes in, a document or a PatternError comes out."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylife import formats
from pylife.core.errors import PatternError
from pylife.formats import apgcode, life105, life106, macrocell, mcell, plaintext, rle
from pylife.formats.paste import tidied
from tests.formats.samples import BLINK, IN_BLINK

SAMPLES = {
    rle: "#CXRLE Pos=-1,2 Gen=3\n#N A\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    plaintext: "!Name: A\n!Rule: B36/S23\n.O\n\n..O\nOOO\n",
    life105: "#Life 1.05\n#D A\n#R 23/3\n#P -1 2\n.*\n..*\n***\n",
    life106: "#Life 1.06\n#D A\n1 0\n-2 1\n",
    macrocell: "[M2] (a)\n#R 23/3\n#G 3\n.*$..*$***$\n4 1 0 0 1\n5 2 2 0 0\n6 3 0 0 3\n7 0 4 4 0\n",
    apgcode: "https://catagolue.hatsya.com/object/xq4_15y13z7/b3s23",
    mcell: "#MCell 4.20\n#GAME Generations\n#RULE /2/30\n#BOARD 9x8\n#WRAP 1\n#L 2A.a\n#L B$C\n",
}
PIECES = [*"\n\r\t \x1c\xa0!#$*.-,=>`0129boAFOyz²٣", "9" * 200, "rule", "[code]", "#P", "#R "]
edits = st.lists(
    st.tuples(st.integers(0, 90), st.integers(0, 9), st.sampled_from(PIECES) | st.text(max_size=3)),
    max_size=4,
)


def edited(text, edits):
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    return text


def check(read, data):
    try:
        document = read(data)
    except PatternError as error:
        assert str(error).isprintable()
    else:
        assert formats.read(macrocell.write(document)).cells == document.cells


@pytest.mark.parametrize("module", SAMPLES, ids=lambda module: module.__name__)
@settings(max_examples=settings().max_examples * 3)
@given(edits=edits)
def test_damaged_files(module, edits):
    text = edited(SAMPLES[module], edits)
    check(lambda text: module.parse(tidied(text)), text)
    check(formats.read, text)


@pytest.mark.parametrize("module", SAMPLES, ids=lambda module: module.__name__)
def test_files_cut_off_anywhere(module):
    for end in range(len(SAMPLES[module])):
        check(lambda text: module.parse(tidied(text)), SAMPLES[module][:end])
        check(formats.read, SAMPLES[module][:end])


@settings(max_examples=settings().max_examples * 2)
@given(
    text=st.sampled_from(
        [
            "x = 4, y = 2, rule = 345/2/40:T9,8\n2pA.C$3Xo!",
            "[M2]\n#R WireWorld\n1 0 3 2 1\n2 1 0 0 1\n3 2 0 2 0\n",
            IN_BLINK + BLINK,
        ]
    ),
    edits=edits,
)
def test_damaged_files_with_states(text, edits):
    check(formats.read, edited(text, edits))


def test_no_group_has_a_possessive_quantifier():
    """Python before 3.11.5, as on Debian 12, matches it wrongly. `(?>(?:...)+)` is the same."""
    modules = sorted(Path(formats.__file__).parents[1].rglob("*.py"))
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")
    assert possessive.search("(?:a|bc)++") and len(modules) > 50
    assert [path.name for path in modules if possessive.search(path.read_text("utf-8"))] == []


@given(st.sampled_from([b"", b"\x1f\x8b", b"\x1f\x8b\x08"]), st.binary())
def test_any_bytes(start, rest):
    check(formats.read, start + rest)
