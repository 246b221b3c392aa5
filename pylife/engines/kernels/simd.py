"""The rule's circuit as WebAssembly SIMD code: the only part of the module that knows the rule."""

from pylife.engines.kernels.circuit import Circuit
from pylife.rules import Rule
from pylife.wasm import encoding as op

_INPUTS = 7


class _Recorder:
    """Collects the code that a circuit amounts to. Each plane gets a local of its own."""

    def __init__(self, first_local: int) -> None:
        self.next_local = first_local
        self.code = b""

    def plane(self, expression: bytes) -> "_Plane":
        local = op.unsigned(self.next_local)
        self.next_local += 1
        self.code += expression + op.SET_LOCAL + local
        return _Plane(self, op.GET_LOCAL + local)


class _Plane:
    def __init__(self, recorder: _Recorder, value: bytes) -> None:
        self._recorder, self.value = recorder, value

    def __and__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(self.value + other.value + op.VECTOR_AND)

    def __or__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(self.value + other.value + op.VECTOR_OR)

    def __xor__(self, other: "_Plane") -> "_Plane":
        return self._recorder.plane(self.value + other.value + op.VECTOR_XOR)


def next_cells_code(rule: Rule, first_local: int) -> tuple[bytes, bytes]:
    """The locals and code of `Circuit.next_cells`, whose seven planes are on the stack."""
    recorder = _Recorder(first_local)
    alive, *counts = reversed([recorder.plane(b"") for _ in range(_INPUTS)])
    above, beside, below = zip(counts[::2], counts[1::2], strict=True)
    cells = Circuit(rule).next_cells(alive, above, beside, below)
    return op.V128 * (recorder.next_local - first_local), recorder.code + cells.value
