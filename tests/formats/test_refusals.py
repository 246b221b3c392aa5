"""Bad input gets one plain line that names the cause."""

import bz2
import gzip
import lzma
import random
import tracemalloc
from functools import partial

import pytest

from pylife import formats
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MEGABYTE

HEADER = "x = 3, y = 3\n"
# Without the time in it, so that parallel test processes agree on the names of the cases.
gzipped = partial(gzip.compress, mtime=0)

GLIDER = HEADER + "bo$2bo$3o!"
PACKED = gzipped(GLIDER.encode())
DIGITS = "9" * 5000


def refusal(data):
    with pytest.raises(PatternError) as caught:
        formats.read(data)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 300
    return message


def cases(*pairs):
    return pytest.mark.parametrize(("data", "words"), pairs, ids=[ascii(p[0])[:50] for p in pairs])


@cases(
    (b"", "empty"),
    (" \n\t", "empty"),
    ("Oh boy! No pattern here.\n***\nBye.", "recognises"),
    ("#N Glider #C Made from bo$2bo$3o! and more", "only comments"),
    ("!Name: Ragged .O ..O OOO", "lost its line breaks"),
    ("!Name: Glider\n", "only comments"),
    ("https://example.org/glider.rle", "web address"),
    (f"<!DOCTYPE html>\n<pre>\n{GLIDER}\n</pre>", "web page"),
    (f"MIME-Version: 1.0\n\n<html>\n{GLIDER}", "web page"),
    ('<?xml version="1.0"?><Error/>', "XML"),
    ('{"rle": "bo$2bo$3o!"}', "JSON"),
    ("[[0, 1],\n[2, 3]]", "JSON"),
    ("{\\rtf1 bo$2bo$3o!}", "RTF"),
    (b"%PDF-1.7\n" + GLIDER.encode(), "PDF"),
    (b"PK\x03\x04" + GLIDER.encode(), "zip"),
    (bz2.compress(b"3o!"), "archive"),
    (lzma.compress(b"3o!"), "archive"),
    (gzipped(b"glider.rle".ljust(257, b"\0") + b"ustar\0"), "archive"),
    (b"\xff\xd8\xff\xe0", "JPEG"),
    (b"RIFF\n\0\0\0WEBP", "GIF or a PNG"),
    (GLIDER.encode("utf-16"), "UTF-8"),
    (GLIDER.encode("utf-16-le"), "UTF-8"),
    (HEADER.encode() + b"bo$\xa02bo$3o!", "UTF-8"),
    ("version https://git-lfs.github.com/spec/v1", "Git LFS"),
    ("@RULE Wires\n0,1\n1,2", "rule table"),
    ("#MCell 4.20\n#GAME Life", "MCell file is cut off"),
    ("yl144_1_16_afb5f3db", "no cells"),
    ("year,sales\n2024,12\n2025,13", "recognises"),
    ("PATHOLOGICAL", "no cells"),
)
def test_what_is_no_pattern(data, words):
    assert words in refusal(data)


@cases(
    ("#C\nx = 1, y = 1, rule = B2/S/C300\nA!", 'Line 2: The rule "B2/S/C300" has 300'),
    ("x = 1, y = 1, rule = B3/S23:Q30,20 o!", "bounded"),
    ("x = 1, y = 1, rule = B2/S37 H\no!", "hexagonal"),
    ("x = 1, y = 1, rule = LifeInvestigator\nA!", "Investigator"),
    ("x = 1, y = 1, rule = B3_S23-z4ei6\no!", "letters"),
    (f"x = 1, y = 1, rule = MAP{'A' * 2000}\no!", "digits"),
    ("x = 1, y = 1, rule = \x1b[2J\no!", "unknown"),
    ("#r 23/03/3\n" + GLIDER, 'Line 1: The rule "23/03/3" has B0'),
    ("!\n!Rule: NoSuchRule\nO", "Line 2: The rule"),
    ("#Life 1.05\n#R 345/2/400\n*", "Line 2: The rule"),
    ("[M2]\n#R B27/S34H\n*$", "Line 2: The rule"),
    ("xs4_33/b3s2-z34q", "letters"),
    ("xp2_7_2", "multi-state"),
    (HEADER + "A$\n2B!", 'Line 3: "B" is a cell of a multi-state'),
    (HEADER + "A$pA!", "multi-state"),
    ("x = 1, y = 1, rule = LifeHistory\nAG!", 'Line 2: "G" is past the last state'),
    ("[M2]\n1 0 2 0 0", "Line 2: A cell has state 2"),
    ("[M2]\n#R LifeHistory\n1 0 7 0 0", "Line 3: A cell has state 7"),
    ("In B36/S23:\n```\nbo$2bo$3o!\n```", "Line 1: The text mentions the rule B36/S23"),
    ("For b36s23:\n.O\nOO", "mentions the rule"),
    ("For b36s23:\n0,1,0\n1,1,0", "mentions the rule"),
    ("rule = HighLife\n" + GLIDER, "mentions the rule B36/S23"),
    ("x = 3, y = 3, r = B36/S23\no!", "mentions the rule"),
    ("x = 3, rule = HighLife\nbo$2bo$3o!", "header"),
    ("x =3D 3, y =3D 3\nbo$2bo$3o!", "header"),
    ("x = 3, y = 3, rule = B3/S232o$o!", "run together"),
)
def test_no_other_rule_runs_quietly_as_life(data, words):
    assert words in refusal(data)


@cases(
    (PACKED[:-5], "gzip file is cut off"),
    (PACKED[:-8] + bytes(8), "gzip file is damaged"),
    ("x = 3, y", "cut off"),
    ("x = 3, y = 3, rule = B3/S2", "cut off"),
    ("\n\n" + HEADER + "bo$\n2bo$", "Line 5: The RLE is cut off"),
    ("x = 9, y = 1\n3ob2o", "cut off"),
    ("bo$2bo$3", "cut off"),
    (HEADER + "bo$2bo\nThanks!", "cut off"),
    (HEADER + "bo$2b...\n", "cut off"),
    (HEADER + "bo$\nsee below\n2bo$3o!", "Line 3: Expected runs"),
    (HEADER + "bo$2bz$3o!", 'Line 2: Expected runs of b, o and $, but found "z$3o!"'),
    ("bo$2b?$\n2o$3o!", "first line is damaged"),
    ("#CXRLE Pos=3\n" + GLIDER, "Line 1: The position"),
    ("#CXRLE Gen=-3\n" + GLIDER, "Line 1: The generation"),
    ("!\n.O\n.Q.\nOO", "Line 3: Expected a row"),
    ("!\n.O\nOO\n.Q", "Line 4: Expected a row"),
    (".O. <- here\n..O\nOOO", "Line 1: Expected a row"),
    (".O\nOO\nand then\n.O\nOO", "Line 3: Expected a row"),
    ("!\n.O\n#.O", "Line 3: Expected a row"),
    ("#Life 1.05\n#P 1\n*", "Line 2: Expected #P"),
    ("#Life 1.05\n*\n#P 1 2\n", "Line 3: The file is cut off"),
    ("#Life 1.06\n1 2\n3", "cut off"),
    ("#Life 1.06\n1 2\n3 4.5\n6 7", "Line 3: Expected two whole numbers"),
    ("#Life 1.06\n1 2\n3 4 is the last", "Line 3: Expected two whole numbers"),
    ("[M2]\n*$\n4 1 0", "cut off"),
    ("[M2]\n.*$..", "cut off"),
    ("[M2]\n*$\n4 1 0 0 0\n**$\n", "Line 4: The macrocell file is cut off"),
    ("[M2]\n*$\n4 2 0 0 0", "Line 3: The macrocell file is damaged"),
    ("[M2]\n*$\n5 1 0 0 0", "Line 3: The macrocell file is damaged"),
    ("[M2]\n........*$", "8 rows of 8"),
    ("[M2]\n$$$$$$$$*$", "8 rows of 8"),
    ("#Life 1.05 #D Shaped like * .* **", "lost its line breaks"),
    ("#Life 1.06 #D Found May 5 1970 0 0 1 1", "lost its line breaks"),
    ("[M2] (golly 3.3) .*$ 4 1 0", "lost its line breaks"),
    ("0,1,0\n0,0,1\n1,2,1", 'Row 3 of the grid: Expected 0 or 1, but found "2"'),
    ("#DIV/0!,1,0\n0,0,1\n1,1,1", 'Line 1: Expected 0 or 1, but found "#DIV/0!"'),
    ("0,1,0\n0,0,1\n?,1,1", 'found "?"'),
    ("0 1 0\n0 0 1\n1 1 1 <- here", 'found "<-"'),
    ("[[0,1,0],[0,0,1],[2,1,1]]", 'found "2"'),
    ("0,1,0\n0,0,1\n1,1", "cut off"),
    ("010\n001\n11", "cut off"),
    ("[[0,1,0],[0,0,1],[1,1", "cut off"),
    ("[[0,1,0],\n[0,0,1],", "cut off"),
    ("[[0 1 0]\n [0 0 1]\n ...\n [1 1 1]]", "abridged"),
    ("[(0, 0), (0, 1), (1, 0), (1, 1)]", "a grid or a list of cells"),
    ("1\tx = 3, y = 3\n2\tbo$2bo$3o!", "numbered"),
    ("#Life 1.06\n1 2\n-", "cut off"),
    (".O.\nOOO\n@@@", "Line 3: Expected a row"),
    (HEADER + "bo$2bo$3!", "Line 2: The RLE is damaged"),
    ("xs7_178", "cut off"),
    ("xp2_7y", "cut off"),
)
def test_cut_off_and_damaged_files(data, words):
    assert words in refusal(data)


def nested(depth):
    return "[M2]\n*$\n" + "".join(f"{level} {level - 3} 0 0 0\n" for level in range(4, depth))


def tangled(width, depth):
    """A macrocell whose few nodes are next to each other in every possible way."""
    dice = random.Random(1)
    lines = ["[M2]", *("$" * (n % 8) + "." * (n // 8) + "*$" for n in range(width))]
    for level in range(4, depth + 1):
        for _ in range(width if level < depth else 1):
            parts = (str((level - 4) * width + dice.randint(1, width)) for _ in range(4))
            lines.append(f"{level} {' '.join(parts)}")
    return "\n".join(lines)


@cases(
    (HEADER + "999999999999o!", "Line 2: There are too many live cells"),
    (HEADER + "9999999o$" * 3 + "!", "20,000,000"),
    (HEADER + f"{DIGITS}bo!", "Line 2: The number"),
    (HEADER + "9\n" * 5000 + "$o!", "too large"),
    (HEADER + f"{'9' * 109}bo!", "limit"),
    (HEADER + f"o{10**100}b" * 40_000 + "!", "scattered"),
    (f"#CXRLE Pos={DIGITS},0\n" + GLIDER, "too large"),
    (f"#CXRLE Gen={10**106}\n" + GLIDER, "limit of 10^105"),
    (f"#Life 1.05\n#P {DIGITS} 0\n*", "too large"),
    (f"#Life 1.06\n0 {DIGITS}", "Line 2: The number"),
    (f"[M2]\n#G {DIGITS}", "too large"),
    (f"[M2]\n4 {DIGITS} 0 0 0", "too large"),
    (nested(100_000), "360 deep"),
    (tangled(64, 200), "too intricate"),
    ("#\n" * 200_001 + GLIDER, "comment lines"),
    (gzipped(gzipped(gzipped(PACKED))), "layers"),
    (("0," * 10_000 + "1\n") * 2, "10,000 columns"),
    ("0,1,0\n" * 200_001, "200,000 lines"),
)
def test_limits(data, words):
    assert words in refusal(data)


@pytest.mark.parametrize(("start", "cell"), [("", "O"), ("#Life 1.05\n", "*"), ("xp2_", "1")])
def test_every_listing_has_the_limit_on_cells(start, cell):
    assert "20,000,000" in refusal(start + cell * 20_000_001)


def test_a_file_past_the_limit():
    assert "64 MB" in refusal(bytes(MAX_FILE_BYTES + 1))


def test_a_gzip_bomb_is_never_held_in_memory():
    bomb = gzipped(bytes(MEGABYTE)) * 4096
    tracemalloc.start()
    try:
        assert "64 MB" in refusal(bomb)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * MEGABYTE
