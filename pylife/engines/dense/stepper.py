"""Runs a rectangle of cells as one board: lays out its leaves, and feeds a machine in slices."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeAlias

from pylife.core.tasks import Task
from pylife.engines.dense.program import Copy, Machine, Program
from pylife.engines.dense.wasm_machine import WasmMachine
from pylife.engines.protocol import Stats
from pylife.engines.seams import Seam
from pylife.tree import LEAF_LEVEL, LEAF_SIDE, Box, Cell, Cells
from pylife.tree.builder import assembled, placed_leaves
from pylife.tree.node import ROW_BYTES, is_empty
from pylife.wasm.host import Unavailable

PlacedLeaves: TypeAlias = list[dict[Cell, bytes]]
"""For each plane, the leaves that are not empty, by their column and row in the grid of leaves."""

_VECTOR_BYTES, _CACHE_LINE = 16, 64
_OPERATIONS_PER_CALL = 1 << 20
"""An operation is one instruction on 128 cells."""
_OPERATIONS_PER_WORK = 1 << 13
"""Takes about as long as a unit of HashLife's work."""
_WORK_PER_BOARD = 20


def leaves_of(cells: Cells) -> PlacedLeaves:
    return [dict(placed_leaves(plane)) for plane in cells.planes]


def cells_of(leaves: PlacedLeaves) -> Cells:
    return Cells(*map(assembled, leaves))


def halves(box: Box, across: bool) -> tuple[Box, Box]:
    """Side by side, or else one above the other."""
    x, y, width, height = box
    if across:
        return Box(x, y, width // 2, height), Box(x + width // 2, y, width - width // 2, height)
    return Box(x, y, width, height // 2), Box(x, y + height // 2, width, height - height // 2)


class _Layout:
    """A box and its border as one string of bits, row after row. The words of a row are those of
    the leaves, so the border on the left may lie at the end of the row above."""

    def __init__(self, box: Box, border: int) -> None:
        self._box = box
        self._first_column = box.x >> LEAF_LEVEL
        self._columns = (box.x + box.width - 1 >> LEAF_LEVEL) + 1 - self._first_column
        self._words = max(self._columns, -(-(box.width + 2 * border) // LEAF_SIDE))
        self._margin = border + 1
        self.pitch = self._words * LEAF_SIDE
        used = (box.height + 2 * self._margin) * self._words * ROW_BYTES
        self.size = -(-used // _CACHE_LINE) * _CACHE_LINE
        """In bytes."""

    def mask(self) -> bytes:
        row_bytes = self._words * ROW_BYTES
        row = ((1 << self._box.width) - 1 << self._box.x % LEAF_SIDE).to_bytes(row_bytes, "little")
        return (bytes(self._margin * row_bytes) + row * self._box.height).ljust(self.size, b"\0")

    def packed(self, leaves: dict[Cell, bytes]) -> bytes:
        """Their cells are all in the box."""
        words = memoryview(bytearray(self.size)).cast("Q")
        for place, leaf in leaves.items():
            in_leaf, in_board = self._rows(*place)
            words[in_board] = memoryview(leaf).cast("Q")[in_leaf]
        return words.tobytes()

    def unpacked(self, plane: bytes) -> Iterator[tuple[Cell, bytes]]:
        words, (_, y, _, height) = memoryview(plane).cast("Q"), self._box
        columns = range(self._first_column, self._first_column + self._columns)
        for place in product(columns, range(y >> LEAF_LEVEL, (y + height - 1 >> LEAF_LEVEL) + 1)):
            in_leaf, in_board = self._rows(*place)
            above, below = in_leaf.start * ROW_BYTES, (LEAF_SIDE - in_leaf.stop) * ROW_BYTES
            if not is_empty(leaf := bytes(above) + words[in_board].tobytes() + bytes(below)):
                yield place, leaf

    def copy_for(self, seam: Seam) -> Copy:
        x, y, width, height = seam.border
        source = self._bit(*seam.source(x, y))
        across, down = self._bit(*seam.source(x + 1, y)), self._bit(*seam.source(x, y + 1))
        return Copy(self._bit(x, y), width, height, source, across - source, down - source)

    def _bit(self, x: int, y: int) -> int:
        return (y - self._box.y + self._margin) * self.pitch + x - self._first_column * LEAF_SIDE

    def _rows(self, column: int, row: int) -> tuple[slice, slice]:
        """The rows of a leaf that are in the box, and the words of the board that hold them."""
        top = row * LEAF_SIDE - self._box.y
        first, end = max(-top, 0), min(self._box.height - top, LEAF_SIDE)
        start = (top + first + self._margin) * self._words + column - self._first_column
        return slice(first, end), slice(start, start + (end - first) * self._words, self._words)


class Stepper:
    """Its work and its yields depend only on what it is asked, whichever machine it has."""

    def __init__(self, program: Program, border: int) -> None:
        """`border` is the rule's range."""
        self._program, self._border = program, border
        self._idle: Machine | None = None
        self._operations = 0

    @property
    def stats(self) -> Stats:
        held = self._idle.bytes_held if self._idle else 0
        return Stats(self._operations // _OPERATIONS_PER_WORK, held)

    def release(self) -> None:
        self._idle = None

    def bytes_for(self, box: Box) -> int:
        return _Layout(box, self._border).size * (self._program.registers + 2)

    def operations_for(self, box: Box) -> int:
        """Of one generation."""
        return _Layout(box, self._border).size // _VECTOR_BYTES * self._program.turns[0]

    def _new_machine(self) -> Machine:
        try:
            return WasmMachine(self._program)
        except Unavailable:
            from pylife.engines.dense.integer_machine import IntegerMachine

            return IntegerMachine(self._program)

    def run(
        self, leaves: PlacedLeaves, box: Box, seams: Sequence[Seam], generation: int, count: int
    ) -> Task[PlacedLeaves]:
        """Outside the box, only what the seams show is alive."""
        # A run keeps its machine to itself, since other tasks may come between two slices.
        machine, self._idle = self._idle or self._new_machine(), None
        program, layout = self._program, _Layout(box, self._border)
        planes = map(layout.packed, leaves + [{}] * (program.planes - len(leaves)))
        machine.load([*planes, layout.mask()], layout.pitch, list(map(layout.copy_for, seams)))
        self._operations += _WORK_PER_BOARD * _OPERATIONS_PER_WORK
        first, end = self._position(generation), self._position(generation + count)
        vectors = layout.size // _VECTOR_BYTES
        per_call = max(_OPERATIONS_PER_CALL // vectors, 1)
        for done in range(0, end - first, per_call):
            instructions = min(per_call, end - first - done)
            machine.run((first + done) % len(program.instructions), instructions)
            self._operations += instructions * vectors
            yield generation + count * done // (end - first)
        later = [dict(layout.unpacked(plane)) for plane in machine.planes()]
        self._idle = machine
        return later

    def _position(self, generation: int) -> int:
        """How many instructions come before this generation."""
        periods, turn = divmod(generation, len(self._program.turns))
        return periods * len(self._program.instructions) + sum(self._program.turns[:turn])
