"""All saved work as one file. docs/stored-formats.md has the format."""

import json
import re
from collections.abc import Mapping
from typing import TypedDict, TypeGuard

from pylife.applet.model.provenance import new_key
from pylife.applet.storage import saved
from pylife.core.errors import PatternError
from pylife.core.limits import MEGABYTE
from pylife.core.tasks import Task

VERSION = 1
MOST_BYTES = 32 * MEGABYTE
MOST_ENTRIES = 10_000

_FORMAT = "pylife saved work"


class Additions(TypedDict):
    """What an archive has that the browser's storage lacks."""

    entries: dict[str, str]
    """By keys that are not in use."""
    present: int
    unreadable: int


def write(entries: Mapping[str, str]) -> bytes:
    """Entries go in as they are stored, so even a damaged one is kept."""
    archive = {"format": _FORMAT, "version": VERSION, "entries": entries}
    return json.dumps(archive, indent=1).encode()


def is_archive(data: bytes) -> bool:
    return f'"{_FORMAT}"'.encode() in data[:100]


def additions(data: bytes, stored: Mapping[str, str]) -> Task[Additions]:
    result: Additions = {"entries": {}, "present": 0, "unreadable": 0}
    known = set(map(_identity, stored.values()))
    for key, entry in _read(data).items():
        if not _is_readable(entry):
            result["unreadable"] += 1
        elif (identity := _identity(entry)) in known:
            result["present"] += 1
        else:
            known.add(identity)
            while key in stored or key in result["entries"] or not re.fullmatch("[0-9a-z]+", key):
                key = new_key()
            result["entries"][key] = entry
        yield 0
    return result


def _read(data: bytes) -> dict[str, object]:
    if len(data) > MOST_BYTES:
        raise PatternError(f"The limit for a file of saved work is {MOST_BYTES // MEGABYTE} MB.")
    try:
        archive = json.loads(data)
    except (ValueError, RecursionError):
        archive = None
    if not isinstance(archive, dict) or archive.get("format") != _FORMAT:
        if archive is None and is_archive(data):
            raise PatternError("This file of saved work is damaged or cut off.")
        raise PatternError('This is not a file of saved work, as "Export all" writes.')
    version, entries = archive.get("version"), archive.get("entries")
    if isinstance(version, int) and version > VERSION:
        raise PatternError(f"This file of saved work is of version {version}, from a newer pylife.")
    if version != VERSION or not isinstance(entries, dict):
        raise PatternError("This file of saved work is damaged.")
    if len(entries) > MOST_ENTRIES:
        raise PatternError(f"The limit for a file of saved work is {MOST_ENTRIES:,} pieces.")
    return entries


def _is_readable(entry: object) -> TypeGuard[str]:
    if not isinstance(entry, str):
        return False
    try:
        saved.read(entry.partition("\n")[2], key="")
    except PatternError:
        return False
    return True


def _identity(entry: str) -> str:
    """The same for two entries that differ only in generation, view or time of saving."""
    label, _, board = entry.partition("\n")
    try:
        return str(json.loads(label)["edition"] or board)
    except (ValueError, TypeError, LookupError, RecursionError):
        return board
