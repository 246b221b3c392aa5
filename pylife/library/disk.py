"""Reading and writing whole files."""

import errno
import os
import re
import stat
from contextlib import suppress
from typing import BinaryIO, TypeAlias

from pylife.core.limits import MAX_FILE_BYTES

FilePath: TypeAlias = str | os.PathLike[str]

_MOST_LINKS = 40


def read_file(path: FilePath) -> bytes:
    with open(os.fspath(path), "rb") as file:
        return read_stream(file)


def read_stream(stream: BinaryIO) -> bytes:
    """The content, or just enough of it to be refused as too large."""
    return stream.read(MAX_FILE_BYTES + 1)


def check_writable(path: FilePath) -> None:
    """Raises what writing would, so that long work is not done in vain."""
    if isinstance(stream_at(path), int):
        return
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
        stream = stream_at(path)
        if stream is not None:
            is_ours = isinstance(stream, int)
            with open(stream, "wb" if is_ours else "ab", closefd=not is_ours) as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def stream_at(path: FilePath) -> int | str | None:
    """What to write to if the path is no file to replace: the descriptor for one of ours, such
    as /dev/stdout, and the path for a pipe, a device or a descriptor of another process."""
    target = os.path.abspath(path)
    for _ in range(_MOST_LINKS):
        folder, name = os.path.realpath(os.path.dirname(target)), os.path.basename(target)
        if re.fullmatch(r"/dev/fd|/proc/\d+/fd", folder) and name.isdecimal():
            return int(name) if folder in ("/dev/fd", f"/proc/{os.getpid()}/fd") else target
        if not os.path.islink(target):
            break
        target = os.path.join(folder, os.readlink(target))
    return os.fspath(path) if os.path.exists(path) and not os.path.isfile(path) else None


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
