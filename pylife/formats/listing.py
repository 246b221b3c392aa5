"""What the formats that list every cell have in common: their limits, and rows as text."""

from collections.abc import Iterable, Iterator

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MAX_LISTED_CELLS, MEGABYTE
from pylife.tree import LEAF_SIDE, Tree

_CHUNK = 1 << 18
_BITS = str.maketrans(". *OoXx", "0011111")


def check_population(population: int) -> None:
    if population > MAX_LISTED_CELLS:
        raise PatternError(
            f"There are too many live cells to list: the limit is {MAX_LISTED_CELLS:,}. "
            "A macrocell (.mc) file can hold more."
        )


def check_file_size(size: int, advice: str = "") -> None:
    """For what we read, once unpacked, and so for what we write."""
    if size > MAX_FILE_BYTES:
        limit = f"the limit is {MAX_FILE_BYTES // MEGABYTE} MB, unpacked"
        raise PatternError(f"The file is too large: {limit}. {advice}".strip())


def check_length(length: int) -> None:
    check_file_size(length, "Save the pattern as a macrocell (.mc) file.")


def joined(pieces: Iterable[str]) -> str:
    """As `"".join`, but within the limit, and without keeping millions of small strings."""
    text = bytearray()
    for piece in pieces:
        text += piece.encode()
        check_length(len(text))
    return text.decode()


def chunks(text: str, separator: str) -> Iterator[str]:
    """The text in pieces that are cheap to split, cut at some of its separators."""
    start = 0
    while (end := text.find(separator, start + _CHUNK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def row_bits(row: str) -> int:
    """A drawn row as an integer whose lowest bit is the leftmost cell."""
    return int(row[::-1].translate(_BITS), 2)


def stretches(tree: Tree) -> Iterator[tuple[int, int, str]]:
    """(x, y, cells) in reading order. The cells are 0s and 1s that start and end with a 1, and
    wide gaps fall between stretches, so the cost follows the population and not the area."""
    digits: list[str] = []
    left = top = right = 0
    for x, y, bits in tree.words():
        if x != right or y != top:
            if digits:
                yield _stretch(left, top, digits)
            left, top, digits = x, y, []
        elif not digits:
            left = x
        digits.append(f"{bits:064b}")
        right = x + LEAF_SIDE
    if digits:
        yield _stretch(left, top, digits)


def _stretch(x: int, y: int, words: list[str]) -> tuple[int, int, str]:
    cells = "".join(reversed(words))[::-1]
    return x + cells.index("1"), y, cells.strip("0")
