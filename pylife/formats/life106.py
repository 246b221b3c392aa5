"""Life 1.06: one line `x y` for each live cell."""

import re
from collections.abc import Iterator

from pylife.document import Document
from pylife.errors import PatternError
from pylife.formats.life105 import SIGNATURE
from pylife.formats.listing import check_length, check_population, joined
from pylife.formats.notes import Notes, labelled_lines
from pylife.formats.paste import tidied
from pylife.formats.source import MOST_DIGITS, Source, is_chat, whole_number
from pylife.rule import LIFE
from pylife.tree import Cell, tree_of

_NUMBER = rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}+"
_PAIR = rf"{_NUMBER}[ \t,]++{_NUMBER}[ \t]*+(?![^\n])"
_ANY_PAIR = re.compile(rf"\n[ \t]*+{_PAIR}")
_PAIRS_OR_LINE = re.compile(rf"((?:{_PAIR}\s*+){{1,4096}}+)|\S.*")


def has_pairs(source: Source) -> bool:
    """Amid chat, one line of two numbers is not enough."""
    first = _ANY_PAIR.search(source.text)
    return first is not None and bool(
        SIGNATURE.search(source.text)
        or _ANY_PAIR.search(source.text, first.end())
        or source.bare.strip() == first[0].strip()
    )


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: Source) -> Document:
    notes = Notes()
    tree = tree_of(_cells(source, notes))
    return notes.document(tree)


def _cells(source: Source, notes: Notes) -> Iterator[Cell]:
    signature = SIGNATURE.search(source.text)
    has_begun, count = bool(signature), 0
    for match in _PAIRS_OR_LINE.finditer(source.text, signature.end() if signature else 0):
        if match[1]:
            numbers = list(map(int, match[1].replace(",", " ").split()))
            has_begun, count = True, count + len(numbers) // 2
            check_population(count)
            yield from zip(numbers[::2], numbers[1::2], strict=True)
            continue
        try:
            if match[0][0] == "#":
                notes.add_life_line(match[0])
                continue
            if digits := re.search(rf"[0-9]{{{MOST_DIGITS + 1}}}", match[0][:1000]):
                whole_number(digits[0])
        except PatternError as error:
            raise source.refusal(match.start(), error) from None
        if has_begun or not is_chat(match[0]):
            source.check_end(match, _ANY_PAIR, "two whole numbers, x and y")
            break


def write(document: Document) -> str:
    """The format has no place for a generation. The rest is written as Life 1.05 would."""
    check_population(document.tree.population)
    check_length(document.tree.population * len("0 0\n"))
    lines = ["#Life 1.06", *(f"#D {line}".rstrip() for line in labelled_lines(document))]
    if document.rule != LIFE:
        lines.append(f"#R {document.rule}")
    return "\n".join(lines) + "\n" + joined(f"{x} {y}\n" for x, y in document.tree)
