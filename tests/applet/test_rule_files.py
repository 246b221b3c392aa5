"""States, rule files and scripts on their way into the page, and into links and saved work."""

import base64
import json
import pickle
import random
from pathlib import Path

import oracle
import pytest

import pylife
from pylife.applet.storage import link, saved
from pylife.core.errors import PatternError
from pylife.library import rule_files
from tests.applet.driver import Driver, Refused
from tests.formats.samples import BLINK, IN_BLINK, MARKED, STAR_WARS, whole

RELEASED = json.loads(Path(__file__).with_name("scripted-1.json").read_bytes())
"""What version 1.0.0 made of a LifeHistory glider with PASTE commands. Never write it again."""
VERSION_2 = Path(__file__).with_name("states-2.json")
SCRIPTED = "#C Some prose\n#C [[ PASTET 2 PASTE 2o$2o! 20 0 ]]\nx = 3, y = 3\nbo$2bo$3o!"


def board(applet):
    return whole(pylife.parse(applet.do("file.text")))


def reopened(way, applet):
    other = Driver()
    text = applet.do("file.link") if way == "link" else applet.do("store.save")["text"]
    other.do(f"open.{way}", text.encode(), key="again")
    return other


def noise(letters, side):
    pick = random.Random(1).choices
    return "$".join("".join(pick(letters, k=side)) for _ in range(side))


def test_a_rule_may_come_before_or_after_its_pattern():
    applet = Driver()
    assert "Blink.rule" in applet.do("open.examine", IN_BLINK.encode())["missingRule"]
    assert applet.do("open.keep_rules", (IN_BLINK + BLINK).encode()) == []
    assert applet.do("open.examine", BLINK.encode()) == {"rules": ["Blink"]}
    assert applet.cells == oracle.GLIDER
    assert applet.do("open.previews", IN_BLINK.encode())[0]["rule"] == "Blink"
    applet.open(IN_BLINK)
    assert board(applet) == whole(pylife.parse(IN_BLINK + BLINK))


def test_a_bad_rule_file_is_refused_and_the_good_one_stays():
    applet = Driver(IN_BLINK + BLINK)
    with pytest.raises(Refused, match=r"Blink\.rule, line 8"):
        applet.do("open.examine", BLINK.replace("n_states:3", "n_states:x").encode())
    assert applet.do("open.examine", IN_BLINK.encode()) == {}


def test_a_new_edition_of_the_boards_rule_is_used_when_asked():
    applet = Driver(IN_BLINK.replace("Blink", "Blink:T9,9") + BLINK)
    applet.do("open.examine", BLINK.replace(":3", ":4").encode())
    assert board(applet)[1].states == 3
    applet.do("open.use_rule", name="Blink")
    assert (board(applet)[1].states, applet.status["rule"]) == (4, "Blink:T9,9")


@pytest.mark.parametrize("way", ["link", "saved"])
@pytest.mark.parametrize(
    "text",
    [MARKED, STAR_WARS, IN_BLINK + BLINK, "x = 3, y = 1, rule = B03/S23:K9,8*\n3o!", SCRIPTED],
    ids=range(5),
)
def test_what_is_stored_has_the_same_future(way, text):
    applet = Driver(text)
    applet.do("time.go_to", generation="1")
    other = reopened(way, applet)
    for each in (applet, other):
        each.do("time.go_to", generation="6")
    assert board(other) == board(applet)
    assert text != SCRIPTED or len(other.cells) == 9


def test_saved_work_keeps_the_rule_of_each_edit():
    applet = Driver(IN_BLINK + BLINK)
    applet.do("time.go_to", generation="3")
    applet.do("edit.set_rule", rule="WireWorld")
    other = reopened("saved", applet)
    other.do("time.go_to", generation="0")
    assert board(other) == whole(pylife.parse(IN_BLINK + BLINK))


def test_a_link_is_of_the_lowest_version_that_holds_it():
    texts = "3o!", MARKED, SCRIPTED
    assert [Driver(text).do("file.link")[:4] for text in texts] == ["v=1&", "v=2&", "v=2&"]
    assert link.read(Driver(SCRIPTED).do("file.link")).document.comments == (
        "[[ PASTET 2 PASTE 2o$2o! 20 0 ]]",
    )


def test_a_link_leaves_out_what_it_must_and_says_so():
    applet = Driver(f"x = 0, y = 0, rule = LifeHistory\n3A${noise('.BD', 200)}!")
    assert "leaves out the marks" in applet.do("file.warning", kind="link")
    assert board(reopened("link", applet))[0] == [(0, 0, 1), (1, 0, 1), (2, 0, 1)]
    assert Driver(MARKED).do("file.warning", kind="link") is None

    applet = Driver(IN_BLINK + BLINK.replace("An example", noise("abcdefgh", 150)))
    assert board(reopened("link", applet)) == board(applet)


@pytest.mark.parametrize("way", ["link", "saved"])
def test_version_1_opens_as_its_cells_with_no_pastes(way):
    applet = Driver()
    applet.do(f"open.{way}", RELEASED[way].encode(), key="old")
    applet.do("time.go_to", generation="8")
    assert (applet.status["rule"], applet.status["population"]) == ("B3/S23", "5")
    assert applet.status["name"] == "Fed [[ PASTET 2 PASTE 2o$2o! 20 0 ]]"


def test_a_released_pickle_has_no_pastes_and_a_picture_is_written_as_it_was():
    pattern = pickle.loads(base64.b64decode(RELEASED["pickle"]))
    assert (set(pattern.play(8)), len(pattern.comments)) == (set(pattern(2, 2)), 1)
    gif = pylife.Pattern(oracle.GLIDER, name="A").to_bytes("gif", scale=2)
    assert gif == base64.b64decode(RELEASED["gif"])


@pytest.mark.parametrize("way", ["link", "saved"])
def test_version_2_opens_with_its_states_rule_file_and_script(way):
    applet = Driver()
    applet.do(f"open.{way}", json.loads(VERSION_2.read_bytes())[way].encode(), key="old")
    applet.do("time.go_to", generation="3")
    assert board(applet)[0] == [(0, 0, 2), (1, 0, 1), (5, 0, 2)]


@pytest.mark.parametrize(
    "damage",
    [{"planes": 9}, {"planes": "2"}, {"ruleFile": 3}, {"rule": "B3/S23"}, {"script": "1,2"}],
    ids=str,
)
def test_damaged_states_are_refused(damage):
    stored = json.loads(Driver(IN_BLINK + BLINK).do("store.save")["text"])
    stored["now"] |= damage
    with pytest.raises(PatternError, match="saved work"):
        saved.read(json.dumps(stored), "key")


def test_a_dropped_rule_file_serves_the_rule_box_and_the_console(monkeypatch):
    applet = Driver()
    applet.do("open.examine", BLINK.encode())
    applet.do("edit.set_rule", rule="blink:T9,9")
    assert applet.status["rule"] == "Blink:T9,9"
    monkeypatch.setattr(rule_files, "_brought", [])
    rule_files.use_rule_files(applet.host.sessions[1].board.rule_files.find)
    assert pylife.parse(IN_BLINK).rule == pylife.parse("o!").with_rule("Blink").rule
