"""The engines, which carry a tree of cells through time. Get one from a `Pool`."""

from pylife.engines.pool import (
    ENGINE_NAMES,
    Pool,
    engine_name_for,
    thread_pool,
    use_pool,
    why_it_gives_way,
)
from pylife.engines.protocol import Engine, Stats, advance_tree

__all__ = [
    "ENGINE_NAMES",
    "Engine",
    "Pool",
    "Stats",
    "advance_tree",
    "engine_name_for",
    "thread_pool",
    "use_pool",
    "why_it_gives_way",
]
