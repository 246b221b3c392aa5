import pytest

from pylife import analysis, formats
from pylife.analysis import DEFAULT_EFFORT, Effort, apgcodes
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.rules import Rule
from pylife.tree import EMPTY_TREE, tree_of
from tests import oracle
from tests.analysis import brute_force
from tests.analysis.asking import BLOCK, GLIDER, cells, census, counts, entry, identify, later


def test_r_pentomino():
    found = census(cells("r-pentomino"))
    assert found.generation == 1103
    assert [(thing.count, thing.name) for thing in found.objects] == [
        (8, "Block"),
        (6, "Glider"),
        (4, "Blinker"),
        (4, "Beehive"),
        (1, "Boat"),
        (1, "Ship"),
        (1, "Loaf"),
    ]
    for thing in found.objects:
        assert thing.cells == formats.read(thing.apgcode).cells


@pytest.mark.parametrize(
    ("slug", "objects"),
    [
        ("bi-block", {"block": 2}),
        ("traffic-light", {"blinker": 4}),
        ("honey-farm", {"beehive": 4}),
        ("diehard", {}),
    ],
)
def test_neighbours_are_counted_apart(slug, objects):
    assert counts(cells(slug)) == objects


@pytest.mark.parametrize(
    "slug",
    [
        "pulsar",
        "aircraft-carrier",
        "beacon",
        "block-on-table",
        "phoenix",
        "queen-bee-shuttle",
        "relay",
        "lwss",
        "schick-engine",
        "2-engine-cordership",
    ],
)
def test_parts_that_need_each_other_are_one_object(slug):
    assert [counts(later(cells(slug), phase)) for phase in range(3)] == [{slug: 1}] * 3


def test_ships_in_formation_and_far_apart():
    tree = GLIDER | GLIDER.shifted(6, 0) | BLOCK.shifted(-(10**50), 0)
    assert counts(tree) == {"glider": 2, "block": 1}


def test_an_object_too_large_for_an_apgcode_is_still_counted(monkeypatch):
    monkeypatch.setattr(apgcodes, "MOST_CELLS", 10)
    assert counts(cells("pulsar") | BLOCK.shifted(30, 0)) == {"ov_p3": 1, "block": 1}


def test_nothing_has_an_empty_census():
    assert census(EMPTY_TREE).objects == ()


@pytest.mark.parametrize(
    ("slug", "cause"), [("p24-gun", "it is a gun"), ("spacefiller", "still growing after 65,536")]
)
def test_what_does_not_settle_has_no_census(slug, cause):
    with pytest.raises(PatternError, match=f"does not settle.*{cause}"):
        census(entry(slug).live)


def test_a_census_gives_its_advice_only_where_more_effort_could_help():
    def refusal(slug, effort):
        with pytest.raises(PatternError) as error:
            finish(analysis.census(entry(slug), Pool(), effort, advice="Try more."))
        return str(error.value)

    for effort in (Effort(100, 10**6), Effort(10**6, 2000)):
        assert refusal("acorn", effort).endswith("when the effort ran out. Try more.")
    assert refusal("p24-gun", DEFAULT_EFFORT).endswith("it is a gun.")
    assert refusal("tubstretcher", DEFAULT_EFFORT).endswith("after 65,536 generations.")


def test_too_many_objects_are_refused():
    tree = BLOCK
    for doubling in range(30):
        tree |= tree.shifted(64 << doubling, 0)
    with pytest.raises(PatternError, match=r"4,294,967,296 cells .* more effort"):
        census(tree)


@pytest.mark.parametrize("seed", range(8))
def test_soups_against_brute_force(seed):
    ours, slow = brute_force.both_fates(oracle.soup(8, seed))
    assert ours == slow


@pytest.mark.parametrize("name", ["HighLife", "2x2", "B3/S13"])
def test_objects_in_other_rules_are_what_their_codes_say(name):
    rule = Rule.parse(name)
    objects = {
        thing for seed in range(4) for thing in census(tree_of(oracle.soup(12, seed)), rule).objects
    }
    assert objects
    for thing in objects:
        assert identify(thing.cells, rule).apgcode == thing.apgcode
