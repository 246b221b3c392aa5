"""Finding where an RLE's runs start: after `x = 3, y = 3, rule = B3/S23`, or without that line."""

import re
from dataclasses import dataclass

from pylife.core.errors import PatternError
from pylife.core.regex import lazy_regex
from pylife.formats.text import MOST_DIGITS, PatternText

_SIZE = lazy_regex(
    r"""[xX](?<!\w.) [ \t]*+ = [ \t]*+ (-?\d++) \s*+ [,;]? \s*+ [yY] [ \t]*+ = [ \t]*+ (-?\d++)
    # What follows tells a header from a sentence about some x and y.
    (?= [ \t,;]*+ (?: $ | [#!] | (?i:rule) | \w++[ \t]*+=
                     | [\dbo-yA-X.]*?[$!] | \d*+[bo][\dbo]*+\b ))
    """,
    re.MULTILINE | re.ASCII | re.VERBOSE,
)
_FIELD = lazy_regex(r"[\s,;]*+(?:((?i:rule))[ \t]*+[=:]?|(?![xy]\b)\w++[ \t]*+=[ \t]*+[^\s,]*+)")
_RULE = lazy_regex(
    r"""[ \t]*+ (?: \n [ \t]*+ (?=\w*+/) )? (.{0,1000}?)
    (?= $
      | [,;] [ \t]*+ (?: $ | \w++[ \t]*+= )                             # another field
      | (?<![/ \t]) [ \t]++ (?: \# | [\dbo-y.A-X]*+ (?: [$!] | (?<=[bo])(?!\S) ))  # the runs
      | (?<=.{1000}) )
    """,
    re.MULTILINE | re.VERBOSE,
)
_MOST_FIELDS = 8

_RUN_LETTERS = r"[\dboxyBO.A$]"
_BARE_RUNS = (
    r"""(?: \n[ \t]*+ | [ \t"'(:] (?=[\dbo$]*?[bo]\d*+\$) )"""
    rf"(?={_RUN_LETTERS}) ( (?> (?:{_RUN_LETTERS}++(?:\s++|\Z))* ) (?:{_RUN_LETTERS}*+!)? )"
)


@dataclass
class Header:
    """The size is only a hint, and the rule is as it was spelt."""

    end: int
    width: int = 0
    height: int = 0
    rule: str = ""
    rule_offset: int = 0


def has_header(source: PatternText) -> bool:
    return bool(_SIZE.search(source.bare_opening))


def has_bare_runs(source: PatternText) -> bool:
    return _start_of_bare_runs(source.bare_opening) is not None


def is_doubtful(source: PatternText) -> bool:
    """Whether the runs may be a word, such as "boo!" or "2o"."""
    return not re.search(r"\$|\d[oOA][\dbo\s]*+!", source.bare_opening)


def find(source: PatternText) -> Header:
    sizes = _SIZE.finditer(source.bare_opening)
    size = next(sizes, None)
    if size and (better := next(sizes, None)) and _is_in_a_sentence(source, size, better):
        size = better
    if not size:
        return _missing(source)
    before = source.bare[source.bare.rfind("\n", 0, size.start()) : size.start()]
    if before.strip().isdigit():  # the next line's number would pass for a count
        raise source.refusal(size.start(), "The lines are numbered. Copy them without the numbers.")
    width, height = (int(hint) if len(hint) <= MOST_DIGITS else 0 for hint in size.groups())
    header = Header(size.end(), width, height)
    for _ in range(_MOST_FIELDS):
        field = _FIELD.match(source.bare_opening, header.end)
        if not field:
            break
        header.end = field.end()
        if field[1] and (rule := _RULE.match(source.bare_opening, header.end)):
            header.end, header.rule, header.rule_offset = rule.end(), rule[1].strip(), rule.start(1)
    rest = re.compile(r"[ \t,;]*+(?:#.*)?").match(source.bare, header.end)
    header.end = rest.end() if rest else header.end
    return header


def _is_in_a_sentence(source: PatternText, size: re.Match[str], header: re.Match[str]) -> bool:
    """As in "It ends at x = 1, y = 2", with no runs before the next header."""
    return not re.search(
        r"[$!]|\d[boA]|\n[ \t]*+[boA.]++\b", source.bare[size.end() : header.start()]
    )


def _missing(source: PatternText) -> Header:
    start = _start_of_bare_runs(source.bare_opening)
    if start is None:
        raise PatternError("This is not RLE: it has neither a header nor runs such as bo$2bo$3o!")
    remains = r"(?i:rule\s*+=|\bx\s*+=)|[bo] ?\d*+ ?\$|\d[bo]\d*+[bo]"
    if lost := re.search(remains, source.bare[:start]):
        raise source.refusal(lost.start(), "The RLE's header or its first line is damaged.")
    return Header(start)


def _start_of_bare_runs(text: str) -> int | None:
    """Amid chat, where "boy!" is a word, runs need a `$` or a count to be taken for runs."""
    for stretch in re.finditer(_BARE_RUNS, text, re.ASCII | re.VERBOSE):
        letters = stretch[1]
        is_marked = "$" in letters or re.search(r"\d[oOA]\s*+!", letters)
        if is_marked and re.search("[oOA]", letters):
            return stretch.start(1)
    row = text.strip()
    is_one_row = "o" in row and re.fullmatch(r"(?=.*[\d!])[\dbo\s]*+!?", row, re.ASCII)
    return text.index(row) if is_one_row else None
