import pickle
import re
import textwrap
from pathlib import Path

import pytest

from pylife.core.errors import PatternError
from pylife.rules import LIFE, Rule, parse_rule, rule_in_file

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
EMBER = textwrap.dedent(re.search(r"    @RULE Ember\n(    .*\n)+", MANUAL)[0])
HEAD = "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
TREE = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"
TREE += "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n"


def after(rule, centre, north=0, east=0):
    return rule.family.next_state([0, north, 0, 0, centre, east, 0, 0, 0])


def test_the_manuals_example():
    rule = rule_in_file(EMBER)
    assert [after(rule, 2), after(rule, 2, east=1), after(rule, 1)] == [2, 1, 0]
    assert [rule.state_name(state) for state in range(3)] == ["state 0", "flame", "fuel"]


@pytest.mark.parametrize(
    "text",
    [
        EMBER.replace("\n", "\r\n"),
        EMBER.replace("\n", "\r"),
        "\ufeff" + EMBER,
        "Here it is:\n\n" + textwrap.indent(EMBER, "\t"),
        EMBER.replace(",", " , ").replace(":", " : ").replace("=", " = "),
        EMBER.replace(" ", "\xa0"),
        EMBER.replace("vonNeumann", "VonNeumann").rstrip(),
        EMBER + "@TABLE\nthe first one counts\n@ICONS\nXPM\n",
    ],
    ids=range(8),
)
def test_a_file_as_people_save_it(text):
    assert rule_in_file(text) == rule_in_file(EMBER)
    assert rule_in_file(rule_in_file(text).source).family.names == (None, "flame", "fuel")


def test_a_rule_carries_its_file():
    rule = parse_rule("Ember:T9,8", {"Ember": EMBER}.get)
    assert (str(rule), rule.source) == ("Ember:T9,8", EMBER)
    assert pickle.loads(pickle.dumps(rule)) == rule
    assert Rule.parse("WireWorld").source is None


def test_a_file_comes_after_spellings_and_life_but_before_other_names():
    def find(name):
        return EMBER.replace("Ember", name)

    assert parse_rule("Life", find) == parse_rule("23/3", find) == LIFE
    assert [parse_rule(name, find).states for name in ("LifeHistory", "Maze", "W31")] == [7, 3, 3]
    with pytest.raises(PatternError, match='another rule, "Ember"'):
        parse_rule("Frost", lambda name: EMBER)


def test_colours():
    colours = "@COLORS\n255 0 0 0 0 255 a gradient\n0 1 2 300 grey\n9 5 5 5\nnonsense\n"
    assert rule_in_file(HEAD + colours).family.colours == ((1, 2, 255), (255, 0, 0), (0, 0, 255))


def test_each_value_of_a_variable_goes_through_all_symmetries_before_the_next():
    text = HEAD.replace("none", "rotate4") + "var f={2,1}\nvar a={0,1,2}\nvar b={a}\nvar c={a}\n"
    rule = rule_in_file(text + "0,f,a,b,c,f")
    assert [after(rule, 0, 1, 2), after(rule, 0, 2, 1), after(rule, 0, 1, 1)] == [2, 2, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@TABLE", "begins with a line such as @RULE"),
        ("@RULE\n@TABLE", "no name"),
        ("@RULE a:b", "no colon"),
        ("@RULE T\n@COLORS", "In T.rule: there is no @TABLE or @TREE"),
        (HEAD.replace("n_states:3\n", ""), "does not give n_states"),
        (HEAD.replace(":3", ":257"), "line 3: n_states goes from 2 to 256"),
        (HEAD.replace("vonNeumann", "Margolus"), 'line 4: the neighborhood "Margolus"'),
        (HEAD.replace("none", "rotate8"), 'line 5: the von Neumann symmetry "rotate8"'),
        (HEAD + "0,1,0,0,1", "line 6: a transition has 6 entries here, and this has 5"),
        (HEAD + "01001", "line 6: a transition has 6 entries here, and this has 5"),
        (HEAD + "\n0,1,0,0,3,1", 'line 7: a state goes from 0 to 2, and here is "3"'),
        (HEAD + "0,x,0,0,0,1", '"x" is neither a state nor a variable'),
        (HEAD + "0,{1,2},0,0,0,1", "braces"),
        (HEAD + "var a={}", "line 6: a variable is written like"),
        (HEAD + "var a={1,2}\n0,1,0,0,0,a", "line 7: the outcome"),
        (HEAD + "000002", "an empty cell among empty cells becomes state 2"),
        (TREE.replace("nodes=5", "nodes=6"), "num_nodes is 6, but the tree has 5"),
        (TREE.replace("neighbors=4", "neighbors=6"), "line 4: num_neighbors is 4 or 8"),
        (TREE.replace("1 0 1", "1 0 2"), "line 6: a state goes from 0 to 1"),
        (TREE.replace("3 1 1", "3 1 0"), "line 8: node 0 is not an earlier node of level 2"),
        (TREE.replace("3 1 1", "3 1"), "line 8: a node has its level and 2 entries"),
        (TREE.replace("5 3 3", "4 2 2"), "line 10: the last node is the root"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(PatternError, match=re.escape(message)):
        rule_in_file(text)


def test_limits():
    with pytest.raises(PatternError, match="8 MB"):
        rule_in_file(HEAD + "#" * (8 << 20))
    variables = f"var a={{{','.join(map(str, range(256)))}}}\nvar b={{a}}\nvar c={{a}}\n"
    with pytest.raises(PatternError, match=r"line 9: .* 200,000 transitions"):
        rule_in_file(HEAD.replace(":3", ":256") + variables + "a,a,b,b,c,c")


@pytest.mark.wide
def test_a_table_whose_tree_is_too_large_is_refused():
    lines = [f"var any{n}={{{','.join(map(str, range(200)))}}}" for n in range(8)]
    for n in range(1, 200):
        lines.append(f"1,{n},{n},{','.join(f'any{k}' for k in range(6))},{n}")
    head = "@RULE T\n@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:permute\n"
    with pytest.raises(PatternError, match="past the limit"):
        rule_in_file(head + "\n".join(lines))


@pytest.mark.wide
def test_gollys_rule_files_are_read():
    paths = sorted(Path("/usr/share/golly/Rules").glob("*.rule"))
    assert len(paths) > 50
    for path in paths:
        assert rule_in_file(path.read_text("latin-1")).states >= 2
