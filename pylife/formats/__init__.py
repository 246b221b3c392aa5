"""Pattern files: a reader and its writer per module, and here the way in for any of them."""

import io
import zlib
from typing import TYPE_CHECKING

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES
from pylife.formats import detect
from pylife.formats.listing import check_file_size
from pylife.formats.registry import PICTURE_SIGNATURES
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.formats.picture import PictureGuess

_GZIP = b"\x1f\x8b"
_MOST_GZIP_LAYERS = 3


def read(data: bytes | str, *, polarity: str | None = None, scale: int | None = None) -> Document:
    """The pattern in a file or a paste of any format, which is told by its content.

    For a picture, `polarity` (the shade that is alive) and `scale` overrule the guesses.
    """
    return read_with_guess(data, polarity=polarity, scale=scale)[0]


def read_with_guess(
    data: bytes | str, *, polarity: str | None = None, scale: int | None = None
) -> "tuple[Document, PictureGuess | None]":
    """As `read`, and what was guessed if this is a picture from elsewhere."""
    check_file_size(len(data))
    if isinstance(data, str):
        return detect.read(data), None
    data = _unpacked(bytes(data))
    if data.startswith(tuple(PICTURE_SIGNATURES)):
        from pylife.formats import picture

        return picture.read(data, polarity=polarity, scale=scale)
    detect.refuse_other_files(data)
    return detect.read(data.decode("utf-8-sig", errors="replace")), None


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
