"""Seeded rules, grids and soups for property tests against `rule_oracle`.

case = random_case("generations", seed, grid="K")
rule = parse_rule(case.rule, lambda name: case.file)
assert run(case.cells, rule, 9) == case.after(9)
"""

import base64
import random
from typing import NamedTuple

from tests import rule_oracle


class RuleCase(NamedTuple):
    rule: str
    file: str | None
    cells: dict

    def after(self, generations, start=0):
        return rule_oracle.advance(self.cells, generations, self.rule, start, self.file)


def random_case(family, seed, grid="", side=12):
    """`family` is one of `FAMILIES`, and `grid` one of `GRIDS`, or empty for the plane.

    The soup fills a grid, which is at most `side` across. The `RANGED` families take P and T only.
    """
    dice = random.Random(f"{family} {seed} {grid}")
    name, states, file = FAMILIES[family](dice)
    least = 2 * int(name[1]) if family in RANGED else None
    suffix = grid and random_grid(dice, grid, side, least)
    places = [(x - side // 2, y - side // 2) for y in range(side) for x in range(side)]
    cells = {
        place: dice.choice([1, dice.randrange(1, states)])
        for place in places
        if dice.random() < 0.45 and (not grid or rule_oracle.is_inside(place, suffix))
    }
    return RuleCase(f"{name}:{suffix}" if grid else name, file, cells)


GRIDS = ("P", "T", "K", "C", "S", "shifted T", "shifted K", "tube", "strip")


def random_grid(dice, kind, side, least=None):
    w, h = (dice.randint(least or 2, max(side, least or 2)) for _ in range(2))
    even, shift = w + w % 2, dice.choice("+-") + str(dice.randint(1, w - 1))
    choices = {
        "S": [f"S{w}"],
        "K": [f"K{w}*,{h}", f"K{w},{h}*"],
        "shifted T": [f"T{w}{shift},{h}", f"T{h},{w}{shift}"],
        "shifted K": [f"K{even}*+1,{h}", f"K{h},{even}*+1"],
        "tube": [f"T0,{h}", f"T{w},0"],
        "strip": [f"P0,{h}", f"P{w},0"],
    }
    return dice.choice(choices.get(kind, [f"{kind}{w},{h}"]))


def _some(dice, things, share=0.4):
    return "".join(str(thing) for thing in things if dice.random() < share)


def _totalistic(dice, suffix="", b0="", full=None):
    most = len(rule_oracle.NEAR[suffix])
    top = _some(dice, [most]) if full is None else str(most) * full
    return f"B{b0}{_some(dice, range(1, most + 1))}/S{_some(dice, range(most))}{top}{suffix}"


def _lettered(dice, counts):
    text = ""
    for count in counts:
        letters = [shape[0] for shape in rule_oracle.SHAPES[min(count, 8 - count)].split()]
        chosen = _some(dice, letters)
        others = "".join(letter for letter in letters if letter not in chosen)
        text += chosen and str(count) + (others and min(chosen, "-" + others, key=len))
    return text


def _isotropic(dice):
    return f"B{_lettered(dice, range(2, 8))}/S{_some(dice, [0])}{_lettered(dice, range(1, 8))}"


def _map(dice, b0=False, sizes=(512, 128, 32)):
    size = dice.choice(sizes)
    bits = int(str(int(b0)) + "".join(dice.choices("001", k=size - 1)), 2)
    return "MAP" + base64.b64encode(bits.to_bytes(size // 8, "big")).decode().rstrip("=")


def _any_base(dice):
    return dice.choice(
        [_totalistic(dice, dice.choice(["", "H", "V"])), _isotropic(dice), _map(dice)]
    )


def _b0(dice):
    counted = _totalistic(dice, dice.choice(["", "H", "V"]), "0")
    return dice.choice([counted, counted, _map(dice, b0=True)]), 2, None


def _generations(dice):
    base, states = _any_base(dice), dice.choice([3, 4, 5, 8, 9, 21, 256])
    if base.startswith("MAP"):
        return f"{base}/{states}", states, None
    birth, survival = base[1:].rstrip("HV").split("/S")
    return f"{survival}/{birth}/{states}{base[-1] * (base[-1] in 'HV')}", states, None


def _marked(dice, suffix, states):
    base = dice.choice(["Life", _any_base(dice), _any_base(dice), _totalistic(dice, "", "0", True)])
    return base + suffix, states, None


def _span(dice, least, most):
    first = dice.randint(max(least, most // 6), max(least, most // 2))
    return first, dice.randint(first, most)


def _larger_than_life(dice):
    r, states, shape = dice.randint(1, 4), dice.choice([0, 0, 3, 6]), dice.choice("MNC")
    most = len(rule_oracle.within_range(shape, r))
    spans = "S{}..{},B{}..{}".format(*_span(dice, 1, most), *_span(dice, 1, most))
    return f"R{r},C{states},M{dice.randint(0, 1)},{spans},N{shape}", states or 2, None


def _listed(dice, first, most):
    spans = []
    while (last := first + dice.randint(0, most // 4)) <= most:
        spans.append(f"{first}-{last}" if last > first else str(first))
        first = last + dice.randint(2, 2 + most // 3)
    return ",".join(spans)


def _hrot(dice):
    r, states = dice.randint(1, 3), dice.choice([0, 0, 4])
    shape = dice.choice(list(rule_oracle.IS_NEAR))
    most = len(rule_oracle.within_range(shape, r))
    survival = _listed(dice, dice.randint(0, 2), most)
    birth = _listed(dice, dice.randint(1 if states else 0, 2), most)
    return f"R{r},C{states},S{survival},B{birth}" + f",N{shape}" * (shape != "M"), states or 2, None


TABLE_SYMMETRIES = {
    ("Moore", 8): "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
    ("vonNeumann", 4): "rotate4 rotate4reflect reflect_horizontal",
    ("hexagonal", 6): "rotate2 rotate3 rotate6 rotate6reflect",
    ("oneDimensional", 2): "reflect",
}


def _table(dice):
    (shape, count), symmetries = dice.choice(list(TABLE_SYMMETRIES.items()))
    symmetry = dice.choice(["none", "permute", *symmetries.split()])
    states = dice.randint(2, 3 if (symmetry, count) == ("permute", 8) else 6)
    lines = [f"n_states:{states}", f"neighborhood:{shape}", f"symmetries:{symmetry}"]
    sizes = dict.fromkeys([f"any{place}" for place in range(count + 1)], states)
    for name, size in (sizes | {name: dice.randint(2, states) for name in "qp"}).items():
        lines.append(f"var {name}={{{','.join(map(str, dice.sample(range(states), size)))}}}")
    lines.append(",".join("0" * (count + 2)))
    for _ in range(dice.randint(4, 12)):
        inputs = list(sizes)
        for place in dice.sample(range(count + 1), dice.randint(2, min(count + 1, 4))):
            inputs[place] = dice.choice(["p", "q", *[str(dice.randrange(states))] * 2])
        outcome = dice.choice([dice.choice(inputs), str(dice.randrange(states))])
        lines.append(",".join([*inputs, outcome]))
    return "Tabled", states, "\n".join(["@RULE Tabled", "@TABLE", *lines, ""])


def _tree(dice):
    states, neighbours, width = dice.choice([2, 3, 5, 17]), dice.choice([4, 8]), 4
    lines = []
    for level in range(1, neighbours + 2):
        below = range(states) if level == 1 else range(len(lines) - width, len(lines))
        for place in range(width if level <= neighbours else 1):
            children = dice.choices(below, k=states)
            children[0] = children[0] if place else below[0]  # empty space stays empty
            lines.append(" ".join(map(str, [level, *children])))
    head = [f"num_states={states}", f"num_neighbors={neighbours}", f"num_nodes={len(lines)}"]
    return "Branched", states, "\n".join(["@RULE Branched", "@TREE", *head, *lines, ""])


FAMILIES = {
    "totalistic": lambda dice: (_totalistic(dice), 2, None),
    "isotropic": lambda dice: (_isotropic(dice), 2, None),
    "hexagonal": lambda dice: (_totalistic(dice, "H"), 2, None),
    "von Neumann": lambda dice: (_totalistic(dice, "V"), 2, None),
    "MAP": lambda dice: (_map(dice), 2, None),
    "Wolfram": lambda dice: (f"W{dice.randrange(2, 256, 2)}", 2, None),
    "B0": _b0,
    "generations": _generations,
    "history": lambda dice: _marked(dice, "History", 7),
    "super": lambda dice: _marked(dice, "Super", 26),
    "table": _table,
    "tree": _tree,
    "WireWorld": lambda dice: ("WireWorld", 4, None),
    "Larger than Life": _larger_than_life,
    "HROT": _hrot,
}
"""Each makes a canonical name, its number of states, and the text of its file if it has one."""

RANGED = ("Larger than Life", "HROT")
RANGE_ONE = tuple(family for family in FAMILIES if family not in RANGED)
