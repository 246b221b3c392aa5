"""HashLife as a WebAssembly module. Its functions are Python, but are translated and never run.

`layout` is the memory, `table` the hash-consing, `kernel` and `look_up` the base case, `recursion`
the rest of the algorithm, and `transfer` the way in and out. pylife/wasm/language.py says what they
may use. `rule` declares the gaps that they leave, and `fillers` writes a rule's code for those.
"""

import marshal
from functools import cache, lru_cache
from pathlib import Path

from pylife.engines.hashlife.module.fillers import fillers_for
from pylife.engines.hashlife.module.layout import FIRST_SIZE
from pylife.engines.kernels import Logic
from pylife.wasm.encoding import PAGE, Function, module_of
from pylife.wasm.host import Unavailable

TRANSLATED_AHEAD = Path(__file__).with_name("translated.marshal")
"""The site's build adds this file, so that a page needs neither the sources nor the translator."""


@lru_cache(maxsize=16)
def module_for(logic: Logic) -> bytes:
    try:
        functions = [Function(*fields) for fields in marshal.loads(translated())]
    except OSError as error:  # as in a program that was bundled without its sources
        raise Unavailable(str(error)) from error
    fillers = fillers_for(logic)
    return module_of([function.filled(fillers) for function in functions], FIRST_SIZE // PAGE)


@cache
def translated() -> bytes:
    """The module's functions, with gaps where the rule goes."""
    if TRANSLATED_AHEAD.exists():
        return TRANSLATED_AHEAD.read_bytes()
    from pylife.engines.hashlife.module import recursion, table, transfer
    from pylife.wasm.translator import translate

    functions = translate(
        [
            table.clear,
            table.move_table,
            table.reindex,
            recursion.leap,
            transfer.load_batch,
            transfer.fetch_batch,
        ]
    )
    return marshal.dumps([tuple(function) for function in functions], 2)  # any Python reads 2
