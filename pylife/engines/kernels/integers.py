"""The Python store's base case: four leaves in, and out the leaf at their centre, later on."""

from collections.abc import Callable
from typing import TypeAlias

from pylife.engines.kernels.circuit import Circuit, add_third, add_two
from pylife.rules import Rule
from pylife.tree.node import LEAF_LEVEL, Leaves
from pylife.tree.small_leaves import WORD_FORMATS, row_bytes

Kernel: TypeAlias = Callable[[Leaves, int], bytes]
"""Takes from 0 generations up to half a leaf's side: after that, the outside could interfere."""

_GENERATIONS_PER_LOOK = 4
"""How often the integer kernel trims its board and looks for a repeat, which is dear."""


class IntegerKernel:
    """The portable kernel: the whole board is one Python integer, row after row.

    Rows run into each other, but the errors that this causes creep inwards by only one cell a
    generation, and so never reach the centre in time.
    """

    def __init__(self, rule: Rule, leaf_level: int = LEAF_LEVEL) -> None:
        self._circuit = Circuit(rule)
        self._side = 1 << leaf_level
        self._format = WORD_FORMATS[row_bytes(leaf_level)]
        self._stride = 2 * 8 * row_bytes(leaf_level)
        self._centre = sum(((1 << self._side) - 1) << y * self._stride for y in range(self._side))

    def __call__(self, quad: Leaves, generations: int) -> bytes:
        nw, ne, sw, se = quad
        board = self._spread(nw + sw) | self._spread(ne + se) << self._side
        corner = self._side // 2 * (self._stride + 1)
        if generations and board:
            board, origin = self._run(board, generations)
            corner -= origin
        board = (board >> corner if corner >= 0 else board << -corner) & self._centre
        rows = memoryview(board.to_bytes(2 * len(nw), "little")).cast(self._format)
        return rows[::2].tobytes()

    def _spread(self, column: bytes) -> int:
        """The rows of two leaves, one above the other, with room for a neighbour beside each."""
        board = bytearray(2 * len(column))
        memoryview(board).cast(self._format)[::2] = memoryview(column).cast(self._format)
        return int.from_bytes(board, "little")

    def _run(self, board: int, generations: int) -> tuple[int, int]:
        """The later board, and the place on the first board that its bit 0 stands for.

        An integer costs what its length does, so empty rows at the top are dropped as they appear.
        That also makes a board that only blinks or moves equal to an earlier one.
        """
        stride, next_cells = self._stride, self._circuit.next_cells
        origin = 0
        seen: dict[int, tuple[int, int]] = {}
        while generations and board:
            if not generations % _GENERATIONS_PER_LOOK:
                gap = (board ^ board - 1).bit_length() - 1
                board, origin = board >> gap, origin + gap
                then, old_origin = seen.setdefault(board, (generations, origin))
                if then > generations:
                    laps, generations = divmod(generations, then - generations)
                    origin += laps * (origin - old_origin)
                    seen.clear()
                    continue
            # Shifting only upwards loses nothing; the picture drifts by a row and a column.
            middle = board << 1
            beside = ones_beside, twos_beside = add_two(board, board << 2)
            ones, twos = add_third(beside, middle)
            board = next_cells(
                middle << stride,
                (ones << 2 * stride, twos << 2 * stride),
                (ones_beside << stride, twos_beside << stride),
                (ones, twos),
            )
            origin -= stride + 1
            generations -= 1
        return board, origin
