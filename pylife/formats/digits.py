"""Grids of 0 and 1, as spreadsheets, programs and chats have them. They are read, never written.

    0,1,0      [[0 1 0]      ["010",      ⬜⬛⬜
    0,0,1       [0 0 1]]      "001"]      ⬜⬜⬛

Lists and squares are first respelt as lines of digits, so that one reader serves all.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import NoReturn

from pylife.core.errors import PatternError
from pylife.formats.listing import check_population, row_bits
from pylife.formats.notes import Notes
from pylife.formats.placing import centred
from pylife.formats.text import PatternText, quoted
from pylife.tree import Cells, TreeBuilder
from pylife.tree.document import Document

_MOST_LINES = 200_000
_MOST_COLUMNS = 10_000
_ROWS_SAMPLED = 12

_BLACK, _WHITE, _COLOURED = "⬛◼◾■▪●⚫█", "⬜◻◽□▫○⚪░", "🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤"
_EMOJI_NAME = r":([a-z]++)_(?:[a-z]++_){0,2}(?:square|circle):"
_LIST = r"""[\[({]\s*+((?=[-\d"']|(?i:true|false))[^\[\](){}]*+)[\])}][\s,;]*+"""
_CELL = r"""["']?(?:[01](?:\.0*+)?|(?i:true|false))["']?"""
# What starts or ends like a row is one, so that a damaged row is refused and not passed over.
_ROW = rf"""(?: (?>(?: [-+\d.,;:|"' \txX]++ | (?i:true|false) | (?<=\d)[eE] )+) (?![^\n])
              | [ \t|]*+ (?: {_CELL} [ \t,;|]++ {_CELL} [ \t,;|] | [01]{{3}} ) .*+
              | .++ (?<=[,;\t][01][,;\t][01]) )"""
_SPREADSHEET_ERROR = r"#[A-Z/0]++[!?]?(?=[,;\t])"
_RULER = r"[-+:| ]*+(?<=[-+:|])"

Rows = list[str]


def looks_like(source: PatternText) -> bool:
    return any(_grids(_as_lines(source.bare_opening)))


def is_doubtful(source: PatternText) -> bool:
    """Whether it is too small or too empty to be told from numbers that mean something else."""
    rows = _table(next(_grids(_as_lines(source.bare_opening)))[:_ROWS_SAMPLED])
    is_blank = len(rows) < _ROWS_SAMPLED and not any(_bit(v) == "1" for row in rows for v in row)
    return is_blank or len(rows) * max(map(len, rows)) < 9


def parse(source: PatternText) -> Document:
    return next(readers(source))()


def readers(source: PatternText) -> Iterator[Callable[[], Document]]:
    """One for each grid: a program may well print one generation after another."""
    lines, notes = _as_lines(source.bare), cache(lambda: _notes(source))
    if lines.count("\n") > _MOST_LINES:
        yield _refuse_length
    else:
        yield from (partial(_document, rows, notes) for rows in _grids(lines))


def _refuse_length() -> NoReturn:
    raise PatternError(f"A text with a grid has more than the limit of {_MOST_LINES:,} lines.")


def _notes(source: PatternText) -> Notes:
    notes = Notes(source)
    for line in re.finditer(r"\n[ \t]*+(#.*)", source.text):
        with source.errors_at(line.start(1)):
            if error := re.match(_SPREADSHEET_ERROR, line[1]):
                raise PatternError(f"Expected 0 or 1, but found {quoted(error[0])}.")
            notes.add_life_line(line[1])
    return notes


def _as_lines(text: str) -> str:
    text = re.sub(_EMOJI_NAME, lambda name: {"black": "⬛", "white": "⬜"}.get(name[1], "🟩"), text)
    if not text.isascii():
        black = "0" if re.search(f"[{_COLOURED}]", text) else "1"
        digits = black * len(_BLACK) + "0" * len(_WHITE) + "1" * len(_COLOURED)
        text = text.translate(str.maketrans(_BLACK + _WHITE + _COLOURED, digits, "\ufe0e\ufe0f"))
    text = re.sub(r"\n(?>(?: *+\n)+)", "\n\n", re.sub(_LIST, _rows_of_list, text))
    # A list of rows that is never closed ends in a row that cannot be read.
    return re.sub(r"\n[\[({][^\n\])}]*+\Z|(?<=\d\n)\Z", "\n...", text) if "[\n" in text else text


def _rows_of_list(brackets: re.Match[str]) -> str:
    """A list is one row, unless it is like `[0 1; 1 0]` or `["01", "10"]`."""
    rows = re.findall(r"""(?<=["'])\d{2,}+""", brackets[1]) or brackets[1].split(";")
    return "".join(f"\n{' '.join(row.split())}" for row in rows) + "\n"


def _grids(lines: str) -> Iterator[Rows]:
    """The runs of rows that are mostly 0 and 1. Other tables of numbers are passed over."""
    for run in re.finditer(rf"(?>(?:\n\n?+{_ROW}){{2,}})", lines, re.VERBOSE):
        rows = [
            row for row in run[0].split("\n") if "--" not in row or not re.fullmatch(_RULER, row)
        ]
        for grid in _paragraphs(rows):
            sample = _table(grid[:_ROWS_SAMPLED])
            valid = [row for row in sample if len(row) > 1 and all(map(_bit, set(row)))]
            if len(valid) > max(1, len(sample) / 2) and re.search("(?i)[01ex]", "".join(grid)):
                yield grid


def _paragraphs(rows: Rows) -> list[Rows]:
    """Empty lines part grids that are alike in height or unlike in width. Others do not count."""
    parts = [list(part) for kept, part in groupby(rows, lambda row: row.strip(" ") != "") if kept]
    heights = {len(part) for part in parts}
    widths = {len(_table(part[:_ROWS_SAMPLED])[0]) for part in parts}
    if min(heights, default=0) > 1 and (
        len(widths) > 1 or (len(heights) == 1 and 2 not in heights)
    ):
        return parts
    return [[row for part in parts for row in part]]


def _table(rows: Rows) -> list[list[str]]:
    return list(_values(rows))


def _values(rows: Rows) -> Iterator[list[str]]:
    """Each row's values, without a spreadsheet's row and column numbers."""
    rows = [row.replace('"', "").replace("'", "").strip(" ").removeprefix("|") for row in rows]
    inner = "\n".join(row.strip(",;| \t") for row in rows[:_ROWS_SAMPLED])
    has_no_zeros = "0" not in inner
    separator = next((mark for mark in ";|, \t" if mark in inner), None)
    if has_no_zeros and not separator:
        separator = next((mark for mark in ";|,\t" if mark in "".join(rows[:_ROWS_SAMPLED])), None)
    split = partial(_split, separator=separator)
    if len(rows) > 2 and _is_numbering(split(rows[0])):
        rows = rows[1:]
    labels = 1 if _is_numbering([split(row)[0] for row in rows[:_ROWS_SAMPLED]]) else 0
    return (split(row)[labels:] for row in rows)


def _split(row: str, separator: str | None) -> list[str]:
    if separator in (None, " "):
        row = row.strip(",; \t")
        return (
            row.split(None, _MOST_COLUMNS + 1) if separator else list(row[: _MOST_COLUMNS + 2])
        ) or [""]
    return row.removesuffix(";" * (separator != ";")).split(separator, _MOST_COLUMNS + 1)


def _is_numbering(values: list[str]) -> bool:
    numbers = [value.strip() for value in values if value.strip()]
    return len(numbers) > 2 and any(
        numbers == [str(first + at) for at in range(len(numbers))] for first in (0, 1)
    )


def _bit(value: str) -> str | None:
    """A value as "0" or "1". An empty one is dead."""
    value = re.sub(r"(?<=\d)(?:[.,]0*+)?(?:e[-+]?0++)?$", "", value.strip().lower())
    return {"": "0", "0": "0", "false": "0", "1": "1", "true": "1", "x": "1"}.get(value)


def _document(rows: Rows, notes: Callable[[], Notes]) -> Document:
    builder, population, widths = TreeBuilder(), 0, set()
    has_empty_values = False
    for y, values in enumerate(_values(rows)):
        bits = {value: _bit(value) or _refuse(y, value) for value in dict.fromkeys(values)}
        if len(values) > _MOST_COLUMNS + (not values[-1]):
            raise PatternError(f"The grid has more than the limit of {_MOST_COLUMNS:,} columns.")
        digits = "".join(map(bits.__getitem__, values))
        check_population(population := population + digits.count("1"))
        builder.add_row(0, y, row_bits(digits or "0"))
        has_empty_values |= "" in values[:-1]
        widths.add(len(values) - (values[-1:] == [""]))
    if len(widths) > 1 and not has_empty_values:
        raise PatternError(
            f"The grid's rows have from {min(widths)} to {max(widths)} values. It may be cut off."
        )
    if widths == {2} and len(rows) == len({row.strip(", ") for row in rows}) > 2:
        raise PatternError(
            "Two columns of 0 and 1 may be a grid or a list of cells. Add a column of 0s to a "
            "grid, or give each cell as x and y with only a space between."
        )
    return notes().document(centred(Cells(builder.tree()), notes().rule.grid))


def _refuse(y: int, value: str) -> NoReturn:
    if "..." in value:
        raise PatternError(f"The grid is cut off or abridged in row {y + 1}. Copy it in full.")
    raise PatternError(f"Row {y + 1} of the grid: Expected 0 or 1, but found {quoted(value)}.")
