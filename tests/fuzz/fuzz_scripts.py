"""Fuzzes scripts: any can be read and shown, and what was played opens again to the same future.

This is no part of the test command. From the root of a checkout:

    .venv/bin/python -m tests.fuzz.fuzz_scripts SECONDS [SEED]

Scripts are made of whole words, mostly in the order that the grammar wants. A find is printed with
its traceback: turn it into a case in tests/scripts.
"""

import random
import resource
import signal
import sys
import time
import warnings
from contextlib import suppress

import pylife
from pylife import formats
from pylife.scripts import editing, presentation_of, prose, script_lines, started
from pylife.scripts.grammar import PASTE_MODES, SKIPPED, TRANSFORM_WORDS
from pylife.tree import TRANSFORMS
from tests.fuzz.running import MOST_MEGABYTES, MOST_SECONDS

TEMPLATES = [
    *("PASTE p n n t", "PASTE p n", "PASTE p n n XT n g YT n g", "RLE a p n n t", "RECIPE r g g"),
    *("PASTET g g r", "PASTET g", "PASTET EVERY g g", "PASTET EVERY g g g", "PASTEDELTA n n"),
    *("PASTEMODE m", "XOFFSET n", "YOFFSET n", "STARTFROM g", "STOP g", "LOOP g", "GPS g"),
    *("STEP g", "T g", "PAUSE g", "X n", "Y n", "Z n", "LINEAR X", "BEZIER ALL", "AUTOFIT"),
    *("HISTORYFIT", "TRACK n n", "TRACKLOOP g n n", "TRACKBOX n n n n", "POI", "POI INITIAL", "s"),
    *("LABEL n n g s", "ARROW n n n n g FIXED", "POLYFILL n n n n n n g", "LABELT g g g"),
    *("LABELTRACK n n", "ARROWT g g g", "LABELSIZE g", "ARROWSIZE g n", "POLYSIZE g", "GRID"),
    *("POLYZOOMRANGE n n", "THEME g", "COLOR LABEL red", "COLOR g g g g", "COLOR s #010203"),
    *("]] prose [[", "\n#C", "SUPPRESS", "w"),
]
WORDS = {
    "p": ["a", "a[2]", "o!", "2o$2o!", "bo$2bo$ 3o", "2b$b!", "!", "A.C$F!", "3o![1]"],
    "n": ["0", "1", "2", "-1", "-3", "5", "1/4", "-.5"],
    "g": ["0", "1", "2", "3", "5", "8", "13"],
    "t": [*TRANSFORM_WORDS],
    "m": [*PASTE_MODES],
    "s": ['"a ]] #G"', '""', '"b\n#C c"'],
    "w": [*SKIPPED, '"', "1e99", "-1e-99", "1/0", "OFF", "INITIAL", "{", "[[", "RANDCELLS", "\x00"],
}
RULES = ["B3/S23", "B3/S23:T12,9", "B3/S23:P9,0", "LifeHistory", "345/2/4", "B0/S2", "B2/S34H"]
BODIES = ["!", "bo$2bo$3o!", "2$3b2o3b$3b2o2$!"]


def random_text(chance):
    slots = " ".join(chance.choices(TEMPLATES, k=chance.randint(1, 14))).split(" ")
    slots = ["w" if chance.random() < 0.02 else slot for slot in slots]
    script = " ".join(chance.choice(WORDS.get(slot, [slot])) for slot in slots)
    place = chance.choice(["", "#CXRLE Pos=-2,1 Gen=7\n"])
    head = f"{place}x = 0, y = 0, rule = {chance.choice(RULES)}"
    return f"{head}\n{chance.choice(BODIES)}\n#C [[ {script} {chance.choice([']]', ''])}"


def check_showing(document):
    presentation, now = presentation_of(document), document.generation
    assert all(note.isprintable() for note in presentation.notes)
    prose(document.comments), script_lines(document)
    for generation in (now, now + 3, 10**100):
        reached, dwell = presentation.after(generation, 0, 7)
        assert reached >= generation and dwell >= 0
        assert presentation.view_at(reached, dwell).zoom > 0
        presentation.annotations_at(reached, 4, 0, dwell)
        presentation.look_at(reached, dwell), presentation.caption_at(reached, dwell)
    labelled = editing.with_annotation(started(document), [(3, 4)], 8, 'a "b" ]] {')
    assert presentation_of(labelled).annotations_at(now, 8)[0].at == (3, 4)
    unlabelled = presentation_of(editing.without_annotation(labelled, 0))
    assert len(unlabelled.annotations if unlabelled else ()) == len(presentation.annotations)


def check_playing(pattern, chance):
    if not pattern.rule.grid:
        pattern = pattern.transform(chance.choice(list(TRANSFORMS)))
    first, then = chance.randint(0, 9), chance.randint(0, 9)
    expected = list(pattern.play(first + then).states())
    assert list(pylife.parse(pattern.play(first).to_text()).play(then).states()) == expected
    assert list(pylife.parse(pattern.to_text()).play(first + then).states()) == expected


def time_out(*_):
    raise TimeoutError(f"It took over {MOST_SECONDS} seconds.")


def fuzz(seconds, seed):
    chance, deadline, count = random.Random(seed), time.monotonic() + seconds, 0
    while time.monotonic() < deadline:
        text, count = random_text(chance), count + 1
        signal.alarm(MOST_SECONDS)
        try:
            with suppress(pylife.PatternError):
                check_showing(formats.read(text.encode()))
                check_playing(pylife.parse(text), chance)
        except Exception:
            print(text)
            raise
    signal.alarm(0)
    print(f"{count:,} scripts, and no find.")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGALRM, time_out)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEGABYTES << 20,) * 2)
    fuzz(float(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None)
