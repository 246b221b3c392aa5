"""The population graph and its CSV, against the oracle."""

import oracle
import pytest

from pylife.applet.commands import graph
from tests.applet.driver import Driver

BEACON = "2o$2o$2b2o$2b2o!"
LWSS = "bo2bo$o$o3bo$4o!"
R_PENTOMINO = "b2o$2o$bo!"


def plot_of(applet):
    while not (plot := applet.do("graph.update"))["complete"]:
        pass
    return plot


def csv_of(applet):
    header, *rows = applet.do("graph.csv").decode().split()
    return header, [tuple(map(int, row.split(","))) for row in rows]


def populations(cells, last):
    counts = []
    for _ in range(last + 1):
        counts.append(len(cells))
        cells = oracle.advance(cells)
    return counts


@pytest.fixture
def few_columns(monkeypatch):
    monkeypatch.setattr(graph, "_MOST_COLUMNS", 16)


@pytest.mark.parametrize(("text", "low", "high"), [(BEACON, "6", "8"), (LWSS, "9", "12")])
@pytest.mark.parametrize("end", ["2047", "10^12", "10^100"])
def test_what_repeats_has_its_true_range_at_any_distance(text, low, high, end):
    applet = Driver(text)
    applet.do("time.go_to", generation=end)
    plot = plot_of(applet)
    assert {(at["low"], at["high"], at["isSampled"]) for at in plot["columns"]} == {
        (low, high, False)
    }
    assert (plot["peak"], plot["sampledFrom"]) == (high, None)


@pytest.mark.parametrize("text", [R_PENTOMINO, "7o!", "10o!", "6bo$2o$bo3b3o!"])
def test_each_column_has_its_extremes_and_the_csv_every_generation(text, few_columns):
    applet = Driver(text)
    counts = populations(applet.cells, 203)
    applet.do("time.go_to", generation="203")
    plot = plot_of(applet)
    spans = [counts[first : first + 16] for first in range(0, 204, 16)]
    assert [(int(at["low"]), int(at["high"])) for at in plot["columns"]] == [
        (min(span), max(span)) for span in spans
    ]
    assert (int(plot["peak"]), int(plot["peakAt"])) == (max(counts), counts.index(max(counts)))
    assert csv_of(applet) == ("generation,population", list(enumerate(counts)))


def test_what_is_only_sampled_says_so(few_columns, monkeypatch):
    monkeypatch.setattr(graph, "_FIRST_WORK", 0)
    monkeypatch.setattr(graph, "_MOST_WORK", 0)
    applet = Driver(R_PENTOMINO)
    counts = populations(applet.cells, 200)
    for _ in range(40):  # what was on the screen is known for nothing
        applet.do("time.step", generations="1")
    applet.do("time.go_to", generation="200")
    plot = plot_of(applet)
    assert plot["sampledFrom"] == "41"
    assert [at["isSampled"] for at in plot["columns"]] == [False] * 2 + [True] * 11
    header, rows = csv_of(applet)
    assert header == "generation,population,generations_skipped"
    assert all(count == counts[generation] for generation, count, _ in rows)
    assert [(at, skipped) for at, _, skipped in rows[40:43]] == [(40, 0), (48, 7), (49, 0)]
    assert len(rows) + sum(skipped for _, _, skipped in rows) == 201


def test_the_graph_follows_an_edit_and_its_undo():
    applet = Driver(R_PENTOMINO)
    rows = list(enumerate(populations(applet.cells, 30)))
    applet.do("time.go_to", generation="30")
    assert csv_of(applet) == ("generation,population", rows)
    applet.do("time.go_to", generation="10")
    applet.do("edit.set_rule", rule="B/S")
    applet.do("time.step", generations="1")
    assert csv_of(applet)[1] == [*rows[:11], (11, 0)]
    applet.do("time.undo")
    applet.do("time.undo")
    assert csv_of(applet)[1] == rows


def test_a_far_graph_does_not_wait_for_the_sparse_engine(few_columns, monkeypatch):
    monkeypatch.setattr(graph, "_MOST_WORK", 0)
    applet = Driver("3o9b3o$o13bo$bo11bo!")  # two gliders that part
    applet.do("time.go_to", generation="10^12")
    applet.do("time.use_engine", name="sparse")
    assert len(plot_of(applet)["columns"]) == 15
