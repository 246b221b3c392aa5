"""Finding every pattern in a text, such as a forum post, without reading its cells yet.

The text is cut into blocks at its code fences, and a block into parts, each some chat and then
some data. A part whose data are no more than a guess stays with the pattern before it.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise, product
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.formats import apgcode, digits, paste, rle, rle_header
from pylife.formats.registry import TEXT_FORMATS, TextFormat
from pylife.formats.text import MOST_PATTERNS, PatternText
from pylife.rules import LIFE
from pylife.tree.document import Document

_HEADER = r"[xX][ \t]*+=[ \t]*+\d++\s*+[,;]?\s*+[yY][ \t]*+=[ \t]*+\d++"
_SQUARES = r"\u2500-\u2bff\ufe0f\U0001f534-\U0001f7eb"
_CELLS = rf"""(?>(?:[-+\d.*$OoXx#,;|"'\[\](){{}} \t{_SQUARES}]++|(?i:true|false))+)(?![^\n])"""
_DATA = lazy_regex(
    rf"""(?P<runs> \n[ \t]*+{_HEADER} | {_HEADER} (?=[ ,]*+(?:rule|[\dbo]*+[$!]))
                 | [bo]\d*+\$\d*+[bo] )
       | \n[ \t]*+ (?: \[M2\] | (?![\do]*+\$){_CELLS} | (?P<code>x[spq]\d++_\S++)(?![^\n]) )
       | \[\[[01][, ]""",
    re.VERBOSE,
)
_DECLARATION = rf"\n[ \t]*+(?:{_HEADER}|\[M2\]|x[spq]\d++_)"
_END_WITHOUT_BANG = lazy_regex(
    rf"{_DECLARATION}|\n[ \t]*+\n[ \t]*+(?!.*(?:=|(?i:rule)))(?=.*[ac-n])"
)
# A remark in the middle of the data ends nothing. A new paragraph does, and so does "Next:".
_END_OF_LINES = lazy_regex(
    rf"{_DECLARATION}|\n(?:[ \t]*+\n[ \t]*+|(?=.*+(?<=[:!])))(?![\s!]|#P|{_CELLS})(?=.)"
)
_LAST_NOTES = lazy_regex(rf"(?>(?:\s*+(?:#(?!N\b|CXRLE|Life).*+|{rle.SCRIPT}))*)")


class Found(NamedTuple):
    format: TextFormat
    source: PatternText
    text: PatternText
    """The pattern's part of the source."""
    read: Callable[[], Document]


class _Part(NamedTuple):
    start: int
    format: TextFormat
    leads: bool
    """Whether it holds the pattern that the block as a whole is read as."""


def find(source: PatternText) -> list[Found]:
    """The patterns in their order, but that the first to declare its format leads. Past the
    limit, it stops at one more."""
    blocks = list(paste.blocks(source))
    chosen = _first_format(blocks)
    counts_any_code = not chosen or chosen[1].parse is apgcode.parse
    first: list[Found] = []
    others: list[Found] = []
    for block in blocks:
        is_chosen = chosen is not None and chosen[0] is block
        parts = list(_parts(block, counts_any_code))
        ends = [*(part.start for part in parts[1:]), len(block.text)]
        for (start, format, leads), end in zip(parts, ends, strict=False):
            if is_chosen and leads and not first:
                first += _leading(source, block, format, start, end)
            else:
                others += _found(source, block.part(start, end), format)
        if chosen and is_chosen and not first:
            first += _found(source, *chosen)
        if first and len(others) >= MOST_PATTERNS:
            break
    return (first + others)[: MOST_PATTERNS + 1]


def _first_format(texts: list[PatternText]) -> tuple[PatternText, TextFormat] | None:
    for text, format in product(texts, TEXT_FORMATS):
        if format.is_declared(text):
            return text, format
    # A grid, being the likeliest to be something else, yields even to a later block.
    pairs = sorted(product(texts, TEXT_FORMATS), key=lambda pair: pair[1].parse is digits.parse)
    return next(((text, format) for text, format in pairs if format.looks_like(text)), None)


def _parts(block: PatternText, counts_any_code: bool) -> Iterator[_Part]:
    _, whole = _first_format([block]) or (block, None)
    if whole and whole.parse is apgcode.parse and not digits.looks_like(block):
        if counts_any_code or apgcode.stands_alone(block):
            yield _Part(0, whole, True)  # in one piece, to share the rule that the chat mentions
        return
    runs = _start_of_runs(block) if whole and whole.parse is rle.parse else None
    starts = list(islice(_starts(block, runs), 2 * MOST_PATTERNS)) or [0]
    for start, end in pairwise([*starts, len(block.text)]):
        part = block.part(start, end)
        if whole and runs is not None and start <= runs <= end and _counts(whole, block):
            yield _Part(start, whole, True)
            runs = -1
        elif (found := _first_format([part])) and _counts(found[1], part):
            format = found[1]
            is_as_whole = format is whole and format.is_declared(part) == format.is_declared(block)
            yield _Part(start, format, is_as_whole and runs is None)


def _counts(format: TextFormat, text: PatternText) -> bool:
    if format.parse is apgcode.parse:
        return apgcode.stands_alone(text)
    return bool(format.is_declared(text)) or not format.is_doubtful(text)


def _start_of_runs(block: PatternText) -> int | None:
    with suppress(PatternError):  # reading the pattern will say so
        return rle_header.find(block).end
    return None


def _starts(block: PatternText, runs: int | None) -> Iterator[int]:
    """No part ends within the runs that start at `runs`, whatever they look like."""
    offset = 0
    while data := _DATA.search(block.bare, offset):
        yield offset
        if data["runs"]:
            end = _end_of_runs(block, data.end())
        elif data["code"]:
            end = data.end()
        elif prose := _END_OF_LINES.search(block.bare, data.end()):
            end = _before_comments(block, prose.start(), data.end())
        else:
            end = len(block.text)
        if runs is not None and offset <= runs <= end:
            end, runs = max(_end_of_runs(block, runs), data.end()), None
        offset = end


def _end_of_runs(block: PatternText, offset: int) -> int:
    """After the `!`, and those of the comments that follow which are not the next pattern's."""
    bang = block.bare.find("!", offset) % (len(block.bare) + 1)
    if sooner := _END_WITHOUT_BANG.search(block.bare, offset, bang):
        return _before_comments(block, sooner.start(), offset)
    notes = _LAST_NOTES.match(block.text, bang + 1)
    end = notes.end() if notes else bang
    if not re.compile(rf"(?:\s++#P.*+)?\s*?{_DECLARATION}").match(block.bare, end):
        return end
    # Comments run from one pattern to the next. An empty line parts them, or else the next name.
    marks = ("\n\n", "\n#N", "\n#CXRLE", "\n#")
    cuts = (block.text.find(mark, bang, end + len(mark)) for mark in marks)
    return next((cut for cut in cuts if cut >= 0), end)


def _before_comments(block: PatternText, offset: int, earliest: int) -> int:
    """The end of the last line before the offset that is neither empty nor a comment."""
    return earliest + len(block.bare[earliest:offset].rstrip(" \t\n!"))


def _leading(
    source: PatternText, block: PatternText, format: TextFormat, start: int, end: int
) -> list[Found]:
    """Where a block can be read as one pattern, finding others in it must not change that one."""
    is_rle = format.parse is rle.parse  # it takes every # line above it, and ends at its "!"
    part = block.part(0 if is_rle else start, end)
    first, *others = _found(source, part, format)

    def read() -> Document:
        with suppress(PatternError):
            return next(_found(source, block, format)).read()
        return first.read()

    is_whole = part is block or (is_rle and "!" in block.bare[start:end])
    return [first if is_whole else first._replace(read=read), *others]


def _found(source: PatternText, text: PatternText, format: TextFormat) -> Iterator[Found]:
    readers = format.readers(text) if format.readers else iter([lambda: format.parse(text)])
    for index, read in enumerate(islice(readers, MOST_PATTERNS + 1)):
        if not index and not format.is_declared(text):
            read = partial(_unless_rule_in_chat, source, read)
        yield Found(format, source, text, read)


def _unless_rule_in_chat(source: PatternText, read: Callable[[], Document]) -> Document:
    document = read()
    if document.rule == LIFE:
        paste.check_rule_in_chat(source, len(source.opening))
    return document
