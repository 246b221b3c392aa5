"""Runs inside Pyodide, where the SIMD kernel exists. test_applet.py sends it there."""

import json
import random
from itertools import islice

from pylife.applet.browser import simd_kernel
from pylife.core.tasks import finish
from pylife.engines.hashlife import HashLife
from pylife.engines.kernel import IntegerKernel
from pylife.engines.sparse import Sparse
from pylife.rules import LIFE, Rule
from pylife.tree import tree_of


def check_kernels(advance, soup):
    dice = random.Random(1)
    counts = {"kernel calls": 0, "runs": 0}
    for number in range(20):
        rule = random_rule(dice) if number > 3 else LIFE
        simd, integers = simd_kernel(rule), IntegerKernel(rule)
        for generations in range(33):
            quad = tuple(random_leaf(dice) for _ in range(4))
            assert simd(quad, generations) == integers(quad, generations), (rule, generations)
            counts["kernel calls"] += 1

        corner = dice.choice([0, -70, 57, -(10**30)])
        cells = soup([0, 1, 9][min(number, 2)], number, corner, corner) | {(3, -200)}
        steps = [dice.randint(1, 100 if rule == LIFE else 17) for _ in range(2)]
        expected = advance(cells, sum(steps), rule)
        engines = HashLife(rule), HashLife(rule, budget=5000), Sparse(rule)
        assert engines[0].cache.kernel is simd
        for engine in engines:
            list(islice(engine.advance(tree_of(soup(60, number)), 0, 2**30), 1))
            tree = tree_of(cells)
            for step in steps:
                tree = finish(engine.advance(tree, 0, step))
            assert set(tree) == expected, (rule, engine)
            counts["runs"] += 1
    return json.dumps(counts)


def random_rule(dice):
    birth, survival = ({n for n in range(9) if dice.random() < 0.4} for _ in range(2))
    return Rule(frozenset(birth - {0}), frozenset(survival))


def random_leaf(dice):
    """Empty, full of soup, or with soup in a few rows: the kernel skips empty ones."""
    rows = dice.choice([0, 3, 20, 64])
    above = dice.randint(0, 64 - rows)
    return bytes(8 * above) + dice.randbytes(8 * rows) + bytes(8 * (64 - rows - above))
