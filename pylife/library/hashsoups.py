"""The soups of Catagolue and apgsearch, in which the SHA-256 of a seed gives 256 cells.

The symmetries, and their quirks, are those of Adam P. Goucher's lifelib.
"""

from hashlib import sha256
from typing import TypeAlias

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_SEED_LENGTH
from pylife.library import checks
from pylife.rules import Rule
from pylife.tree import Box, Cells, TreeBuilder
from pylife.tree.document import Document

_Block: TypeAlias = list[str]
"""Rows of 0 and 1."""

_SIDE = 16
_STRIP_WIDTHS = {"8x32": 32, "4x64": 64, "2x128": 128, "1x256": 256}
_CORNERS = {
    "C1": (0, 0),
    **{"C2_1": (15, 15), "C2_2": (16, 15), "C2_4": (16, 16)},
    **{"C4_1": (15, 15), "C4_4": (16, 16)},
    **{"D2_+1": (0, 15), "D2_+2": (0, 16), "D2_x": (0, 0)},
    **{"D4_+1": (15, 15), "D4_+2": (16, 15), "D4_+4": (16, 16)},
    **{"D4_x1": (15, 15), "D4_x4": (16, 16), "D8_1": (15, 15), "D8_4": (16, 16)},
    **dict.fromkeys(_STRIP_WIDTHS, (0, 0)),
}
"""Where the digest's block goes. Its images are above it and to its left; at 15 they overlap."""

HASHSOUP_SYMMETRIES = tuple(_CORNERS)


def hashsoup(seed: str, symmetry: str, rule: str | Rule) -> Document:
    """`pylife.hashsoup`, whose arguments are checked here."""
    seed, symmetry = checked_seed(seed, "A seed"), checked_symmetry(symmetry)
    rule = checks.rule(rule)
    cells = _cells(seed, symmetry, soup_box(symmetry, rule))
    return Document(cells, rule, name=checks.line(f"Soup {seed}", "A name"))


def soup_box(symmetry: str, rule: Rule) -> Box:
    (x, y), side = _CORNERS[symmetry], _STRIP_WIDTHS.get(symmetry, _SIDE)
    width, height = x + side, y + _SIDE * _SIDE // side
    return checks.starting_box(width, height, rule, f"A {symmetry} soup")


def checked_seed(seed: str, what: str, longest: int = MAX_SEED_LENGTH) -> str:
    if len(checks.text(seed, what)) > longest:
        raise PatternError(f"{what} is too long: the limit is {longest} characters.")
    if not seed.isprintable():
        raise PatternError(f"{what} is one line of printable text, not {seed!r:.60}.")
    return seed


def checked_symmetry(symmetry: str) -> str:
    """Its own spelling, whatever case it was typed in."""
    typed = checks.text(symmetry, "A symmetry").strip().lower()
    for name in _CORNERS:
        if name.lower() == typed:
            return name
    raise PatternError(f"There is no symmetry {symmetry!r:.60}. Choose {', '.join(_CORNERS)}.")


def _cells(seed: str, symmetry: str, box: Box) -> Cells:
    bits = f"{int.from_bytes(sha256(seed.encode()).digest()):0256b}"
    width = _STRIP_WIDTHS.get(symmetry, _SIDE)
    block = [bits[start : start + width] for start in range(0, len(bits), width)]
    if symmetry == "C2_2" and not seed.startswith("l_"):  # as the first apgsearch had it
        block = _transposed(block)
    builder = TreeBuilder()
    for left, top, part in _parts(block, symmetry):
        for y, row in enumerate(part, box.y + top):
            builder.add_row(box.x + left, y, int(row[::-1], 2))
    return Cells(builder.tree())


def _parts(block: _Block, symmetry: str) -> list[tuple[int, int, _Block]]:
    """The blocks of a soup, each with its corner. `other` is mirrored into two of four quarters."""
    x, y = _CORNERS[symmetry]
    other = _transposed(block) if symmetry.startswith(("C4", "D4_x")) else block
    if symmetry.startswith(("D2_x", "D4_x", "D8")):
        block, other = _from_upper_triangle(block), _from_upper_triangle(other)
    parts = [(x, y, block)]
    if x:
        parts.append((0, 0, _mirrored(block)[::-1]))
    if y and not symmetry.startswith("C2"):
        parts.append((x, 0, other[::-1]))
        if x:
            parts.append((0, y, _mirrored(other)))
    return parts


def _transposed(block: _Block) -> _Block:
    return ["".join(column) for column in zip(*block, strict=True)]


def _mirrored(block: _Block) -> _Block:
    return [row[::-1] for row in block]


def _from_upper_triangle(block: _Block) -> _Block:
    return [column[:y] + block[y][y:] for y, column in enumerate(_transposed(block))]
