"""The oracle is held against Golly, and the rules against the oracle."""

import re
import subprocess
from itertools import product

import pytest

from pylife.rules import SYMMETRIES, LargerThanLife, Transition, parse_rule
from pylife.rules.neighbourhoods import BLOCK
from tests.random_rules import FAMILIES, GRIDS, RANGE_ONE, RANGED, random_case


def stepped(cells, rule, generation):
    """By what a `Rule` tells the engines."""
    family = rule.family
    if isinstance(family, Transition | LargerThanLife):
        family = family.turns[generation % rule.period]
    join = rule.grid.joined if rule.grid else lambda cell: cell

    def next_state(x, y):
        if not isinstance(family, LargerThanLife):
            return family.next_state([cells.get(join((x + dx, y + dy)), 0) for dx, dy in BLOCK])
        near = [(x + dx, y + dy) for dy, a, z in family.runs for dx in range(a, z + 1) if dx or dy]
        state, count = cells.get((x, y), 0), sum(cells.get(join(cell)) == 1 for cell in near)
        is_alive = state < 2 and family.lives(state == 1, count)
        return 1 if is_alive else state and (state + 1) % family.states

    places = [at for at in product(range(-8, 8), repeat=2) if not rule.grid or at in rule.grid]
    return {place: state for place in places if (state := next_state(*place))}


def check(case, start):
    rule = parse_rule(case.rule, lambda name: case.file)
    assert str(rule) == case.rule
    assert stepped(case.cells, rule, start) == case.after(1, start), case


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 40), marks=pytest.mark.wide)])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_agrees_with_the_oracle(family, seeds):
    for seed in seeds:
        check(random_case(family, seed, side=8), start=seed)


@pytest.mark.parametrize("grid", GRIDS)
def test_each_grid_agrees_with_the_oracle(grid):
    for seed in range(6):
        check(random_case("HROT" if grid in "PT" and seed % 2 else "MAP", seed, grid, 7), start=0)


@pytest.mark.parametrize("family", ["hexagonal", "Wolfram", "table", "HROT"])
def test_a_symmetry_of_the_rule_is_one_of_its_runs(family):
    def turned(cells, a, b, c, d):
        return {(a * x + b * y, c * x + d * y): state for (x, y), state in cells.items()}

    for seed in range(5):
        case = random_case(family, seed, side=5)
        after = case.after(1)
        for name in parse_rule(case.rule, {"Tabled": case.file}.get).symmetries:
            cells = turned(case.cells, *SYMMETRIES[name])
            assert case._replace(cells=cells).after(1) == turned(after, *SYMMETRIES[name])


def at_origin(cells):
    left, top = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(x - left, y - top): state for (x, y), state in cells.items()}


def by_golly(case, algorithm, generations, folder):
    def letters(state):
        high, low = divmod(state - 1, 24)
        return " pqrstuvwxy"[high].strip() + chr(ord("A") + low) if state else "."

    left, top = (min(cell[axis] for cell in case.cells) for axis in (0, 1))
    rows = [[case.cells.get((x, y), 0) for x in range(left, 6)] for y in range(top, 6)]
    body = "$\n".join("".join(map(letters, row)).rstrip(".") for row in rows)
    header = f"#CXRLE Pos={left},{top}\nx = 0, y = 0, rule = {case.rule}"
    (folder / "in.rle").write_text(f"{header}\n{body}!\n")
    if case.file:
        (folder / f"{case.file.split()[1]}.rule").write_text(case.file)
    rules = f"{folder}/" if case.file else "/usr/share/golly/Rules/"
    command = ["bgolly", "-a", algorithm, "-s", rules, "-m", str(generations), "-o", "out.rle"]
    subprocess.run([*command, "in.rle"], cwd=folder, capture_output=True, check=True, timeout=30)
    body = "".join((folder / "out.rle").read_text().splitlines()[1:])
    cells, x, y = {}, 0, 0
    for digits, high, low in re.findall(r"(\d*)([p-y]?)([.bo$A-X])", body):
        count = int(digits or 1)
        if low not in ".b$":
            state = 1 if low == "o" else ord(low) - 64 + (24 * (ord(high) - 111) if high else 0)
            cells |= {(x + step, y): state for step in range(count)}
        x, y = (0, y + count) if low == "$" else (x + count, y)
    return at_origin(cells)


ALGORITHMS = {
    **dict.fromkeys(RANGE_ONE[:7], "QuickLife"),
    **dict.fromkeys(["table", "tree", "WireWorld"], "RuleLoader"),
    "generations": "Generations",
    "Larger than Life": "Larger than Life",
}


@pytest.mark.wide
@pytest.mark.parametrize("family", ALGORITHMS)
def test_the_oracle_agrees_with_golly(family, tmp_path):
    grids = ["", "P", "T"] * 3 if family in RANGED else ["", "", "", *GRIDS]
    cases = [random_case(family, seed, grid, side=9) for seed, grid in enumerate(grids)]
    cases = [case for case in cases if case.cells]
    assert len(cases) >= 9
    for case in cases:
        assert at_origin(case.after(3)) == by_golly(case, ALGORITHMS[family], 3, tmp_path), case
