"""The rule's circuit as a WebAssembly SIMD kernel, written at run time.

The module's `run(generations)` reads four leaves at `INPUT`, in the order of a `Quad`, and leaves
their centre at `OUTPUT`. In between they are a board of 128 rows, each one vector.

A generation walks down the rows and writes in place: row i becomes the future of row i + 1. It
shifts one way only, too, so the picture drifts up and left by a cell a generation, which the final
cut undoes. Empty rows above and below the live ones are skipped.
"""

from pylife.engines.circuit import Circuit, Sum, add_third, add_two
from pylife.rules import Rule
from pylife.tree.node import LEAF_BYTES, LEAF_SIDE, ROW_BYTES
from pylife.wasm import encoding as wasm
from pylife.wasm.encoding import I32, V128, Function, Local, const, while_

INPUT = 0
OUTPUT = INPUT + 4 * LEAF_BYTES
_BOARD = OUTPUT + LEAF_BYTES
_ROW = 2 * ROW_BYTES
_BOARD_END = _BOARD + 2 * LEAF_SIDE * _ROW


def kernel_module(rule: Rule) -> bytes:
    function = Function()
    return function.module(
        _join_leaves(function), _run_generations(function, Circuit(rule)), _cut_centre(function)
    )


class _Recorder:
    """Collects the code that a circuit amounts to."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._code: list[bytes] = []

    def plane(self, expression: bytes) -> "_Plane":
        local = self.function.local(V128)
        self._code.append(local.set(expression))
        return _Plane(self, local)

    def take_code(self) -> bytes:
        code, self._code = self._code, []
        return b"".join(code)


class _Plane:
    """A row of cells in a local variable."""

    def __init__(self, recorder: _Recorder, local: Local) -> None:
        self._recorder, self.local, self.value = recorder, local, local.value

    def __and__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(wasm.and128(self.value, other.value))

    def __or__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(wasm.or128(self.value, other.value))

    def __xor__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(wasm.xor128(self.value, other.value))


class _Row:
    """A row of the board, loaded: its cells, and their sums two and three wide."""

    def __init__(self, recorder: _Recorder, address: Local, rows_down: int) -> None:
        west = recorder.plane(wasm.load128(address.value, offset=rows_down * _ROW))
        # No shift crosses the middle of a vector, but a load one byte further on does.
        ahead = recorder.plane(wasm.load128(address.value, offset=rows_down * _ROW + 1))
        self.alive, east = (
            recorder.plane(wasm.lanes_right(west.value, const(cells)))
            | recorder.plane(wasm.lanes_left(ahead.value, const(8 - cells)))
            for cells in (1, 2)
        )
        self.beside: Sum[_Plane] = add_two(west, east)
        self.triple: Sum[_Plane] = add_third(self.beside, self.alive)

    def copy(self, other: "_Row") -> bytes:
        ours = (self.alive, *self.beside, *self.triple)
        theirs = (other.alive, *other.beside, *other.triple)
        return b"".join(a.local.set(b.value) for a, b in zip(ours, theirs, strict=True))


def _join_leaves(function: Function) -> bytes:
    row = function.local(I32)
    copies = [
        wasm.store64(
            wasm.add(row.value, row.value),
            wasm.load64(row.value, offset=INPUT + quarter * LEAF_BYTES),
            offset=_BOARD + quarter // 2 * LEAF_SIDE * _ROW + quarter % 2 * ROW_BYTES,
        )
        for quarter in range(4)
    ]
    return while_(wasm.less(row.value, const(LEAF_BYTES)), *copies, row.increase(ROW_BYTES))


def _run_generations(function: Function, circuit: Circuit) -> bytes:
    # Addresses: the live rows are from `top` up to `bottom`, and rows from `valid` on are spoilt.
    left, top, bottom, valid = (function.local(I32) for _ in range(4))

    def while_empty(row: bytes, move: bytes) -> bytes:
        empty = wasm.is_zero(wasm.any_set(wasm.load128(row)))
        return while_(wasm.both(wasm.less(top.value, bottom.value), empty), move)

    return b"".join(
        (
            left.set(function.argument.value),
            top.set(const(_BOARD)),
            bottom.set(const(_BOARD_END)),
            valid.set(const(_BOARD_END)),
            while_(
                left.value,
                while_empty(top.value, top.increase(_ROW)),
                while_empty(wasm.subtract(bottom.value, const(_ROW)), bottom.increase(-_ROW)),
                valid.increase(-2 * _ROW),
                top.set(wasm.larger(wasm.subtract(top.value, const(2 * _ROW)), const(_BOARD))),
                bottom.set(wasm.smaller(bottom.value, valid.value)),
                _one_generation(function, circuit, top, bottom),
                left.increase(-1),
            ),
        )
    )


def _one_generation(function: Function, circuit: Circuit, top: Local, bottom: Local) -> bytes:
    recorder, address = _Recorder(function), function.local(I32)
    above, here = _Row(recorder, address, 0), _Row(recorder, address, 1)
    first_rows = recorder.take_code()
    below = _Row(recorder, address, 2)
    cells = circuit.next_cells(here.alive, above.triple, here.beside, below.triple)
    return (
        address.set(top.value)
        + first_rows
        + while_(
            wasm.less(address.value, bottom.value),
            recorder.take_code(),
            wasm.store128(address.value, cells.value),
            above.copy(here),
            here.copy(below),
            address.increase(_ROW),
        )
    )


def _cut_centre(function: Function) -> bytes:
    margin, source, row = (function.local(I32) for _ in range(3))
    west = wasm.shift_right64(wasm.load64(source.value, offset=_BOARD), wasm.widen(margin.value))
    # In two goes, because a shift by all 64 bits would count as none.
    east = wasm.shift_left64(
        wasm.shift_left64(
            wasm.load64(source.value, offset=_BOARD + ROW_BYTES), wasm.widen(const(1))
        ),
        wasm.widen(wasm.subtract(const(LEAF_SIDE - 1), margin.value)),
    )
    return (
        margin.set(wasm.subtract(const(LEAF_SIDE // 2), function.argument.value))
        + source.set(wasm.multiply(margin.value, const(_ROW)))
        + while_(
            wasm.less(row.value, const(LEAF_BYTES)),
            wasm.store64(row.value, wasm.or64(west, east), offset=OUTPUT),
            source.increase(_ROW),
            row.increase(ROW_BYTES),
        )
    )
