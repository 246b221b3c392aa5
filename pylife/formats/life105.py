"""Life 1.05: blocks of `.` and `*`, each placed by a line `#P x y`. Empty lines do not count."""

import re

from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.formats.data_lines import DataLines
from pylife.formats.listing import check_population, row_bits
from pylife.formats.notes import Notes
from pylife.formats.rle_header import has_header
from pylife.formats.text import PatternText, quoted, whole_number
from pylife.tree import Cell, Cells, TreeBuilder
from pylife.tree.document import Document

SIGNATURE = lazy_regex(r"\n[ \t]*+#(?i:life)[ \t]*+(?:1\.0\d|(?![^\n]))(.*)")

_ALIVE = "*Oo"
_DATA = DataLines(rf"[.{_ALIVE}]++", "a row of . and *")
_BLOCK = r"#P(?![a-zA-Z])"


def is_declared(source: PatternText) -> bool:
    """Some RLE files start with a `#Life` line too."""
    return bool(SIGNATURE.search(source.opening)) and not has_header(source)


def has_rows(source: PatternText) -> bool:
    return bool(_DATA.data_line.search(source.opening))


def has_blocks(source: PatternText) -> bool:
    return bool(re.search(rf"\n[ \t]*+{_BLOCK}", source.opening)) and has_rows(source)


def parse(source: PatternText) -> Document:
    check_population(sum(map(source.bare.count, _ALIVE)))
    notes, builder = Notes(source), TreeBuilder()
    x = y = 0
    empty_block = None
    for text, offset, is_comment in _DATA.entries(source, SIGNATURE.search(source.opening)):
        if is_comment:
            with source.errors_at(offset):
                if re.match(_BLOCK, text):
                    (x, y), empty_block = _corner(text), offset
                else:
                    notes.add_life_line(text)
        elif rows := text.split():
            for down, row in enumerate(rows):
                if row.strip("."):
                    builder.add_row(x, y + down, row_bits(row))
            y, empty_block = y + len(rows), None
    tree = builder.tree()
    if empty_block and (tree or x or y):
        raise source.refusal(empty_block, "The file is cut off: its last block has no rows.")
    return notes.document(Cells(tree)).anchored()


def _corner(line: str) -> Cell:
    corner = re.fullmatch(r"#P\s*+(?:([-+]?\d++)[ \t,]++([-+]?\d++))?\s*+", line, re.A)
    if not corner:
        raise PatternError(f"Expected #P and two whole numbers, but found {quoted(line)}.")
    return whole_number(corner[1] or "0"), whole_number(corner[2] or "0")
