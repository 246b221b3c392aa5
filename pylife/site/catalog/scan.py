"""Which files of a folder are meant as patterns."""

import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from pylife.core.errors import PatternError
from pylife.formats.listing import check_file_size
from pylife.site.catalog.outline import CATEGORIES, TOUR
from pylife.site.catalog.report import FileReport
from pylife.site.catalog.slugs import has_pattern_suffix
from pylife.site.fileset import digest
from pylife.site.output import read_record

_SYSTEM_FOLDERS = ("__pycache__", "__MACOSX")
_DOCUMENT_NAME = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|changelog|authors|credits|notes?|to_?do)(\.txt)?"
    r"|.*\.(json|toml|ya?ml|xml|csv|md|rst|html?|css|js|py|lua|sh|pdf|zip|jpe?g|svg)"
)
_PATTERN_HEADER = re.compile(
    rb"(?im)^(\xef\xbb\xbf)?(#Life 1|#MCell|\[M2\]|!Name:|x *= *\d+ *, *y *=)"
)
_HEADER_BYTES = 1 << 16


def candidates(root: Path, report: FileReport) -> Iterator[str]:
    """The relative paths of the files that may be patterns or rules. All others are reported."""
    for path in _files_below(root, report):
        file = path.relative_to(root).as_posix()
        if file in (CATEGORIES, TOUR):
            continue
        if reason := _why_not_a_pattern(path.name):
            report.left_out(file, reason)
        else:
            yield file


def _why_not_a_pattern(name: str) -> str | None:
    if name.startswith("."):
        return "It is hidden."
    if name.lower().endswith(("~", ".bak")):
        return "It is a backup copy."
    if _DOCUMENT_NAME.fullmatch(name):
        return "By its name it is no pattern. If it is one, rename it."
    return None


def _files_below(root: Path, report: FileReport) -> Iterator[Path]:
    """Links to folders are followed last, so that a folder is read once, under its own name."""
    waiting, visited = deque([root]), dict[Path, str]()
    while waiting:
        folder = waiting.popleft()
        name, real = f"{folder.relative_to(root).as_posix()}/", folder.resolve()
        if folder != root and (reason := _why_not_entered(folder, root, visited.get(real))):
            report.left_out(name, reason)
            continue
        visited[real] = name
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            report.problem(name, error)
            continue
        subfolders = [path for path in paths if os.path.isdir(path)]
        yield from (path for path in paths if not os.path.isdir(path))
        waiting.extendleft(path for path in reversed(subfolders) if not path.is_symlink())
        waiting.extend(path for path in subfolders if path.is_symlink())


def _why_not_entered(folder: Path, root: Path, visited_as: str | None) -> str | None:
    if folder.name.startswith(".") or folder.name in _SYSTEM_FOLDERS:
        return "It is a hidden or system folder."
    if root.resolve().is_relative_to(folder.resolve()):
        return "It links to a folder that holds the catalog itself."
    if visited_as:
        return f"It is the same folder as {visited_as}"
    if read_record(folder):
        return "It is a site that pylife built."
    return None


def claims_to_be_a_pattern(path: Path) -> bool:
    """Whether a file that cannot be read is a broken pattern, and not something else."""
    if has_pattern_suffix(path.name):
        return True
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return bool(_PATTERN_HEADER.search(file.read(_HEADER_BYTES)))


def cache_key(path: Path, rules: bytes) -> str:
    """A hash of a file's own name, its content and what stands for its rule files."""
    check_file_size(path.stat().st_size)
    if not path.is_file():
        raise PatternError("This is not an ordinary file.")
    return digest({path.name: path.read_bytes()} | ({"/rules": rules} if rules else {}))
