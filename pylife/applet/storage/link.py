"""Share links: a whole board in the fragment of a URL. docs/stored-formats.md has the format."""

import binascii
import re
import zlib
from dataclasses import replace
from typing import NamedTuple

from pylife import formats
from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.drawing.viewport import parse_box
from pylife.formats import macrocell, rle
from pylife.tree import EMPTY_TREE, Box
from pylife.tree.document import Document

VERSION = "1"
LONGEST_FRAGMENT = 8000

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
    if document.live.extra_cost(beside=EMPTY_TREE) > _HOPELESS_COST:
        return None
    document = replace(document, comments=())
    texts = [macrocell.write(document)]
    if document.live.population <= _MOST_CELLS_AS_RLE:
        texts.append(rle.write(document))
    packed = min((zlib.compress(text.encode(), 9, _GZIP) for text in texts), key=len)
    cells = binascii.b2a_base64(packed).decode().translate(_TO_URL)
    fragment = f"v={VERSION}&view={','.join(map(str, view))}&cells={cells}"
    return fragment if len(fragment) <= LONGEST_FRAGMENT else None


def read(fragment: str) -> SharedBoard:
    fields = dict(field.partition("=")[::2] for field in fragment.removeprefix("#").split("&"))
    version, cells = fields.get("v", ""), fields.get("cells", "")
    if version != VERSION and re.fullmatch("[1-9][0-9]{0,5}", version):
        raise PatternError(f"This link is of version {version}, made by a newer pylife.")
    # Chat programs take a closing bracket or a full stop for part of the address.
    match = re.fullmatch(r"(H4sI[\w-]*)[.,;:!?)\]>]*", cells, re.ASCII)
    if version != VERSION or not match:
        raise PatternError(_DAMAGED)
    try:
        packed = binascii.a2b_base64(match[1].translate(_FROM_URL) + "==")
        return SharedBoard(
            formats.read(packed), parse_box(fields.get("view", "").replace("%2C", ","))
        )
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
