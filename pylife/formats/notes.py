"""What a file says about its cells: reading it from comment lines, and writing it back safely."""

import re
from dataclasses import dataclass, field

from pylife.formats.text import PatternText
from pylife.rules import LIFE, Rule
from pylife.tree import Cells
from pylife.tree.document import Document

# Golly reads at most 10,000 bytes of a line, and would take the rest for cells.
_PIECE = ".{1,2000}"
_UNWRITABLE = "[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]"
# Comments to any reader, but some programs look for such tags as #CSYNTH and #CLL.
_FOREIGN_TAG = r"#C(?!XRLE)[A-Z][A-Z\d_]++(?!\S)"
_LABEL = r"(?i)(\\*+)[ \t]*+(name|author|rule)[ \t]*+(?:[:=]|(?<=rule )(?=b\d*+/?s\d*+$))(.*)"


@dataclass
class Notes:
    """A document in the making."""

    source: PatternText
    rule: Rule = LIFE
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: list[str] = field(default_factory=list)

    def add_tagged(self, line: str) -> None:
        """A line `#N name`, `#O author`, or a comment after `#C`, `#D` or a plain `#`."""
        tag, text = _untagged(line)
        if tag == "N" and self.name is None:
            self.name = text.strip() or None
        elif tag == "O" and self.author is None:
            self.author = text.strip() or None
        else:
            self._add_comment(text)

    def add_labelled(self, text: str) -> None:
        """A comment of a format that has no tags, and so says `Name:`, `Author:` or `Rule:`."""
        match = re.match(_LABEL, text)
        if not match:
            self._add_comment(text)
        elif match[1]:
            self._add_comment(text[1:])
        elif match[2].lower() == "rule":
            self.rule = self.source.rule(match[3])
        else:
            self.add_tagged(("#N " if match[2].lower() == "name" else "#O ") + match[3])

    def add_life_line(self, line: str) -> None:
        """A `#` line of Life 1.05 or 1.06, where a bare `#N` means the normal rule."""
        tag, text = _untagged(line)
        if rule := rule_on(line):
            self.rule = self.source.rule(rule)
        elif tag not in ("N", "O"):
            self.add_labelled(text)
        elif text.strip():
            self.add_tagged(line)

    def _add_comment(self, text: str) -> None:
        self.comments.append(text.rstrip())

    def document(self, cells: Cells) -> Document:
        return Document(
            cells, self.rule, self.generation, self.name, self.author, tuple(self.comments)
        )


def rule_on(line: str) -> str | None:
    """The rule, as it is spelt, on a line such as `#R B36/S23`, `#r 23/36` or `#Rule: Seeds`."""
    match = re.match(r"#(?:(?i:rule)\b[ \t]*+[:=]?|[rR](?![a-z]{2}|-))(.*)", line)
    return match[1].strip() if match else None


def _untagged(line: str) -> tuple[str, str]:
    """The letter and the text of a `#` line. In `#Note` or `#Created`, the letter is text."""
    if re.match(_FOREIGN_TAG, line):
        return "", line
    tag = line[1] if re.match("#[NOCcD](?![a-z]{2})", line) else ""
    return tag, line[1 + len(tag) :].removeprefix(" ")


def tagged_lines(document: Document) -> list[str]:
    """The lines that `Notes.add_tagged` reads."""
    return [
        *_lines_of("#N ", document.name),
        *_lines_of("#O ", document.author),
        *(
            line if re.match(_FOREIGN_TAG, line) else f"#C {line}".rstrip()
            for line in _comment_lines(document)
        ),
    ]


def labelled_lines(document: Document) -> list[str]:
    """The texts that `Notes.add_labelled` reads. A backslash disarms a comment's own label."""
    return [
        *_lines_of("Name: ", document.name),
        *_lines_of("Author: ", document.author),
        *("\\" + line if re.match(_LABEL, line) else line for line in _comment_lines(document)),
    ]


def _lines_of(prefix: str, text: str | None) -> list[str]:
    one_line = " ".join(_safe_lines(text or "")).strip()
    return [prefix + piece for piece in re.findall(_PIECE, one_line)]


def _comment_lines(document: Document) -> list[str]:
    return [
        piece
        for comment in document.comments
        for line in _safe_lines(comment) or [""]
        for piece in re.findall(_PIECE, line) or [""]
    ]


def _safe_lines(text: str) -> list[str]:
    """Cut wherever any program might see a line's end, and rid of control characters."""
    return [re.sub(_UNWRITABLE, "\ufffd", line).rstrip() for line in text.splitlines()]
