import copy
import dataclasses
import pickle
import subprocess
import sys

import pytest

from pylife.core.errors import PatternError
from pylife.rules import LIFE, NAMED_RULES, SYMMETRIES, Rule, UnknownRuleError, parse_rule

LIFE_MAP = (
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
)
BOSCO = "R5,C0,M1,S34..58,B34..45,NM"

SPELLINGS = {
    "B3/S23": ["b3s23", "S32/B3", "23/3", " life ", "B3/23", "3/S23", "23/B3", "Conway’s Life"],
    "B23/S3": ["3/23"],
    "B36/S23": ["B36 / S23", "B36/S23:", "B36/S23:T0,0", "highlife:P"],
    "B3678/S34678": ["Day & Night", "day and night"],
    "B2/S": ["/2", "B2/"],
    "B234/S": ["B234"],
    "B3/S012345678": ["012345678/3"],
    "B03/S23": ["23/03"],
    "B2-a/S12": ["b2-as12", "B2-A_S12", "12/2-a", "B2ceikn/S12-", "Just Friends"],
    "B2a/S4aceikny": ["B2aa/S4-jqrtwz"],
    "B2/S345c": ["b2s345c4"],
    "B2/S34H": ["b2s34h", "34/2H"],
    "B2/S013V": ["013/2v"],
    LIFE_MAP: ["map" + LIFE_MAP[3:] + "==", LIFE_MAP[:-1] + "B"],
    "MAPAsupeg": ["MAPAsuper"],
    "W30": ["w30"],
    "345/2/4": ["B2/S345/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345", "Star Wars"],
    "/2/3": ["B2/S/C3", "BriansBrain"],
    "12/34/3H": ["12/34H/3", "g3b34s12h"],
    "23/3/2": ["B3/S23/2"],
    "LifeHistory": ["B3/S23History", "life history"],
    "B36/S23Super:T40,30": ["HighLifeSUPER:t40,30"],
    BOSCO: ["5,34,45,34,58", "r5b34t45s34t58", BOSCO.lower(), "Bugs", BOSCO.replace("C0", "C2")],
    "R2,C0,S5-7,9,B7-8": ["r2,c2,s9,5,6-7,b8,7,nm"],
    "R2,C3,S,B3,NN:T4,9": ["R2,C3,S,B3,NN:T0,9"],
    "R2,C0,S2,B3,N@0a9d50H": ["r2,c0,s2,b3,n@0A9D50h"],
    "B3/S23:T20,20": ["B3/S23:t20", "Life : T 20,", "B3/S23:T20+20,20"],
    "B3/S23:T13,14-5": ["B3/S23:T13,14-19"],
    "B3/S23:K20,10*": ["B3/S23:K20,10"],
    "B3/S23:K14*+1,11": ["B3/S23:K14*-5,11"],
    "B3/S23:K21*,10": ["B3/S23:K21*+1,10"],
    "B3/S23:S9": [],
    "WireWorld:C5,5": ["wireworld:c5"],
}


@pytest.mark.parametrize("canonical", SPELLINGS)
def test_spellings(canonical):
    rule = parse_rule(canonical)
    for text in [canonical, *SPELLINGS[canonical]]:
        assert (str(parse_rule(text)), parse_rule(text)) == (canonical, rule)
    for twin in (pickle.loads(pickle.dumps(rule)), copy.deepcopy(rule)):
        assert (str(twin), twin, hash(twin)) == (canonical, rule, hash(rule))


def test_names_stand_for_canonical_spellings():
    assert {name: str(Rule.parse(name)) for name in NAMED_RULES} == NAMED_RULES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("B39/S23", "9 neighbours"),
        ("B27/S34H", "hexagonal cell has 6"),
        ("B1a/S23", "1a, but the letters of 1 are ce"),
        ("B3/S8c", "8 takes no letter"),
        ("B2a2-a/S", "with and without a minus"),
        ("B2o/S2m34H", "hexagonal with letters"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuho", "28 digits"),
        ("MAPAB*DEF", "digit 3"),
        ("W31", "even"),
        ("23/03/4", "B0"),
        ("23/3/257", "2 to 256"),
        ("B03/S23History", "B0"),
        ("W30History", "B/S and MAP"),
        ("345/2/4Super", "B/S and MAP"),
        ("R501,C0,S1,B2", "1 to 500"),
        ("R1,C0,S9,B2", "neighbourhood has 8"),
        ("R2,C0,S5-3,B2", "lower number"),
        ("R2,C3,S5,B0", "B0"),
        ("R2,C0,S5,B3,NQ", "unknown neighbourhood"),
        ("R2,C0,S5,B3,N@ff", "6 hexadecimal digits"),
        ("R2,C0,S5,B3,NG", "Gaussian"),
        ("R2,C0,M1,S2..3", "written like"),
        (BOSCO + ":K40,40", "plane or a torus"),
        ("B3/S23:T20+1,10+1", "two shifts"),
        ("B3/S23:K20*,10*", "two stars"),
        ("B3/S23:K20*,10+1", "not twisted"),
        ("B3/S23:T20*,10", "only a Klein bottle"),
        ("B3/S23:P20+1,10", "shift"),
        ("B3/S23:T20+1,0", "endless"),
        ("B3/S23:C0,5", "zero"),
        ("B3/S23:S10,10", "two sizes"),
        ("B3/S23:Q5", "unknown bounded grid"),
        ("B3/S23:T2000000001", "2,000,000,000"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15", "PCA"),
        ("B4/S345L", "triangular"),
        ("B3/S23|B2/S", "alternates"),
        ("B3/S23Investigator", "Investigator"),
        ("Nobili32", "von Neumann machines"),
        ("", "unknown"),
        ("rules/Frost.rule", "without its folder or .rule"),
        pytest.param("B3/S" + "2" * 10_000, "10,000 characters", id="long"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(PatternError, match=cause):
        Rule.parse(text)


@pytest.mark.parametrize("name", ["Frost", "Maple", "FrostHistory"])
def test_an_unknown_name_asks_for_its_file(name):
    with pytest.raises(UnknownRuleError, match=rf"{name}\.rule") as refusal:
        Rule.parse(f"{name}:T9,9")
    assert refusal.value.name == name


def test_the_public_reader_leaves_marks_out():
    assert Rule.parse("LifeHistory") == Rule.parse("LifeSuper") == LIFE != parse_rule("LifeHistory")
    assert str(parse_rule("B36/S23History:T9,8").unmarked) == "B36/S23:T9,8"


def test_rules_that_differ_only_in_spelling_are_equal():
    assert {Rule.parse(LIFE_MAP), Rule.parse("23/3/2"), Rule({3}, {2, 3})} == {LIFE}
    assert Rule.parse("R5,C0,S33-57,B34-45") == Rule.parse(BOSCO)


def test_counts_are_given_only_where_they_describe_the_rule():
    assert (Rule.parse(LIFE_MAP).birth, Rule.parse("Life:T9").survival) == ({3}, {2, 3})
    assert [Rule.parse(BOSCO).lives(True, count) for count in (32, 33)] == [False, True]
    for text in ("tlife", "345/2/4", "W30", "WireWorld"):
        with pytest.raises(PatternError, match="counts"):
            Rule.parse(text).lives(True, 2)


def test_a_rule_pickled_by_the_first_release_loads():
    released = (
        b"\x80\x04cpylife\nRule\n)\x81}(\x8c\x05birth(K\x03\x91\x8c\x08survival(K\x02K\x03\x91ub."
    )
    assert pickle.loads(released) == LIFE


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[("tlife", 8), ("B2/S013V", 8), ("WireWorld", 8), (BOSCO, 8), ("B2/S34HHistory", 12)],
        *[("W90", 2), ("W30", 1), ("R2,C0,S2,B3,NH", 12), ("R2,C0,S2,B3,N3", 6)],
    ],
)
def test_symmetries(text, count):
    names = parse_rule(text).symmetries
    assert (names[0], len({SYMMETRIES[name] for name in names})) == ("identity", count)


def test_a_custom_neighbourhood_is_in_reading_order():
    lopsided = Rule.parse("R1,C0,S,B1,N@c9").family
    assert lopsided.runs == ((-1, -1, 0), (0, 0, 1), (1, 1, 1))
    assert (lopsided.neighbours, lopsided.symmetries) == (4, ("identity", "swap_xy_flip"))
    assert Rule.parse("R1,C0,S,B1,N@5a").family.runs == Rule.parse("R1,C0,S,B1,NN").family.runs


def test_plain_rules_do_not_import_the_other_readers():
    program = "import sys, pylife; pylife.Rule.parse('B36/S23'); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, check=True
    ).stdout
    assert b"pylife.rules.rule" in modules
    assert b"rules.spelling" not in modules
    assert b"rules.files" not in modules


def test_a_rule_is_a_dataclass_of_its_counts():
    assert dataclasses.asdict(Rule.parse("Life")) == {"birth": {3}, "survival": {2, 3}}
    assert str(dataclasses.replace(Rule.parse("Life"), birth={3, 6})) == "B36/S23"
    assert str(dataclasses.replace(Rule.parse("Life:T8,8"), survival={2})) == "B3/S2:T8,8"
    with pytest.raises(PatternError, match="more than counts"):
        dataclasses.replace(Rule.parse("B2/S34H"), birth={3})
