"""Where a catalog's patterns find their .rule files."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pylife.library.disk import read_file
from pylife.library.rule_files import in_folders
from pylife.rules.rule import FindFile
from pylife.site.fileset import digest


def is_rule_file(path: Path) -> bool:
    return path.suffix.lower() == ".rule" and not path.name.startswith(".")


@dataclass(frozen=True)
class RuleFolders:
    """The folder that the user named, then a pattern's own, then the others of the catalog."""

    named: tuple[Path, ...]
    in_catalog: tuple[Path, ...]
    digest: str  # Of all their rule files.

    @classmethod
    def of(cls, rules: Path | None, rule_files: Iterable[Path]) -> "RuleFolders":
        own = sorted(rule_files)
        named = sorted(filter(is_rule_file, rules.iterdir())) if rules else []
        contents = {}
        for path in filter(Path.is_file, (*named, *own)):
            with suppress(OSError):  # The patterns that need it will say so.
                contents[str(path)] = read_file(path)
        folders = tuple(dict.fromkeys(path.parent for path in own))
        return cls((rules,) if rules else (), folders, digest(contents) if contents else "")

    def finder(self, pattern: Path) -> FindFile:
        return in_folders([*self.named, pattern.parent, *self.in_catalog])

    def key_for(self, pattern: Path) -> bytes:
        """All that decides which rule it gets."""
        return self.digest.encode() + bytes(pattern.parent) if self.digest else b""
