"""The text of a pattern, and refusals that say where in it the trouble is.

Readers search the whole text and never split it into lines, which for a large file would cost many
times its size. They keep offsets, and a line's number is counted only for a message.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from pylife.errors import PatternError
from pylife.limits import MAX_GENERATION, MAX_LEVEL

MOST_COMMENTS = 200_000
MOST_DIGITS = len(str(1 << MAX_LEVEL))

_COMMENT = re.compile(r"\n[ \t]*+(?:#(?!P[ \t])|!).*")
_LINE = re.compile(r"\S.*")
_WORD = re.compile(r"[^\W\d_]{2}(?<![boxBOX]{2})")


class Source:
    """Lines that end in LF. One more LF stands before the first, so that every line can be found
    by searching for a literal, which is many times faster than `^`."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text = "\n" + text
        self.first_line = first_line

    @cached_property
    def bare(self) -> str:
        """The text with spaces in place of its comments. A `!` stays, since it also ends an RLE."""
        bare, count = _COMMENT.subn(_blanked, self.text, MOST_COMMENTS + 1)
        if count > MOST_COMMENTS:
            raise PatternError(f"The file has more than the limit of {MOST_COMMENTS:,} comments.")
        return bare

    def part(self, start: int, end: int | None = None) -> "Source":
        """Some of the text, under the same line numbers."""
        return Source(self.text[start:end], self.line_at(start))

    def line_at(self, offset: int) -> int:
        return self.first_line + self.text.count("\n", 1, offset)

    def lines(self, start: int = 0) -> Iterator[re.Match[str]]:
        """The lines that are not blank, less their indentation."""
        return _LINE.finditer(self.text, start)

    def refusal(self, offset: int, cause: object) -> PatternError:
        return PatternError(f"Line {self.line_at(offset)}: {cause}")

    def check_end(self, line: re.Match[str], data: re.Pattern[str], expected: str) -> None:
        """A line that is no data may only be the start of the chat that follows a pattern."""
        if not is_chat(line[0]) or data.search(self.text, line.end()):
            raise self.refusal(line.start(), f"Expected {expected}, but found {shown(line[0])}.")


def _blanked(comment: re.Match[str]) -> str:
    mark = "!" if comment[0].lstrip().startswith("!") else ""
    return f"\n{mark}".ljust(len(comment[0]))


def is_chat(line: str) -> bool:
    """Whether a line starts as a sentence or a signature does, and not as damaged cells might."""
    first = "".join(line[:200].split()[:1])
    return "$" not in first and bool(_WORD.search(first) or not re.search(r"[.*OX\d]", first))


def shown(text: str) -> str:
    """The start of some text, quoted and fit for a one-line message."""
    text = text.strip()
    start = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f'"{start}{"…" * (len(text) > 40)}"'


def whole_number(digits: str) -> int:
    """As `int`, which is slow on thousands of digits and then refuses them in its own words."""
    if len(digits) > MOST_DIGITS:
        raise PatternError(
            f"The number {shown(digits)} is too large: the limit is {MOST_DIGITS} digits."
        )
    return int(digits)


def generation_of(text: str) -> int:
    digits = text.strip().replace(",", "")
    if not (digits.isascii() and digits.isdigit()):
        raise PatternError(f"The generation {shown(text)} is not a whole number from 0 up.")
    generation = whole_number(digits)
    if generation > MAX_GENERATION:
        raise PatternError(f"The generation is past the limit of {MAX_GENERATION:.0e}.")
    return generation
