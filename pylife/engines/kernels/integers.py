"""The Python store's base case: four leaves in, and out the leaf at their centre, later on."""

from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_
from typing import Any, TypeAlias

from pylife.engines.kernels.circuit import Circuit, Op
from pylife.engines.kernels.logic import DecisionTree, Logic
from pylife.tree.node import LEAF_LEVEL, Leaves
from pylife.tree.small_leaves import WORD_FORMATS, row_bytes
from pylife.tree.stacked import stacked_leaf

Board: TypeAlias = tuple[int, ...]
"""An integer for each plane, in which the cell (x, y) is bit `y * stride + x`."""

_EXPRESSIONS = {
    Op.AND: "{a} & {b}",
    Op.OR: "{a} | {b}",
    Op.XOR: "{a} ^ {b}",
    Op.AND_NOT: "{a} ^ {a} & {b}",  # since ~ is slow
    Op.WEST: "{a} << 1",
    Op.EAST: "{a} >> 1",
    Op.NORTH: "{a} << {stride}",
    Op.SOUTH: "{a} >> {stride}",
}
_GENERATIONS_PER_LOOK = 4
"""How often the board is trimmed and compared with earlier ones, which is dear."""


@lru_cache(maxsize=32)
def _stepper(circuit: Circuit, stride: int) -> Callable[..., Board]:
    """The circuit as a Python function from the planes of a board to those a generation later."""
    inputs = "".join(f"w{wire}, " for wire in range(circuit.planes))
    outputs = "".join(f"w{wire}, " for wire in circuit.outputs)
    gates = [
        f"w{wire} = " + _EXPRESSIONS[op].format(a=f"w{a}", b=f"w{b}", stride=stride)
        for wire, (op, a, b, _) in circuit.numbered_gates()
    ]
    names: dict[str, Any] = {}
    exec("\n    ".join([f"def step({inputs}):", *gates, f"return {outputs}"]), names)
    step: Callable[..., Board] = names["step"]
    return step


class IntegerKernel:
    """The portable kernel: each plane of the board is one Python integer, row after row.

    Rows run into each other, but the errors that this causes creep inwards by only one cell a
    generation, and so never reach the centre in time.
    """

    def __init__(self, logic: Logic, leaf_level: int = LEAF_LEVEL) -> None:
        self.planes = logic.planes
        self._side = 1 << leaf_level
        self._format = WORD_FORMATS[row_bytes(leaf_level)]
        self._leaf_bytes = self._side * row_bytes(leaf_level)
        self._stride = 2 * 8 * row_bytes(leaf_level)
        self._centre = sum(((1 << self._side) - 1) << y * self._stride for y in range(self._side))
        self._tree = logic.tree
        self._steps = [_stepper(circuit, self._stride) for circuit in logic.circuits]

    def __call__(self, quad: Leaves, generations: int, turn: int) -> bytes:
        """For up to half a leaf's side of generations: later, the outside could interfere."""
        if self.planes == 1:
            board: Board = (self._joined(*quad),)
        else:
            size = self._leaf_bytes
            board = tuple(
                self._joined(*(leaf[at : at + size] or bytes(size) for leaf in quad))
                for at in range(0, self.planes * size, size)
            )
        corner = self._side // 2 * (self._stride + 1)
        if self._tree and generations:
            board = _looked_up(self._tree, board, self._stride, generations)
        elif generations:
            board, origin = self._run(board, generations, turn)
            corner -= origin
        return stacked_leaf(b"".join([self._leaf_at(plane, corner) for plane in board]))

    def _joined(self, nw: bytes, ne: bytes, sw: bytes, se: bytes) -> int:
        return self._spread(nw + sw) | self._spread(ne + se) << self._side

    def _spread(self, column: bytes) -> int:
        """The rows of two leaves, one above the other, with room for a neighbour beside each."""
        board = bytearray(2 * len(column))
        memoryview(board).cast(self._format)[::2] = memoryview(column).cast(self._format)
        return int.from_bytes(board, "little")

    def _leaf_at(self, plane: int, corner: int) -> bytes:
        cells = _lowered(plane, corner) & self._centre
        rows = memoryview(cells.to_bytes(2 * self._leaf_bytes, "little")).cast(self._format)
        return rows[::2].tobytes()

    def _run(self, board: Board, generations: int, turn: int) -> tuple[Board, int]:
        """The later board, and the place on the first board that its bit 0 stands for.

        An integer costs what its length does, so empty rows at the top are dropped as they appear.
        That also makes a board that only blinks or moves equal to an earlier one.
        """
        steps, room_to_grow = self._steps, _GENERATIONS_PER_LOOK * (self._stride + 1)
        origin = 0
        seen: dict[Board, tuple[int, int]] = {}
        while generations and (cells := reduce(or_, board)):
            gap = (cells ^ cells - 1).bit_length() - 1 - room_to_grow
            board, origin = tuple([_lowered(plane, gap) for plane in board]), origin + gap
            then, old_origin = seen.setdefault(board, (generations, origin))
            if then > generations:
                laps, generations = divmod(generations, then - generations)
                origin += laps * (origin - old_origin)
                seen.clear()
            for generation in range(turn, turn + min(generations, _GENERATIONS_PER_LOOK)):
                board = steps[generation % len(steps)](*board)
                generations -= 1
        return board, origin


def _lowered(plane: int, bits: int) -> int:
    return plane >> bits if bits >= 0 else plane << -bits


_TO_BITS = bytes.maketrans(b"01", b"\0\1")
_TO_DIGITS = [bytes(b"01"[state >> plane & 1] for state in range(256)) for plane in range(8)]


def _looked_up(tree: DecisionTree, board: Board, side: int, generations: int) -> Board:
    """The same for a square board and a decision tree. As in the module's `look_up`, a cell is
    asked only if it or a neighbour has just changed."""
    packed = sum(
        int.from_bytes(f"{cells:b}".encode().translate(_TO_BITS), "big") << plane
        for plane, cells in enumerate(board)
    )
    states = bytearray(packed.to_bytes(side * side, "little"))
    offsets, nodes = [dy * side + dx for dx, dy in tree.order], tree.nodes
    changes = {place: state for place, state in enumerate(states) if state}
    for margin in range(side // 4 + 1 - generations, side // 4 + 1):
        first, end = margin * (side + 1), side * side - margin * (side + 1)
        due = {place - offset for place in changes for offset in offsets}
        changes = {}
        for place in due:
            if first <= place < end:
                found = -1
                for offset in offsets:
                    found = nodes[found][states[place + offset]]
                if found != states[place]:
                    changes[place] = found
        for place, state in changes.items():
            states[place] = state
    return tuple(int(states.translate(digits)[::-1], 2) for digits in _TO_DIGITS[: len(board)])
