"""Cells with states as numbered squares, of which the smallest are 2×2 and hold four states."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from pylife.tree.cells import Cells
from pylife.tree.node import LEAF_LEVEL, LEAF_SIDE, Square, as_leaf, as_node, is_empty, to_bits
from pylife.tree.numbered import Numbered

_Numbers: TypeAlias = dict[Numbered, int]
_Planes: TypeAlias = tuple[Square, ...]


def plane_of(squares: Sequence[Numbered], bit: int) -> Iterator[Numbered]:
    """The same list for one bit of each state. Squares that are then equal become one."""
    numbers: _Numbers = {}
    new_numbers = [0]
    for count, square in enumerate(squares, 1):
        if isinstance(square, bytes):
            square = b"" if bit else square
            is_blank = not any(square)
        else:
            level, *parts = square
            nw, ne, sw, se = [
                part >> bit & 1 if level == 1 else new_numbers[part] for part in parts
            ]
            square, is_blank = (level, nw, ne, sw, se), not (nw or ne or sw or se)
        if count == len(squares) or not (is_blank or square in numbers):  # the root comes last
            numbers[square] = len(numbers) + 1
            yield square
        new_numbers.append(numbers.get(square, 0))


def numbered_states(cells: Cells) -> list[Numbered]:
    """The distinct squares that are not empty, each after its quarters, and the root last."""
    level = max(plane.level for plane in cells.planes)
    numbering = _Numbering()
    numbering.of_planes(tuple(plane.root_at(level) for plane in cells.planes), level)
    return list(numbering.numbers)


class _Numbering:
    def __init__(self) -> None:
        self.numbers: _Numbers = {}
        self._known: dict[_Planes | bytes, int] = {}

    def of_planes(self, planes: _Planes, level: int) -> int:
        if all(map(is_empty, planes)):
            return 0
        if planes not in self._known:
            if level == LEAF_LEVEL:
                self._known[planes] = self._of_states(_states(planes), level)
            else:
                nw, ne, sw, se = zip(*[as_node(plane).quad for plane in planes], strict=True)
                self._known[planes] = self._number(
                    level,
                    self.of_planes(nw, level - 1),
                    self.of_planes(ne, level - 1),
                    self.of_planes(sw, level - 1),
                    self.of_planes(se, level - 1),
                )
        return self._known[planes]

    def _of_states(self, states: bytes, level: int) -> int:
        """`states` has a byte a cell, in reading order."""
        if states not in self._known:
            parts = states if level == 1 else self._of_quarters(states, level)
            self._known[states] = self._number(level, *parts) if any(parts) else 0
        return self._known[states]

    def _of_quarters(self, states: bytes, level: int) -> list[int]:
        half = 1 << level - 1
        half_rows = [states[at : at + half] for at in range(0, len(states), half)]
        north, south = half_rows[: 2 * half], half_rows[2 * half :]
        quarters = north[::2], north[1::2], south[::2], south[1::2]
        return [self._of_states(b"".join(rows), level - 1) for rows in quarters]

    def _number(self, level: int, nw: int, ne: int, sw: int, se: int) -> int:
        return self.numbers.setdefault((level, nw, ne, sw, se), len(self.numbers) + 1)


def _states(leaves: _Planes) -> bytes:
    area, states = LEAF_SIDE * LEAF_SIDE, 0
    for bit, leaf in enumerate(leaves):
        digits = f"{to_bits(as_leaf(leaf)):0{area}b}".encode()
        states |= int.from_bytes(digits.translate(bytes.maketrans(b"01", b"\0\1"))) << bit
    return states.to_bytes(area, "little")
