"""Plaintext (.cells): `!` comments and a drawing, in which an empty line is a dead row."""

import re
from collections.abc import Iterator

from pylife.core.errors import PatternError
from pylife.formats.data_lines import DataLines
from pylife.formats.listing import check_length, check_population, joined, row_bits, stretches
from pylife.formats.notes import Notes, labelled_lines
from pylife.formats.placing import centred
from pylife.formats.text import PatternText, quoted
from pylife.rules import LIFE
from pylife.tree import Cells, Tree, TreeBuilder
from pylife.tree.document import Document

_ALIVE = "O*oXx"
_DATA = DataLines(rf"[.{_ALIVE}][.{_ALIVE} \t]*+", "a row of . and O", comment_marks="!#")
_DRAWN = str.maketrans("01", ".O")


def has_drawing(source: PatternText) -> bool:
    """Amid chat, where a line of stars is decoration, a drawing needs two rows and a dot."""
    if _is_drawn_with_hashes(source.opening):
        return True
    first = _DATA.data_line.search(source.opening)
    if not first:
        return False
    second = _DATA.data_line.match(source.opening, first.end())
    return (
        source.bare_opening[: first.start()].rstrip().endswith("\n!")
        or not re.search(rf"[^.{_ALIVE}!\s]", source.bare_opening)
        or (second is not None and "." in first[0] + second[0])
    )


def is_doubtful(source: PatternText) -> bool:
    """Whether the drawing may be dots or a row of stars: it has no comment, and one live row."""
    text = (
        source.opening.replace("#", "O")
        if _is_drawn_with_hashes(source.opening)
        else source.bare_opening
    )
    live_rows = [row for row in _DATA.data_line.findall(text) if row.strip(". \t\n")]
    return "\n!" not in text and len(live_rows) < 2


def parse(source: PatternText) -> Document:
    if _is_drawn_with_hashes(source.opening):
        source = PatternText(source.text[1:].replace("#", "O"), source.first_line)
    check_population(sum(map(source.bare.count, _ALIVE)))
    notes, builder = Notes(source), TreeBuilder()
    indent, width, height = None, 0, 0
    for y, row in _rows_of(source, notes):
        margin = len(row) - len(row.lstrip())
        indent = margin if indent is None else min(indent, margin)
        width, height = max(width, len(row.rstrip())), y + 1
        builder.add_row(0, y, row_bits(row))
    if indent is None:
        raise PatternError("There are no rows of . and O. The file may be cut off.")
    cells = centred(Cells(builder.tree().shifted(-indent, 0)), notes.rule.grid)
    return notes.document(cells).anchored((width - indent, height))


def _rows_of(source: PatternText, notes: Notes) -> Iterator[tuple[int, str]]:
    """The rows that are not blank, by their y. The comments on the way go into the notes."""
    y, is_spaced = 0, _is_spaced(source)
    for text, offset, is_comment in _DATA.entries(source, None):
        if is_comment:
            with source.errors_at(offset):
                _note(text, notes)
            continue
        if not y:
            text = text[text.rfind("\n", 0, len(text) - len(text.lstrip())) :]
        elif not text.strip(". \t\n"):
            y += text.count("\n")
            continue
        text = text.replace(" ", "").replace("\t", "") if is_spaced else text.expandtabs()
        rows = text[1:].split("\n")
        yield from ((y + down, row) for down, row in enumerate(rows) if row.strip())
        y += len(rows)


def _is_drawn_with_hashes(text: str) -> bool:
    """Programmers draw live cells as `#`, which anywhere else starts a comment."""
    return "#" in text and "." in text and bool(re.fullmatch(r"[.#\s]*+", text))


def _is_spaced(source: PatternText) -> bool:
    """Whether the drawing is like `. O .`, where dots are the dead cells and spaces are padding."""
    rows = [row.strip() for row in _DATA.data_line.findall(source.opening)]
    return any("." in row for row in rows) and all(
        re.fullmatch(r"\S(?>(?:[ \t]\S)*)", row) for row in rows
    )


def _note(line: str, notes: Notes) -> None:
    if line[0] == "!":
        notes.add_labelled(line[1:].removeprefix(" "))
    elif "." in line and not line.strip("#.O* "):
        raise PatternError(f"Expected a row of . and O, but found {quoted(line)}.")
    else:
        notes.add_life_line(line)


def write(document: Document) -> str:
    """The format has no place for a position or a generation. A rule goes into a comment."""
    lines = labelled_lines(document)
    if document.rule != LIFE:
        lines.append(f"Rule: {document.rule}")
    # The reader drops one space after the mark, as many files have one.
    comments = "".join(f"!{' ' * line.startswith(' ')}{line}\n" for line in lines)
    return comments + joined(_drawing(document.live))


def _drawing(tree: Tree) -> Iterator[str]:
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
