import gc
import json
import pickle
import weakref

import pytest

from pylife import analysis, from_catalog
from pylife.analysis import Effort, Identity, identification, wording
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree
from pylife.rules import LIFE, Rule
from pylife.tree import EMPTY_TREE, TRANSFORMS, Box, Tree, tree_of
from tests import oracle
from tests.analysis import brute_force
from tests.analysis.asking import BLOCK, GLIDER, cells, document, drawn, entry, identify, later
from tests.shared import SHARED

APGCODES = SHARED / "formats" / "apgcodes.json"
FAR = 10**100


def tiled(tree, doublings):
    """4^doublings copies, 64 cells apart."""
    for doubling in range(doublings):
        tree |= tree.shifted(64 << doubling, 0)
        tree |= tree.shifted(0, 64 << doubling)
    return tree


@pytest.mark.parametrize(
    ("slug", "sentence"),
    [
        ("block", "Block: a still life."),
        ("pulsar", "Pulsar: an oscillator with period 3."),
        ("glider", "Glider: a spaceship with period 4, moving at c/4 diagonal."),
        ("weekender", "Weekender: a spaceship with period 7, moving at 2c/7."),
        ("sir-robin", "Sir Robin: a spaceship with period 6, moving at (2,1)c/6."),
        ("gosper-glider-gun", "Gosper glider gun: a gun with period 30, firing gliders."),
        ("space-rake", "Space rake: a rake with period 20, moving at c/2, firing gliders."),
        ("pufferfish", "Pufferfish: a puffer with period 12, moving at c/2."),
        ("r-pentomino", "R-pentomino: settles after 1,103 generations, with 116 cells."),
        ("acorn", "Acorn: settles after 5,206 generations, with 633 cells."),
        ("diehard", "Diehard: dies out after 130 generations."),
        ("wickstretcher", "Wick stretcher: grows linearly, as seen over 65,536 generations."),
        ("spacefiller", "Spacefiller: grows quadratically, as seen over 65,536 generations."),
    ],
)
def test_famous_patterns_are_described(slug, sentence):
    assert str(identify(cells(slug))) == sentence


@pytest.mark.shared("formats/apgcodes.json")
def test_reference_apgcodes():
    cases = json.loads(APGCODES.read_text())
    assert len(cases) == 14
    for case in cases:
        tree = tree_of(map(tuple, case["cells"]))
        found = identify(tree)
        assert (found.apgcode, found.period) == (case["apgcode"], case["period"])
        assert list(found.displacement) == case["displacement"]
        assert identify(later(tree, 5).transformed("rcw")).apgcode == case["apgcode"]


@pytest.mark.parametrize("slug", ["lwss", "eater2", "loafer", "queen-bee-shuttle", "gourmet"])
def test_apgcode_is_the_least_of_all_spellings(slug):
    found = identify(cells(slug))
    phases = [set(cells(slug))]
    while len(phases) < found.period:
        phases.append(oracle.advance(phases[-1]))
    assert found.apgcode == brute_force.apgcode(phases, found.displacement)


def test_nothing_and_next_to_nothing():
    assert identify(EMPTY_TREE) == Identity("empty")
    assert str(identify(drawn("o"))) == "Dies out after 1 generation."


@pytest.mark.parametrize(
    ("displacement", "period", "speed"),
    [((0, -2), 4, "c/2"), ((-4, 0), 10, "2c/5"), ((1, 0), 1, "c"), ((-1, 2), 6, "(2,1)c/6")],
)
def test_speeds_are_written_as_usual(displacement, period, speed):
    assert Identity("spaceship", period, displacement).speed == speed


@pytest.mark.parametrize("transform", TRANSFORMS)
@pytest.mark.parametrize("slug", ["loafer", "gosper-glider-gun"])
def test_names_hold_in_any_phase_place_and_orientation(slug, transform):
    generations = 100 + 7 * list(TRANSFORMS).index(transform)
    tree = later(cells(slug), generations).transformed(transform).shifted(FAR + 3, -FAR)
    assert identify(tree).slug == slug


@pytest.mark.parametrize("slug", ["space-rake", "pufferfish", "p256-gun", "glider-racetrack"])
def test_machines_keep_their_names_as_they_run(slug):
    assert identify(later(cells(slug), 1001).transformed("rccw")).slug == slug


@pytest.mark.parametrize(
    ("rle", "sentence"),
    [
        ("2o$o", "Pre-block: becomes a block at generation 1."),
        ("10o", "Becomes a pentadecathlon at generation 2."),
        ("5o", "O-pentomino: becomes a traffic light at generation 6."),
        ("bo$2bo$3o5$9bo", "Becomes a glider at generation 1."),
        ("2o$obo$2bo$2b2o5$9bo", "Becomes an eater 1 at generation 1."),
        ("2o8b2o$o9bo", "Settles after 1 generation, with 8 cells."),
    ],
)
def test_what_settles_into_one_known_object_says_so(rle, sentence):
    assert str(identify(drawn(rle))) == sentence


def test_the_generation_of_becoming_is_the_patterns_own():
    task = analysis.identify(document(later(drawn("5o"), 2), generation=2), Pool())
    found = finish(task)
    assert (found.lifespan, found.becomes) == (4, ("Traffic light", "traffic-light", 6))


def test_names_read_well_in_a_sentence():
    names = ["Pulsar", "Eureka", "Kok's galaxy", "Coe ship", "HW volcano", "Two eaters", "Cross"]
    assert ", ".join(map(wording.singular, names)) == (
        "a pulsar, a eureka, Kok's galaxy, a Coe ship, an HW volcano, two eaters, a cross"
    )


@pytest.mark.parametrize(
    "words",
    [
        "a T-nosed p4",
        "an Fx77",
        "an LW emulator",
        "an 86P5H1V1",
        "a baker's dozen",
        "Elkies' p5",
        "an Enterprise",
        "a block and two tails",
        "twirling T-tetsons II",
    ],
)
def test_codes_and_odd_names_read_well_too(words):
    name = from_catalog(words.removeprefix("a ").removeprefix("an ")).name
    assert wording.singular(name) == words


def test_a_released_pickle_loads():
    released = (
        b"\x80\x04\x95\xb7\x00\x00\x00\x00\x00\x00\x00\x8c\x17pylife.analysis.results"
        b"\x94\x8c\x08Identity\x94\x93\x94)\x81\x94}\x94(\x8c\x04kind\x94\x8c\x07settles"
        b"\x94\x8c\x06period\x94N\x8c\x0cdisplacement\x94N\x8c\x07apgcode"
        b"\x94N\x8c\x08lifespan\x94K\x01\x8c\x10final_population\x94K\x04"
        b"\x8c\x05fires\x94)\x8c\x05order\x94N\x8c\x04name\x94N\x8c\x04slug\x94N\x8c\x08"
        b"searched\x94K@ub."
    )
    found = pickle.loads(released)
    assert found == Identity("settles", lifespan=1, final_population=4, searched=64)
    assert str(found) == "Settles after 1 generation, with 4 cells."


def test_names_belong_to_a_rule():
    highlife = Rule.parse("HighLife")
    found = identify(GLIDER, highlife)
    assert (found.apgcode, found.name) == ("xq4_153", None)
    assert identify(cells("highlife-bomber"), highlife).slug == "highlife-bomber"
    assert identify(cells("highlife-bomber")).slug is None


def test_a_gun_with_company_is_a_gun_but_not_the_catalogs():
    found = identify(cells("gosper-glider-gun") | cells("clock").shifted(0, -20))
    assert (found.kind, found.period, found.slug) == ("gun", 30, None)


def test_a_gun_whose_stream_will_be_eaten_is_no_gun():
    gun = cells("gosper-glider-gun")
    x, y, _, _ = (later(gun, 6000) - later(gun, 5970)).bounds
    eater = drawn("2o$obo$2bo$2b2o")
    places = [(x + dx, y + 8) for dx in range(4, 12)]
    stream = later(gun, 6000)

    def eats(place):
        return later(stream | eater.shifted(*place), 300) == later(
            stream | eater.shifted(*place), 330
        )

    found = identify(gun | eater.shifted(*next(filter(eats, places))))
    assert found.kind == "settles"
    assert 5970 < found.lifespan < 6100


def test_a_wick_is_not_debris():
    assert identify(cells("tubstretcher")).kind == "grows"
    assert identify(cells("blinker-puffer")).kind == "puffer"


def test_a_distant_collision_is_waited_for():
    near, far = (identify(GLIDER | BLOCK.shifted(gap, gap)) for gap in (10, 10 + 10**6))
    assert far.kind == near.kind != "unknown"
    assert far.lifespan == near.lifespan + 4 * 10**6


def test_a_collision_out_of_reach_leaves_it_unknown():
    found = identify(GLIDER | BLOCK.shifted(10**12, 10**12), effort=Effort(5000, 100_000))
    assert str(found) == "Unknown after 5,000 generations."


def test_ships_on_crossing_courses_are_waited_for():
    def lifespan(gap):
        return identify(GLIDER | GLIDER.transformed("flip_x").shifted(2 * gap + 1, 1)).lifespan

    assert lifespan(5010) == lifespan(10) + 20_000


def test_objects_that_miss_each_other_have_settled_already():
    found = identify(GLIDER | BLOCK.shifted(500, 400))
    assert (found.kind, found.lifespan, found.final_population) == ("settles", 0, 9)


def test_a_brush_that_leaves_no_trace_still_counts():
    ship = drawn("bo2bo$o$o3bo$4o").shifted(28, 0)
    sparker = later(drawn("2bo4bo$2ob4ob2o$2bo4bo").transformed("swap_xy"), 8).shifted(0, 9)
    apart = [later(ship, g) | later(sparker, g) == later(ship | sparker, g) for g in range(100)]
    assert [g for g in range(100) if not apart[g]] == [62]
    assert identify(ship | sparker).lifespan == 63


def test_a_long_period_with_an_escaping_ship():
    found = identify(cells("gabriels-p138") | GLIDER.shifted(60, 60))
    assert (found.kind, found.lifespan) == ("settles", 0)


def test_huge_trees_are_never_listed(monkeypatch):
    blinkers, pairs = tiled(cells("blinker"), 100), BLOCK | BLOCK.shifted(FAR, 0)
    monkeypatch.delattr(Tree, "words")
    found = identify(blinkers)
    assert (found.kind, found.period, found.apgcode) == ("oscillator", 2, None)
    assert identify(pairs).kind == "still life"
    assert identify(tiled(cells("diehard"), 40)).lifespan == 130
    assert identify(Tree.filled(Box(0, 0, FAR, FAR)), effort=Effort(1000, 20_000)).kind == "unknown"


def test_the_answer_does_not_depend_on_the_engine_or_its_past():
    acorn, effort = cells("acorn"), Effort(10**6, 10_000)
    warm = Pool()
    finish(advance_tree(warm.engine(LIFE), acorn, 0, 4096))
    (found,) = {finish(analysis.identify(document(acorn), pool, effort)) for pool in (warm, Pool())}
    assert found.kind == "unknown"
    assert 0 < found.searched < 5206


def test_progress_is_the_generation_reached():
    seen = []
    found = finish(analysis.identify(entry("acorn"), Pool()), seen.append)
    assert seen == sorted(seen)
    assert 0 < seen[-1] <= found.searched


@pytest.mark.parametrize("slug", ["glider", "diehard", "p24-gun", "acorn"])
def test_a_search_frees_its_caches_without_the_garbage_collector(slug, monkeypatch):
    engines = weakref.WeakSet()

    class WatchedSimulator(identification.Simulator):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            engines.add(self._engine)

    monkeypatch.setattr(identification, "Simulator", WatchedSimulator)
    gc.disable()
    try:
        identify(cells(slug), effort=Effort(10**6, 15_000))
        assert not engines
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("slug", "generations"),
    [("pulsar", 0), ("diehard", 130), ("herschel", 128), ("p24-gun", None), ("seeds-photon", 0)],
)
def test_settle(slug, generations):
    task = analysis.settle(entry(slug), Pool())
    assert finish(task) == generations
