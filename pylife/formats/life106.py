"""Life 1.06: one line `x y` for each live cell."""

from pylife.formats import life105
from pylife.formats.layout import Layout
from pylife.formats.life105 import SIGNATURE
from pylife.formats.listing import check_length, check_population, joined
from pylife.formats.notes import Notes, labelled_lines
from pylife.formats.text import MOST_DIGITS, PatternText
from pylife.rules import LIFE
from pylife.tree import TreeBuilder
from pylife.tree.document import Document

_NUMBER = rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}+"
_LAYOUT = Layout(rf"{_NUMBER}[ \t,]++{_NUMBER}", "two whole numbers, x and y")


def is_declared(source: PatternText) -> bool:
    """The data count for more than the version on the `#Life` line."""
    signature = SIGNATURE.search(source.opening)
    if not (signature and life105.is_declared(source)):
        return False
    return _has_pairs(source) or ("1.06" in signature[0] and not life105.has_rows(source))


def looks_like(source: PatternText) -> bool:
    return _has_pairs(source) and not life105.has_blocks(source)


def _has_pairs(source: PatternText) -> bool:
    """Without the signature, neither a table with commas nor one line amid chat is enough."""
    first = _LAYOUT.data_line.search(source.opening)
    if not first or SIGNATURE.search(source.opening):
        return bool(first)
    is_alone = source.bare_opening.strip() == first[0].strip()
    has_second = bool(_LAYOUT.data_line.search(source.opening, first.end()))
    return "," not in first[0] and (is_alone or has_second)


def parse(source: PatternText) -> Document:
    notes, builder = Notes(), TreeBuilder()
    listed = 0
    for text, offset, is_comment in _LAYOUT.entries(source, SIGNATURE.search(source.opening)):
        if is_comment:
            with source.errors_at(offset):
                notes.add_life_line(text)
        else:
            numbers = list(map(int, text.replace(",", " ").split()))
            listed += len(numbers) // 2
            check_population(listed)
            builder.add_cells(zip(numbers[::2], numbers[1::2], strict=True))
    return notes.document(builder.tree())


def write(document: Document) -> str:
    """The format has no place for a generation. Notes and a rule are written as in Life 1.05."""
    tree = document.tree
    check_population(tree.population)
    check_length(tree.population * len("0 0\n"))
    lines = ["#Life 1.06", *(f"#D {line}".rstrip() for line in labelled_lines(document))]
    if document.rule != LIFE:
        lines.append(f"#R {document.rule}")
    return "\n".join(lines) + "\n" + joined(f"{x} {y}\n" for x, y in tree)
