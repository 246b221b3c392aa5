"""Life 1.05: blocks of `.` and `*`, each placed by a line `#P x y`. Empty lines count for nothing."""

import re

from pylife.document import Document
from pylife.errors import PatternError
from pylife.formats.listing import check_population, row_bits
from pylife.formats.notes import Notes
from pylife.formats.paste import tidied
from pylife.formats.source import Source, is_chat, shown, whole_number
from pylife.tree import Cell, TreeBuilder

SIGNATURE = re.compile(r"\n[ \t]*+#[Ll][Ii][Ff][Ee](?:[ \t]*+1\.0\d.*|[ \t]*+(?![^\n]))")

_ROW = re.compile(r"[.*Oo]++\s*+")
_ANY_ROW = re.compile(r"\n[ \t]*+[.*Oo]++[ \t]*+(?![^\n])")
_BLOCK = re.compile(r"#P(?![a-zA-Z])")
_ANY_BLOCK = re.compile(r"\n[ \t]*+#P(?![a-zA-Z])")
_CORNER = re.compile(r"#P\s*+(?:([-+]?\d++)[ \t,]++([-+]?\d++))?\s*+", re.A)


def has_blocks(source: Source) -> bool:
    return bool(_ANY_BLOCK.search(source.text) and _ANY_ROW.search(source.text))


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: Source) -> Document:
    signature = SIGNATURE.search(source.text)
    check_population(sum(map(source.bare.count, "*Oo")))
    notes, builder = Notes(), TreeBuilder()
    x = y = 0
    has_begun, open_block = bool(signature), None
    for match in source.lines(signature.end() if signature else 0):
        line = match[0]
        try:
            if _ROW.fullmatch(line):
                builder.add_row(x, y, row_bits(line.rstrip()))
                y, open_block = y + 1, None
                continue
            if _BLOCK.match(line):
                x, y = _corner(line)
                has_begun, open_block = True, match
                continue
            if line[0] == "#":
                notes.add_life_line(line)
                continue
        except PatternError as error:
            raise source.refusal(match.start(), error) from None
        if has_begun or not is_chat(line):
            source.check_end(match, _ANY_ROW, "a row of . and *")
            break
    tree = builder.tree()
    if open_block and (tree or x or y):
        raise source.refusal(open_block.start(), "The file is cut off: its last block has no rows.")
    return notes.document(tree)


def _corner(line: str) -> Cell:
    corner = _CORNER.fullmatch(line)
    if not corner:
        raise PatternError(f"Expected #P and two whole numbers, but found {shown(line)}.")
    return whole_number(corner[1] or "0"), whole_number(corner[2] or "0")
