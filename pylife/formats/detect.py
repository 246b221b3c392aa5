"""Telling text formats apart by their content, and naming what is no pattern at all."""

import re

from pylife.core.errors import PatternError
from pylife.formats import digits, flattened, paste, posts
from pylife.formats.posts import Found
from pylife.formats.text import PatternText, quoted
from pylife.rules.rule import FindFile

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
    (r"version https://git-lfs", "a Git LFS pointer. Download the file that it stands for"),
)
_JSON = r'\{\s*+["}]|\[\s*+(?:[{"\]]|\[\s*+[-\d"\[])'

_WORD = r"(?i)(?<!\S)(?![boxa]++\b|true\b|false\b)[^\W\d_]{2,}+[.,:!?]?(?!\S)"
_AMBIGUOUS = (
    (
        r"(?=.*\.)[.O*]{2,}+(?>(?: [.O*]{2,}+)+)",
        "The drawing was read as one row. If it has lost its line breaks, put them back.",
    ),
    (
        r"1\t++1(?>(?:\s++1\t++1)+)",
        "Two numbers a line were read as x and y. If this is a grid, fill its empty cells with 0.",
    ),
)


def refuse_other_files(data: bytes) -> None:
    for signature, kind in _OTHER_FILES:
        if re.match(signature, data):
            raise PatternError(f"This is not a pattern but {kind}.")


def find(text: str, find_rule: FindFile | None = None) -> list[Found]:
    """The patterns in the text: at least one, or else a refusal."""
    source, rules = paste.tidied_with_rules(text, find_rule)
    _refuse_other_texts(source)
    found = posts.find(flattened.restore_plain_cases(source))
    if found := found or posts.find(flattened.restore(source)):
        return found
    if rules:
        raise PatternError(
            "This is not a pattern but a Golly rule table or tree. "
            "Put it after a pattern that names it, or beside that pattern's file."
        )
    raise PatternError(_why_no_pattern(source))


def rules_alone(text: str) -> list[str]:
    """The rule files in a text that has no pattern."""
    if "@RULE" not in text:
        return []
    source, rules = paste.tidied_with_rules(text, None)
    return [] if posts.find(source) else list(rules.values())


def _refuse_other_texts(source: PatternText) -> None:
    opening = source.bare_opening.lstrip()[:4000]
    for signature, kind in _OTHER_TEXTS:
        if re.match(signature, opening):
            raise PatternError(f"This is not a pattern but {kind}.")
    if re.match(_JSON, opening) and not digits.looks_like(source):
        raise PatternError(
            "This is not a pattern but JSON, with no grid of 0 and 1. Copy the pattern out of it."
        )
    if "\0" in source.bare:
        raise PatternError("This is not a pattern: it is binary, or its encoding is not UTF-8.")


def warning(found: Found) -> str | None:
    """Why the cells may not be those that were meant, in a text that can be read in two ways."""
    if not found.format.is_declared(found.text):
        for shape, sentence in _AMBIGUOUS:
            if re.fullmatch(shape, found.text.bare_opening.strip()):
                return sentence
    return None


def is_amid_chat(found: Found) -> bool:
    return not found.format.is_declared(found.text) and bool(
        re.search(_WORD, found.source.bare_opening)
    )


def doubt(found: Found) -> str | None:
    """Why the text may not have been meant as a pattern."""
    if found.format.is_declared(found.text) or not found.format.is_doubtful(found.text):
        return None
    return f"{quoted(found.text.text)} can be read as cells, but may not be meant as a pattern."


def _why_no_pattern(source: PatternText) -> str:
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
        "1.06, macrocell, MCell, apgcodes and grids of 0 and 1 as UTF-8 text, and GIF and PNG "
        "pictures."
    )
