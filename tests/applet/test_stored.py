"""Share links and saved work. What any version wrote must open for ever."""

import json
from pathlib import Path

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import cell_sets, rules

from pylife.applet.model.board import State
from pylife.applet.model.provenance import Provenance
from pylife.applet.storage import archive, link, saved
from pylife.applet.storage.entries import slot_for
from pylife.applet.storage.thumbnail import thumbnail_of
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.rules import Rule
from pylife.tree import Box, Cells, Tree, tree_of
from pylife.tree.document import Document
from tests.applet.driver import Driver, Refused

VIEW = Box(-5, -6, 30, 20)
LINK_1 = (
    "v=1&view=-5,-6,30,20&cells=H4sIAAAAAAACA1N2jgjycVUIyC-2NdQxVHBPzbM14VL2UwjJzKtUsEmy46pQs"
    "FUw1lGohFBFpTmpQJaTsZl-sJExV1K-ihEQG-crcgEAAIib0EkAAAA"
)
SAVED_1 = (
    '{"version":1,"slug":null,"view":"-5 -6 30 20","engine":"sparse","origin":{"root":0,"rule'
    '":"B36/S23","generation":"0","name":"Tiny <b>","author":null,"comments":[]},"edits":[{"r'
    'oot":0,"rule":"B36/S23","generation":"0","name":"Tiny <b>","author":null,"comments":[]}],'
    '"now":{"root":1,"rule":"B36/S23","generation":"4","name":"Tiny <b>","author":null,"comment'
    's":[]},"nodes":[[0,0,0,1,0,0,0,2]],"leaves":"eAFjYBgFIzkEmKCeZ4HS7CM5MEaw32HxzwENA74RHBY'
    'jyesAa4AAKA=="}'
)
ENTRIES_1 = json.loads(Path(__file__).with_name("local-storage-1.json").read_bytes())
ARCHIVE_1 = Path(__file__).with_name("archive-1.json").read_bytes()
((KEY_2, ENTRY_2),) = json.loads(ARCHIVE_1)["entries"].items()
FROZEN = Document(Cells(tree_of(oracle.GLIDER).shifted(1, 1)), Rule.parse("B36/S23"), 4, "Tiny <b>")

documents = st.builds(Document, cell_sets.map(tree_of).map(Cells), rules, st.integers(0, 10**100))


def test_a_link_of_version_1():
    assert link.read(LINK_1) == (FROZEN, VIEW)


def test_saved_work_of_version_1():
    state, view, engine = saved.read(SAVED_1, "key")
    assert (state.now, view, engine) == (FROZEN, VIEW, "sparse")
    assert set(state.origin.live) == set(state.keyframe.document.live) == oracle.GLIDER


def test_an_entry_of_version_1_keeps_its_edits_and_notes():
    state = saved.read(ENTRIES_1["pylife.work.1y2p0ij32e8e7"].partition("\n")[2], "key").state
    edits = [
        (frame.generation, frame.document.live.population) for frame in state.timeline.keyframes
    ]
    assert (edits, state.now.generation, state.furthest) == ([(8, 8), (20, 11)], 12, 20)
    assert state.origin == Document(
        Cells(tree_of(oracle.GLIDER)), name="Two edits", author="Someone", comments=("A comment",)
    )
    assert state.source.is_work


def test_saved_work_of_version_2():
    state = saved.read(ENTRY_2.partition("\n")[2], "key").state
    assert [frame.generation for frame in state.timeline.keyframes] == [0, 4]
    assert (state.now.generation, state.now.name, state.furthest) == (8, "Tiny", 30)
    assert set(state.now.live) == {(x + 11, y + 2) for x, y in oracle.GLIDER}


def test_costly_edits_in_the_past_are_left_out_and_their_effect_is_not(monkeypatch):
    monkeypatch.setattr(saved, "_PAST_EDITS_BUDGET", 0)
    applet = Driver()
    applet.do("time.go_to", generation="4")
    applet.do("edit.nudge", dx=9, dy=0)
    state = saved.read(applet.do("store.save")["text"], "key").state
    assert (state.timeline.start, set(state.now.live)) == (4, applet.cells)
    assert set(state.origin.live) == oracle.GLIDER


def test_a_tab_of_the_first_release_is_not_written_over():
    ours, theirs = {"edition": "a"}, {"name": None, "population": "5", "savedAt": 1}
    last = {"key": "k", "label": theirs}
    assert slot_for(ours, last, theirs)["key"] == "k"
    assert slot_for(ours, last, theirs | {"savedAt": 2})["key"] != "k"
    assert slot_for(ours, {"key": "k", "label": ours}, theirs)["key"] != "k"


def test_a_stroke_that_began_a_pinch_is_not_saved():
    applet = Driver("x = 0, y = 0\n!")
    applet.do("edit.press", tool="draw", **applet.at((0, 0)))
    applet.do("edit.release", retract=True)
    copy = applet.do("store.save")
    assert (copy["work"], copy["departed"]) == (None, [])


def additions(data, stored):
    return finish(archive.additions(data, stored))


def test_an_import_adds_what_is_missing_and_overwrites_nothing():
    assert additions(ARCHIVE_1, {}) == {"entries": {KEY_2: ENTRY_2}, "present": 0, "unreadable": 0}
    assert additions(ARCHIVE_1, {"any": ENTRY_2}) == {"entries": {}, "present": 1, "unreadable": 0}
    ((key, entry),) = additions(ARCHIVE_1, {KEY_2: "other work"})["entries"].items()
    assert (key != KEY_2, entry) == (True, ENTRY_2)

    old = list(ENTRIES_1.values())
    found = additions(archive.write({"a": old[0], "<b>": old[1], "c": "junk", "d": 5}), {})
    assert (list(found["entries"].values()), found["unreadable"]) == (old, 2)
    assert all(key.isalnum() for key in found["entries"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a file of saved work"),
        (b"bo$2bo$3o!", "not a file of saved work"),
        (b"[" * 100_000, "not a file of saved work"),
        (ARCHIVE_1[:-9], "cut off"),
        (ARCHIVE_1.replace(b'"version": 1', b'"version": 2'), "version 2, from a newer"),
        (ARCHIVE_1.replace(b"entries", b"entrees"), "damaged"),
        (archive.write({str(key): "" for key in range(10_001)}), "10,000 pieces"),
        (bytes(archive.MOST_BYTES + 1), "32 MB"),
    ],
    ids=range(8),
)
def test_a_bad_archive_is_refused_with_its_cause(data, cause):
    with pytest.raises(PatternError, match=cause):
        additions(data, {})


@given(cell_sets.filter(bool))
def test_a_thumbnail_is_the_whole_pattern_shrunk(cells):
    def shrunk(by):
        left, top = (min(cell[axis] for cell in cells) >> by for axis in (0, 1))
        return {((x >> by) - left, (y >> by) - top) for x, y in cells}

    rows = thumbnail_of(tree_of(cells))["rows"]
    lit = {(x, y) for y, row in enumerate(rows) for x in range(48) if row >> x & 1}
    assert len(rows) <= 48
    assert any(lit == shrunk(by) for by in range(360))
    assert len(lit) == len(cells) or max(map(max, lit)) >= 23


@pytest.mark.parametrize(
    ("text", "contents"),
    [
        (f"See https://a.example/#{LINK_1}.", {"link": LINK_1}),
        (f"Hi,\n[this](https://a.example/#{LINK_1}) moves\nBye", {"link": LINK_1}),
        ('"https://a.example/index.html#pattern=acorn", he said', {"link": "pattern=acorn"}),
        (f"#{LINK_1}", {"link": LINK_1}),
        ("#C https://a.example/#pattern=acorn\nx = 3, y = 1\n3o!", {}),
        ("Like https://a.example/#pattern=acorn\nx = 3, y = 1\n3o!", {}),
        (ARCHIVE_1.decode(), {"archive": True}),
    ],
    ids=range(7),
)
def test_a_link_in_a_text_opens_unless_the_text_has_a_pattern(text, contents):
    assert Driver().do("open.examine", text.encode()) == contents


@given(documents)
def test_links_round_trip(document):
    fragment = link.write(document, VIEW)
    assert fragment
    assert link.read(fragment) == link.read(f"#{fragment}).") == (document, VIEW)


@given(documents)
def test_saved_work_round_trips(document):
    work = saved.SavedBoard(State.starting_at(document, Provenance()), VIEW, "hashlife")
    assert saved.read(finish(saved.write(work)), "key").state.now == document


def test_a_regular_giant_fits_in_a_link_and_a_soup_does_not():
    giant = Document(Cells(Tree.filled(Box(0, 0, 10**9, 10**9))))
    assert link.read(link.write(giant, VIEW)).document == giant
    assert link.write(Document(Cells(tree_of(oracle.soup(300, 1)))), VIEW) is None


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(LINK_1) - 1):
        with pytest.raises(PatternError, match="link is damaged"):
            link.read(LINK_1[:length])


def test_newer_versions_are_named():
    with pytest.raises(PatternError, match="version 3"):
        link.read(LINK_1.replace("v=1", "v=3"))
    with pytest.raises(PatternError, match="version 3"):
        saved.read(json.dumps(json.loads(SAVED_1) | {"version": 3}), "key")


junk = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


@given(st.sampled_from(["nodes", "leaves", "origin", "edits", "now", "view", "version"]), junk)
def test_damaged_work_is_refused_and_the_board_stays(field, value):
    stored = json.loads(SAVED_1)
    if value != stored[field]:
        applet = Driver("3o!")
        with pytest.raises(Refused, match="saved work"):
            applet.do("open.saved", json.dumps(stored | {field: value}).encode(), key="key")
        assert applet.cells == {(0, 0), (1, 0), (2, 0)}
