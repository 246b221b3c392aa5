"""Reading and writing whole files."""

import errno
import os
import stat
from contextlib import suppress
from typing import TypeAlias

from pylife.core.limits import MAX_FILE_BYTES

FilePath: TypeAlias = str | os.PathLike[str]


def read_file(path: FilePath) -> bytes:
    """The content, or just enough of it to be refused as too large."""
    with open(os.fspath(path), "rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def check_writable(path: FilePath) -> None:
    """Raises what writing would, so that long work is not done in vain."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    if not os.path.exists(path) and not os.path.isdir(folder):
        raise OSError(errno.ENOENT, "No such folder", os.path.dirname(path) or folder)
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))


def write_file(path: FilePath, data: bytes) -> None:
    """Replaces the file in one move, so that a failure leaves the old one whole."""
    check_writable(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            with open(path, "wb") as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".pylife-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(path):
                os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
