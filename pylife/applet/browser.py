"""The one module that knows about the browser: it plugs JavaScript into the rest."""

import gc
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from pylife.applet.host import Host
from pylife.engines import kernel, simd
from pylife.engines.kernel import Kernel
from pylife.formats import picture
from pylife.rules import LIFE, Rule
from pylife.tree.node import LEAF_BYTES, Quad


class Bridge:
    """What static/worker/main.js holds. Messages go to `post`, and pictures through `codec`."""

    def __init__(self, post: Callable[[str, Any], None], codec: Any) -> None:
        picture.use_bridge(codec)
        if has_simd():
            kernel.use_accelerator(simd_kernel)
        # Frames and jumps make no cycles, and a search of full caches would stall the picture.
        gc.freeze()
        gc.disable()
        self.host = Host(lambda text, data: post(text, None if data is None else to_js(data)))
        self.work = self.host.work

    def receive(self, message: str, data: Any = None) -> None:
        self.host.receive(message, None if data is None else data.to_bytes())


def has_simd() -> bool:
    return bool(js.WebAssembly.validate(to_js(simd.kernel_module(LIFE))))


@lru_cache(maxsize=16)
def simd_kernel(rule: Rule) -> Kernel:
    module = js.WebAssembly.Module.new(to_js(simd.kernel_module(rule)))
    exports = js.WebAssembly.Instance.new(module).exports
    write = js.Uint8Array.new(exports.memory.buffer, simd.INPUT, 4 * LEAF_BYTES).assign
    read: Callable[[], bytes] = js.Uint8Array.new(
        exports.memory.buffer, simd.OUTPUT, LEAF_BYTES
    ).to_bytes
    run, join = exports.run, b"".join

    def centre(quad: Quad, generations: int) -> bytes:
        write(join(quad))
        run(generations)
        return read()

    return centre
