"""Random rules of each range-1 family, on both stores and against the plain oracle."""

import random
from itertools import islice

import oracle
import pytest
from slices import use_tiny_slices

from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines.hashlife import HashLife, driver
from pylife.engines.kernels import families, logic_of, tables
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE, parse_rule
from pylife.tree import Cells
from tests import rule_oracle
from tests.engines.stores import METERED, STORES, readings
from tests.random_rules import RANGE_ONE, RuleCase, random_case

each_family = pytest.mark.parametrize("family", RANGE_ONE)
wide_seeds = [pytest.param(seed, marks=pytest.mark.wide) for seed in (1, 2, 3)]


def cells_of(states, dx=0, dy=0):
    return Cells.of_states((x + dx, y + dy, state) for (x, y), state in states.items())


def rule_of(case):
    return parse_rule(case.rule, lambda name: case.file)


@each_family
@pytest.mark.parametrize("seed", [0, *wide_seeds])
def test_any_steps_give_the_oracles_cells(family, seed):
    case, dice = random_case(family, seed, side=9), random.Random(f"{family} {seed}")
    start, steps = dice.randrange(4), [dice.randint(1, 12 if seed else 3) for _ in range(3)]
    place = dice.choice([0, 16, -32, 10**30]), dice.choice([0, -16, 64])
    expected = cells_of(case.after(sum(steps), start), *place)
    for make in STORES.values():
        engine, cells, now = make(rule_of(case)), cells_of(case.cells, *place), start
        for step in steps:
            cells, now = finish(engine.advance(cells, now, step)), now + step
        assert cells == expected, case.rule


@each_family
@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.wide), *wide_seeds[:1]])
def test_a_jump_survives_collections_and_interruptions(family, seed, monkeypatch):
    use_tiny_slices(monkeypatch, fuel=2)
    case, generations = random_case(family, seed, side=5), 35 + seed
    cells, expected = cells_of(case.cells), cells_of(case.after(generations, seed))
    for make in STORES.values():
        engine = make(rule_of(case), budget=3000)
        list(islice(engine.advance(cells, 0, 1 << 20), 3))
        assert finish(engine.advance(cells, seed, generations)) == expected, case.rule
        assert engine.stats.collections or not expected


@pytest.mark.parametrize(
    "family",
    [
        each if each in ("B0", "history") else pytest.param(each, marks=pytest.mark.wide)
        for each in RANGE_ONE
    ],
)
@pytest.mark.parametrize("budget", [9000, 10**9])
def test_both_stores_charge_the_same_work(family, budget, monkeypatch):
    monkeypatch.setattr(driver, "_WORK_PER_READING", 20)
    case = random_case(family, 0)
    first, second = (
        readings(make(rule_of(case), budget), cells_of(case.cells), [1, 40, 7]) for make in METERED
    )
    assert first == second


@pytest.mark.parametrize("family", ["table", "tree", "WireWorld"])
def test_looking_up_gives_what_the_circuit_does(family, monkeypatch):
    case = random_case(family, 1, side=40)
    rule, cells = rule_of(case), cells_of(case.cells)
    monkeypatch.setattr(families, "_MOST_BRANCHES", 0)
    looked_up = logic_of.__wrapped__(rule.family)
    monkeypatch.setattr(families, "_MOST_BRANCHES", 10**6)
    monkeypatch.setattr(families, "_MOST_GATES", 10**6)
    wired = logic_of.__wrapped__(rule.family)
    assert looked_up.tree and wired.circuits
    for make, generations in zip(STORES.values(), (3, 70), strict=True):
        ours, theirs = make(rule, logic=looked_up), HashLife(rule, logic=wired)
        assert finish(ours.advance(cells, 0, generations)) == finish(
            theirs.advance(cells, 0, generations)
        )


@pytest.mark.parametrize("neighbourhood", ["Moore", "vonNeumann"])
def test_a_table_that_tells_only_two_kinds_of_neighbour_apart(neighbourhood):
    """Such a table is run by counting, as WireWorld is, though this one has no symmetry."""
    dice, count = random.Random(1), 8 if neighbourhood == "Moore" else 4
    lines = [
        "@RULE Two",
        "@TABLE",
        "n_states:5",
        f"neighborhood:{neighbourhood}",
        "symmetries:none",
    ]
    for place in range(count):
        lines += [f"var on{place}={{1,4}}", f"var off{place}={{0,2,3}}"]
        lines += [f"var any{place}={{0,1,2,3,4}}"]
    for state in range(5):
        kinds = dice.sample(["on", "off", *["any"] * (count - 2)], count)
        near = [f"{kind}{place}" for place, kind in enumerate(kinds)]
        lines.append(",".join([str(state), *near, str((state + 1) % 5)]))
    states = {(x, y): dice.randrange(1, 5) for x, y in oracle.soup(12, 1)}
    case = RuleCase("Two", "\n".join(lines), states)
    assert tables._states_seen(rule_of(case).family) == [1, 4]
    assert finish(HashLife(rule_of(case)).advance(cells_of(states), 0, 5)) == cells_of(
        case.after(5)
    )


@pytest.mark.parametrize("spelling", ["LifeSuper", "B2/S34HSuper"])
def test_each_birth_in_super_takes_the_right_state(spelling):
    """Dense soups seldom have parents that agree, so these have only a few states each."""
    rule, dice, states = parse_rule(spelling), random.Random(1), {}
    for patch in range(300):
        few = [0, *dice.sample(range(1, 26, 2), 2), dice.randrange(0, 26, 2)]
        states |= {(5 * patch + x, y): dice.choice(few) for x in range(3) for y in range(3)}
    states = {place: state for place, state in states.items() if state}
    expected = rule_oracle.advance(states, 1, spelling)
    assert finish(HashLife(rule).advance(cells_of(states), 0, 1)).by_place() == expected
    assert set(expected.values()) == set(range(1, 26))


@pytest.mark.parametrize("make", STORES.values(), ids=STORES)
def test_a_giant_with_states_is_converted_in_slices(make):
    states = {
        (x, y): 1 + (x + y) % 3
        for seed in range(300)
        for x, y in oracle.soup(3, seed, 4096 * seed, 900 * (seed % 7))
    }
    engine, cells = make(parse_rule("345/2/4")), cells_of(states)
    assert engine.store.load(cells) is None
    assert finish(engine.advance(cells, 0, 1)).by_place() == rule_oracle.advance(
        states, 1, "345/2/4"
    )


@pytest.mark.parametrize(
    ("spelling", "most"),
    [("B3/S23", 25), ("B3/S2-i34q", 52), ("345/2/4", 35), ("LifeHistory", 47), ("WireWorld", 31)],
)
def test_circuits_stay_small(spelling, most):
    (circuit,) = logic_of(parse_rule(spelling).family).circuits
    assert len(circuit.gates) <= most


def test_states_that_the_rule_lacks_are_refused():
    with pytest.raises(PatternError, match="states that the rule B3/S23 lacks"):
        finish(HashLife(LIFE).advance(cells_of({(0, 0): 2}), 0, 1))


@pytest.mark.parametrize("spelling", ["B013/S2", "B0123478/S01234678", "B02/S1"])
@pytest.mark.parametrize("start", [0, 1])
def test_the_sparse_engine_runs_b0(spelling, start):
    states = dict.fromkeys(oracle.soup(8, 1), 1)
    later = finish(Sparse(parse_rule(spelling)).advance(cells_of(states), start, 7))
    assert later.by_place() == rule_oracle.advance(states, 7, spelling, start)


def test_the_sparse_engine_takes_only_rules_that_count_eight_neighbours():
    spellings = "B36/S23 B013/S2 LifeHistory B2-a/S12 B2/S34H B2/S013V W30 /2/3 WireWorld"
    assert [each for each in spellings.split() if Sparse.supports(parse_rule(each))] == [
        "B36/S23",
        "B013/S2",
        "LifeHistory",
    ]
