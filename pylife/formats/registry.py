"""Every format that pylife reads or writes. To add one, write its module and list it here."""

import re
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from pylife.core.errors import PatternError
from pylife.formats import apgcode, life105, life106, macrocell, plaintext, rle, rle_header
from pylife.formats.text import PatternText
from pylife.tree.document import Document


class TextFormat(NamedTuple):
    parse: Callable[[PatternText], Document]
    is_declared: Callable[[PatternText], object] | None = None
    """Whether a text has this format's signature or header."""
    looks_like: Callable[[PatternText], object] | None = None
    """Whether a text that declares no format has this one's shape."""
    suffixes: tuple[str, ...] = ()
    write: Callable[[Document], str] | None = None
    is_32_bit_in_golly: bool = False
    """Whether Golly silently wraps its coordinates round."""


def _refuse_mcell(_: PatternText) -> NoReturn:
    raise PatternError("MCell files are not supported. Save the pattern as RLE in Golly.")


# Where a text fits several, the first wins.
TEXT_FORMATS = (
    TextFormat(
        macrocell.parse,
        lambda source: macrocell.SIGNATURE.search(source.opening),
        suffixes=("mc",),
        write=macrocell.write,
    ),
    TextFormat(_refuse_mcell, lambda source: re.search(r"\n[ \t]*+#MCell", source.opening)),
    TextFormat(
        life106.parse,
        life106.is_declared,
        life106.looks_like,
        ("lif", "life"),
        life106.write,
        is_32_bit_in_golly=True,
    ),
    TextFormat(life105.parse, life105.is_declared, life105.has_blocks),
    TextFormat(
        rle.parse,
        rle_header.has_header,
        rle_header.has_bare_runs,
        ("rle",),
        rle.write,
        is_32_bit_in_golly=True,
    ),
    TextFormat(plaintext.parse, None, plaintext.has_drawing, ("cells",), plaintext.write),
    # Writing a code means identifying the pattern, which library/saving.py does.
    TextFormat(apgcode.parse, None, apgcode.has_code, ("apg",)),
)

TEXT_SUFFIXES = {suffix: format for format in TEXT_FORMATS for suffix in format.suffixes}
PICTURE_SIGNATURES = {b"GIF87a": "gif", b"GIF89a": "gif", b"\x89PNG": "png"}
SUFFIXES = (*sorted(TEXT_SUFFIXES), *dict.fromkeys(PICTURE_SIGNATURES.values()))
