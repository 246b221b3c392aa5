"""Finding .rule files: in folders, or with the rule that a pattern already has."""

import errno
import os
from collections.abc import Sequence
from contextlib import suppress

from pylife.library.disk import FilePath, read_file
from pylife.rules import Rule
from pylife.rules.rule import FindFile

_brought: list[FindFile] = []


def use_rule_files(find: FindFile) -> None:
    """For the console: the files that the user has brought to the page, which are tried last."""
    _brought[:] = [find]


def finder(rules: FilePath | None, beside: FilePath | None = None) -> FindFile:
    """Looks in the folder `rules`, and then in that of the pattern's file."""
    folders = [] if rules is None else [rules]
    if rules is not None and not os.path.isdir(os.fspath(rules)):
        raise OSError(errno.ENOENT, "No such folder", os.fspath(rules))
    if beside is not None:
        folders.append(os.path.dirname(os.fsdecode(beside)) or os.curdir)
    in_files = in_folders(folders)
    return lambda name: in_files(name) or _among_brought(name)


def in_folders(folders: Sequence[FilePath]) -> FindFile:
    def find(name: str) -> str | None:
        path = next(filter(None, (_path_in(folder, f"{name}.rule") for folder in folders)), None)
        return path and read_file(path).decode("utf-8-sig", errors="replace")

    return find


def own_first(rule: Rule, otherwise: FindFile | None = None) -> FindFile:
    """So that a pattern in a rule of a file can be put on another grid by the rule's name."""
    otherwise = otherwise or _among_brought
    if not rule.source:
        return otherwise
    from pylife.formats import rule_texts

    return rule_texts.finder({str(rule.on(None)): rule.source}, otherwise)


def _among_brought(name: str) -> str | None:
    return _brought[0](name) if _brought else None


def _path_in(folder: FilePath, name: str) -> str | None:
    """In any capitals, so that a folder works the same on every system."""
    spellings = [name]
    with suppress(OSError):
        spellings += sorted(each for each in os.listdir(folder) if each.lower() == name.lower())
    return next(filter(os.path.isfile, (os.path.join(folder, each) for each in spellings)), None)
