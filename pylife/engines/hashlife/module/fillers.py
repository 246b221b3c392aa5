"""A rule's code for the gaps that `rule` declares, and its decision tree as the module has it."""

from array import array
from functools import partial

from pylife.engines.hashlife.module.layout import (
    BOARD_SIDE,
    DECISION_TREE,
    FOLDED_PLANE_BYTES,
    STATES,
)
from pylife.engines.kernels import Logic, simd
from pylife.engines.kernels.logic import DecisionTree
from pylife.wasm import encoding as op
from pylife.wasm.encoding import Filler, Locals, constant


def fillers_for(logic: Logic) -> dict[str, Filler]:
    fillers: dict[str, Filler] = {
        "plane_count": lambda _: constant(logic.planes),
        "is_looked_up": lambda _: constant(logic.tree is not None),
        **dict.fromkeys(["active_cells", "run_generation", "next_state"], lambda _: op.UNREACHABLE),
    }
    if logic.tree:
        return fillers | {"next_state": partial(_next_state_code, logic.tree)}
    active_planes = logic.circuits[0].active_planes
    return fillers | {
        "active_cells": partial(simd.activity_code, active_planes, FOLDED_PLANE_BYTES),
        "run_generation": partial(simd.generation_code, logic.circuits, FOLDED_PLANE_BYTES),
    }


def tree_words(tree: DecisionTree) -> bytes:
    """The nodes one after the other, with a word for each state."""
    words = array("I")
    for node in tree.nodes:
        words.extend(node)
    return words.tobytes()


def _next_state_code(tree: DecisionTree, local: Locals) -> bytes:
    at, bits = local(op.I32), len(tree.nodes[0]).bit_length() - 1
    code = op.SET_LOCAL + at + constant(len(tree.nodes) - 1)
    for dx, dy in tree.order:
        place = STATES + (dy + 1) * BOARD_SIDE + dx + 1
        state = op.GET_LOCAL + at + op.access(op.LOAD_OCTET, place)
        entry = constant(bits) + op.LEFT + state + op.ADD
        code += entry + constant(2) + op.LEFT + op.access(op.LOAD_WORD, DECISION_TREE)
    return code
