"""Putting back the line breaks that copying from a web page or a PDF turned into spaces."""

import re

from pylife.core.errors import PatternError
from pylife.formats.text import PatternText

_TAG = r"[ \t](?=#(?:[A-Z]++|[cr])(?:[ \t]|$))"
_HEADER = r"x ?= ?\d++, ?y ?= ?\d++,?(?: ?(?i:rule) ?= ?\S++)?[ \t]++(?=[\dbo-yA-X.]*+[$! ])"
_RUNS = r"(?:[\dbo]{20,}+[ \t]++)?[\dbo]*+\$[\dbo$ \t]*+!(?=[ \t]*+(?:$|#|\[\[))"
# Where the cells of Life 1.05 and 1.06 can start. After free text, they cannot be told from it.
_LIFE_CELLS = (
    r"(?m)^(#Life 1\.0\d|#N|#R[ \t]++\S++|#P(?:[ \t]++-?\d++){2})[ \t]++"
    r"([.* \t]++|-?\d++[ \t][-\d \t]++)$"
)
_NODES = r"[ \t](?=[.*]*+\$[.*$]*+(?!\S)|1(?: \d{1,3}){4}\b)"
_DRAWN_ROW = r"[.O*]++"


class _Restored(PatternText):
    """Its lines are not those that the user sees."""

    def refusal(self, offset: int, cause: object) -> PatternError:
        return PatternError(f"{cause} The text has also lost its line breaks.")


def restore_plain_cases(source: PatternText) -> PatternText:
    """Restores only lines that cannot be anything else: those with a signature, and patterns
    that follow an RLE on its last line."""
    with_signature = r"(\n)[ \t]*+((?:#Life 1|\[M2\]).*)"
    after_an_rle = r"|(\n[^#!\n]++!)[ \t]++(#(?!Life).*x ?=.*)"
    may_follow_an_rle = "! " in source.text or "!\t" in source.text  # far quicker than the search
    return _restored(source, with_signature + after_an_rle * may_follow_an_rle)


def restore(source: PatternText) -> PatternText:
    """Also takes comment lines for flattened files, so it is for a text that has no other cells."""
    return _restored(source, r"(\n)[ \t]*+([#!].*|\S++(?>(?: \S++)+)$)")


def _restored(source: PatternText, lines: str) -> PatternText:
    """`lines` has a group for what stays, and one for what may be flattened."""
    if not re.search(lines, source.opening, re.MULTILINE):
        return source
    text = re.sub(lines, _unflattened, source.text, flags=re.MULTILINE)
    return source if text == source.text else _Restored(text[1:], find_rule=source.find_rule)


def _unflattened(match: re.Match[str]) -> str:
    """The line in pieces, or as it was if no cells come to light."""
    before, line = (group.rstrip() for group in match.groups() if group)
    lines = re.sub(_TAG, "\n", line)
    if line.startswith("[M2]"):
        restored = _macrocell(lines)
    elif line.startswith("#"):
        restored = _rle(lines) or _life(lines)
    else:
        restored = _rows(line)
    return f"{before}\n{restored}" if restored else match[0]


def _macrocell(lines: str) -> str | None:
    head, *nodes = re.split(_NODES, lines, maxsplit=1)
    return "\n".join([head, *re.findall(r"\d++(?: ++\d++){4}|\S++", nodes[0])]) if nodes else None


def _rle(lines: str) -> str | None:
    for start in (_HEADER, _RUNS):
        restored, count = re.subn(rf"[ \t](?={start})", "\n", lines, flags=re.MULTILINE)
        if count:
            return restored
    return None


def _life(lines: str) -> str | None:
    def listed(cells: re.Match[str]) -> str:
        return "\n".join([cells[1], *re.findall(r"-?\d++[ \t]++-?\d++|\S++", cells[2])])

    restored, count = re.subn(_LIFE_CELLS, listed, lines)
    return restored if count else None


def _rows(line: str) -> str | None:
    """Of plaintext or a grid. Rows of one width show that no empty row has been lost."""
    words = line.split()
    if not line.startswith("!"):
        is_grid = len(set(map(len, words))) == 1 and min(len(words), len(words[0])) > 2
        return "\n".join(words) if is_grid else None
    rows: list[str] = []
    while re.fullmatch(_DRAWN_ROW, words[-1]):
        rows.append(words.pop())
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return None
    return "\n".join([" ".join(words).replace(" !", "\n!"), *reversed(rows)])
