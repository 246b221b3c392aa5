"""Rules that spell their table out: MAP in base64, and Wolfram's numbers."""

import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence

from pylife.core.box import Cell
from pylife.rules.generations import Generations
from pylife.rules.neighbourhoods import (
    BLOCK,
    CENTRE,
    HEXAGONAL,
    MOORE,
    NW,
    SE,
    VON_NEUMANN,
    E,
    N,
    Neighbourhood,
    S,
    W,
)
from pylife.rules.spelling.counts import generations
from pylife.rules.spelling.faults import BadRule
from pylife.rules.transition import BIT, Transition, index_of, indices_over

_BY_LENGTH = {86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN}

_ORDERS: dict[Neighbourhood, Sequence[Cell]] = {
    MOORE: BLOCK,
    HEXAGONAL: (S, SE, W, CENTRE, E, NW, N),
    VON_NEUMANN: (N, W, CENTRE, E, S),
}
"""The cells of an entry's number, from its high bit down."""


def read_map(text: str) -> Transition | Generations | None:
    if text[:3].upper() != "MAP" or (text.isalpha() and text.istitle()):  # Maple is a name
        return None
    match = re.fullmatch(r"(.{86}|.{22}|.{6})(?:==)?(?:/([0-9]{1,9}))?", text[3:])
    digits = match[1] if match else text[3:].rstrip("=")
    if stray := re.search(r"[^A-Za-z0-9+/]", digits):
        raise BadRule(f"has {stray[0]!r} as digit {stray.start() + 1}, which is not base64")
    if not match:
        raise BadRule(f"has {len(digits)} digits after MAP, where there must be 86, 22 or 6")
    neighbourhood = _BY_LENGTH[len(digits)]
    table = _table(digits, _ORDERS[neighbourhood])
    base = Transition.of_table(table, neighbourhood)
    if match[2] is None:
        return base
    states = int(match[2])
    return generations(as_many_states_read(base), states, f"{base.spelling}/{states}")


def as_many_states_read(base: Transition) -> Transition:
    """Golly's algorithms for Generations, History and Super read a hexagonal MAP top row first."""
    if base.neighbourhood != HEXAGONAL or not base.spelling.startswith("MAP"):
        return base
    return Transition.of_table(_table(base.spelling[3:], (NW, N, W, CENTRE, E, S, SE)), HEXAGONAL)


def map_spelling(table: bytes, neighbourhood: Neighbourhood) -> str:
    bits = "".join(str(table[index]) for index in indices_over(_ORDERS[neighbourhood]))
    packed = int(bits, 2).to_bytes(len(bits) // 8, "big")
    return "MAP" + b2a_base64(packed).decode().rstrip("=\n")


def _table(digits: str, order: Sequence[Cell]) -> bytes:
    bits = "".join(f"{byte:08b}" for byte in a2b_base64(digits + "=="))
    entries, seen = dict(zip(indices_over(order), bits, strict=True)), index_of(order)
    return bytes(int(entries[index & seen]) for index in range(512))


def read_wolfram(text: str) -> Transition | None:
    """Live cells stay, and each row is worked out from the row above."""
    if not (match := re.fullmatch(r"[Ww]([0-9]{1,9})", text)):
        return None
    number = int(match[1])
    if number % 2 or number > 254:
        raise BadRule("is a Wolfram rule, whose number must be even and at most 254")
    table = bytes(1 if index & BIT[CENTRE] else number >> (index >> 6) & 1 for index in range(512))
    return Transition(table, MOORE, f"W{number}")
