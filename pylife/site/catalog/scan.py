"""Which files of a folder are meant as patterns."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MEGABYTE
from pylife.site.catalog.slugs import readable
from pylife.site.fileset import digest
from pylife.site.output import read_record

_PATTERN_NAME = re.compile(r"(?i).*\.(rle|lif|life|l|cells|mc|gif|png)(\.gz)?", re.DOTALL)
_PAPERWORK = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|changelog|authors|credits)(\.txt)?"
    r"|.*(\.(json|toml|ya?ml|xml|csv|md|rst|html?|css|js|py|lua|sh|pdf|zip|jpe?g|svg|bak)|~)"
)
_PATTERN_HEADER = re.compile(rb"(?im)^(\xef\xbb\xbf)?(#Life 1|\[M2\]|!Name:|x *= *\d+ *, *y *=)")
_HEADER_BYTES = 1 << 16


def candidates(folder: Path, problems: list[str]) -> Iterator[str]:
    """The relative paths of the files that may be patterns, leaving out hidden ones."""

    def report(error: OSError) -> None:
        problems.append(problem(os.path.relpath(error.filename, folder), error))

    for parent, folders, files in os.walk(folder, onerror=report):
        folders[:] = sorted(name for name in folders if _may_hold_patterns(Path(parent, name)))
        for name in sorted(files):
            if not name.startswith(".") and not _PAPERWORK.fullmatch(name):
                yield Path(parent, name).relative_to(folder).as_posix()


def _may_hold_patterns(folder: Path) -> bool:
    # A site that was built into the catalog's own folder is full of GIFs.
    return not folder.name.startswith((".", "__")) and read_record(folder) is None


def claims_to_be_a_pattern(path: Path) -> bool:
    """Whether a file that cannot be read is a broken pattern, and not something else."""
    if _PATTERN_NAME.fullmatch(path.name):
        return True
    if not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return bool(_PATTERN_HEADER.search(file.read(_HEADER_BYTES)))


def fingerprint(path: Path) -> str:
    """A short name for a file's own name and its content."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise PatternError(f"The file is past the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")
    if not path.is_file():
        raise PatternError("This is not an ordinary file.")
    return digest({path.name: path.read_bytes()})


def problem(file: str, cause: Exception | str) -> str:
    """One line, whatever the file is called."""
    words = cause.strerror if isinstance(cause, OSError) else cause
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", readable(f"{file}: {words}"))
