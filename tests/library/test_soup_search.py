"""A search is the sum of its soups, however it is split up."""

import threading
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import pylife
from pylife import analysis
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.library.soup_search import schedule
from pylife.library.soup_search.batch import Batch
from pylife.library.soup_search.haul import Haul, SoupSeries
from pylife.library.soup_search.schedule import Schedule

SHORT_LIVED = "B3/S2"
"""Its soups are over in a few dozen generations, and many are equally long-lived."""


def facts(haul):
    return haul.census, haul.samples, haul.longest_lived, haul.unsettled


def soup_by_soup(numbers, root, symmetry="C1", rule="B3/S23"):
    counts, samples, lifespans, unsettled = Counter(), {}, [], []
    for seed in (f"{root}{number}" for number in numbers):
        try:
            found = finish(analysis.census(pylife.hashsoup(seed, symmetry, rule)._document, Pool()))
        except pylife.PatternError:
            unsettled.append(seed)
            continue
        lifespans.append((seed, found.generation))
        for each in found.objects:
            counts[each.apgcode] += each.count
            samples[each.apgcode] = [*samples.get(each.apgcode, []), seed][:10]
    return counts, samples, sorted(lifespans, key=lambda each: -each[1])[:10], unsettled


def wide(*values):
    return pytest.param(*values, marks=pytest.mark.wide)


@pytest.mark.parametrize(
    ("count", "symmetry", "rule"),
    [
        (4, "C1", "B3/S23"),
        (30, "C2_4", SHORT_LIVED),
        wide(60, "C1", "B3/S23"),
        wide(25, "D8_1", "B3/S23"),
        wide(15, "1x256", "B3/S23"),
        wide(20, "C1", "B36/S125"),
        wide(20, "D4_+1", "B3678/S34678"),
        wide(12, "C1", "B3/S2-i34q"),
        wide(12, "C1", "B2/S34H"),
        wide(12, "D2_x", "23/3/3"),
        wide(3, "C1", "B0123478/S34678"),
        wide(3, "C1", "R5,C0,M1,S34..58,B34..45,NM"),
        wide(4, "C1", "B3/S23:T40,40"),
    ],
)
def test_it_is_the_sum_of_each_soups_census(count, symmetry, rule):
    haul = pylife.search(count, "k_a", symmetry, rule)
    assert facts(haul) == soup_by_soup(range(count), "k_a", symmetry, rule)
    assert list(haul.census.values()) == sorted(haul.census.values(), reverse=True)
    assert haul.census


AWKWARD = {
    56: "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    387: "xq4_6frc",
    3872: "xq4_153",  # it lives for 14,562 generations
    11143: "xq4_27deee6",
    70480: "xp15_4r4z4r4",
    59880: None,  # a block-laying switch engine
}


@pytest.mark.wide
@pytest.mark.parametrize(("number", "apgcode"), AWKWARD.items())
def test_an_awkward_soup(number, apgcode):
    series = SoupSeries.checked("k_pylife", "C1", "B3/S23")
    haul = Batch(series, range(number, number + 1), (), seconds=0).run()
    assert facts(haul) == soup_by_soup([number], "k_pylife")
    assert apgcode in haul.census if apgcode else haul.unsettled == [f"k_pylife{number}"]


def test_a_soup_that_never_settles_is_listed_and_adds_nothing():
    haul = pylife.search(2, "k_a", rule="W110")
    assert facts(haul) == ({}, {}, [], ["k_a0", "k_a1"])


def test_the_order_and_sizes_of_batches_make_no_difference():
    series = SoupSeries.checked("k_a", "C2_4", SHORT_LIVED)
    haul = Haul(series)
    for soups in (range(31, 60), range(5, 6), range(5), range(6, 31)):
        assert any(soups.start in gap for gap in haul.missing(60))
        haul = haul.plus(Batch(series, soups, haul.lifespans, seconds=1000).run())
    assert haul == pylife.search(60, "k_a", "C2_4", SHORT_LIVED)
    assert (haul.done, haul.missing(60), haul.missing(70)) == ((range(60),), [], [range(60, 70)])


def test_a_batch_that_runs_out_of_time_hands_the_rest_back(monkeypatch):
    whole = pylife.search(12, "k_a", rule=SHORT_LIVED)
    monkeypatch.setattr(schedule, "BATCH_SECONDS", 0)
    sizes = []
    one_by_one = Schedule(Haul(whole.series), 12, lambda haul: sizes.append(haul.soup_count))
    with ThreadPoolExecutor(1) as executor:
        one_by_one.run_on(executor, lambda: 1)
    assert (one_by_one.haul, sizes) == (whole, list(range(1, 13)))


@pytest.mark.wide
@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_any_executor_gives_the_same(kind):
    with kind(2) as executor:
        assert pylife.search(150, "k_a", executor=executor) == pylife.search(150, "k_a")


class Stalling(Executor):
    """Finishes its second batch, fails its third, and never starts the others."""

    def __init__(self):
        self.futures = []

    def submit(self, run):
        self.futures.append(future := Future())
        if len(self.futures) == 2:
            future.set_result(run())
        if len(self.futures) == 3:
            future.set_exception(threading.BrokenBarrierError())
        return future


def test_work_in_flight_is_bounded_and_a_failure_loses_no_finished_batch(monkeypatch):
    monkeypatch.setattr(schedule, "BATCH_SECONDS", 0)
    executor, kept = Stalling(), []
    endless = Schedule(Haul(SoupSeries.checked("k_a", "C1", SHORT_LIVED)), 10**15, kept.append)
    with pytest.raises(threading.BrokenBarrierError):
        endless.run_on(executor, lambda: 3)
    assert [future.cancelled() for future in executor.futures] == [1, 0, 0, 1, 1, 1]
    assert [haul.done for haul in kept] == [(range(5000, 5001),)]


def test_no_soups_and_no_root():
    haul, other = pylife.search(0), pylife.search(0)
    assert facts(haul) == ({}, {}, [], [])
    assert haul.root.startswith("k_") and haul.root != other.root
    assert repr(haul).startswith('<Haul of 0 soups (C1, B3/S23, root "k_')


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"count": 1e6}, TypeError, r"Write 10\*\*6"),
        ({"count": -1}, pylife.PatternError, r"from 0 to 10\^15 soups"),
        ({"count": 10**15 + 1}, pylife.PatternError, r"from 0 to 10\^15 soups"),
        ({"root": 5}, TypeError, "A root is a string"),
        ({"root": "k" * 101}, pylife.PatternError, "the limit is 100 characters"),
        ({"symmetry": "C3"}, pylife.PatternError, "no symmetry 'C3'"),
        ({"rule": "WireWorld"}, pylife.PatternError, "apgcodes do not apply"),
        ({"rule": "B3/S23:T15,0"}, pylife.PatternError, "16 × 16, too large for B3/S23:T15,0"),
        ({"executor": 4}, TypeError, "concurrent.futures.Executor, not 4"),
        ({"workers": 0}, pylife.PatternError, "at least 1 worker"),
    ],
)
def test_refusals(arguments, error, message):
    with pytest.raises(error, match=message):
        pylife.search(**{"count": 1} | arguments)
