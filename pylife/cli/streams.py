"""What a command reads and writes: files, catalog patterns and the standard streams."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator

from pylife import formats
from pylife.core.errors import PatternError
from pylife.formats.text import MOST_PATTERNS
from pylife.library import catalog, rule_files, scripted
from pylife.library.disk import check_writable, read_file, read_stream, stream_at, write_file
from pylife.library.saving import Format
from pylife.rules import parse_rule
from pylife.tree.document import Document

STANDARD = "-"


def complain(message: str) -> None:
    """One line on standard error, whatever a file's name or content put into the message."""
    printable = "".join(letter if letter.isprintable() else " " for letter in message)
    print(f"pylife: {printable}", file=sys.stderr)


def read_input(options: Namespace) -> Document:
    name = "standard input" if options.input == STANDARD else options.input
    data = _content(options.input)
    beside = options.input if os.path.isfile(options.input) else None
    find_rule = rule_files.finder(options.rules, beside)
    try:
        reading = formats.examine(
            data, find_rule, polarity=options.polarity, scale=options.input_scale, crop=options.crop
        )
    except PatternError as error:
        raise PatternError(f"{name}: {error}") from None
    for remark in _remarks(reading):
        complain(f"{name}: {remark}")
    document = reading.document
    if options.rule is not None:
        try:
            rule = parse_rule(options.rule, rule_files.own_first(document.rule, find_rule))
        except PatternError as error:
            options.refuse_option(f"argument --rule: {error}")
        document = document.with_rule(rule).onto_grid()
        if rule.grid and (box := document.cells.bounds) and rule.grid.clipped(box) != box:
            complain(f"{name}: It is larger than the grid, and the cells outside will be lost.")
    if not options.script:
        if scripted.awaits_pastes(document):
            complain(f"{name}: Its script pastes cells, which are left out without --script.")
        return document
    if warning := scripted.warning_about_script(document):
        complain(f"{name}: {warning}")
    return scripted.with_first_pastes(document)


def _remarks(reading: formats.Reading) -> Iterator[str]:
    if reading.count > 1:
        count = f"over {MOST_PATTERNS:,}" if reading.count > MOST_PATTERNS else f"{reading.count:,}"
        yield f"Took the first of {count} patterns. In Python, pylife.parse_all gives them all."
    if reading.warning:
        yield reading.warning
    if (guess := reading.guess) and (guess.unsure or sys.stderr.isatty()):
        crop = " --crop {} {} {} {}".format(*guess.crop) * (
            guess.unsure or guess.crop[2:] != guess.size
        )
        yield f"Read as --polarity {guess.polarity} --input-scale {guess.scale:g}{crop}."


def _content(name: str) -> bytes:
    """A file comes before an apgcode or a catalog pattern of the same name."""
    if name == STANDARD:
        return read_stream(sys.stdin.buffer)
    if os.path.exists(name) and not os.path.isdir(name):
        return read_file(name)
    if re.fullmatch(r"x[spq]\d+_[0-9a-z_]+(/[bgr]\d*[-\w]*)?", name):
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


def output_name(name: str) -> str:
    """/dev/stdout and the like are the same as `-`."""
    return STANDARD if stream_at(name) == 1 and not os.path.splitext(name)[1] else name


def check_output(name: str, format: Format) -> None:
    if name != STANDARD:
        check_writable(name)
    elif sys.stdout.isatty() and not format.is_text:
        raise PatternError("That format is not text. Name a file, or redirect the output.")


def write_pattern(document: Document, format: Format, options: Namespace) -> None:
    data = format.encode(document, options.scale)
    if warning := format.warning(document, options.scale):
        complain(warning)
    write_output(options.output, data)


def write_output(name: str, data: bytes) -> None:
    if name != STANDARD:
        write_file(name, data)
        return
    rest = memoryview(data)
    while rest:  # a pipe that closes takes part of a write, and only the next one fails
        rest = rest[sys.stdout.buffer.write(rest) :]
