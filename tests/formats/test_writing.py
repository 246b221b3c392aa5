"""What we write reads back the same, whatever its name and comments hold."""

from dataclasses import replace

import pytest
import strategies
from hypothesis import example, given
from hypothesis import strategies as st
from oracle import GLIDER, soup

from pylife import formats
from pylife.core.errors import PatternError
from pylife.formats import apgcode, life106, macrocell, plaintext, rle
from pylife.rules import LIFE, Rule
from pylife.tree import EMPTY_TREE, Box, Cells, Tree, tree_of
from pylife.tree.document import Document

WRITERS = (rle, macrocell, life106, plaintext)
each_writer = pytest.mark.parametrize("writer", WRITERS, ids=lambda module: module.__name__)

TRAPS = [
    *("x = 1, y = 1, rule = B2/S", "3o$!", "OOO", "4 0 0 0 0", "5 5", "xq4_153", "[M2]"),
    *("#R B2/S", "R B2/S", "r 23/36", "#P 5 5", "XRLE Pos=5,5", "#CXRLE Gen=5", "G 5", "#N Other"),
    *("Rule: B2/S", " rule B2/S", "Name: Other", "Author = Other", "\\Rule: B2/S", "\\", "!"),
    *("#Life 1.06", "#MCell", "#FRAMES", "```", "[/code]", "<html>", "> quoted", "  indented"),
    *("So… 👩\u200d🔬", "a\xa0b", "B36/S23", ""),
]
line_ends = st.sampled_from(["\n", "\r", "\r\n", "\x0b", "\x0c", "\x1a", "\0", "\x85", "\u2028"])
hostile_text = st.lists(st.sampled_from(TRAPS) | line_ends | st.text(max_size=5)).map("".join)


def as_held_by(writer, document):
    """The document less what the format has no place for."""
    if writer is plaintext:
        document = replace(document, cells=Cells(document.live.at_origin()))
    return document if writer in (rle, macrocell) else replace(document, generation=0)


@each_writer
@given(data=st.data(), rule=strategies.rules, generation=st.sampled_from([0, 1, 10**100]))
def test_round_trip(writer, data, rule, generation):
    cells = data.draw(strategies.soups if writer is plaintext else strategies.cell_sets)
    document = Document(
        Cells(tree_of(cells)), rule, generation, "Name", "Author", ("One", "", " two")
    )
    assert formats.read(writer.write(document).encode()) == as_held_by(writer, document)


@each_writer
@pytest.mark.parametrize("cells", [set(), {(0, 0)}, soup(200, 1, -70, -9) | {(900, 300)}], ids=len)
def test_round_trip_without_notes(writer, cells):
    document = Document(Cells(tree_of(cells)))
    assert formats.read(writer.write(document)) == as_held_by(writer, document)


@each_writer
def test_notes_that_look_like_directives_come_back_as_written(writer):
    for trap in TRAPS:
        label = trap.strip() or None
        document = Document(Cells(tree_of(GLIDER)), LIFE, 0, label, label, (trap,))
        assert formats.read(writer.write(document)) == document


@each_writer
@given(name=hostile_text, comment=hostile_text)
@example(name="\ud800", comment="o" * 30_000)
def test_no_note_turns_into_cells_or_a_directive(writer, name, comment):
    text = writer.write(Document(Cells(tree_of(GLIDER)), LIFE, 0, name, None, (comment,)))
    back = formats.read(text.encode())
    assert (set(back.live), back.rule, back.generation, back.author) == (GLIDER, LIFE, 0, None)
    assert (back.name is None) == (not name.strip())
    assert max(map(len, text.encode().split(b"\n"))) < 10_000


def test_the_written_forms():
    glider = Document(Cells(tree_of(GLIDER)), name="Glider")
    moved = Document(Cells(glider.live.shifted(-1, 2)), Rule.parse("HighLife"), 7)
    assert rle.write(glider) == "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    assert rle.write(moved) == "#CXRLE Pos=-1,2 Gen=7\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n"
    assert plaintext.write(glider) == "!Name: Glider\n.O.\n..O\nOOO\n"
    assert plaintext.write(moved) == "!Rule: B36/S23\n.O.\n..O\nOOO\n"
    assert life106.write(moved) == "#Life 1.06\n#R B36/S23\n0 2\n1 3\n-1 4\n0 4\n1 4\n"


def test_lines_of_runs_are_short_and_end_on_a_tag():
    lines = rle.write(Document(Cells(tree_of(soup(90, 2))))).splitlines()[1:]
    assert len(lines) > 20
    assert all(len(line) <= 70 and line[-1] in "bo$!" for line in lines)


def test_a_macrocell_is_never_listed():
    tree = Tree.filled(Box(-3, -5, 10**19, 10**18))
    text = macrocell.write(Document(Cells(tree)))
    assert len(text) < 100_000
    assert formats.read(text).live == tree
    assert tree.population == 10**37


@pytest.mark.parametrize("writer", [rle, life106, plaintext], ids=lambda module: module.__name__)
def test_too_many_cells_to_list(writer):
    with pytest.raises(PatternError, match=r"20,000,000.*macrocell"):
        writer.write(Document(Cells(Tree.filled(Box(0, 0, 10**19, 10**18)))))


@pytest.mark.parametrize("far", [(10**100, 0), (0, 10**100), (10**6, 10**6)])
def test_a_box_too_large_to_draw(far):
    with pytest.raises(PatternError, match="64 MB"):
        plaintext.write(Document(Cells(tree_of({(0, 0), far}))))


@given(st.sets(st.tuples(st.integers(-100, 100), st.integers(-20, 20)), min_size=1))
def test_apgcode_round_trip(cells):
    tree = tree_of(cells)
    assert formats.read(f"xp2_{apgcode.wechsler(tree)}").live == tree.at_origin()


@pytest.mark.parametrize(
    ("gap", "code"),
    [(1, "0"), (2, "w"), (3, "x"), (4, "y0"), (39, "yz"), (40, "yz0"), (82, "yzyzy0")],
)
def test_gaps_in_an_apgcode(gap, code):
    assert apgcode.wechsler(tree_of({(0, 0), (gap + 1, 0)})) == f"1{code}1"


def test_apgcodes_of_nothing_and_of_too_much():
    assert apgcode.wechsler(EMPTY_TREE) == "0"
    with pytest.raises(PatternError, match="too large"):
        apgcode.wechsler(tree_of({(0, 0), (10**100, 0)}))
