"""Every format that pylife reads or writes. To add one, write its module and list it here."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pylife.formats import apgcode, digits, life105, life106, macrocell, plaintext, rle, rle_header
from pylife.formats.text import PatternText
from pylife.tree.document import Document


def _never(_: PatternText) -> bool:
    return False


class TextFormat(NamedTuple):
    parse: Callable[[PatternText], Document]
    is_declared: Callable[[PatternText], bool] = _never
    """Whether a text has this format's signature or header."""
    looks_like: Callable[[PatternText], bool] = _never
    """Whether a text that declares no format has this one's shape."""
    is_doubtful: Callable[[PatternText], bool] = _never
    """Whether it may have that shape by accident."""
    readers: Callable[[PatternText], Iterator[Callable[[], Document]]] | None = None
    """One for each pattern, if only the format can tell where one ends."""
    suffixes: tuple[str, ...] = ()
    write: Callable[[Document], str] | None = None
    is_32_bit_in_golly: bool = False
    """Whether Golly silently wraps its coordinates round."""


def _parse_mcell(source: PatternText) -> Document:
    from pylife.formats import mcell  # few visits need it

    return mcell.parse(source)


# Where a text fits several, the first wins.
TEXT_FORMATS = (
    TextFormat(
        macrocell.parse,
        lambda source: bool(macrocell.SIGNATURE.search(source.opening)),
        suffixes=("mc",),
        write=macrocell.write,
    ),
    TextFormat(_parse_mcell, lambda source: bool(re.search(r"\n[ \t]*+#MCell", source.opening))),
    TextFormat(
        life106.parse,
        life106.is_declared,
        life106.looks_like,
        life106.is_doubtful,
        suffixes=("lif", "life"),
        write=life106.write,
        is_32_bit_in_golly=True,
    ),
    TextFormat(life105.parse, life105.is_declared, life105.has_blocks),
    TextFormat(
        rle.parse,
        rle_header.has_header,
        rle_header.has_bare_runs,
        rle_header.is_doubtful,
        suffixes=("rle",),
        write=rle.write,
        is_32_bit_in_golly=True,
    ),
    TextFormat(
        plaintext.parse,
        looks_like=plaintext.has_drawing,
        is_doubtful=plaintext.is_doubtful,
        suffixes=("cells",),
        write=plaintext.write,
    ),
    # Writing a code means identifying the pattern, which library/saving.py does.
    TextFormat(
        apgcode.parse, looks_like=apgcode.has_code, readers=apgcode.readers, suffixes=("apg",)
    ),
    TextFormat(
        digits.parse,
        looks_like=digits.looks_like,
        is_doubtful=digits.is_doubtful,
        readers=digits.readers,
    ),
)

TEXT_SUFFIXES = {suffix: format for format in TEXT_FORMATS for suffix in format.suffixes}
PICTURE_SIGNATURES = {b"GIF87a": "gif", b"GIF89a": "gif", b"\x89PNG": "png"}
SUFFIXES = (*sorted(TEXT_SUFFIXES), *dict.fromkeys(PICTURE_SIGNATURES.values()))
