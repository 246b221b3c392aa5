"""Fuzzes the text readers: the only way out is a pattern that we can write back, or a PatternError.

running.py says how to run it. With the argument `digits`, it starts only from grids of digits.
"""

import sys

import atheris

from tests.fuzz.running import fuzz

with atheris.instrument_imports(include=["pylife"]):
    from pylife import formats
    from pylife.core.errors import PatternError
    from pylife.formats import placing
    from pylife.library.saving import Format
    from tests.formats.samples import BLINK, IN_BLINK

SEEDS = [
    "#CXRLE Pos=-1,2 Gen=3\n#N A\n#O B\n#C C\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n#C D",
    "#r 23/36\n#P 1 2\nx = 3, y = 2\n.A$3A\nThanks",
    "Look: x = 2, y = 1, h = 0, rule = LifeHistory 2AB$F!",
    "> See\r\n> ```rle\r\n> BO$2BO$3O!\r\n> ```\r\n[code]\xa0…[/code]",
    "!Name: A\n!Rule: B36/S23\n!\\Author: B\n.O\n\n ..O\nO O O\n-- \nBye",
    ".#.\n..#\n###",
    "#Life 1.05\n#D A\n#N\n#R 23/3\n#P -1 2\n.*\n..*\n#P\n***\n",
    "#Life 1.06\n#D A\n1 0\n-2, 1\n",
    "[M2] (a)\n#R 23/3\n#G 3\n.*$..*$***$\n4 1 0 0 1\n5 2 2 0 0\n6 3 0 0 3\n7 0 4 4 0\n",
    "[M2]\n#R LifeHistory\n#FRAMES\n1 0 3 2 1\n2 1 0 0 1\n",
    "https://catagolue.hatsya.com/object/xq4_15y13z7/b3s23 in B36/S23 yl1_2",
    "#CXRLE Gen=3\nx = 4, y = 2, rule = 345/2/40:T9,8+1\n2pA.C$3Xo!",
    "[M2]\n#R WireWorld\n1 0 3 2 1\n2 1 0 0 1\n3 2 0 2 0\n",
    "#MCell 4.20\n#GAME Generations\n#RULE /2/30\n#BOARD 9x8\n#WRAP 1\n#D A\n#L 2A.a\n#L B$C",
    "#MCell 4.20\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0\n#L 3CBA",
    "xq1_11_66_22/g4b2s345",
    IN_BLINK + BLINK,
    f"[code]{BLINK}[/code]\n[M2]\n#R Blink\n1 0 2 1 0\n",
]
DIGITS = [
    "0,1,0\n0,0,1\n1,1,1",
    "a;b;c\r\n0;1;0\r\n1.0;0.0;1\r\n",
    "010\n001\n111\nThanks",
    "array([[0 1 0]\n [0 0 1]\n [1 1 1]], dtype=int8)",
    'grid = ["010",\n"001"];',
    "{{true, false}, {False, True}}",
    "⬜⬛⬜\n⬜⬜🟩\n:white_large_square::black_circle:",
]
MOST_CELLS_WRITTEN = 2000


def check(data):
    try:
        document = formats.read(data)
    except PatternError as error:
        assert str(error).isprintable()
        return
    cells, rule = document.cells, document.rule
    assert cells.are_all_below(rule.states)
    if cells.population > MOST_CELLS_WRITTEN:
        return
    _, _, width, height = cells.bounds or (0, 0, 0, 0)
    for kind in ("mc", "rle") if placing.fits(rule.grid, width, height) else ("mc",):
        back = written_and_read(document, kind)
        assert (back.cells, back.rule, back.generation) == (cells, rule, document.generation)
    if rule.states == 2 and rule.period == 1 and not rule.source:
        back = written_and_read(document, "lif")
        assert (back.cells, back.rule) == (cells, rule)
        if width * height <= MOST_CELLS_WRITTEN and not rule.grid:
            back = written_and_read(document, "cells")
            assert (back.cells, back.rule) == (cells.at_origin(), rule)


def written_and_read(document, kind):
    return formats.read(Format(kind).encode(document))


if __name__ == "__main__":
    if only_digits := "digits" in sys.argv:
        sys.argv.remove("digits")
    fuzz(check, DIGITS if only_digits else SEEDS + DIGITS)
