"""The fast machine: its registers lie in a WebAssembly module, which is the same for every rule."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from pylife.engines.dense import module
from pylife.engines.dense.program import Copy, Program
from pylife.wasm.ahead import Translation
from pylife.wasm.encoding import PAGE, module_of
from pylife.wasm.host import instantiate

TRANSLATION = Translation(Path(__file__).parent, lambda: [module.run])


class WasmMachine:
    def __init__(self, program: Program) -> None:
        """Raises `Unavailable` where WebAssembly cannot run."""
        self._program = program
        self._module = instantiate(module_of(TRANSLATION.functions(), pages=1))
        self.bytes_held = PAGE
        code = _records(program.instructions)
        self._copies = module.INSTRUCTIONS + len(code)
        self._reserve(self._copies)
        self._module.write(module.INSTRUCTIONS, code)

    def load(self, registers: Sequence[bytes], pitch: int, copies: Sequence[Copy]) -> None:
        size = self._size = len(registers[0])
        copies_end = self._copies + len(copies) * module.RECORD_BYTES
        self._registers = (copies_end | 63) + 1 + size
        self._reserve(self._registers + (self._program.registers + 1) * size)
        set_up = self._copies, copies_end, self._registers, size, pitch
        self._module.write(module.SET_UP, _records([set_up]))
        if copies:
            self._module.write(self._copies, _records(copies))
        self._module.write(self._registers, b"".join(registers))

    def run(self, first: int, count: int) -> None:
        self._module.call("run", first, count)

    def planes(self) -> list[bytes]:
        starts = (self._registers + plane * self._size for plane in range(self._program.planes))
        return [self._module.read(start, self._size) for start in starts]

    def _reserve(self, size: int) -> None:
        if (pages := (size - self.bytes_held) // PAGE + 1) > 0:
            self._module.grow(pages)
            self.bytes_held += pages * PAGE


def _records(records: Iterable[Sequence[int]]) -> bytes:
    return array("i", chain.from_iterable(records)).tobytes()
