"""The language side of the console: Pyodide's console, with whole scripts and tidy tracebacks."""

import ast
import builtins
import linecache
import os
import re
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NoReturn

import pylife
from pylife.applet.console.output import MAX_CHARACTERS, Kind
from pylife.applet.console.packages import MicropipPatcher, add_advice
from pylife.applet.console.stop import TYPED_FILE_PREFIX, is_typed

GUIDE = """\
board             the pattern on the screen
board = p         puts p there
p[100]            100 generations later
p(5, 0), p("rcw") moved, turned
p | q, p - q      cells joined, taken away
p.identify()      what it turns out to be
p.picture()       a figure of it

pylife.from_catalog("acorn")
pylife.parse("bo$2bo$3o!")
pylife.soup(32)

For more, enter help(pylife.Pattern)."""

_PACKAGE_FOLDER = os.path.dirname(pylife.__file__)
_MAX_SUGGESTIONS = 60
_MAX_VALUE_CHARACTERS = MAX_CHARACTERS // 10
_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|["'#]""")


class Shell:
    """Compiles, runs and completes typed code. It takes over the standard streams."""

    def __init__(
        self,
        pyodide_console: Any,
        namespace: dict[str, Any],
        write: Callable[[Kind, str], None],
        show_png: Callable[[bytes], None],
    ) -> None:
        self._pyodide_console, self._show_png = pyodide_console, show_png
        self._commands = 0
        namespace["pylife"] = pylife
        # The usual exit() closes the standard input, and the usual help() reads from it.
        vars(builtins).update(help=_Help(), exit=sys.exit, quit=sys.exit)
        os.environ["NO_COLOR"] = "1"
        sys.meta_path.insert(0, MicropipPatcher())
        self._console = pyodide_console.Console(
            namespace,
            stdin_callback=_refuse_input,
            stdout_callback=lambda text: write("output", text),
            stderr_callback=lambda text: write("error", text),
            persistent_stream_redirection=True,
        )

    async def run(self, source: str) -> str | None:
        """Runs any number of statements. If the last has a value, that is returned as text."""
        self._commands += 1
        filename, source = f"{TYPED_FILE_PREFIX}{self._commands}>", as_script(source)
        linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
        runner = self._pyodide_console.CodeRunner(
            source, filename=filename, flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        )
        value = await self._console.runcode(source, runner.compile())
        if value is None:
            return None
        vars(builtins)["_"] = value
        # A pattern has a picture too, but it has the board to be seen on.
        if hasattr(type(value), "_repr_png_") and not isinstance(value, pylife.Pattern):
            self._show_png(value._repr_png_())
        return str(
            self._pyodide_console.repr_shorten(value, _MAX_VALUE_CHARACTERS, separator=" … ")
        )

    def complete(self, line: str) -> tuple[str, list[str]]:
        """The word at the end of a line, and what it might become."""
        if slug := re.search(r"""from_catalog\(\s*["']([\w-]*)$""", line):
            word, found = slug[1], [s for s in pylife.catalog_slugs() if s.startswith(slug[1])]
        elif any(not match[1] for match in _STRING_OR_COMMENT.finditer(line)):
            word, found = "", []
        else:
            found, start = self._console.complete(line)
            word = line[start:]
            found = sorted(offered(found, self._console.globals), key=str.lower) if word else []
        return word, [each for each in found if each.rstrip() != word][:_MAX_SUGGESTIONS]


def offered(completions: list[str], namespace: dict[str, Any]) -> Iterator[str]:
    """Drops the ( after a pattern, which is seldom called, and what is private to pylife."""
    public_names = cache(lambda owner: _public_names(eval(owner, namespace)))
    for each in completions:
        name = each.rstrip("()")
        owner, _, attribute = name.rpartition(".")
        if isinstance(namespace.get(name), pylife.Pattern):
            yield name
        elif not owner or attribute in public_names(owner):
            yield each


def _public_names(owner: object) -> list[str]:
    """Python's completer adds all that the class has, even where `dir` leaves it out."""
    if owner is pylife:
        return pylife.__all__
    return dir(pylife.Pattern().rule if owner is pylife.Rule else owner)


def as_script(source: str) -> str:
    """Code as it is copied from a page: indented, or with the prompts and answers of a session."""
    source = textwrap.dedent(re.sub(r"(?m)^[ \xa0]+", lambda gap: " " * len(gap[0]), source))
    if not source.lstrip().startswith(">>>"):
        return source
    return "\n".join(re.findall(r"(?m)^(?:>>>|\.\.\.)(?:[ \xa0]|$)(.*)", source))


def format_error(error: BaseException) -> str:
    """A traceback that begins in typed code, and leaves out the frames of the page's own code."""
    add_advice(error)
    report = traceback.TracebackException.from_exception(error)
    waiting = [report]
    while waiting:
        each = waiting.pop()
        typed = [is_typed(frame.filename) for frame in each.stack]
        frames = each.stack[typed.index(True) :] if any(typed) else []
        each.stack[:] = [f for f in frames if not _is_internal(f.filename)]
        waiting += filter(None, [each.__cause__, each.__context__, *(each.exceptions or [])])
    return "".join(report.format())


def _is_internal(filename: str) -> bool:
    return (
        filename.startswith(_PACKAGE_FOLDER) or "/pyodide/" in filename or "/micropip/" in filename
    )


class _Help:
    def __repr__(self) -> str:
        return GUIDE

    def __call__(self, *subject: object) -> None:
        import pydoc

        if subject:
            pydoc.Helper(output=sys.stdout)(*subject)
        else:
            print(GUIDE)


def _refuse_input(_size: int) -> NoReturn:
    raise EOFError("the console cannot wait for typing. Put the value in a variable instead.")
