"""Pattern files: a reader and its writer per module, and here the way in for any of them."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MAX_LISTED_CELLS
from pylife.formats import detect, macrocell, picture
from pylife.formats.listing import check_file_size, check_population
from pylife.formats.picture import PictureGuess
from pylife.formats.registry import PICTURE_SIGNATURES
from pylife.formats.text import MOST_PATTERNS
from pylife.rules.rule import FindFile
from pylife.tree.document import Document

_GZIP = b"\x1f\x8b"
_MOST_GZIP_LAYERS = 3
_UNSURE = "The cells may be wrong: the picture is blurred, or has more in it than a board."
_TOO_MANY_MARKS = f"The marks were left out: there are over {MAX_LISTED_CELLS:,}, the limit."


@dataclass(frozen=True)
class Reading:
    """The first pattern in a file, and what whoever opened it should be told."""

    document: Document
    count: int = 1
    """The patterns in the file. Counting stops at one past the limit."""
    warning: str | None = None
    """Why the cells may be wrong."""
    doubt: str | None = None
    """The warning, or else why the text may not be meant as a pattern."""
    guess: PictureGuess | None = None
    """How a picture from elsewhere was read."""
    is_amid_chat: bool = False
    """Whether the pattern has no header, and words round it."""


def read(data: bytes | str, find_rule: FindFile | None = None) -> Document:
    """The first pattern in a file or a paste of any format, which is told by its content.

    `find_rule` is asked for the .rule file of a rule that is neither built in nor in the data.
    """
    return examine(data, find_rule).document


def examine(
    data: bytes | str,
    find_rule: FindFile | None = None,
    *,
    polarity: str | None = None,
    scale: float | None = None,
    crop: Sequence[int] | None = None,
) -> Reading:
    """As `read`, with more. For a picture, the options overrule the guesses."""
    content = _content(data)
    if isinstance(content, str):
        first, *others = detect.find(content, find_rule)
        document = first.read()
        warning = _TOO_MANY_MARKS if document.cells.marks_dropped else detect.warning(first)
        doubt, is_amid_chat = warning or detect.doubt(first), detect.is_amid_chat(first)
        return Reading(document, 1 + len(others), warning, doubt, None, is_amid_chat)
    document, guess = picture.read(content, find_rule, polarity=polarity, scale=scale, crop=crop)
    warning = _UNSURE if guess and guess.unsure else None
    return Reading(document, 1, warning, warning, guess)


def read_each(
    data: bytes | str, find_rule: FindFile | None = None
) -> list[Document | PatternError]:
    """Every pattern, or why it is refused. The first is that of `read`."""
    content = _content(data)
    if not isinstance(content, str):
        return [read(content, find_rule)]
    found = detect.find(content, find_rule)
    if len(found) > MOST_PATTERNS:
        raise PatternError(f"The text has more than the limit of {MOST_PATTERNS:,} patterns.")
    outcomes: list[Document | PatternError] = []
    listed = 0
    for each in found:
        try:
            outcomes.append(document := each.read())
        except PatternError as error:
            outcomes.append(error)
        else:
            listed += document.cells.population * (each.format.parse is not macrocell.parse)
            check_population(listed)
    return outcomes


def rules_alone(data: bytes | str) -> list[str]:
    """The texts of the rule files in the data, unless there is a pattern too."""
    content = _content(data)
    return detect.rules_alone(content) if isinstance(content, str) else []


def _content(data: bytes | str) -> bytes | str:
    """A picture's bytes, or else text."""
    check_file_size(len(data))
    if isinstance(data, str):
        return data
    data = _unpacked(bytes(data))
    if data.startswith(tuple(PICTURE_SIGNATURES)):
        return data
    detect.refuse_other_files(data)
    return data.decode("utf-8-sig", errors="replace")


def _unpacked(data: bytes) -> bytes:
    # A server may well compress a file that was compressed already.
    for _ in range(_MOST_GZIP_LAYERS):
        if data.startswith(_GZIP):
            data = _gunzipped(data)
    if data.startswith(_GZIP):
        raise PatternError(f"The file has more than the limit of {_MOST_GZIP_LAYERS} gzip layers.")
    return data


def _gunzipped(data: bytes) -> bytes:
    import gzip

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            check_file_size(
                file.seek(MAX_FILE_BYTES + 1)
            )  # seeking unpacks without keeping anything
            file.rewind()
            return file.read()
    except EOFError:
        raise PatternError("The gzip file is cut off. Download or copy it again.") from None
    except (OSError, zlib.error):
        raise PatternError("The gzip file is damaged. Download or copy it again.") from None
