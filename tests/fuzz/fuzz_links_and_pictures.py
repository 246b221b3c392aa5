"""Fuzzes share links, saved work or pictures: the only way out is a pattern or a PatternError.

running.py says how to run it. The first argument is `link`, `saved` or `picture`.
"""

import base64
import contextlib
import gzip
import sys

import atheris

from tests.fuzz.running import fuzz

with atheris.instrument_imports(include=["pylife"]):
    import pylife
    from pylife import formats
    from pylife.applet.model.board import State
    from pylife.applet.model.provenance import Provenance
    from pylife.applet.storage import link, saved
    from pylife.core.tasks import finish
    from pylife.formats import picture, rle
    from pylife.library.scripted import as_written, presentation_in, with_first_pastes
    from pylife.tree import Box
    from tests.formats.samples import BLINK, IN_BLINK, MARKED

TEXTS = "#N Glider\nbo$2bo$3o!", f"#C [[ PASTET 2 PASTE o! 5 0 ]]\n{MARKED}", IN_BLINK + BLINK
VIEW = Box(0, 0, 9, 9)


def read_link(data):
    # Random bytes would never get past the checksum, so some are packed properly first.
    if data.startswith(b"pack "):
        fields, _, text = data[5:].partition(b"&cells=")
        data = fields + b"&cells=" + base64.urlsafe_b64encode(gzip.compress(text)).rstrip(b"=")
    return link.read(data.decode(errors="replace")).document


def read_saved(data):
    return saved.read(data.decode(errors="replace"), "key").state.now


def read_picture(data):
    return picture.read(data)[0]


def seeds(pattern):
    document = pattern._document
    work = saved.SavedBoard(State.starting_at(document, Provenance()), VIEW, "hashlife")
    fragment = link.write(document, VIEW).encode()
    unpacked = b"pack " + fragment.partition(b"&cells=")[0] + b"&cells="
    return {
        "link": [fragment, *(unpacked + pattern.to_bytes(kind) for kind in ("rle", "mc"))],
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
            if document.script:  # its anchor came from the input too
                presentation = presentation_in(with_first_pastes(document))
                assert not presentation or presentation.view_at(document.generation).zoom > 0
                formats.read(rle.write(as_written(document)))

    fuzz(check, [seed for text in TEXTS for seed in seeds(pylife.parse(text)(-70, 3))[target]])
