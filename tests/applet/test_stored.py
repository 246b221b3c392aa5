"""Share links and saved work. What version 1 wrote must open for ever."""

import json

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import cell_sets, rules

from pylife.applet.model.board import State
from pylife.applet.model.provenance import Provenance
from pylife.applet.storage import link, saved
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.rules import Rule
from pylife.tree import Box, Tree, tree_of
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
FROZEN = Document(tree_of(oracle.GLIDER).shifted(1, 1), Rule.parse("B36/S23"), 4, "Tiny <b>")

documents = st.builds(Document, cell_sets.map(tree_of), rules, st.integers(0, 10**100))


def test_a_link_of_version_1():
    assert link.read(LINK_1) == (FROZEN, VIEW)


def test_saved_work_of_version_1():
    state, view, engine = saved.read(SAVED_1, "key")
    assert (state.now, view, engine) == (FROZEN, VIEW, "sparse")
    assert set(state.origin.tree) == set(state.keyframe.document.tree) == oracle.GLIDER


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
    giant = Document(Tree.filled(Box(0, 0, 10**9, 10**9)))
    assert link.read(link.write(giant, VIEW)).document == giant
    assert link.write(Document(tree_of(oracle.soup(300, 1))), VIEW) is None


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(LINK_1) - 1):
        with pytest.raises(PatternError, match="link is damaged"):
            link.read(LINK_1[:length])


def test_newer_versions_are_named():
    with pytest.raises(PatternError, match="version 2"):
        link.read(LINK_1.replace("v=1", "v=2"))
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
            applet.do("file.restore", json.dumps(stored | {field: value}).encode(), key="key")
        assert applet.cells == {(0, 0), (1, 0), (2, 0)}
