"""Fuzzes share links, saved work or pictures: the only way out is a pattern or a PatternError.

This is no part of the test command. From the root of a checkout, with atheris installed:

    .venv/bin/python -m tests.fuzz.fuzz_links_and_pictures link -max_total_time=180 -timeout=20

In place of `link` there can be `saved` or `picture`.
"""

import base64
import contextlib
import gzip
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pylife"]):
    import pylife
    from pylife.applet.model.board import State
    from pylife.applet.model.provenance import Provenance
    from pylife.applet.storage import link, saved
    from pylife.core.tasks import finish
    from pylife.formats import picture
    from pylife.tree import Box
    from tests.formats.samples import BLINK, IN_BLINK, MARKED

TEXTS = "#N Glider\nbo$2bo$3o!", f"#C [[ PASTET 2 PASTE o! 5 0 ]]\n{MARKED}", IN_BLINK + BLINK
VIEW = Box(0, 0, 9, 9)


def read_link(data):
    # Random bytes would never get past the checksum, so some are packed properly first.
    if data.startswith(b"pack "):
        cells = base64.urlsafe_b64encode(gzip.compress(data[5:])).rstrip(b"=")
        data = b"v=2&view=0,0,9,9&cells=" + cells
    return link.read(data.decode(errors="replace")).document


def read_saved(data):
    return saved.read(data.decode(errors="replace"), "key").state.now


def read_picture(data):
    return picture.read(data)[0]


def seeds(pattern):
    document = pattern._document
    work = saved.SavedBoard(State.starting_at(document, Provenance()), VIEW, "hashlife")
    return {
        "link": [link.write(document, VIEW).encode()]
        + [b"pack " + pattern.to_bytes(kind) for kind in ("rle", "mc")],
        "saved": [finish(saved.write(work)).encode()],
        "picture": [pattern.to_bytes(kind, scale=n) for kind in ("gif", "png") for n in (1, 7)],
    }


if __name__ == "__main__":
    target = sys.argv.pop(1)
    read = {"link": read_link, "saved": read_saved, "picture": read_picture}[target]

    def check(data):
        with contextlib.suppress(pylife.PatternError):
            document = read(data)
            assert document.generation >= 0
            assert document.cells.are_all_below(document.rule.states)
            assert bool(document.live.bounds) == bool(document.live.population)

    with tempfile.TemporaryDirectory() as corpus:
        files = (seed for text in TEXTS for seed in seeds(pylife.parse(text)(-70, 3))[target])
        for number, seed in enumerate(files):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, corpus], check)
        atheris.Fuzz()
