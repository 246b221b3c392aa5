"""RLE: `#` lines, the header `x = 3, y = 3, rule = B3/S23`, and runs up to a `!`."""

import re
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.formats import rle_header, runs
from pylife.formats.listing import check_population, joined
from pylife.formats.notes import Notes, rule_on, tagged_lines
from pylife.formats.paste import check_rule_in_chat, tidied
from pylife.formats.rle_header import Header
from pylife.formats.text import (
    MOST_DIGITS,
    PatternText,
    check_comments,
    generation_of,
    quoted,
    whole_number,
)
from pylife.rules import Rule
from pylife.tree import Box, Cell, Tree
from pylife.tree.document import Document

_HASH_LINE = lazy_regex(r"\n[ \t]*+(#.*)")
SCRIPT = (
    r"\[\[(?=\s)(?:"
    r"""(?>(?:[^"\[\]]++|"[^"\n]*+"|(?!\[\[\s|\]\])[^\0])*)\]\]"""
    r"|.*+(?>(?:\n.++)*))"  # one that is left open ends with its paragraph
)
"""A block of LifeViewer's commands, such as `[[ ZOOM 8 ]]`."""

_INTEGER = r"([-+]?[0-9]++)"
_LINE_OF_RUNS = r".{0,69}\D|.{70}"


class _Alphabet(NamedTuple):
    """The letters that stand for cells."""

    dead: str
    alive: str

    def first_invalid(self, body: str) -> int | None:
        """Where the first letter is that does not belong."""
        known = runs.DIGITS + self.dead + self.alive + "$ \t\n"
        invalid = body.translate(dict.fromkeys(map(ord, known)))
        return body.index(invalid[0]) if invalid else None

    def plain(self, body: str) -> str:
        letters = "b" * len(self.dead) + "o" * len(self.alive)
        return body.translate(str.maketrans(self.dead + self.alive, letters, " \t\n"))


_TWO_STATES = _Alphabet("b.", "oAxy")
_CAPITALS = _Alphabet("B", "O")
_HISTORY = _Alphabet("b.BD", "oACE")


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: PatternText) -> Document:
    header = rle_header.find(source)
    bang = source.bare.find("!", header.end)
    end = len(source.bare) if bang < 0 else bang
    notes, (x, y) = _notes(source, header, end)
    body = source.bare[header.end : end]
    alphabet = _alphabet(body, header.rule)
    if (invalid := alphabet.first_invalid(body)) is not None:
        end = _start_of_chat(source, header, header.end + invalid, alphabet)
    body = alphabet.plain(body[: end - header.end])
    tree = _cells(source, header, body, x, y)
    if end == bang and _has_lost_a_row(header, body):
        raise source.refusal(end, 'The RLE is damaged: a count before "!" has no b, o or $.')
    if end != bang and _is_cut_off(header, body, tree, x):
        cause = 'The RLE is cut off: it is incomplete, and has no final "!".'
        raise source.refusal(len(source.bare[:end].rstrip()), cause)
    return notes.document(tree)


def write(document: Document) -> str:
    check_population(document.live.population)
    x, y, width, height = document.live.bounds or Box(0, 0, 0, 0)
    lines = tagged_lines(document)
    if x or y or document.generation:
        generation = f" Gen={document.generation}" if document.generation else ""
        lines.insert(0, f"#CXRLE Pos={x},{y}{generation}")  # Golly looks for it on line 1 only
    lines.append(f"x = {width}, y = {height}, rule = {document.rule}")
    lines += re.findall(_LINE_OF_RUNS, joined(runs.encode(document.live, x, y)) + "!")
    return "\n".join(lines) + "\n"


def _notes(source: PatternText, header: Header, end: int) -> tuple[Notes, Cell]:
    """What the `#` lines say, and the grid's corner. A header without a rule gets theirs."""
    notes, corner = Notes(), (0, 0)
    for match in _HASH_LINE.finditer(source.text, 0, end):
        line = match[1]
        with source.errors_at(match.start(1)):
            if line.startswith("#CXRLE"):
                corner = _extension(line, notes) or corner
            elif place := re.fullmatch(rf"#[PR]\s*+{_INTEGER}[\s,]++{_INTEGER}\s*+", line):
                corner = whole_number(place[1]), whole_number(place[2])
            elif not (rule := rule_on(line)):
                notes.add_tagged(line)
            elif not header.rule:
                header.rule, header.rule_offset = rule, match.start(1)
    _add_last_notes(source.text[end + 1 :], notes)
    if header.rule:
        with source.errors_at(header.rule_offset):
            notes.rule = _rule(header.rule)
    else:
        check_rule_in_chat(source, header.end)
    return notes, corner


def _add_last_notes(text: str, notes: Notes) -> None:
    """After the `!`, `#` lines and scripts are kept, and the rest is chat."""
    for note in re.finditer(rf"(?m)^[ \t]*+(#.*)|(?<!\S)({SCRIPT})", text):
        for line in note[0].strip().split("\n"):
            notes.add_tagged(line.strip() if line.lstrip().startswith("#") else f"#C {line}")
        check_comments(len(notes.comments))


def _extension(line: str, notes: Notes) -> Cell | None:
    """The corner in Golly's `#CXRLE Pos=x,y Gen=n`. The generation goes into the notes."""
    if generation := re.search(r"(?i:gen)\s*+=\s*+(\S*+)", line):
        notes.generation = generation_of(generation[1])
    if "pos" not in line.lower():
        return None
    place = re.search(rf"(?i:pos)\s*+=\s*+{_INTEGER}\s*+,\s*+{_INTEGER},?(?!\S)", line)
    if not place:
        raise PatternError("The position should be two whole numbers, as in Pos=-3,4.")
    return whole_number(place[1]), whole_number(place[2])


def _rule(spelt: str) -> Rule:
    if "$" in spelt or "!" in spelt:
        raise PatternError(
            f"The rule and the cells run together in {quoted(spelt)}. "
            "Put a line break after the rule."
        )
    return Rule.parse(spelt)


def _alphabet(body: str, rule: str) -> _Alphabet:
    if rule.lower().endswith("history"):
        return _HISTORY
    return _CAPITALS if "O" in body and _CAPITALS.first_invalid(body) is None else _TWO_STATES


def _start_of_chat(source: PatternText, header: Header, invalid: int, alphabet: _Alphabet) -> int:
    """Where the runs end, if the stray letter is in a sentence after them. Otherwise a refusal."""
    start = source.bare.rfind("\n", 0, invalid) + 1
    line, found = source.rest_of_line(start), source.rest_of_line(invalid)
    is_chat = re.search("[ac-n]|^--", line) and not re.search(r"\$|\d[bo]", line)
    more_runs = re.compile(r"\n[\dboxy.A-E$ \t]*?[bo.A-E]\d*+[$!]").search(source.bare, start)
    if start > header.end and is_chat and not more_runs:
        return start
    if alphabet is _HISTORY and found[0] == "F":
        cause = "LifeHistory's state 6 (F), a boundary that changes the run, is not supported."
    elif not is_chat and (state := re.match("[B-X]|[p-y][A-X]", found)):
        cause = f'"{state[0]}" is a cell of a multi-state pattern. Only two states are supported.'
    else:
        cause = f"Expected runs of b, o and $, but found {quoted(found)}."
    raise source.refusal(invalid, cause)


def _cells(source: PatternText, header: Header, body: str, x: int, y: int) -> Tree:
    try:
        return runs.decode(body, x, y)
    except PatternError as error:
        huge_count = re.compile(rf"(?<!\d)(?:\d{{8,}}+[oA]|\d{{{MOST_DIGITS}}})")
        culprit = huge_count.search(source.bare_opening, header.end)
        raise (source.refusal(culprit.start(), error) if culprit else error) from None


def _has_lost_a_row(header: Header, body: str) -> bool:
    """Some writers leave a count before the `!`. But where a row is due, a letter is missing."""
    whole = body.rstrip(runs.DIGITS)
    is_alone = whole != body and not whole.endswith(("b", "o"))
    return is_alone and not (whole and 0 < header.height <= runs.height(whole))


def _is_cut_off(header: Header, body: str, tree: Tree, left: int) -> bool:
    """Without a `!`, the header's size is all that tells a whole file from a part of one."""
    if not body or body[-1] in runs.DIGITS or runs.height(body) < header.height:
        return True
    spells_out_margins = "b$" in body or body.endswith("b")
    box = tree.bounds
    return box is not None and box.x + box.width - left < header.width and not spells_out_margins
