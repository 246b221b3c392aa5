"""Growth as observed in the populations at generations 1, 2, 4, 8 and so on."""

from itertools import pairwise
from math import log2

_DOUBLINGS_FOR_ORDER = 4
_DOUBLINGS_WITHOUT_ORDER = 8
_TOLERANCE = 0.3


def gains(populations: list[int], doublings: int) -> list[int]:
    """What each of the last doublings added, or nothing unless they all added something."""
    added = [b - a for a, b in pairwise(populations[-doublings - 1 :])]
    return added if len(added) == doublings and min(added) > 0 else []


def order(populations: list[int]) -> int | None:
    """1 if the gain has lately doubled whenever time did, 2 if it has quadrupled."""
    powers = [log2(b) - log2(a) for a, b in pairwise(gains(populations, _DOUBLINGS_FOR_ORDER))]
    for power in (1, 2):
        if powers and all(abs(seen - power) <= _TOLERANCE for seen in powers):
            return power
    return None


def keeps_growing(populations: list[int]) -> bool:
    """Whether it has grown for a long time, if in no regular way."""
    return bool(gains(populations, _DOUBLINGS_WITHOUT_ORDER))
