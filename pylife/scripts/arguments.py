"""The kinds of argument that commands take. Each is a function that reads one from the words."""

import re
from collections.abc import Callable, Container, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias, TypeVar

from pylife.core.limits import MAX_GENERATION, MAX_LABEL_LENGTH, MAX_LEVEL
from pylife.formats.text import quoted
from pylife.scripts.words import CLOSE, Word

T = TypeVar("T")
Colour: TypeAlias = tuple[int, int, int]
Point: TypeAlias = tuple[Fraction, Fraction]
Argument: TypeAlias = Callable[["WordStream"], object]

WORD_JOINER = "\u2060"
LEAST_ZOOM, GREATEST_ZOOM = Fraction(1, 32), 64

_FARTHEST = 1 << MAX_LEVEL - 1
_DECIMAL = r"(?:[0-9]{1,120}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?"
_NUMBER = re.compile(rf"([-+]?{_DECIMAL})(?:/([-+]?{_DECIMAL}))?")


class ArgumentError(Exception):
    """What was needed, and what stood there."""


class WordStream:
    """The words that are still to be read, and the names that the script has defined so far."""

    def __init__(self, words: Iterable[Word], commands: Container[str]) -> None:
        self._words = list(words)[::-1]
        self.commands = commands
        self.end = 0
        """Of the last word that was taken."""
        self.pieces: set[str] = set()
        self.recipes: set[str] = set()
        self.has_bookmark = False

    def __bool__(self) -> bool:
        return bool(self._words)

    @property
    def next(self) -> str:
        return self.peek().text

    @property
    def has_number(self) -> bool:
        return value_of(self.next) is not None

    def peek(self, ahead: int = 0) -> Word:
        return self._words[-1 - ahead] if ahead < len(self._words) else Word(CLOSE, (0, 0))

    def pop(self) -> Word:
        self.end = self._words[-1].span[1]
        return self._words.pop()

    def take(self, meaning: Callable[[str], T | None], needed: str) -> T:
        """What the next word means. One that does not fit is used up, unless it is a command."""
        word = self.next
        value = meaning(word) if word != CLOSE else None
        if value is not None or word not in self.commands:
            self.pop()
        if value is None:
            found = "" if word in self.commands else f", not {quoted(word)}"
            raise ArgumentError(f"needs {needed}{found}")
        return value

    def take_if(self, *words: str) -> str:
        return self.pop().text if self and self.next in words else ""


@lru_cache(256)  # each word is looked at several times
def value_of(word: str) -> Fraction | None:
    """The number that is written 5, -1.5, .5, 1e1 or -1/4."""
    if not (match := _NUMBER.fullmatch(word)):
        return None
    divisor = Fraction(match[2] or 1)
    return Fraction(match[1]) / divisor if divisor else None


def number(low: int = -_FARTHEST, high: int = _FARTHEST) -> Callable[[WordStream], Fraction]:
    def in_range(word: str) -> Fraction | None:
        value = value_of(word)
        return value if value is not None and low <= value <= high else None

    needed = "a number" if low == -_FARTHEST else f"a number from {low}"
    needed += f" to {high}" if high < MAX_GENERATION else ""
    return lambda words: words.take(in_range, needed)


def whole(low: int = -_FARTHEST, high: int = _FARTHEST) -> Callable[[WordStream], int]:
    read = number(low, high)
    return lambda words: int(read(words))


any_number, any_whole, generation = number(), whole(), whole(0, MAX_GENERATION)


def zoom(words: WordStream) -> Fraction:
    def pixels(word: str) -> Fraction | None:
        value = value_of(word) or Fraction()
        value = -1 / value if value <= -1 else value
        return value if LEAST_ZOOM <= value <= GREATEST_ZOOM else None

    return words.take(pixels, "a zoom from 1/32 to 64, or from -1 to -32")


def writable_zoom(pixels: float) -> Fraction:
    """The nearest zoom that a script can ask for."""
    return min(max(Fraction(pixels).limit_denominator(1000), LEAST_ZOOM), Fraction(GREATEST_ZOOM))


def points(count: int) -> Callable[[WordStream], tuple[Point, ...]]:
    return lambda words: tuple((any_number(words), any_number(words)) for _ in range(count))


def flag(word: str) -> Argument:
    """The word if it is there, or else an empty string."""
    return lambda words: words.take_if(word)


def either(word: str, *arguments: Argument) -> Argument:
    """That word, or else the arguments: one as it is, and several as a tuple."""

    def read(words: WordStream) -> object:
        if words.take_if(word):
            return word
        values = tuple(argument(words) for argument in arguments)
        return values if len(values) > 1 else values[0]

    return read


def name(words: WordStream) -> str:
    return words.take(lambda word: None if word in words.commands else word, "a name")


def string(words: WordStream) -> str:
    """With its quotes. `unquoted` gives its text."""

    def closed(word: str) -> str | None:
        is_string = len(word) > 1 and word[0] == word[-1] == '"'
        return word if is_string and len(word) <= MAX_LABEL_LENGTH + 2 else None

    return words.take(closed, f"a text in quotes, of up to {MAX_LABEL_LENGTH:,} characters")


def unquoted(word: str) -> str:
    return re.sub(r"[\s{}]+", " ", word[1:-1]).replace(WORD_JOINER, "")


def colour(words: WordStream) -> Colour:
    if words.has_number:
        share = whole(0, 255)
        return share(words), share(words), share(words)
    return words.take(_colour_called, "a colour")


def _colour_called(word: str) -> Colour | None:
    digits = word[1:] if re.fullmatch("#[0-9a-fA-F]{6}", word) else _css().get(word.lower())
    if not digits:
        return None
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


@cache
def _css() -> dict[str, str]:
    lines = Path(__file__).with_name("css_colours.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)
