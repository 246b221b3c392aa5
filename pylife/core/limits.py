"""How large things may be. Past a limit, the refusal is quick and names it."""

MEGABYTE = 1 << 20

MAX_FILE_BYTES = 64 * MEGABYTE
"""A file, after unpacking."""

MAX_PIXELS = 64 << 20

MAX_LISTED_CELLS = 20_000_000
"""Live cells in a file that lists them one by one, read or written."""

MAX_LEVEL = 360
"""The universe is 2^360 cells wide, about 10^108. Trees recurse once a level, so this also keeps
them inside Python's recursion limit."""

MAX_GENERATION = 10**105

MAX_SPARSE_GENERATIONS = 10**9
"""In one step of the sparse engine, unless the pattern soon repeats. It would take hours."""

MAX_TREE_NODES = 8_000_000
"""Distinct squares in a tree built from a list of cells: far-flung cells need one per level."""

DEFAULT_BUDGET = 192 * MEGABYTE
"""What the engines of one thread may use."""

DEFAULT_PAGE_BUDGET = 256 * MEGABYTE
"""What the engines and the histories of all the boards on a page may use."""
