"""The engines, which carry a tree of cells through time. Get one from a `Pool`."""

from pylife.engines.pool import ENGINE_NAMES, Pool, thread_pool, use_pool
from pylife.engines.protocol import Engine, Stats

__all__ = ["ENGINE_NAMES", "Engine", "Pool", "Stats", "thread_pool", "use_pool"]
