"""RLE: `#` lines, the header `x = 3, y = 3, rule = B3/S23`, and runs up to a `!`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.formats import placing, rle_header, runs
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
from pylife.tree import Box, Cell, Cells
from pylife.tree.document import Document

_HASH_LINE = lazy_regex(r"\n[ \t]*+(#.*)")
SCRIPT = (
    r"\[\[(?=\s)(?:"
    r"""(?>(?:[^"\[\]]++|"[^"\n]*+"|(?!\[\[\s|\]\])[^\0])*)\]\]"""
    r"|.*+(?>(?:\n.++)*))"  # one that is left open ends with its paragraph
)
"""A block of LifeViewer's commands, such as `[[ ZOOM 8 ]]`."""

_INTEGER = r"([-+]?[0-9]++)"
_LINE_OF_RUNS = r".{0,69}[^\dp-y]|.{70}"
_MORE_RUNS = r"\n[\dboxy.A-E$ \t]*?[bo.A-E]\d*+[$!]"
_MORE_STATES = r"\n[\dbo-y.A-X$ \t]*?[bo.A-X]\d*+[$!]"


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
_MANY_STATES = _Alphabet("b.", "opqrstuvwxyABCDEFGHIJKLMNOPQRSTUVWX")


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: PatternText) -> Document:
    header = rle_header.find(source)
    bang = source.bare.find("!", header.end)
    end = len(source.bare) if bang < 0 else bang
    notes, position = _notes(source, header, end)
    rule = notes.rule
    x, y = position or placing.corner_on(rule.grid, header.width, header.height)
    alphabet = _alphabet(source.bare[header.end : end], rule)
    if (invalid := alphabet.first_invalid(source.bare[header.end : end])) is not None:
        end = _start_of_chat(source, header, header.end + invalid, rule)
    cells, body = _cells(source, header.end, end, alphabet, rule, (x, y))
    if end == bang and _has_lost_a_row(header, body):
        raise source.refusal(end, 'The RLE is damaged: a count before "!" has no b, o or $.')
    if end != bang and _is_cut_off(header, body, cells, x):
        cause = 'The RLE is cut off: it is incomplete, and has no final "!".'
        raise source.refusal(len(source.bare[:end].rstrip()), cause)
    document = notes.document(placing.cut_to_size(cells, rule.grid, x, y)).anchored()
    return document.anchored(runs.size(body)) if document.script else document


def write(document: Document) -> str:
    cells, rule = document.cells, document.rule
    check_population(cells.population)
    x, y, width, height = cells.bounds or Box(0, 0, 0, 0)
    if not placing.fits(rule.grid, width, height):
        raise PatternError(
            f"The pattern is larger than its grid, {rule.grid}, and RLE would cut it down. "
            "Crop it, or save a macrocell (.mc) file."
        )
    lines = tagged_lines(document)
    if x or y or document.generation or rule.grid:
        generation = f" Gen={document.generation}" if document.generation else ""
        lines.insert(0, f"#CXRLE Pos={x},{y}{generation}")  # Golly looks for it on line 1 only
    lines.append(f"x = {width}, y = {height}, rule = {rule}")
    lines += re.findall(_LINE_OF_RUNS, body_of(cells, rule, x, y) + "!")
    if rule.source:
        from pylife.formats.rule_texts import after_a_pattern

        lines += "", after_a_pattern(rule.source).rstrip()
    return "\n".join(lines) + "\n"


def body_of(cells: Cells, rule: Rule, left: int, top: int) -> str:
    """The runs whose first row starts at (left, top)."""
    if rule.states == 2:
        return joined(runs.encode(cells.occupied, left, top))
    from pylife.formats import state_runs

    return joined(state_runs.encode(cells, left, top))


def _notes(source: PatternText, header: Header, end: int) -> tuple[Notes, Cell | None]:
    """What the `#` lines say, and the runs' corner. A header without a rule gets theirs."""
    notes, corner = Notes(source), None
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
            notes.rule = _rule(source, header.rule)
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


def _rule(source: PatternText, spelt: str) -> Rule:
    if "$" in spelt or "!" in spelt:
        raise PatternError(
            f"The rule and the cells run together in {quoted(spelt)}. "
            "Put a line break after the rule."
        )
    return source.rule(spelt)


def _alphabet(body: str, rule: Rule) -> _Alphabet:
    if rule.states > 2:
        return _MANY_STATES
    return _CAPITALS if "O" in body and _CAPITALS.first_invalid(body) is None else _TWO_STATES


def _start_of_chat(source: PatternText, header: Header, invalid: int, rule: Rule) -> int:
    """Where the runs end, if the stray letter is in a sentence after them. Otherwise a refusal."""
    start = source.bare.rfind("\n", 0, invalid) + 1
    line, found = source.rest_of_line(start), source.rest_of_line(invalid)
    is_chat = re.search("[ac-n]|^--", line) and not re.search(r"\$|\d[bo]", line)
    more_runs = re.compile(_MORE_STATES if rule.states > 2 else _MORE_RUNS)
    if start > header.end and is_chat and not more_runs.search(source.bare, start):
        return start
    if not is_chat and (tag := re.match("[B-X]|[p-y][A-X]", found)):
        raise source.refusal(invalid, _lacks_state(rule, tag[0]))
    letters = "., A to X" if rule.states > 2 else "b, o"
    raise source.refusal(invalid, f"Expected runs of {letters} and $, but found {quoted(found)}.")


def _lacks_state(rule: Rule, tag: str) -> str:
    if rule.states == 2:
        return f'"{tag}" is a cell of a multi-state pattern, but the rule {rule} has two states.'
    return f"{quoted(tag)} is past the last state of the rule {rule}, which is {rule.states - 1}."


def _cells(
    source: PatternText, start: int, end: int, alphabet: _Alphabet, rule: Rule, corner: Cell
) -> tuple[Cells, str]:
    """With the runs in the plain alphabet, where `o` is any state but 0."""
    body = source.bare[start:end]
    if rule.states == 2:
        plain = alphabet.plain(body)
        with _huge_count_blamed(source, start):
            return Cells(runs.decode(plain, *corner)), plain
    from pylife.formats.state_runs import StateRuns, first_tag_from

    states = StateRuns(body)
    if states.highest_state >= rule.states and (tag := first_tag_from(rule.states, body)):
        raise source.refusal(start + tag.start(), _lacks_state(rule, tag[0]))
    plain = states.plain()
    with _huge_count_blamed(source, start):
        return states.cells(rule, *corner), plain


@contextmanager
def _huge_count_blamed(source: PatternText, start: int) -> Iterator[None]:
    try:
        yield
    except PatternError as error:
        huge_count = re.compile(rf"(?<!\d)(?:\d{{8,}}+[o-yA-X]|\d{{{MOST_DIGITS}}})")
        culprit = huge_count.search(source.bare_opening, start)
        raise (source.refusal(culprit.start(), error) if culprit else error) from None


def _has_lost_a_row(header: Header, body: str) -> bool:
    """Some writers leave a count before the `!`. But where a row is due, a letter is missing."""
    whole = body.rstrip(runs.DIGITS)
    is_alone = whole != body and not whole.endswith(("b", "o"))
    return is_alone and not (whole and 0 < header.height <= runs.height(whole))


def _is_cut_off(header: Header, body: str, cells: Cells, left: int) -> bool:
    """Without a `!`, the header's size is all that tells a whole file from a part of one."""
    if not body or body[-1] in runs.DIGITS or runs.height(body) < header.height:
        return True
    spells_out_margins = "b$" in body or body.endswith("b")
    box = cells.bounds
    return box is not None and box.x + box.width - left < header.width and not spells_out_margins
