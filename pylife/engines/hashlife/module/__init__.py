"""HashLife as a WebAssembly module. Its functions are Python, but are translated and never run.

`layout` is the memory, `table` the hash-consing, `kernel` and `look_up` the base case, `recursion`
the rest of the algorithm, and `transfer` the way in and out. pylife/wasm/language.py says what they
may use. `rule` declares the gaps that they leave, and `fillers` writes a rule's code for those.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from pylife.engines.hashlife.module.fillers import fillers_for
from pylife.engines.hashlife.module.layout import FIRST_SIZE
from pylife.engines.kernels import Logic
from pylife.wasm.ahead import Translation
from pylife.wasm.encoding import PAGE, module_of


def _exported() -> list[Callable[..., object]]:
    from pylife.engines.hashlife.module import recursion, table, transfer

    return [
        table.clear,
        table.move_table,
        table.reindex,
        recursion.leap,
        transfer.load_batch,
        transfer.fetch_batch,
    ]


TRANSLATION = Translation(Path(__file__).parent, _exported)
"""The module's functions, with gaps where the rule goes."""


@lru_cache(maxsize=16)
def module_for(logic: Logic) -> bytes:
    functions, fillers = TRANSLATION.functions(), fillers_for(logic)
    return module_of([function.filled(fillers) for function in functions], FIRST_SIZE // PAGE)
