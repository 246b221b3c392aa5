"""The figures and experiments of "How it works", held against the plain stepper."""

import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from slices import use_tiny_slices

from pylife import Pattern
from pylife.applet.host import Host
from pylife.applet.lessons import live, race, reuse, sorted_lists, squares, timing
from pylife.core.tasks import finish
from pylife.engines import advance_tree
from pylife.engines.hashlife import leaps
from pylife.engines.hashlife.observed import ObservedHashLife, Tally
from pylife.formats import picture
from pylife.rules import LIFE
from pylife.tree import tree_of
from tests import oracle
from tests.engines.stores import STORES

boards = st.sets(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=64)
FULL = {(x, y) for x in range(8) for y in range(8)}


class Page:
    """Talks to a host as the page does."""

    def __init__(self):
        self.replies = {}
        self.host = Host(self._hear)
        self._requests = 0

    def send(self, command, **arguments):
        self._requests += 1
        fields = {"session": 1, "request": self._requests, "command": f"lesson.{command}"}
        self.host.receive(json.dumps(fields | {"arguments": arguments}, default=list))
        return self._requests

    def reply(self, request):
        while request not in self.replies:
            assert self.host.work() or request in self.replies
        return self.replies[request]

    def ask(self, command, **arguments):
        return self.reply(self.send(command, **arguments))["result"]

    def _hear(self, text, data):
        message = json.loads(text)
        self.replies[message["request"]] = message


def as_set(cells, dx=0, dy=0):
    return {(x + dx, y + dy) for x, y in cells}


def cut(cells, left, top, side):
    inside = ((x - left, y - top) for x, y in cells)
    return {(x, y) for x, y in inside if 0 <= x < side and 0 <= y < side}


def test_other_pages_do_not_import_the_lessons():
    code = "import sys, pylife.applet.host; sys.exit('pylife.applet.lessons' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0


@pytest.mark.parametrize("cells", [set(), oracle.GLIDER, FULL], ids=["empty", "glider", "full"])
def test_the_gif_is_a_real_one_of_the_board(cells):
    shown = Page().ask("figures", cells=cells)["picture"]
    left, top, width, height = shown["box"]
    black = {(at % width, at // width) for at, shade in enumerate(shown["shades"]) if shade == 0}
    assert bytes(shown["file"]).startswith(b"GIF89a")
    assert len(shown["shades"]) == width * height
    assert set(picture.read(bytes(shown["file"]))[0].live) == cells
    assert as_set(shown["cells"]) == as_set(black, left, top) == cells


@given(boards)
def test_each_sparse_stage_holds_what_the_page_says_it_does(cells):
    def sums(offsets):
        counts = Counter((x + dx, y + dy) for x, y in cells for dx, dy in offsets)
        return {place: 2 * count for place, count in counts.items()}

    shown = sorted_lists.generation(tree_of(cells))
    boxes = sums([*oracle.AROUND, (0, 0)])
    assert {
        name: {(entry["x"], entry["y"]): entry["accumulator"] for entry in entries}
        for name, entries in shown["lists"].items()
    } == {
        "cells": sums([(0, 0)]),
        "west": sums([(-1, 0)]),
        "east": sums([(1, 0)]),
        "rows": sums([(-1, 0), (0, 0), (1, 0)]),
        "north": sums([(-1, -1), (0, -1), (1, -1)]),
        "south": sums([(-1, 1), (0, 1), (1, 1)]),
        "boxes": boxes,
        "counts": {place: total - (place in cells) for place, total in boxes.items()},
        "future": dict.fromkeys(oracle.advance(cells), 2),
    }
    for entries in shown["lists"].values():
        integers = [entry["entry"] for entry in entries]
        assert integers == sorted(integers)
        assert max(integers, default=0) < 1 << 2 * shown["xBits"] + shown["accumulatorBits"]
    assert [value for value, lives in enumerate(shown["table"]) if lives] == [5, 6, 7]


@given(boards)
def test_the_quadtree_has_one_node_for_each_different_square(cells):
    levels = squares.quadtree(tree_of(cells))
    assert [len(level["places"]) for level in levels] == [1, 4, 16, 64]
    for level in levels:
        side, nodes = level["side"], level["nodes"]
        assert len({frozenset(node["cells"]) for node in nodes}) == len(nodes)
        assert sum(node["uses"] for node in nodes) == len(level["places"])
        for x, y, number in level["places"]:
            assert set(nodes[number]["cells"]) == cut(cells, x * side - 4, y * side - 4, side)
    for level, below in pairwise(levels):
        half = below["side"]
        for node in level["nodes"]:
            quarters = [cut(node["cells"], x, y, half) for y in (0, half) for x in (0, half)]
            assert [set(below["nodes"][n]["cells"]) for n in node["quarters"]] == quarters


@given(boards)
def test_the_leap_shows_nine_squares_then_four_then_the_future(cells):
    shown = squares.leap(tree_of(cells))
    now, later, last = (as_set(oracle.advance(cells, n), 4, 4) for n in (0, 2, 4))
    nine = [(now, later, x, y) for y in (0, 4, 8) for x in (0, 4, 8)]
    four = [(later, last, x, y) for y in (2, 6) for x in (2, 6)]
    asked = []
    for question, (before, after, x, y) in zip(
        shown["nine"] + shown["four"], nine + four, strict=True
    ):
        square = cut(before, x, y, 8)
        assert set(question["square"]) == square
        assert set(question["result"]) == cut(after, x + 2, y + 2, 4)
        assert question["hit"] == (square in asked)
        asked.append(square)
    assert set(shown["square"]) == now
    assert set(shown["result"]) == cut(last, 4, 4, 8)


def test_a_glider_stays_on_the_board_and_what_cannot_is_reported():
    page, cells, moves = Page(), oracle.GLIDER, 0
    for _ in range(40):
        step = page.ask("step", cells=cells)
        cells, moves = as_set(step["cells"]), moves + step["moved"]
        assert (len(cells), step["lost"]) == (5, 0)
        assert cells <= FULL
    assert moves >= 2
    assert page.ask("step", cells=FULL)["lost"] == len(oracle.advance(FULL) - FULL) == 24
    assert page.ask("step", cells=[])["cells"] == []


def test_bad_input_gets_a_message():
    page = Page()
    assert "8 cells wide" in page.reply(page.send("figures", cells=[[8, 0]]))["error"]
    empty = page.send("reuse", pattern="board", cells=[], leaf_level=3)
    assert "board is empty" in page.reply(empty)["error"]


def test_after_a_rewind_each_leap_is_one_hit():
    page = Page()
    page.ask("watch", cells=oracle.GLIDER)
    first = [page.ask("leap") for _ in range(10)][-1]
    page.ask("rewind")
    again = [page.ask("leap") for _ in range(10)][-1]
    assert first["misses"] > 100
    assert (again["hits"], again["misses"], again["nodes"]) == (10, 0, first["nodes"])
    assert (again["lastHits"], again["lastMisses"]) == (1, 0)
    assert 0 < first["lastMisses"] < first["misses"]
    assert as_set(again["cells"], 4, 4) == oracle.advance(oracle.GLIDER, 40)


def test_the_live_run_collects_and_stays_right():
    run = live.LiveRun(tree_of(oracle.R_PENTOMINO))
    for _ in range(30):
        run.leap()
    report = run.report()
    assert report["collections"] > 0
    assert report["cost"] <= report["budget"]
    assert report["population"] == len(oracle.advance(oracle.R_PENTOMINO, 120))


def test_the_live_picture_keeps_up_with_a_glider():
    run = live.LiveRun(tree_of(oracle.GLIDER))
    for _ in range(60):
        run.leap()
    assert as_set(run.report()["cells"]) == as_set(oracle.GLIDER, 60, 60)


@pytest.mark.parametrize("budget", [1 << 30, 50_000], ids=["ample", "collecting"])
def test_a_miss_is_a_result_that_was_worked_out(monkeypatch, budget):
    worked_out = []

    def noting(compute):
        def noted(leap, quad):
            try:
                return compute(leap, quad)
            finally:
                worked_out.append(quad in leap.known)

        return noted

    for kind in (leaps.TreeLeap, leaps.KernelLeap):
        monkeypatch.setattr(kind, "compute", noting(kind.compute))
    tally = Tally()
    engine = ObservedHashLife(LIFE, budget, leaf_level=1, tally=tally)
    finish(advance_tree(engine, tree_of(oracle.R_PENTOMINO), 0, 60))
    assert tally.misses == sum(worked_out) > 100
    assert bool(engine.stats.collections) == (budget == 50_000)


def test_counts_do_not_depend_on_the_speed_of_the_machine(monkeypatch):
    def counts():
        tally = Tally()
        engine = ObservedHashLife(LIFE, leaf_level=1, tally=tally)
        finish(advance_tree(engine, tree_of(oracle.R_PENTOMINO), 0, 40))
        hits = engine.hits_by_entry()
        assert (sum(hits), len(hits)) == (tally.hits, tally.misses)
        return tally

    unhurried = counts()
    use_tiny_slices(monkeypatch)
    assert counts() == unhurried


def test_an_ordinary_engine_counts_nothing():
    engine = STORES["Python store"](LIFE)
    finish(advance_tree(engine, timing.GUN, 0, 100))
    assert {type(leap.known) for leap in engine.store.cache.leaps.values()} == {dict}


def test_the_histogram_of_known_hits():
    shown = reuse.histogram([0] * 50 + [19] * 30 + [20] * 19 + [1000])
    assert (shown["entries"], shown["calls"]) == (100, 50 + 600 + 399 + 1001)
    assert (shown["neverAgain"], shown["underTwenty"]) == (0.5, 0.8)
    assert shown["topTwenty"] == 1400 / 2050
    assert [bar["entries"] for bar in shown["bars"]] == [50, 0, 0, 30, 19, 0, 1]
    assert [bar["calls"] for bar in shown["bars"]] == [50, 0, 0, 600, 399, 0, 1001]


def test_smaller_budgets_collect_more_often(monkeypatch):
    monkeypatch.setattr(reuse, "GENERATIONS", 400)
    monkeypatch.setattr(reuse, "LEAST_SECONDS", 1e9)
    report = Page().ask("reuse", pattern="gun", cells=[], leaf_level=3)
    collections = [budget["collections"] for budget in report["budgets"]]
    assert collections[0] == 0 < collections[1] < collections[2] < collections[3]
    assert [budget["generation"] for budget in report["budgets"]] == [400] * 4
    assert (report["fraction"], report["budgets"][0]["slowdown"]) == (1, 1)


@pytest.mark.parametrize("leaf_level", [3, None])
def test_both_engines_run_the_same_race(monkeypatch, leaf_level):
    monkeypatch.setattr(race, "MILESTONES", (32, 128))
    monkeypatch.setattr(race, "SECONDS_EACH", 1e9)
    report = Page().ask("race", leaf_level=leaf_level, growing=True)
    for name, tree in {"gun": timing.GUN, "soup": timing.SOUP}.items():
        expected = [len(oracle.advance(tree, generation)) for generation in (32, 128)]
        for lane in (report[name]["sparse"], report[name]["hashlife"]):
            assert [milestone["population"] for milestone in lane["milestones"]] == expected
            assert lane["rates"][-1][0] == 128
    assert report["fraction"] == 1
    assert race.MILESTONES[-1] < report["soupSettles"] < 1024


def test_the_soup_ends_as_the_page_says():
    census = Pattern(timing.SOUP).census()
    assert {code for code in census if not code.startswith("xs")} == {"xp2_7", "xq4_153"}
    assert census["xq4_153"] == 1


def test_growing_strides_land_on_every_milestone():
    passed = [0]
    while passed[-1] < race.MILESTONES[-1]:
        passed.append(passed[-1] + race.growing_stride(passed[-1]))
    assert set(race.MILESTONES) <= set(passed)


def test_a_race_ends_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(race, "SECONDS_EACH", 0.01)
    report = Page().ask("race", leaf_level=1, growing=False)
    assert report["fraction"] == 1
    assert report["gun"]["sparse"]["generation"] < race.MILESTONES[-1]


def test_an_experiment_reports_while_it_runs_and_can_be_stopped():
    page = Page()
    request = page.send("reuse", pattern="soup", cells=[], leaf_level=1)
    while page.ask("report")["fraction"] == 0:
        assert request not in page.replies
    page.ask("stop")
    assert page.reply(request)["stopped"]
    assert not page.host.work()
