"""What people paste: grids, flattened text, notes after the end, and posts of several patterns."""

import json
import re

import pytest
from oracle import GLIDER

import pylife
from pylife import Pattern, PatternError, formats
from tests.formats.test_reading import CLEAN, HANDLINGS
from tests.shared import SHARED

RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
BOAT_RLE = "x = 3, y = 3, rule = B3/S23\n2o$obo$bo!"
BOAT = {(0, 0), (1, 0), (0, 1), (2, 1), (1, 2)}
ROWS = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]


def shapes(text):
    return [set(pattern.at_origin()) for pattern in pylife.parse_all(text)]


@pytest.mark.shared("formats/pastes")
def test_the_shared_pastes():
    folder = SHARED / "formats/pastes"
    cases = json.loads((folder / "expected.json").read_text("utf-8"))
    for name, case in cases.items():
        pattern = pylife.load(folder / name)
        assert pattern.at_origin() == Pattern(case["cells"], case["rule"]), name
        assert all(kept in pattern.to_text() for kept in case.get("keeps", [])), name
        every = [set(map(tuple, cells)) for cells in case.get("all", [case["cells"]])]
        assert shapes((folder / name).read_bytes()) == every, name
    assert len(cases) == 12


def drawn(separator, dead="0", alive="1", end="\n"):
    return end.join(separator.join((dead, alive)[cell] for cell in row) for row in ROWS)


GRIDS = [
    *(drawn(separator) for separator in ("", " ", "  ", ",", ", ", ";", "\t", " | ")),
    *(drawn(separator, dead="") for separator in ",;\t"),
    *(drawn(",", end=end) for end in (",\n", "\n\n", " ")),
    drawn(",", '"0"', '"1"'),
    drawn(",", "", "x"),
    drawn("\t", "FALSE", "TRUE"),
    drawn(";", "0,0", "1,0"),
    drawn(",", "0.00E+00", "1E0"),
    drawn(" ", "0.000000000000000000e+00", "1.000000000000000000e+00"),
    drawn("", end=" "),
    "My glider\nA,B,C\n" + drawn(","),
    "# saved by a script\n" + drawn(" "),
    ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
    "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
    "| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |",
    "0,1,0\n\n0,0,1\n1,1,1\n,,\n",
    str(ROWS),
    json.dumps(ROWS, indent=2),
    json.dumps({"name": "glider", "board": ROWS}),
    json.dumps([[bool(cell) for cell in row] for row in ROWS]),
    json.dumps([[str(cell) for cell in row] for row in ROWS]),
    json.dumps(drawn("").split()),
    json.dumps(drawn("").split(), indent=2),
    "board = [\n    [0, 1, 0],\n    [0, 0, 1],\n    [1, 1, 1],\n]",
    "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
    "((0, 1, 0), (0, 0, 1), (1, 1, 1))",
    "int board[3][3] = {{0,1,0},{0,0,1},{1,1,1}};",
    "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]], dtype=int8)",
    "[[0. 1.\n  0.]\n [0. 0.\n  1.]\n [1. 1.\n  1.]]",
    "[[False  True False]\n [False False  True]\n [ True  True  True]]",
    "A = [0 1 0; 0 0 1; 1 1 1];",
    *(drawn("", *squares) for squares in ("⬜⬛", "□■", "░█", "⚪⚫", "⬜🟩", "⬛🟩")),
    drawn("", "◻\ufe0f", "◼\ufe0f"),
    drawn(" ", "□", "■"),
    drawn("", "⬜", "⬛", end=" "),
    drawn("", ":white_large_square:", ":black_large_square:"),
]


@pytest.mark.parametrize("text", GRIDS, ids=lambda text: ascii(text)[:50])
def test_a_grid(text):
    reading = formats.examine(text)
    assert (set(reading.document.live), reading.count, reading.doubt) == (GLIDER, 1, None)


@pytest.mark.parametrize("handling", HANDLINGS)
def test_grids_survive_handling(handling):
    for text in (drawn(","), drawn(" "), drawn(""), str(ROWS), drawn("", "⬜", "⬛")):
        assert shapes(HANDLINGS[handling](text + "\n")) == [GLIDER], text


def test_two_numbers_a_line_are_still_cells():
    assert set(pylife.parse("0 1\n1 0\n1 1")) == {(0, 1), (1, 0), (1, 1)}


def test_a_grid_takes_a_rule_from_a_comment():
    assert str(pylife.parse("#R B36/S23\n" + drawn(",")).rule) == "B36/S23"


@pytest.mark.parametrize("format", ["rle", "mc", "cells"])
def test_a_file_on_one_line_is_whole(format):
    soup = pylife.soup(20, seed=1, rule="B36/S23").with_comments("At x = 1, y = 2", "#1 of 30")
    text = soup.with_author("Al")(-7, 3).with_generation(5).to_text(format)
    flattened = text.replace("\n", " ")
    for given in (flattened, f"Look:\n{flattened}\nThanks", f"```\n{flattened}\n```"):
        assert pylife.parse(given)._document == pylife.parse(text)._document


@pytest.mark.parametrize(
    "text",
    [
        "#N Glider bo$2bo$3o!",
        "#Life 1.05 #D The smallest ship. #N #P 0 0 .* ..* #P 0 2 ***",
        "#Life 1.05 #R 23/3 .* ..* ***",
        "#Life 1.06 1 0 2 1 0 2 1 2 2 2",
    ],
)
def test_other_formats_on_one_line(text):
    assert set(pylife.parse(text)) == GLIDER


@pytest.mark.parametrize("format", ["rle", "mc", "cells", "lif", "png"])
def test_other_programs_tags_come_back_as_they_were(format):
    tags = "#CSYNTH xs5_253 costs 3 gliders (true).\n#CLL state-numbering golly\n"
    assert pylife.parse(pylife.parse(tags + RLE).to_bytes(format)).to_text() == f"{tags}{RLE}\n"


@pytest.mark.parametrize(
    ("rest", "comments"),
    [
        ("\n#C One\nThanks!\n#C Two", ("One", "Two")),
        (" #C One", ("One",)),
        ("[[ STOP 40 ]] Have fun.", ("[[ STOP 40 ]]",)),
        ("\n[[ ZOOM 4\n\nT 9 ]]\nBye [[ GPS 2 ]]", ("[[ ZOOM 4", "", "T 9 ]]", "[[ GPS 2 ]]")),
        ('\n[[ LABEL 0 0 1 "a ]] b" ]]', ('[[ LABEL 0 0 1 "a ]] b" ]]',)),
        ("\n[[ ZOOM 4\nGPS 2\n\nBye", ("[[ ZOOM 4", "GPS 2")),
        ("\nSee [[Glider]], our #1 ship.", ()),
    ],
)
def test_what_follows_the_end(rest, comments):
    pattern = pylife.parse(RLE + rest)
    assert (set(pattern), pattern.comments) == (GLIDER, comments)
    assert pylife.parse(pattern.to_text()).comments == comments


@pytest.mark.parametrize("text", ["bo$2bo$3o2!", RLE.replace("!", "$2!"), RLE.replace("!", "\n7!")])
def test_a_count_before_the_end_is_ignored(text):
    assert set(pylife.parse(text)) == GLIDER


BOATS = {
    "RLE": "#N Boat\n" + BOAT_RLE,
    "RLE without a header": "2o$obo$bo!",
    "plaintext": "!Name: Boat\nOO.\nO.O\n.O.",
    "Life 1.05": "#Life 1.05\n#P 0 0\n**\n*.*\n.*",
    "Life 1.06": "#Life 1.06\n0 0\n1 0\n0 1\n2 1\n1 2",
    "macrocell": "[M2]\n**$*.*$.*$\n4 1 0 0 0",
    "apgcode": "xs5_352",
    "grid": "1 1 0\n1 0 1\n0 1 0",
}


@pytest.mark.parametrize(
    "post", ["First:\n{}\n\nAnd the second:\n{}\nThanks!", "```\n{}\n```\nor\n```\n{}\n```"]
)
def test_any_two_formats_in_a_post(post):
    for kind, glider in (CLEAN | {"grid": drawn(",")}).items():
        for other, boat in BOATS.items():
            text = post.format(glider.strip(), boat)
            assert sorted(shapes(text), key=BOAT.__eq__) == [GLIDER, BOAT], (kind, other)
            assert pylife.parse_all(text)[0] == pylife.parse(text), (kind, other)


@pytest.mark.parametrize(
    "text",
    [
        f"{RLE}\n{BOAT_RLE}",
        f"{RLE[:-1]}\n{BOAT_RLE}",
        f"{RLE} {BOAT_RLE}".replace("\n", " "),
        f"{RLE} #N Boat {BOAT_RLE}".replace("\n", " "),
        f"#N Glider {RLE} #N Boat {BOAT_RLE}".replace("\n", " "),
        "Try bo$2bo$3o! or 2o$obo$bo! today",
        "I found xq4_456, xs5_352 and xq4_456 again.",
        CLEAN["macrocell"] + BOATS["macrocell"],
        f"{drawn('')}\n\n110\n101\n010",
        f"Generation 0\n{drawn(' ')}\nGeneration 1\n{BOATS['grid']}",
        str([ROWS, [[1, 1, 0], [1, 0, 1], [0, 1, 0]]]),
    ],
    ids=lambda text: text[-50:],
)
def test_two_patterns_in_a_row(text):
    assert shapes(text) == [GLIDER, BOAT]


@pytest.mark.parametrize(
    "chat",
    [
        "It is xq4_153.",
        "...",
        "***",
        "Call `555 1234`",
        "It ends at x = 1, y = 2",
        "Boo!",
        "-- \nAl",
    ],
)
def test_chat_is_no_second_pattern(chat):
    assert shapes(f"{RLE}\n\n{chat}") == shapes(f"{chat}\n\n{RLE}") == [GLIDER]


@pytest.mark.parametrize(
    "between", ["\n#C one\n#N Boat\n#C two\n", "\n#C one\n\n#C two\n", " [[ one ]]\n#C two\n"]
)
def test_each_pattern_gets_its_own_notes(between):
    first, second = pylife.parse_all(f"{RLE}{between}#P 5 5\n{BOAT_RLE}\nBye\n#C three")
    assert (first.name, first.bounding_box.x, second.bounding_box.x) == (None, 0, 5)
    assert ([c.strip("[ ]") for c in first.comments], second.comments) == (
        ["one"],
        ("two", "three"),
    )


def test_a_pattern_that_is_refused_is_never_dropped_in_silence():
    text = f"{RLE}\n\nx = 1, y = 1, rule = B2/S/C300\nA!\n\n{BOAT_RLE}"
    with pytest.raises(PatternError, match="Line 4: The rule"):
        pylife.parse_all(text)
    assert [isinstance(each, PatternError) for each in formats.read_each(text)] == [0, 1, 0]
    assert set(pylife.parse(text)) == GLIDER


@pytest.mark.parametrize("one", [RLE + "\n", f"```\n{RLE}\n```\n"])
def test_the_limit_on_patterns(one):
    assert len(pylife.parse_all(one * 1000)) == 1000
    with pytest.raises(PatternError, match="limit of 1,000 patterns"):
        pylife.parse_all(one * 1001)
    assert set(pylife.parse(one * 3000)) == GLIDER


def test_the_limit_on_cells_is_for_all_patterns_together(monkeypatch):
    monkeypatch.setattr(formats.listing, "MAX_LISTED_CELLS", 9)
    with pytest.raises(PatternError, match="too many live cells"):
        pylife.parse_all(f"{RLE}\n{RLE}")


@pytest.mark.parametrize(
    "text",
    [
        "...",
        "***",
        "xoxo",
        "555 1234",
        "2024 12\n2025 15\n2026 19",
        "boo!",
        "2o",
        "10\n11",
        "..\n..",
    ],
)
def test_an_accident_is_read_but_doubted(text):
    reading = formats.examine(text)
    assert ("may not be meant" in reading.doubt, reading.warning) == (True, None)


@pytest.mark.parametrize("text", [*CLEAN.values(), "3o!", "!Name: Dot\nO", "#Life 1.06\n5 5"])
def test_a_pattern_is_not_doubted(text):
    assert formats.examine(text).doubt is None


@pytest.mark.parametrize(
    ("text", "population", "words"),
    [(".O. ..O OOO", 5, "line breaks"), ("\t1\t1\t\n1\t\t\t1\n\t1\t1\t", 1, "fill its empty")],
)
def test_a_text_with_two_readings_keeps_its_cells_with_a_warning(text, population, words):
    with pytest.warns(UserWarning, match=words):
        assert pylife.parse(text).population == population


def test_words_round_a_pattern_without_a_header_are_noticed():
    amid = ["Try bo$2bo$3o! one day", "Look at xq4_153", "Ideas:\n```\n.O\nOO\n```"]
    alone = [*CLEAN.values(), drawn(" ", "False", "True"), f"Look:\n{RLE}"]
    assert [text for text in amid + alone if formats.examine(text).is_amid_chat] == amid


def test_life_106_notes_have_nothing_that_lifeviewer_takes_for_cells():
    """It reads the digits and minus signs of every line after the first, comment or not."""
    noted = Pattern(GLIDER, name="R-1 2").with_comments("Found 5 May 1970", "-")
    notes = [line for line in noted.to_text("lif").splitlines()[1:] if line.startswith("#")]
    assert (len(notes), re.findall("[-0-9]", "".join(notes))) == (3, [])
    assert pylife.parse(noted.to_text("lif"))._document == noted._document
