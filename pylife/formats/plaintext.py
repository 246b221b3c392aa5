"""Plaintext (.cells): `!` comments and a drawing, in which an empty line is a dead row."""

import re
from collections.abc import Iterator

from pylife.document import Document
from pylife.errors import PatternError
from pylife.formats.listing import check_length, check_population, joined, row_bits, stretches
from pylife.formats.notes import Notes, labelled_lines
from pylife.formats.paste import tidied
from pylife.formats.source import Source, is_chat, shown
from pylife.rule import LIFE
from pylife.tree import Tree, TreeBuilder

_ALIVE = "O*oXx#"
_ROW = re.compile(r"\n[ \t]*+[.O*oXx][.O*oXx \t]*+(?![^\n])")
_HASH_DRAWING = re.compile(r"[.#\s]*+")
_COMMENT = re.compile(r"\n[ \t]*+!")
_DRAWN = str.maketrans("01", ".O")


def has_drawing(source: Source) -> bool:
    """Amid chat, where a line of stars is decoration, a drawing needs two rows and a dot."""
    first = _ROW.search(source.text)
    if _is_hash_drawing(source.text) or (first and _COMMENT.search(source.text, 0, first.end())):
        return True
    if not first:
        return False
    if not re.search(r"[^.O*oXx!\s]", source.bare):
        return True
    second = _ROW.match(source.text, first.end())
    return second is not None and "." in first[0] + second[0]


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: Source) -> Document:
    if _is_hash_drawing(source.text):
        source = Source(source.text[1:].replace("#", "O"), source.first_line)
    text = source.text
    check_population(sum(map(source.bare.count, _ALIVE)))
    notes, builder = Notes(), TreeBuilder()
    y = indent = previous = -1
    for match in source.lines():
        start = text.rfind("\n", 0, match.start())
        if match[0][0] in "!#":
            _note(source, match, notes)
            y -= previous >= 0
        elif _ROW.match(text, start):
            y += text.count("\n", previous, start + 1) if previous >= 0 else 1
            row = text[start + 1 : match.end()].expandtabs()
            margin = len(row) - len(row.lstrip())
            indent = margin if previous < 0 else min(indent, margin)
            builder.add_row(0, y, row_bits(row))
            previous = match.end()
        elif previous >= 0 or not is_chat(match[0]):
            source.check_end(match, _ROW, "a row of . and O")
            break
    if previous < 0:
        raise PatternError("The text has no rows of . and O, so it may be cut off.")
    return notes.document(builder.tree().shifted(-indent, 0))


def _is_hash_drawing(text: str) -> bool:
    """Programmers draw live cells as `#`, which anywhere else starts a comment."""
    return "#" in text and "." in text and bool(_HASH_DRAWING.fullmatch(text))


def _note(source: Source, line: re.Match[str], notes: Notes) -> None:
    try:
        if line[0][0] == "!":
            notes.add_labelled(line[0][1:].removeprefix(" "))
        elif re.fullmatch(r"[#.O*\s]*\.[#.O*\s]*+", line[0][:200]):
            raise PatternError(f"Expected a row of . and O, but found {shown(line[0])}.")
        else:
            notes.add_life_line(line[0])
    except PatternError as error:
        raise source.refusal(line.start(), error) from None


def write(document: Document) -> str:
    """The format has no place for a position or a generation. A rule goes into a comment."""
    lines = labelled_lines(document)
    if document.rule != LIFE:
        lines.append(f"Rule: {document.rule}")
    # The reader drops one space after the mark, as most files have one.
    comments = "".join(f"!{' ' * line.startswith(' ')}{line}\n" for line in lines)
    return comments + joined(_rows(document.tree))


def _rows(tree: Tree) -> Iterator[str]:
    left, top, width, height = tree.bounds or (0, 0, 1, 1)
    check_population(tree.population)
    check_length((width + 1) * height)
    x, y = left, top
    for start, row, cells in stretches(tree):
        if row != y:
            yield "." * (left + width - x) + "\n" + ("." * width + "\n") * (row - y - 1)
            x, y = left, row
        yield "." * (start - x) + cells.translate(_DRAWN)
        x = start + len(cells)
    yield "." * (left + width - x) + "\n"
