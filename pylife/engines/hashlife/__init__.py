"""Bill Gosper's HashLife: slow in chaos, and almost free once a pattern is regular.

A `driver` runs jumps on a `store`, which holds the squares and their results. There are two:
`python_store` with its recursion in `leaps`, and `wasm_store` with the same recursion in `module`.
Read `leaps` first.
"""

from pylife.engines.hashlife.driver import HashLife, MeteredHashLife

__all__ = ["HashLife", "MeteredHashLife"]
