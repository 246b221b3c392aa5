"""Fuzzes the text readers: the only way out is a pattern that we can write back, or a PatternError.

This is no part of the test command. From the root of a checkout:

    .venv/bin/pip install atheris
    .venv/bin/python -m tests.fuzz.fuzz_text_formats -max_total_time=180 -timeout=20

Any other libFuzzer option can follow. A find is saved as crash-* or timeout-* in the current
folder: give that file as the argument to replay it, then turn it into a case in tests/formats.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pylife"]):
    from pylife import formats
    from pylife.core.errors import PatternError
    from pylife.formats import life106, macrocell, plaintext, rle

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
]
MOST_CELLS_WRITTEN = 2000


def check(data):
    try:
        document = formats.read(data)
    except PatternError as error:
        assert str(error).isprintable()
        return
    if document.live.population > MOST_CELLS_WRITTEN:
        return
    _, _, width, height = document.live.bounds or (0, 0, 0, 0)
    for writer in (rle, macrocell, life106):
        back = formats.read(writer.write(document).encode())
        assert (back.live, back.rule) == (document.live, document.rule)
    if width * height <= MOST_CELLS_WRITTEN:
        back = formats.read(plaintext.write(document).encode())
        assert (back.live, back.rule) == (document.live.at_origin(), document.rule)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_bytes(seed.encode())
        is_replay = any(not argument.startswith("-") for argument in sys.argv[1:])
        atheris.Setup(sys.argv if is_replay else [*sys.argv, corpus], check)
        atheris.Fuzz()
