"""The cost of keeping the undo history in the page. test_model.py checks what comes back."""

import binascii
import json
import zlib

import pylife
from pylife.applet.storage import journal
from tests.applet.driver import Driver


def next_part(applet):
    return applet.do("store.save", with_history=True)["history"]


def size_of(part):
    return len(zlib.decompress(binascii.a2b_base64(part["text"])))


def test_an_edit_adds_only_what_it_changed_and_running_adds_nothing():
    applet = Driver(pylife.soup(256, seed=1).to_text())
    sizes = []
    for x in range(2):
        applet.drag("draw", (x, 0))
        sizes.append(size_of(next_part(applet)))
    assert sizes[0] > 256 * 256 // 8 > 4 * sizes[1]
    applet.do("time.step", generations="1")
    assert not next_part(applet)["isFirst"]
    applet.do("time.step", generations="1")
    assert next_part(applet) is None


def test_a_full_journal_starts_again_with_the_latest_steps():
    applet, parts = Driver(), []
    applet.do("memory.megabytes", budget=1)
    for seed in range(40):
        applet.open(pylife.soup(128, seed=seed).to_text())
        part = next_part(applet)
        parts = [part] if part["isFirst"] else [*parts, part]
        assert sum(map(size_of, parts)) < 1.05 * (1 << 20) / 16
    history = journal.read(json.dumps([part["text"] for part in parts]).encode())
    kept = [set(undo.state.now.live) for undo in history.undos]
    assert 5 < len(kept) < 39
    assert kept == [set(pylife.soup(128, seed=seed)) for seed in range(39 - len(kept), 39)]
