"""The folder that a site is built into: replaced in one move, and only if it is ours.

A site's build.json lists the files that the builder wrote. Anything else in the folder (a CNAME,
a .git) is the user's and is carried into the next build.
"""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePosixPath

from pylife.site.errors import BuildError
from pylife.site.temporary import temporary_folder

RECORD = "build.json"
_FORMAT = {"format": "pylife-site", "version": 1}
_EARLIER_BUILDS_KEPT = 2


@dataclass(frozen=True)
class BuildRecord:
    """What build.json says."""

    files: list[str] = field(default_factory=list)
    # The folders whose content never changes under their name: this build's, then earlier ones'.
    immutable: list[list[str]] = field(default_factory=list)

    def write(self, site: Path) -> None:
        (site / RECORD).write_text(json.dumps(_FORMAT | asdict(self)), "utf-8")


def read_record(site: Path) -> BuildRecord | None:
    """The record of the site in a folder, or None if the folder holds no site of ours."""
    try:
        data = json.loads((site / RECORD).read_bytes())
        if data["format"] == _FORMAT["format"]:
            return BuildRecord(data["files"], data["immutable"])
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return None


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder to build in. It takes the place of `out` if the block succeeds."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with temporary_folder(f".{out.name}.", out.parent) as scratch:
        draft = scratch / "new"
        draft.mkdir()
        yield draft
        check_replaceable(out)
        # Outside `scratch` until the new site is in place: a kill between the moves loses nothing.
        retired = scratch.with_name(f"{scratch.name}.old")
        try:
            if out.exists():
                _carry_users_files(out, draft)
                shutil.copymode(out, draft)
                out.rename(retired)
            draft.rename(out)
        finally:
            if retired.exists():
                retired.rename(scratch / "old" if out.exists() else out)


def keep_earlier_builds(out: Path, draft: Path, current: list[str]) -> list[list[str]]:
    """Copy the last builds' scripts into the draft, and return BuildRecord.immutable for it.

    An open tab or a cached static/life-applet.js goes on asking for the build that it knows.
    """
    previous = read_record(out) or BuildRecord()
    earlier = [
        folders
        for folders in previous.immutable
        if folders != current and all((out / folder).is_dir() for folder in folders)
    ][:_EARLIER_BUILDS_KEPT]
    for folder in {folder for folders in earlier for folder in folders} - set(current):
        shutil.copytree(out / folder, draft / folder)
    return [current, *earlier]


def check_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder")
    if read_record(out) is None and any(not name.startswith(".") for name in os.listdir(out)):
        raise BuildError(f"{out} holds files that pylife did not write: name a new or empty folder")
    if Path.cwd().is_relative_to(out):
        raise BuildError(f"{out} cannot be replaced while it is the working folder")


def _carry_users_files(out: Path, draft: Path) -> None:
    record = read_record(out) or BuildRecord()
    ours = {RECORD, *record.files, *(folder for each in record.immutable for folder in each)}
    shared = {str(parent) for name in ours for parent in PurePosixPath(name).parents}
    for folder in shared - ours:
        if any(str(parent) in ours for parent in PurePosixPath(folder).parents):
            continue
        for path in (out / folder).glob("*"):
            name = path.relative_to(out).as_posix()
            if name not in ours and name not in shared:
                _carry(path, draft / name)


def _carry(source: Path, target: Path) -> None:
    if target.exists() and target.name != ".nojekyll":
        raise BuildError(f"{source} was not written by pylife, and the new site needs its name")
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir() and not source.is_symlink():
        shutil.copytree(source, target, symlinks=True)
    else:
        shutil.copy2(source, target, follow_symlinks=False)
