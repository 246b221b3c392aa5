"""No verdict but "grows" or "unknown" may be undone by something far away."""

import random

import pytest

from pylife.tree import TRANSFORMS
from tests.analysis.asking import BLOCK, GLIDER, cells, drawn, identify, later

SUBJECTS = [
    "gosper-glider-gun",
    "double-barrelled-gun",
    "p46-mwss-gun",
    "space-rake",
    "backrake",
    "blinker-puffer",
    "pufferfish",
    "block-laying-switch-engine",
    "b-heptomino",
    "lwss",
    "queen-bee-shuttle",
]
INTRUDERS = ["glider", "glider", "lwss", "25p3h1v0-1", "loafer", "block", "pentadecathlon"]
COMMON_PERIOD = 4 * 3 * 5 * 7
"""A multiple of the period of every intruder, and of all usual debris."""
LONG_RUN = 1 << 20


def placement(seed):
    """A subject, and an intruder that is to reach one of its cells, or pass close by, late on."""
    chance = random.Random(seed)
    subject = cells(SUBJECTS[seed % len(SUBJECTS)])
    intruder = cells(chance.choice(INTRUDERS)).transformed(chance.choice(list(TRANSFORMS)))
    arrival = chance.randrange(2000, 12_000)
    x, y = chance.choice(list(later(subject, arrival)))
    there = later(intruder, arrival).bounds
    dx, dy = chance.randint(-8, 8), chance.randint(-8, 8)
    return subject | intruder.shifted(x + dx - there.x, y + dy - there.y)


def assert_verdict_lasts(tree):
    """Holds the verdict against plain runs, whose population must go on as it predicts."""
    found = identify(tree)
    if found.kind in ("grows", "unknown"):
        return found
    step = COMMON_PERIOD * (found.period or 46)
    first = later(tree, found.searched if found.lifespan is None else found.lifespan)
    gain = later(first, step).population - first.population
    steps = LONG_RUN // step + 2
    assert later(first, steps * step).population == first.population + steps * gain, found
    assert (gain > 0) == (found.kind in ("gun", "puffer", "rake")), found
    assert found.final_population in (None, first.population), found
    return found


def test_a_glider_that_will_cross_the_stream_and_wreck_the_gun():
    found = identify(cells("gosper-glider-gun") | drawn("2o$b2o$o").shifted(-1748, 3760))
    assert (found.kind, found.lifespan, found.final_population) == ("settles", 20_037, 2684)


def test_a_ship_that_will_cross_a_trail():
    puffer = cells("blinker-puffer")
    assert identify(puffer).displacement == (-4, 0)
    found = assert_verdict_lasts(puffer | GLIDER.shifted(-5000, -4000))
    assert found.searched > 16_000


@pytest.mark.parametrize("gap", [40, 4000])
def test_company_that_does_no_harm_leaves_the_verdict(gap):
    gun, puffer = cells("gosper-glider-gun"), cells("blinker-puffer")
    leaving = GLIDER.transformed("flip_y").shifted(3 * gap, 0)
    oncoming = GLIDER.transformed("flip").shifted(3 * gap, gap)
    alongside = cells("loafer").shifted(-gap, 40)
    assert identify(alongside).displacement == (-1, 0)
    kinds = [
        assert_verdict_lasts(tree).kind
        for tree in (
            gun | leaving,
            gun | oncoming,
            puffer | alongside,
            puffer | BLOCK.shifted(-gap, 40),
        )
    ]
    assert kinds == ["gun", "gun", "puffer", "puffer"]


@pytest.mark.parametrize(
    "seeds",
    [
        range(len(SUBJECTS)),
        *(pytest.param(range(n, n + 55), marks=pytest.mark.wide) for n in range(11, 451, 55)),
    ],
    ids=str,
)
def test_random_placements_against_long_runs(seeds):
    kinds = [assert_verdict_lasts(placement(seed)).kind for seed in seeds]
    assert sum(kind not in ("grows", "unknown") for kind in kinds) >= len(seeds) * 2 / 3
