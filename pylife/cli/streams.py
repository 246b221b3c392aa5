"""What a command reads and writes: files, catalog patterns and the standard streams."""

import os
import re
import sys
from argparse import Namespace
from dataclasses import replace

from pylife import formats
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES
from pylife.library import catalog
from pylife.library.disk import check_writable, read_file, write_file
from pylife.library.saving import Format
from pylife.tree.document import Document

STANDARD = "-"


def complain(message: str) -> None:
    """One line on standard error, whatever a file's name or content put into the message."""
    printable = "".join(letter if letter.isprintable() else " " for letter in message)
    print(f"pylife: {printable}", file=sys.stderr)


def read_input(options: Namespace) -> Document:
    data = _content(options.input)
    try:
        document, guess = formats.read_with_guess(
            data, polarity=options.polarity, scale=options.input_scale
        )
    except PatternError as error:
        name = "standard input" if options.input == STANDARD else options.input
        raise PatternError(f"{name}: {error}") from None
    if guess and sys.stderr.isatty() and not (options.polarity and options.input_scale):
        complain(f"Read as --polarity {guess.polarity} --input-scale {guess.scale}.")
    return replace(document, rule=options.rule or document.rule)


def _content(name: str) -> bytes:
    """A file comes before an apgcode or a catalog pattern of the same name."""
    if name == STANDARD:
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if os.path.exists(name) and not os.path.isdir(name):
        return read_file(name)
    if re.fullmatch(r"x[spq]\d+_[0-9a-z]+(/b\d*s\d*)?", name):
        return name.encode()
    if os.path.dirname(name):
        return read_file(name)
    try:
        return read_file(catalog.path_of(name))
    except PatternError:
        if os.path.isdir(name):
            return read_file(name)
        near = catalog.suggestion(os.path.splitext(name)[0])
        raise PatternError(f'There is no file or catalog pattern "{name}".{near}') from None


def check_output(name: str, format: Format) -> None:
    if name != STANDARD:
        check_writable(name)
    elif sys.stdout.isatty() and not format.is_text:
        raise PatternError("That format is not text. Name a file, or redirect the output.")


def write_output(name: str, data: bytes) -> None:
    if name != STANDARD:
        write_file(name, data)
        return
    rest = memoryview(data)
    while rest:  # a pipe that closes takes part of a write, and only the next one fails
        rest = rest[sys.stdout.buffer.write(rest) :]
