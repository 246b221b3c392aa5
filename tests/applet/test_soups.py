"""The Search panel's commands."""

import pytest

import pylife
from pylife.applet.commands.soups import _thumbnail
from pylife.library.soup_search import haul_file
from tests.applet.driver import Driver, Refused


def searched(applet, view, count):
    while later := applet.do("soups.count", view["file"].encode(), count=count):
        view = later
    return view


def test_a_search_is_in_the_boards_rule_and_outlasts_a_restart():
    applet = Driver("x = 0, y = 0, rule = B3/S2\no!")
    view = searched(applet, applet.do("soups.start", root=" k_a ", symmetry="C2_4", count="9"), "9")
    restarted = Driver()
    view = searched(restarted, view, "20")
    haul = pylife.search(20, "k_a", "C2_4", "B3/S2")
    assert haul_file.read(view["file"].encode()) == haul
    assert [each["apgcode"] for each in view["rarest"]] == list(haul.census)[::-1]
    rarest = view["rarest"][0]
    soup = pylife.parse(restarted.do("soups.soup", view["file"].encode(), seed=rarest["seed"]))
    assert soup == pylife.hashsoup(rarest["seed"], "C2_4", "B3/S2")
    assert rarest["apgcode"] in soup.census()
    cells = sum(row.bit_count() for row in rarest["thumbnail"]["rows"])
    assert cells == pylife.parse(rarest["apgcode"]).population


def test_the_board_does_not_wait_for_a_batch_and_a_new_search_stops_it():
    applet = Driver()
    view = applet.do("soups.start", root="", symmetry="C1", count="10^6")
    batch = applet.send("soups.count", view["file"].encode(), count="10^6")
    applet.open("3o!")
    applet.do("time.go_to", generation="5")
    assert (applet.generation, batch in applet.replies) == (5, False)
    applet.do("soups.start", root="", symmetry="C1", count="1")
    assert applet.replies[batch]["stopped"]


def test_a_batch_shows_its_soups_before_it_ends_and_can_be_ended_early():
    applet = Driver("x = 0, y = 0, rule = B3/S2\no!")
    start = applet.do("soups.start", root="k_a", symmetry="C1", count="10^9")
    batch = applet.send("soups.count", start["file"].encode(), count="10^9")
    while not (so_far := applet.do("soups.progress")):
        pass
    assert (so_far["soups"] > 0, so_far["file"]) == (True, start["file"])
    applet.do("soups.wrap_up")
    while batch not in applet.replies:
        applet.host.work()
    haul = haul_file.read(applet.replies[batch]["result"]["file"].encode())
    assert haul == pylife.search(haul.soup_count, "k_a", rule="B3/S2")
    assert applet.do("soups.progress") is None


def test_an_object_with_dying_cells_has_a_picture():
    assert _thumbnail("xq1_03_3", pylife.Rule.parse("/2/3")) == {"width": 2, "rows": [3, 3]}
    assert _thumbnail("ov_p312", pylife.Rule.parse("B3/S23")) is None


def test_refusals():
    applet = Driver()
    with pytest.raises(Refused, match="'lots' is no number of soups"):
        applet.do("soups.start", root="", symmetry="C1", count="lots")
    with pytest.raises(Refused, match="not a haul"):
        applet.do("soups.read", b"bo$2bo$3o!")


def test_the_menu_has_every_symmetry_under_what_it_means():
    groups = Driver().do("soups.symmetries")
    assert sum(map(len, groups.values())) == 20
    assert groups["None"] == ["C1"]
    assert groups["A quarter turn"] == ["C4_1", "C4_4"]
    assert groups["None, in a strip"] == ["8x32", "4x64", "2x128", "1x256"]
