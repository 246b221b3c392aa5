"""Pattern files: a reader and its writer per module, and here the way in for any of them."""

import io
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES
from pylife.formats import detect, picture
from pylife.formats.listing import check_file_size
from pylife.formats.picture import PictureGuess
from pylife.formats.registry import PICTURE_SIGNATURES
from pylife.tree.document import Document

_GZIP = b"\x1f\x8b"
_MOST_GZIP_LAYERS = 3


class Reading(NamedTuple):
    """The first pattern in a file, and what its reader should be told."""

    document: Document
    count: int = 1  # type: ignore[assignment]
    doubt: str | None = None
    guess: PictureGuess | None = None


def read(data: bytes | str) -> Document:
    """The first pattern in a file or a paste of any format, which is told by its content."""
    return examine(data).document


def examine(
    data: bytes | str,
    *,
    polarity: str | None = None,
    scale: float | None = None,
    crop: Sequence[int] | None = None,
) -> Reading:
    """As `read`, with more. For a picture, the options overrule the guesses."""
    content = _content(data)
    if isinstance(content, str):
        return Reading(detect.read(content))
    document, guess = picture.read(content, polarity=polarity, scale=scale and round(scale))  # type: ignore[arg-type]
    return Reading(document, guess=guess)


def read_each(data: bytes | str) -> list[Document | PatternError]:
    """Every pattern, or why it is refused. The first is that of `read`."""
    return [read(data)]


class _OldGuess(NamedTuple):
    polarity: str
    scale: float


def read_with_guess(
    data: bytes | str, *, polarity: str | None = None, scale: int | None = None
) -> tuple[Document, _OldGuess | None]:
    document, _, _, guess = examine(data, polarity=polarity, scale=scale)
    return document, guess and _OldGuess(*guess[:2])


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
