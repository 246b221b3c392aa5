"""Finding a script's words among a pattern's comments, and changing them where they stand.

The name, the author and the comments are read as one text, a line each, so a place is an offset.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple, TypeAlias

from pylife.tree.document import Document

Span: TypeAlias = tuple[int, int]

OPEN, CLOSE = "[[", "]]"
NEW_LINE = "\r"
"""Breaks a comment in two, in a text for `rewritten`."""

_OPENING = re.compile(r"(?<![^\s{}])\[\[(?![^\s{}])")
_WORD = re.compile(r'(?s)".*?"(?![^\s{}])|".*|[^\s{}]+')
_LINE_WIDTH = 100
_LONGEST_LINE = 2000
"""The writers cut a longer one anywhere, even inside a word."""


class Word(NamedTuple):
    """A whole string in its quotes is one word."""

    text: str
    span: Span


def text_of(lines: Iterable[str]) -> str:
    return "\n".join(re.sub("[\r\n]", " ", line) for line in lines)


def words_in(text: str) -> Iterator[Word]:
    """The words of every block, with its brackets. The last block may be left open."""
    position = 0
    while opening := _OPENING.search(text, position):
        for match in _WORD.finditer(text, opening.start()):
            yield Word(match[0], match.span())
            position = match.end()
            if match[0] == CLOSE:
                break


def prose(comments: Sequence[str]) -> tuple[str, ...]:
    """The comments without their script."""
    text = text_of(comments)
    lines = _edited(text, dict.fromkeys(_blocks(text), "")).split("\n")
    return _tidied(comments, lines) if comments else ()


def script_lines(document: Document) -> tuple[str, ...]:
    """The comments without their prose. None are left of a script that is not obeyed."""
    if not document.script:
        return ()
    text = text_of(document.notes)
    edges = [0, *(edge for block in _blocks(text) for edge in block), len(text)]
    between = dict.fromkeys(zip(edges[::2], edges[1::2], strict=True), " ")
    return tuple(filter(None, map(str.strip, _edited(text, between).split("\n")[2:])))


def rewritten(document: Document, edits: Mapping[Span, str], opening: str = "") -> Document:
    """With those parts of its script replaced, and a block of `opening` before all the others."""
    text, block = text_of(document.notes), f"{OPEN} {opening} {CLOSE}"
    first = _OPENING.search(text)
    if opening and not first:
        return replace(document, comments=(*document.comments, *_wrapped(block)))
    if opening and first:
        edits = {**edits, first.span(): f"{block}{NEW_LINE}{OPEN}"}
    text = _edited(text, edits)
    empty = [
        (word.span[0], following.span[1])
        for word, following in pairwise(words_in(text))
        if (word.text, following.text) == (OPEN, CLOSE)
    ]
    lines = _edited(text, dict.fromkeys(empty, "")).split("\n")
    name, author = (
        old if new == (old or "") else " ".join(new.split()) or None
        for old, new in zip((document.name, document.author), lines, strict=False)
    )
    comments = _tidied(document.comments, lines[2:])
    return replace(document, name=name, author=author, comments=comments)


def _blocks(text: str) -> Iterator[Span]:
    start = None
    for word in words_in(text):
        start = word.span[0] if start is None else start
        if word.text == CLOSE:
            yield start, word.span[1]
            start = None
    if start is not None:
        yield start, len(text)


def _edited(text: str, edits: Mapping[Span, str]) -> str:
    """It keeps its number of lines."""
    parts: list[str] = []
    position = 0
    for (start, end), new in sorted(edits.items()):
        parts += text[position:start], new.replace("\n", " "), "\n" * text.count("\n", start, end)
        position = end
    return "".join(parts) + text[position:]


def _tidied(before: Sequence[str], after: Sequence[str]) -> tuple[str, ...]:
    """Lines that were changed lose their spare spaces, and go if nothing else is left."""
    return tuple(
        line
        for old, new in zip(before, after, strict=True)
        for line in ([old] if new == old and len(old) <= _LONGEST_LINE else _wrapped(new))
    )


def _wrapped(text: str) -> Iterator[str]:
    for line in text.split(NEW_LINE):
        words = " ".join(line.split())
        yield from wrap(words, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)
