"""Runs inside Pyodide, on the browser's own WebAssembly. test_applet.py sends it there."""

import json
import random
from itertools import islice

from pylife.core.tasks import finish
from pylife.engines import advance_tree
from pylife.engines.hashlife import HashLife
from pylife.engines.hashlife.python_store import PythonStore
from pylife.engines.hashlife.wasm_store import WasmStore
from pylife.engines.kernels import Logic, logic_of
from pylife.engines.kernels.logic import DecisionTree
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE, Rule, parse_rule
from pylife.tree import Cells, TreeBuilder, tree_of


class OnPythonStore(HashLife):
    def new_store(self):
        return PythonStore(self.logic, self.budget)


def check_kernels(advance, soup):
    dice = random.Random(1)
    counts = {"kernel calls": 0, "runs": 0}
    for number in range(20):
        text = random_rule(dice) if number > 3 else "B3/S23"
        rule = Rule.parse(text)
        simd, integers = HashLife(rule), OnPythonStore(rule)
        assert isinstance(simd.store, WasmStore)
        for generations in range(1, 34):
            tree = random_rows(dice)
            ours, theirs = (
                finish(advance_tree(each, tree, 0, generations)) for each in (simd, integers)
            )
            assert ours == theirs, (text, generations)
            counts["kernel calls"] += 1
        assert simd.stats.work == integers.stats.work

        corner = dice.choice([0, -70, 57, -(10**30)])
        cells = soup([0, 1, 9][min(number, 2)], number, corner, corner) | {(3, -200)}
        steps = [dice.randint(1, 17 if number > 3 else 100) for _ in range(2)]
        expected = advance(cells, sum(steps), text)
        for engine in (simd, HashLife(rule, budget=5000), Sparse(rule)):
            list(islice(advance_tree(engine, tree_of(soup(60, number)), 0, 2**29), 1))
            tree = tree_of(cells)
            for step in steps:
                tree = finish(advance_tree(engine, tree, 0, step))
            assert set(tree) == expected, (text, engine)
            counts["runs"] += 1
    return json.dumps(counts)


def check_families():
    """Each kind of kernel, against the Python store."""
    dice, checked = random.Random(1), 0
    tree = DecisionTree(((1, -1), (0, 0)), ((0, 1, 2, 3), (1, 3, 0, 2), (0, 1, 1, 0)))
    spellings = ["B245/S3H", "W30", "B013/S2", "345/2/4", "LifeHistory"]
    for logic in [*(logic_of(parse_rule(each).family) for each in spellings), Logic(2, tree=tree)]:
        cells = Cells(*(random_rows(dice) for _ in range(min(logic.planes, 2))))
        simd, integers = HashLife(LIFE, logic=logic), OnPythonStore(LIFE, logic=logic)
        assert isinstance(simd.store, WasmStore)
        assert finish(simd.advance(cells, 1, 18)) == finish(integers.advance(cells, 1, 18)), logic
        checked += 1
    return checked


def random_rule(dice):
    birth, survival = ("".join(n for n in "012345678" if dice.random() < 0.4) for _ in range(2))
    return f"B{birth.lstrip('0')}/S{survival}"


def random_rows(dice):
    """Soup in a few rows or in many: the kernel skips empty ones."""
    builder, rows = TreeBuilder(), dice.choice([1, 3, 20, 64])
    top = dice.randint(0, 64 - rows)
    for y in range(top, top + rows):
        builder.add_row(0, y, dice.getrandbits(64))
    return builder.tree()
