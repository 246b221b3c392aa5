"""Life 1.06: one line `x y` for each live cell."""

import re
from itertools import islice

from pylife.formats import life105
from pylife.formats.data_lines import DataLines
from pylife.formats.life105 import SIGNATURE
from pylife.formats.listing import check_length, check_population, joined
from pylife.formats.notes import Notes, labelled_lines
from pylife.formats.text import MOST_DIGITS, PatternText
from pylife.rules import LIFE
from pylife.tree import Cells, TreeBuilder
from pylife.tree.document import Document

_NUMBER = rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}+"
_DATA = DataLines(rf"{_NUMBER}[ \t,]++{_NUMBER}", "two whole numbers, x and y")
# A spreadsheet's row with two 1s among empty cells is like a pair, but the next row is not.
_PAIR, _NO_PAIR = r"[ \t]*+[01][ \t]++[01][ \t]*+", r"[ \t]*+1(?>(?:[ \t]++1){2,}|)[ \t]*+"
_ROWS_OF_A_GRID = rf"\n(?:{_PAIR}\n\s*+{_NO_PAIR}|{_NO_PAIR}\n\s*+{_PAIR})(?![^\n])"
_PAIRS_SAMPLED = 500
_HALF_THE_NEIGHBOURS = ((1, 0), (-1, 1), (0, 1), (1, 1))

# LifeViewer takes the digits and minus signs of comments for cells, so they get look-alikes.
_ASCII, _LOOK_ALIKES = "0123456789-", "𝟶𝟷𝟸𝟹𝟺𝟻𝟼𝟽𝟾𝟿\u2011"  # noqa: RUF001


def is_declared(source: PatternText) -> bool:
    """The data count for more than the version on the `#Life` line."""
    signature = SIGNATURE.search(source.opening)
    if not (signature and life105.is_declared(source)):
        return False
    has_pairs = bool(_DATA.data_line.search(source.opening, signature.end()))
    return has_pairs or ("1.06" in signature[0] and not life105.has_rows(source))


def looks_like(source: PatternText) -> bool:
    is_grid = re.search(_ROWS_OF_A_GRID, source.opening)
    return _has_pairs(source) and not is_grid and not life105.has_blocks(source)


def is_doubtful(source: PatternText) -> bool:
    """Whether the pairs may be a telephone number or a table: few, or no two of them neighbours."""
    lines = islice(_DATA.data_line.finditer(source.opening), _PAIRS_SAMPLED)
    cells = {(int(x), int(y)) for x, y in (line[0].replace(",", " ").split() for line in lines)}
    touching = ((x + dx, y + dy) in cells for x, y in cells for dx, dy in _HALF_THE_NEIGHBOURS)
    return len(cells) < 3 or not any(touching)


def _has_pairs(source: PatternText) -> bool:
    """Without the signature, neither a table with commas nor one line amid chat is enough."""
    first = _DATA.data_line.search(source.opening)
    if not first:
        return False
    is_alone = source.bare_opening.strip() == first[0].strip()
    has_second = bool(_DATA.data_line.search(source.opening, first.end()))
    return "," not in first[0] and (is_alone or has_second)


def parse(source: PatternText) -> Document:
    notes, builder = Notes(source), TreeBuilder()
    listed = 0
    for text, offset, is_comment in _DATA.entries(source, SIGNATURE.search(source.opening)):
        if is_comment:
            with source.errors_at(offset):
                notes.add_life_line(text.translate(str.maketrans(_LOOK_ALIKES, _ASCII)))
        else:
            numbers = list(map(int, text.replace(",", " ").split()))
            listed += len(numbers) // 2
            check_population(listed)
            builder.add_cells(zip(numbers[::2], numbers[1::2], strict=True))
    return notes.document(Cells(builder.tree()))


def write(document: Document) -> str:
    """The format has no place for a generation. Notes and a rule are written as in Life 1.05."""
    tree = document.live
    check_population(tree.population)
    check_length(tree.population * len("0 0\n"))
    notes = (
        line.translate(str.maketrans(_ASCII, _LOOK_ALIKES)) for line in labelled_lines(document)
    )
    lines = ["#Life 1.06", *(f"#D {line}".rstrip() for line in notes)]
    if document.rule != LIFE:
        lines.append(f"#R {document.rule}")
    return "\n".join(lines) + "\n" + joined(f"{x} {y}\n" for x, y in tree)
