"""A rule as WebAssembly code, for the gaps that hashlife/module/rule.py declares.

The board is a column of vectors for each plane. A vector holds a row of the northern half and one
of the southern half, which is upside down. A pass down the column works out, once for each row, the
wires that its neighbours will need, and keeps them in locals for three rows.
"""

from collections.abc import Sequence

from pylife.engines.kernels.circuit import Circuit, Gate, Op
from pylife.wasm import encoding as op
from pylife.wasm.encoding import VECTOR, Locals, constant

_GATE_CODES = {
    Op.AND: op.VECTOR_AND,
    Op.OR: op.VECTOR_OR,
    Op.XOR: op.VECTOR_XOR,
    Op.AND_NOT: op.VECTOR_AND_NOT,
}
_SHIFTS = {Op.WEST: constant(1) + op.VECTOR_LEFT, Op.EAST: constant(1) + op.VECTOR_RIGHT}
_NORTHERN_AND_SOUTHERN = op.shuffle_code([0, 1, 6, 7])

_Row = dict[int, bytes]
"""The locals that hold some wires of one row."""


def generation_code(circuits: Sequence[Circuit], plane_bytes: int, local: Locals) -> bytes:
    """Takes the vector before the first to change, the last, and which circuit's turn it is."""
    at, last, turn = local(op.I32), local(op.I32), local(op.I32)
    even, *odd = (_Pass(circuit, plane_bytes, at, local).code(last) for circuit in circuits)
    choice = _get(turn) + op.IF + op.NO_VALUE + odd[0] + op.ELSE + even + op.END if odd else even
    return _set(turn) + _set(last) + _set(at) + choice


def activity_code(planes: int, plane_bytes: int, local: Locals) -> bytes:
    """Takes the address of a vector, and gives the union of so many planes there."""
    at = local(op.I32)
    loads = (_get(at) + op.access(op.LOAD_VECTOR, plane * plane_bytes) for plane in range(planes))
    return _set(at) + b"".join(loads) + op.VECTOR_OR * (planes - 1)


class _Pass:
    """One generation. The local `at` has the address of the row above the one that changes."""

    def __init__(self, circuit: Circuit, plane_bytes: int, at: bytes, local: Locals) -> None:
        self._circuit, self._plane_bytes, self._at, self._local = circuit, plane_bytes, at, local
        moved = {gate.a for gate in circuit.gates if gate.op in (Op.NORTH, Op.SOUTH)}
        early = circuit.sources(moved)
        self._late = circuit.sources(circuit.outputs) - early
        used_late = {
            wire
            for at, gate in circuit.numbered_gates()
            if at not in early
            for wire in (gate.a, gate.b)
        }
        self._above = self._new_row(moved)
        self._here = self._new_row(early & {*used_late, *circuit.outputs})
        self._below = self._new_row(early)

    def code(self, last: bytes) -> bytes:
        at, move_down = self._at, _copy(self._here, self._above) + _copy(self._below, self._here)
        first_rows = self._wires(self._below, 0) + _copy(self._below, self._above)
        first_rows += self._wires(self._below, VECTOR) + _copy(self._below, self._here)
        next_row = self._wires(self._below, 2 * VECTOR) + self._change_row() + move_down
        advance = _get(at) + constant(VECTOR) + op.ADD + op.TEE_LOCAL + at
        repeat = _get(last) + op.LESS + op.BRANCH_IF + op.unsigned(0)
        return first_rows + op.LOOP + op.NO_VALUE + next_row + advance + repeat + op.END

    def _change_row(self) -> bytes:
        late = self._new_row(self._late)
        row = self._here | late
        return self._wires(late, VECTOR, row) + b"".join(
            _get(self._at) + _get(row[wire]) + self._access(op.STORE_VECTOR, plane, VECTOR)
            for plane, wire in enumerate(self._circuit.outputs)
        )

    def _wires(self, wanted: _Row, offset: int, row: _Row | None = None) -> bytes:
        """Sets the locals `wanted` for the row at an offset, from the other wires of that row."""
        planes, gates = self._circuit.planes, self._circuit.gates
        return b"".join(
            _get(self._at) + self._access(op.LOAD_VECTOR, wire, offset) + _set(local)
            if wire < planes
            else self._gate(gates[wire - planes], row or wanted) + _set(local)
            for wire, local in wanted.items()
        )

    def _gate(self, gate: Gate, row: _Row) -> bytes:
        if gate.op in _GATE_CODES:
            return _get(row[gate.a]) + _get(row[gate.b]) + _GATE_CODES[gate.op]
        if gate.op in _SHIFTS:
            return _get(row[gate.a]) + _SHIFTS[gate.op]
        above, below = _get(self._above[gate.a]), _get(self._below[gate.a])
        northern, southern = (above, below) if gate.op is Op.NORTH else (below, above)
        if self._circuit.is_symmetric:
            return northern
        return northern + southern + _NORTHERN_AND_SOUTHERN

    def _access(self, opcode: bytes, plane: int, offset: int) -> bytes:
        return op.access(opcode, plane * self._plane_bytes + offset)

    def _new_row(self, wires: set[int]) -> _Row:
        return {wire: self._local(op.V128) for wire in sorted(wires)}


def _copy(source: _Row, target: _Row) -> bytes:
    return b"".join(_get(source[wire]) + _set(local) for wire, local in target.items())


def _get(local: bytes) -> bytes:
    return op.GET_LOCAL + local


def _set(local: bytes) -> bytes:
    return op.SET_LOCAL + local
