import pytest

from pylife import PatternError, from_catalog, parse
from pylife.core.resources import CATALOG
from pylife.tree import TRANSFORMS

GLIDER, BLOCK = parse("bo$2bo$3o!").at_origin(), from_catalog("block").at_origin()


def test_a_synthesis_is_counted_rewound_and_run():
    found = from_catalog("loafer-synthesis").synthesis()
    assert (found.gliders, found.rewindable, found.meeting) == (8, True, None)
    assert found.sides == {"north-west": 4, "north-east": 2, "south-east": 1, "south-west": 1}
    assert found.result == {from_catalog("loafer").identify().apgcode: 1}
    assert str(found).endswith("Rewindable. The result after 52 generations is a loafer.")


def test_gliders_that_miss_are_an_answer():
    found = (GLIDER | GLIDER("flip", 40, 80)).synthesis()
    assert (found.gliders, found.rewindable, found.result) == (2, True, {"xq4_153": 2})


def test_gliders_that_would_have_met_are_shown():
    parted = [GLIDER(500, 500), GLIDER("flip_x", -500, 500)]
    found = (parted[0] | parted[1] | GLIDER(0, 3000)).synthesis()
    assert not found.rewindable
    assert set(found.meeting) == set(parted)
    assert "would have met" in str(found)


def test_a_glider_must_not_have_come_through_the_target():
    found = (BLOCK | GLIDER(20, 20)).synthesis()
    assert (found.gliders, found.rewindable) == (1, False)
    assert set(found.meeting) == {BLOCK, GLIDER(20, 20)}
    assert (BLOCK | GLIDER(-20, -20)).synthesis().rewindable


def test_what_does_not_settle_has_no_result():
    found = from_catalog("gosper-glider-gun")[60].synthesis()
    assert (found.result, found.rewindable) == (None, False)
    assert "a gun with period 30" in str(found)


def test_what_is_no_synthesis_is_told_so():
    with pytest.raises(PatternError, match="has no gliders"):
        BLOCK.synthesis()
    with pytest.raises(PatternError, match="does not fly in B2/S"):
        GLIDER.with_rule("B2/S").synthesis()
    with pytest.raises(PatternError, match="bounded grid"):
        GLIDER.with_rule("B3/S23:T20,20").synthesis()


# The figures are the Life Lexicon's.
@pytest.mark.parametrize(
    ("slug", "repeat_time"),
    [
        ("snark", 43),
        ("p4-bumper", 36),
        ("p8-bouncer", 24),
        ("buckaroo", 30),
        ("rectifier", 106),
        pytest.param("trombone-slide", 43, marks=pytest.mark.wide),
        pytest.param("boojum-reflector", 202, marks=pytest.mark.wide),
        pytest.param("silver-reflector", 497, marks=pytest.mark.wide),
        pytest.param("syringe", 74, marks=pytest.mark.wide),
    ],
)
def test_published_repeat_times(slug, repeat_time):
    found = from_catalog(slug).conduit()
    assert (found.recovers, found.repeat_time) == (True, repeat_time)


def test_an_output_is_where_it_says_when_it_says():
    snark = from_catalog("snark").with_generation(1000)
    [output] = snark.conduit().outputs
    assert output.identify().name == "Glider"
    assert output.generation == 1082
    assert output <= snark[82]
    assert output[100] in snark[182].objects()


@pytest.mark.parametrize(("slug", "generation"), [("r64", 64), ("fx77", 77)])
def test_a_herschel_comes_out_when_the_conduits_name_says(slug, generation):
    found = from_catalog(slug).conduit()
    herschel = from_catalog("herschel")
    assert found.recovers
    assert found.outputs[-1].generation == generation
    assert found.outputs[-1].at_origin() in {herschel(turn).at_origin() for turn in TRANSFORMS}


@pytest.mark.parametrize(
    ("pattern", "name", "generation"),
    [
        (from_catalog("pf35w"), "a wing", 35),
        (parse("o$2o$2obo$2b2o!") | BLOCK(200, 0), "a dove", 1),
        (from_catalog("queen-bee-shuttle")[:12, :], "a queen bee", 15),
    ],
)
def test_the_rarer_active_outputs_are_known(pattern, name, generation):
    found = pattern.conduit()
    assert found.recovers
    assert [(output.name, output.generation) for output in found.outputs] == [(name, generation)]


@pytest.mark.wide
def test_an_output_whose_glider_would_spoil_the_device_is_found_with_a_warning():
    found = from_catalog("rf48h").conduit()
    assert [(output.name, output.generation) for output in found.outputs] == [("a Herschel", 48)]
    assert (found.recovers, found.repeat_time) == (True, 130)
    assert "must stop the ship" in str(found)


def test_a_ship_that_passes_by_is_no_output():
    snark = from_catalog("snark")
    found = (snark | snark.conduit().outputs[0][200]).conduit()
    assert ([output.generation for output in found.outputs], found.repeat_time) == ([82], 43)
    assert "1 ship passes by untouched." in str(found)


@pytest.mark.parametrize("slug", ["high-clearance-eater", "sparking-eater"])
def test_islands_that_need_each_other_are_a_device_even_beside_the_input(slug):
    found = from_catalog(slug).conduit()
    assert (found.recovers, found.outputs) == (True, [])


@pytest.mark.wide
def test_the_catalogs_conduits_and_reflectors_recover():
    slugs = [
        path.stem for kind in ("conduits", "reflectors") for path in (CATALOG / kind).iterdir()
    ]
    found = {slug: from_catalog(slug).conduit() for slug in slugs}
    assert [slug for slug in slugs if not found[slug].recovers] == ["one-time-turners"]
    # Stop and go sends its glider back into the next.
    assert {slug for slug in slugs if not found[slug].repeat_time} == {
        "one-time-turners",
        "stop-and-go",
    }
    assert all(each.outputs for each in found.values())
    assert len(slugs) >= 65


def test_a_device_that_is_used_up_does_not_recover():
    found = (BLOCK | GLIDER(-10, -10)).conduit()
    assert (found.recovers, found.repeat_time) == (False, None)


@pytest.mark.parametrize(
    ("pattern", "why"),
    [
        (BLOCK, "has no input"),
        (GLIDER, "no still lifes or oscillators"),
        (from_catalog("relay"), "never leaves: the whole pattern has period 60"),
        (from_catalog("gosper-glider-gun"), "is a gun"),
    ],
)
def test_what_is_no_conduit_is_told_so(pattern, why):
    with pytest.raises(PatternError, match=why):
        pattern.conduit()
