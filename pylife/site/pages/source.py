"""The package's Python, as pages to read."""

import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

_PACKAGE = Path(__file__).parents[2]
# Much quicker than `tokenize` or Pygments, and a slip would only cost a colour.
_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"""|(?P<string>(?P<quote>"{3}|'{3}|["'])(?s:\\.|.)*?(?P=quote))"""
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b"
)

Token = tuple[str | None, str]
"""Its kind ("comment", "string", "keyword" or None), and its text."""


@dataclass(frozen=True)
class SourceModule:
    file: PurePosixPath
    text: str

    @property
    def path(self) -> str:
        # Some servers would try to run a file with ".py" anywhere in its name.
        return f"source/{self.file.with_suffix('.html')}"

    @property
    def purpose(self) -> str:
        """The first paragraph of its docstring."""
        opening = re.match(r'r?"""(.*?)(?:\n\n|""")', self.text, re.DOTALL)
        return opening[1] if opening else ""


def read_modules() -> list[SourceModule]:
    return [
        SourceModule(PurePosixPath(path.relative_to(_PACKAGE.parent).as_posix()), text)
        for path in sorted(_PACKAGE.rglob("*.py"))
        if (text := path.read_text("utf-8")).strip()
    ]


def token_lines(code: str) -> list[list[Token]]:
    """The tokens of each line. A string of several lines is a token in each."""
    lines: list[list[Token]] = [[]]
    for kind, text in _tokens(code.rstrip("\n")):
        first, *others = text.split("\n")
        lines[-1].append((kind, first))
        lines += [[(kind, other)] for other in others]
    return lines


def _tokens(code: str) -> Iterator[Token]:
    done = 0
    for token in _TOKEN.finditer(code):
        yield None, code[done : token.start()]
        yield token.lastgroup, token[0]
        done = token.end()
    yield None, code[done:]
