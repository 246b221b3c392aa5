"""The quick census gives that of `census`, or no answer."""

import random

import pytest

import pylife
from pylife.analysis.ash import AshCounter
from pylife.core.tasks import finish
from pylife.rules import LIFE
from pylife.tree import Cells
from pylife.tree.clusters import connected
from pylife.tree.islands import TooSpreadOut, islands

COUNTER = AshCounter(LIFE)
BLOCK, BLINKER, GLIDER = map(pylife.parse, ["2o$2o!", "3o!", "bo$2bo$3o!"])
LWSS = pylife.parse("o2bo$4bo$o3bo$b4o!")
PULSAR, PENTADECATHLON = pylife.from_catalog("pulsar").at_origin(), pylife.parse("10o!")

SETTLING = {
    "nothing": pylife.parse("o!"),
    "a bi-block": BLOCK + BLOCK(3, 0),
    "a carrier across four leaves": pylife.parse("2o$o2bo$2b2o!")(-2, -1),
    "a traffic light": pylife.parse("3o$bo!"),
    "a pulsar beside a block": PULSAR + BLOCK(17, 5),
    "a pentadecathlon, whose phases come apart": PENTADECATHLON + BLINKER(3, 9),
    "a queen bee shuttle": pylife.from_catalog("queen-bee-shuttle"),
    "two ships abreast": LWSS + LWSS("flip_y", 0, 9),
    "a flotilla that is one ship": pylife.parse(
        "4b4o$3b6o$2b2ob4o$3b2o2$11b2o$bo12bo$o$o13bo$14o3$4b4o$3b6o$2b2ob4o$3b2o!"
    ),
    "gliders in file": GLIDER + GLIDER(4, 4) + GLIDER(-9, 0),
    "a glider that hits a block after 6,000 generations": GLIDER + BLOCK(1500, 1500),
    "a glider that just misses": GLIDER + BLOCK(1500, 1507),
    "a ship that meets a glider far out": GLIDER + LWSS(-1200, 1200),
}


@pytest.mark.parametrize("name", SETTLING)
def test_awkward_ash(name):
    pattern = SETTLING[name]
    ash = finish(COUNTER.ash(pattern._document))
    assert ash.objects == pattern.census()
    assert ash.settled_by >= (pattern.identify().lifespan or 0)


@pytest.mark.parametrize(
    "pattern",
    [
        GLIDER + BLOCK(10_000, 10_000),
        pylife.from_catalog("gosper-glider-gun"),
        pylife.from_catalog("twin-bees-shuttle"),
    ],
    ids=["a collision still to come", "a gun", "a long period"],
)
@pytest.mark.wide
def test_no_answer_for(pattern):
    assert finish(COUNTER.ash(pattern._document)) is None


@pytest.mark.wide
def test_a_glider_in_every_lane_past_a_blinker():
    outcomes = set()
    for lane in range(-9, 10):
        pattern = GLIDER + BLINKER(1024 + lane, 1024)  # they are closest at the first likely check
        objects = finish(COUNTER.ash(pattern._document)).objects
        assert objects == pattern.census(), lane
        outcomes.add(frozenset(objects.items()))
    assert len(outcomes) > 5


@pytest.mark.parametrize("gap", [2, 3, 10, 64])
def test_islands_are_the_connected_groups(gap):
    dice = random.Random(gap)
    places = {(dice.randint(-7 * gap, 7 * gap), dice.randint(-6 * gap, 6 * gap)) for _ in range(90)}
    states = {place: dice.randrange(4) for place in places}
    now = Cells.of_states((*place, state) for place, state in states.items() if state)
    later = Cells.of_states((*place, 1) for place, state in states.items() if state < 2)
    found = [
        Cells.of_states(island.states()).shifted(x, y)
        for x, y, island in islands([now, later], gap)
    ]
    expected = [
        sorted((*place, states[place]) for place in group if states[place])
        for group in connected(places, gap)
    ]
    assert sorted(sorted(cells.states()) for cells in found) == sorted(expected)
    assert len(found) > 5


def test_a_long_stream_is_not_laid_out_as_one_integer():
    stream = Cells.of_states((at, at, 1) for at in range(0, 5000, 10))
    with pytest.raises(TooSpreadOut):
        next(islands([stream], 2))
