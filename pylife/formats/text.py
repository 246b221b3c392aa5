"""The text of a pattern, and refusals that say where in it the trouble is.

Readers search the whole text and never split it into lines, which for a large file would cost many
times its size. They keep offsets, and a line's number is counted only for a message.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION, MAX_LEVEL
from pylife.core.regex import lazy_regex
from pylife.rules import Rule, parse_rule
from pylife.rules.rule import FindFile

MOST_COMMENTS = 200_000
MOST_PATTERNS = 1000
MOST_DIGITS = len(str(1 << MAX_LEVEL))

_LOOK_AHEAD = 1 << 18
_COMMENT = lazy_regex(r"\n[ \t]*+(?:#(?!P[ \t]++[-\d])|!).*")


class PatternText:
    """Lines that end in LF. One more LF stands before the first, so that every line can be found
    by searching for a literal, which is many times faster than `^`."""

    def __init__(
        self,
        text: str,
        first_line: Callable[[], int] = lambda: 1,
        find_rule: FindFile | None = None,
    ) -> None:
        self.text = "\n" + text
        self.first_line = first_line
        self.find_rule = find_rule

    def rule(self, spelt: str) -> Rule:
        return parse_rule(spelt, self.find_rule)

    @cached_property
    def bare(self) -> str:
        """The text with spaces in place of its comments. A `!` stays, since it also ends an RLE."""
        bare, count = _COMMENT.subn(_blanked, self.text, MOST_COMMENTS + 1)
        check_comments(count)
        return bare

    @cached_property
    def _opening_length(self) -> int:
        comments = re.match(r"[\s!]*+", self.bare)
        return (comments.end() if comments else 0) + _LOOK_AHEAD

    @cached_property
    def opening(self) -> str:
        """Enough of the text to tell its format by: any comments, and a good deal more."""
        return self.text[: self._opening_length]

    @cached_property
    def bare_opening(self) -> str:
        return self.bare[: self._opening_length]

    def part(self, start: int, end: int) -> "PatternText":
        """Some of the text, under the same line numbers."""
        if start <= 1 and end >= len(self.text):
            return self
        start = max(start, 1)
        return type(self)(self.text[start:end], partial(self.line_number, start), self.find_rule)

    def line_number(self, offset: int) -> int:
        return self.first_line() + self.text.count("\n", 1, offset)

    def rest_of_line(self, offset: int) -> str:
        """Enough of it for a message, or to tell chat from cells."""
        return self.text[offset : offset + 500].partition("\n")[0]

    def refusal(self, offset: int, cause: object) -> PatternError:
        hint = " Is the file saved as UTF-8?" * ("\ufffd" in self.rest_of_line(offset))
        return PatternError(f"Line {self.line_number(offset)}: {cause}{hint}")

    @contextmanager
    def errors_at(self, offset: int) -> Iterator[None]:
        """Adds the line's number to any refusal, which keeps its class."""
        try:
            yield
        except PatternError as error:
            error.args = self.refusal(offset, error).args
            raise


def _blanked(comment: re.Match[str]) -> str:
    mark = "!" if comment[0].lstrip().startswith("!") else ""
    return f"\n{mark}".ljust(len(comment[0]))


def check_comments(count: int) -> None:
    if count > MOST_COMMENTS:
        raise PatternError(f"The file has more than the limit of {MOST_COMMENTS:,} comment lines.")


def quoted(text: str) -> str:
    """The start of some text, quoted and fit for a one-line message."""
    text = text.strip()
    start = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f'"{start}{"…" * (len(text) > 40)}"'


def whole_number(digits: str) -> int:
    """As `int`, which is slow on thousands of digits and then refuses them in its own words."""
    if len(digits) > MOST_DIGITS:
        raise PatternError(
            f"The number {quoted(digits)} is too large: the limit is {MOST_DIGITS} digits."
        )
    return int(digits)


def generation_of(text: str) -> int:
    digits = text.strip().replace(",", "")
    if not (digits.isascii() and digits.isdigit()):
        raise PatternError(f"The generation {quoted(text)} is not a whole number from 0 up.")
    generation = whole_number(digits)
    if generation > MAX_GENERATION:
        raise PatternError(
            f"The generation is past the limit of 10^{len(str(MAX_GENERATION)) - 1}."
        )
    return generation
