"""All that the module knows of the rule. These are gaps, which `fillers` fills."""

from pylife.engines.hashlife.module.layout import SMALL_LEAF_BYTES
from pylife.wasm.language import Vector, inline, supplied_later


@supplied_later
def plane_count() -> int:
    raise NotImplementedError


@inline
def leaf_bytes() -> int:
    """Of the rows of all the planes."""
    return plane_count() * SMALL_LEAF_BYTES


@supplied_later
def active_cells(at: int) -> Vector:
    """Those of a vector of the folded board near which something may change."""
    raise NotImplementedError


@supplied_later
def run_generation(before_first: int, last: int, turn: int) -> None:
    """Runs the rule's circuit on some vectors of the folded board."""
    raise NotImplementedError


@supplied_later
def is_looked_up() -> bool:
    """The rule has a decision tree in place of circuits."""
    raise NotImplementedError


@supplied_later
def next_state(north_west: int) -> int:
    """Follows the decision tree for a cell, given by the place in `STATES` of that neighbour."""
    raise NotImplementedError
