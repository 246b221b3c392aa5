"""What the builder has to say about the files of a catalog, a line for each."""

import re
from dataclasses import dataclass, field

from pylife.site.catalog.slugs import readable


@dataclass(frozen=True)
class FileReport:
    problems: list[str] = field(default_factory=list)  # These make the exit status 1.
    notes: list[str] = field(default_factory=list)

    def problem(self, file: str, cause: Exception | str) -> None:
        self.problems.append(_line(file, getattr(cause, "strerror", None) or cause))

    def note(self, file: str, words: str) -> None:
        self.notes.append(_line(file, words))

    def left_out(self, file: str, cause: Exception | str) -> None:
        """For a file that is not broken, but is no pattern."""
        self.note(file, f"Left out. {cause}")


def _line(file: str, words: object) -> str:
    """One line, whatever the file is called."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", readable(f"{file}: {words}"))
