"""Walking through a format that has its data in lines, among comments and perhaps amid chat."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pylife.formats.text import MOST_DIGITS, PatternText, quoted, whole_number

_BATCH = 2048


class Passage(NamedTuple):
    """A comment line from its mark on, or else many lines of data and blanks, each after an LF."""

    text: str
    offset: int
    is_comment: bool


class DataLines:
    def __init__(self, line: str, expected: str, comment_marks: str = "#") -> None:
        """`line` is the regular expression for a line of data, and `expected` says it in words."""
        self._line = line
        self._expected = expected
        self._comment_marks = comment_marks

    @cached_property
    def data_line(self) -> re.Pattern[str]:
        return re.compile(rf"\n[ \t]*+(?:{self._line})[ \t]*+(?![^\n])")

    @cached_property
    def _batch_or_line(self) -> re.Pattern[str]:
        data_or_blank = rf"\n[ \t]*+(?:(?:{self._line})[ \t]*+)?(?![^\n])"
        return re.compile(rf"(?>(?:{data_or_blank}){{1,{_BATCH}}})|\n[ \t]*+(.*)")

    def entries(self, source: PatternText, signature: re.Match[str] | None) -> Iterator[Passage]:
        """What follows the signature, whose group 1 is the rest of its line.

        Chat may stand before or after the data, but not within it.
        """
        if signature and re.search(r"[*$#]|\d\s++-?\d", signature[1][:500]):
            raise source.refusal(signature.end(), "The text has lost its line breaks.")
        has_begun = bool(signature)
        for match in self._batch_or_line.finditer(source.text, signature.end() if signature else 0):
            line = match[1]
            if line is None:
                has_begun = has_begun or not match[0].isspace()
                if has_begun:
                    yield Passage(match[0], match.start(), False)
            elif line[0] in self._comment_marks:
                yield Passage(line, match.start(1), True)
            elif not self._is_chat(line[:500]):
                self._refuse(source, match.start(1))
            elif has_begun:
                if self.data_line.search(source.text, match.end()):
                    self._refuse(source, match.start(1))
                return

    def _is_chat(self, line: str) -> bool:
        """Words or a signature's dashes. Damaged or annotated data must never pass for chat."""
        if re.match(rf"(?:{self._line})(?:\s|$)|[.*Oo]{{2}}[^\w\s]|[-\d\s.*]*\$|-$", line):
            return False
        has_words = re.match(r"[^\W\d_]{2}(?<![oxOX]{2})[^.*]*+\W*$|(?:.*?[^\W\d_oxOX]){3}", line)
        return bool(has_words) or not re.search(r"[.*OoXx@+\d]", line)

    def _refuse(self, source: PatternText, offset: int) -> None:
        line = source.rest_of_line(offset)
        with source.errors_at(offset):
            for digits in re.findall(rf"[0-9]{{{MOST_DIGITS}}}+[0-9]*+", line):
                whole_number(digits)
        is_last = not source.text[offset + len(line) :].strip()
        cause = f"Expected {self._expected}, but found {quoted(line)}."
        raise source.refusal(offset, cause + " The file may be cut off." * is_last)
