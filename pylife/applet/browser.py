"""Plugs the worker's JavaScript into the rest."""

import gc
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from pylife.applet.host import Host
from pylife.applet.warm_up import warm_up
from pylife.formats import picture


class Bridge:
    """What static/worker/main.js holds. Messages go to `post`, and pictures through `codec`."""

    def __init__(self, post: Callable[[str, Any], None], codec: Any) -> None:
        picture.use_bridge(codec)
        # Frames and jumps make no cycles, and a search of full caches would stall the picture.
        gc.freeze()
        gc.disable()
        self.host = Host(lambda text, data: post(text, None if data is None else to_js(data)))
        self._warm_up = warm_up(self.host.memory)

    def work(self) -> bool:
        """A turn of the applets, or else of the warm-up. Tells whether there is more to do."""
        return self.host.work() or next(self._warm_up, None) is not None

    def receive(self, message: str, data: Any = None) -> None:
        self.host.receive(message, None if data is None else data.to_bytes())
