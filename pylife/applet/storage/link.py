"""Share links: a whole board in the fragment of a URL. docs/stored-formats.md has the format."""

import binascii
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pylife import formats
from pylife.applet.storage import anchors
from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.drawing.viewport import parse_box
from pylife.formats import macrocell, rle
from pylife.library.scripted import without_credits
from pylife.rules import parse_rule
from pylife.tree import NO_CELLS, Box
from pylife.tree.document import Document

VERSION = 2
LONGEST_FRAGMENT = 8000

_RULE_OF_VERSION_1 = "B[1-8]*/S[0-8]*"
_GZIP = 31
_MOST_CELLS_AS_RLE = 100_000
_HOPELESS_COST = 1_160_000
"""A tree that takes more bytes of memory than this cannot fit, so it is not even written out."""

_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")
_DAMAGED = "This link is damaged, perhaps cut short when it was copied."
_IN_TEXT = lazy_regex(r"""#((?:pattern|v)=[^\s<>"'()\[\]]+)""")
_LONGEST_MESSAGE = 4 * LONGEST_FRAGMENT


class SharedBoard(NamedTuple):
    document: Document
    view: Box


def write(document: Document, view: Box) -> str | None:
    """The fragment, or None if it would be too long."""
    return _fitting(document, view)[0]


def warning(document: Document, view: Box) -> str | None:
    """What the link leaves out in order to fit."""
    return _fitting(document, view)[1] if document.script or document.rule.is_marked else None


def _fitting(document: Document, view: Box) -> tuple[str | None, str | None]:
    for shorter, left_out in _ever_shorter(document):
        if fragment := _fragment(shorter, view):
            return fragment, left_out and f"To fit, the link leaves out {left_out}. A file has all."
    return None, None


def _ever_shorter(document: Document) -> Iterator[tuple[Document, str | None]]:
    rule, left_out = document.rule, list[str]()
    document = replace(document, comments=without_credits(document).comments)
    yield document, None
    if rule.source:
        from pylife.formats.rule_texts import essentials

        source = essentials(rule.source)
        document = replace(document, rule=parse_rule(str(rule), lambda _: source))
        yield document, None
    if rule.is_marked and len(document.cells.planes) > 1:
        document = replace(document, cells=document.cells.without_marks())
        left_out.append("the marks")
        yield document, left_out[0]
    if document.script:
        left_out.append("the script")
        yield replace(document, comments=(), script=None), " and ".join(left_out)


def _fragment(document: Document, view: Box) -> str | None:
    cells, rule = document.cells, document.rule
    if cells.extra_cost(beside=NO_CELLS) > _HOPELESS_COST * len(cells.planes):
        return None
    texts = [macrocell.write(document)]
    if cells.population <= _MOST_CELLS_AS_RLE:
        with suppress(PatternError):  # it is larger than its grid
            texts.append(rle.write(document))
    packed = min((zlib.compress(text.encode(), 9, _GZIP) for text in texts), key=len)
    is_version_1 = not document.script and re.fullmatch(_RULE_OF_VERSION_1, str(rule))
    fields = {
        "v": 1 if is_version_1 and not rule.source else VERSION,
        "view": ",".join(map(str, view)),
        "script": document.script and anchors.spelt(document.script),
        "cells": binascii.b2a_base64(packed).decode().translate(_TO_URL),
    }
    fragment = "&".join(f"{name}={value}" for name, value in fields.items() if value)
    return fragment if len(fragment) <= LONGEST_FRAGMENT else None


def read(fragment: str) -> SharedBoard:
    fragment = fragment.removeprefix("#").replace("%2C", ",")
    fields = dict(field.partition("=")[::2] for field in fragment.split("&"))
    version = fields.get("v", "")
    is_numbered = re.fullmatch("[1-9][0-9]{0,5}", version)
    if is_numbered and int(version) > VERSION:
        raise PatternError(f"This link is of version {version}, made by a newer pylife.")
    # Chat programs take a closing bracket or a full stop for part of the address.
    match = re.fullmatch(r"(H4sI[\w-]*)[.,;:!?)\]>]*", fields.get("cells", ""), re.ASCII)
    if not (is_numbered and match):
        raise PatternError(_DAMAGED)
    try:
        document = formats.read(binascii.a2b_base64(match[1].translate(_FROM_URL) + "=="))
        script = anchors.read(fields["script"]) if version != "1" and "script" in fields else None
        return SharedBoard(replace(document, script=script), parse_box(fields.get("view", "")))
    except ValueError as error:
        raise PatternError(f"{_DAMAGED} ({error})") from None


def find(data: bytes) -> str | None:
    """The fragment of the first share link, or address of a catalog pattern, in a message."""
    for line in data[:_LONGEST_MESSAGE].decode(errors="replace").splitlines():
        # A pattern file's comment may say where it came from.
        is_comment = line.lstrip().startswith(("#", "!")) and not _IN_TEXT.match(line.lstrip())
        if not is_comment and (match := _IN_TEXT.search(line)):
            return match[1].rstrip(".,;:!?*`")
    return None
