"""Telling text formats apart by their content, and naming what is no pattern at all."""

import re
from collections.abc import Callable
from typing import TypeAlias

from pylife.core.errors import PatternError
from pylife.formats import apgcode, life105, life106, macrocell, paste, plaintext, rle, rle_header
from pylife.formats.source import Source
from pylife.rules import LIFE
from pylife.tree.document import Document

Parser: TypeAlias = Callable[[Source], Document]

_OTHER_FILES = (
    (rb"%PDF-", "a PDF document. Copy the pattern's text out of it"),
    (rb"PK\x03\x04|PK\x05\x06", "a zip archive or an office document. Take the pattern out of it"),
    (rb"\xd0\xcf\x11\xe0", "an office document. Save the pattern as plain text"),
    (
        rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\0 ]",
        "an archive other than gzip. Unpack it first",
    ),
    (rb"\xff\xd8\xff", "a JPEG picture, which blurs cells. Use a GIF or a PNG"),
    (
        rb"(?s:RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp)",
        "a kind of picture or video that is not supported. Use a GIF or a PNG",
    ),
    (rb"\xff\xfe|\xfe\xff", "text in the UTF-16 encoding. Save it as UTF-8"),
)

_OTHER_TEXTS = (
    (
        r"(?i:<(?:!doctype|!--|(?:html|head|body|meta|title|script|div|span|p|h1|table)[\s>])"
        r"|[^!$]*?<(?:!doctype html|html[\s>]))",
        "a web page (HTML). Copy the pattern's text from the page, or download the raw file",
    ),
    (r"<\?xml|<svg", "an XML or SVG document"),
    (r"\{\\rtf", "rich text (RTF). Save it as plain text"),
    (r'\{\s*+["}]|\[\s*+(?:[{"\]]|\[\s*+[-\d"\[])', "JSON. Copy the pattern's text out of it"),
    (r"version https://git-lfs", "a Git LFS pointer. Download the file that it stands for"),
    (r"@RULE\b", "a Golly rule table"),
)


def refuse_other_files(data: bytes) -> None:
    for signature, kind in _OTHER_FILES:
        if re.match(signature, data):
            raise PatternError(f"This is not a pattern but {kind}.")


def read(text: str) -> Document:
    """The first pattern in the text. One that declares its format beats one that does not."""
    source = paste.tidied(text)
    _refuse_other_texts(source)
    blocks = list(paste.blocks(source))
    for block in blocks:
        if parse := _by_declaration(block):
            return parse(block)
    for block in blocks:
        if parse := _by_shape(block):
            document = parse(block)
            if document.rule == LIFE:
                paste.check_rule_in_chat(source, len(source.opening))
            return document
    raise PatternError(_why_no_pattern(source))


def _refuse_other_texts(source: Source) -> None:
    opening = source.bare_opening.lstrip()[:4000]
    for signature, kind in _OTHER_TEXTS:
        if re.match(signature, opening):
            raise PatternError(f"This is not a pattern but {kind}.")
    if "\0" in source.bare:
        raise PatternError("This is not a pattern: it is binary, or its encoding is not UTF-8.")


def _by_declaration(source: Source) -> Parser | None:
    if macrocell.SIGNATURE.search(source.opening):
        return macrocell.parse
    if re.search(r"\n[ \t]*+#MCell", source.opening):
        raise PatternError("MCell files are not supported. Save the pattern as RLE in Golly.")
    if rle_header.has_header(source):
        return rle.parse
    if signature := life105.SIGNATURE.search(source.opening):
        is_list = "1.06" in signature[0] and not life105.has_rows(source)
        return life106.parse if is_list or life106.has_pairs(source) else life105.parse
    return None


def _by_shape(source: Source) -> Parser | None:
    for fits, parse in (
        (life105.has_blocks, life105.parse),
        (life106.has_pairs, life106.parse),
        (rle_header.has_bare_runs, rle.parse),
        (plaintext.has_drawing, plaintext.parse),
        (apgcode.has_code, apgcode.parse),
    ):
        if fits(source):
            return parse
    return None


def _why_no_pattern(source: Source) -> str:
    if not source.text.strip():
        return "There is no pattern: the text is empty."
    if not source.bare.strip("! \t\n"):
        return (
            "There is no pattern, only comments. It may be cut off, or have lost its line breaks."
        )
    if re.match(r"\s*+x\s*+=", source.bare_opening):
        return "The RLE's header is damaged or cut off. It should be like: x = 3, y = 3"
    if re.fullmatch(r"\s*+https?://\S++\s*+", source.opening):
        return "This is not a pattern but a web address. Download the file, then open it."
    return (
        "This is not a pattern that pylife recognises. It reads RLE, plaintext, Life 1.05 and "
        "1.06, macrocell and apgcodes as UTF-8 text, and GIF and PNG pictures."
    )
