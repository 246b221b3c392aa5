"""RLE: `#` lines, the header `x = 3, y = 3, rule = B3/S23`, and runs up to a `!`."""

import re
from dataclasses import dataclass

from pylife.document import Document
from pylife.errors import PatternError
from pylife.formats import runs
from pylife.formats.listing import check_population, joined
from pylife.formats.notes import RULE_LINE, Notes, tagged_lines
from pylife.formats.paste import tidied
from pylife.formats.source import MOST_DIGITS, Source, generation_of, shown, whole_number
from pylife.rule import Rule
from pylife.tree import Box, Cell, Tree

_SIZE = re.compile(
    r"=(?:(?<=[xX]=)|(?<=[xX][ \t]=)|(?<=[ \t]{2}=))[ \t]*+(-?\d++)\s*+[,;]?\s*+[yY][ \t]*+="
    r"[ \t]*+(-?\d++)(?=[ \t]*+(?:$|[,;#!]|[ \t]*+(?i:rule)|[\dboxyA-X.$]++(?![a-z])))",
    re.M | re.A,
)
_FIELD = re.compile(r"[\s,;]*+(?:(?i:(rule))[ \t]*+[=:]|[a-wzA-WZ]\w*+[ \t]*+=[ \t]*+[^\s,]*+)")
_RULE = re.compile(
    r"[ \t]*+(.*?)(?=$|[,;][ \t]*+(?:$|\w++[ \t]*+=)"
    r"|(?<![/ \t])[ \t]++(?:#|[\dboxy.A-FO]*+(?:[$!]|(?<=[bo])(?!\S))))",
    re.M,
)
_HEADER_END = re.compile(r"[ \t,;]*+(?:#.*)?")
_BARE_RUNS = re.compile(
    r"(?:\n[ \t]*+|[ \t\"'(](?=[\dbo$]*?[bo]\d*+\$))((?:[\dboxyBO.A$]++(?:\s++|\Z))*+"
    r"(?:[\dboxyBO.A$]*+!)?)(?<![\n \t]\Z)",
    re.A,
)
_HASH_LINE = re.compile(r"\n[ \t]*+(#.*)")
_CORNER = re.compile(r"#[PR][ \t]*+([-+]?\d++)[ \t,]++([-+]?\d++)\s*+", re.A)
_LINE_OF_RUNS = re.compile(r".{0,69}\D|.{70}")


@dataclass(frozen=True)
class _Alphabet:
    """The letters that stand for cells."""

    dead: str
    alive: str

    def stranger_in(self, text: str, start: int, end: int) -> re.Match[str] | None:
        return re.compile(rf"[^0-9${self.dead}{self.alive} \t\n\f]").search(text, start, end)

    def plain(self, body: str) -> str:
        letters = "b" * len(self.dead) + "o" * len(self.alive)
        return body.translate(str.maketrans(self.dead + self.alive, letters, " \t\n\f"))


_TWO_STATES = _Alphabet("b.", "oAxy")
_CAPITALS = _Alphabet("B", "O")
_HISTORY = _Alphabet("b.BD", "oACE")


@dataclass
class _Header:
    end: int
    width: int = 0
    height: int = 0
    rule: str = ""


def has_header(source: Source) -> bool:
    return bool(_SIZE.search(source.bare))


def has_bare_runs(source: Source) -> bool:
    return _start_of_bare_runs(source) is not None


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: Source) -> Document:
    header = _header(source)
    bang = source.bare.find("!", header.end)
    end = len(source.bare) if bang < 0 else bang
    notes, (x, y), rule = _notes(source, end)
    rule = header.rule or rule
    notes.rule = _rule(source, header.end, rule) if rule else notes.rule
    alphabet = _alphabet(source.bare[header.end : end], rule)
    if stranger := alphabet.stranger_in(source.bare, header.end, end):
        end = _start_of_chat(source, header, stranger, alphabet)
    body = alphabet.plain(source.bare[header.end : end])
    tree = _cells(source, header, body, x, y)
    if end != bang:
        _check_complete(source, header, body, end, tree.shifted(-x, -y).bounds)
    return notes.document(tree)


def write(document: Document) -> str:
    check_population(document.tree.population)
    x, y, width, height = document.tree.bounds or Box(0, 0, 0, 0)
    lines = tagged_lines(document)
    if x or y or document.generation:
        generation = f" Gen={document.generation}" if document.generation else ""
        lines.insert(0, f"#CXRLE Pos={x},{y}{generation}")  # Golly looks for it on line 1 only
    lines.append(f"x = {width}, y = {height}, rule = {document.rule}")
    lines += _LINE_OF_RUNS.findall(joined(runs.encode(document.tree, x, y)) + "!")
    return "\n".join(lines) + "\n"


def _header(source: Source) -> _Header:
    size = _SIZE.search(source.bare)
    if not size:
        return _missing_header(source)
    width, height = (int(hint) if len(hint) <= MOST_DIGITS else 0 for hint in size.groups())
    header = _Header(size.end(), width, height)
    while field := _FIELD.match(source.bare, header.end):
        header.end = field.end()
        if field[1] and (rule := _RULE.match(source.bare, header.end)):
            header.end, header.rule = rule.end(), rule[1].strip()
    if rest := _HEADER_END.match(source.bare, header.end):
        header.end = rest.end()
    return header


def _missing_header(source: Source) -> _Header:
    start = _start_of_bare_runs(source)
    if start is None:
        raise PatternError("This is not RLE: it has neither a header nor runs such as bo$2bo$3o!")
    if lost := re.search(r"(?i:rule)\s*+[=:]|[bo] ?\d*+ ?\$", source.bare[:start]):
        raise source.refusal(lost.start(), "The RLE's header or its first line is damaged.")
    return _Header(start)


def _start_of_bare_runs(source: Source) -> int | None:
    """Amid chat, where "boy!" is a word, runs must have a `$` or a count to be taken as such."""
    if "$" not in source.bare and "!" not in source.bare and "o" not in source.bare:
        return None
    for stretch in _BARE_RUNS.finditer(source.bare):
        if re.search(r"[oOA]\s*+\d*+\s*+\$|\d[oOA]\s*+!|\$[\d\s.bB]*+[oOA]", stretch[1]):
            return stretch.start(1)
    alone = re.fullmatch(r"\s*+((?=.*[\d!])[\dbo\s]*+(?:(?<=o)!?|(?<=[b\s])!))\s*+", source.bare)
    return alone.start(1) if alone and "o" in alone[1] else None


def _notes(source: Source, end: int) -> tuple[Notes, Cell, str]:
    """What the `#` lines before `end` say: notes, the grid's corner, and a rule as it is spelt."""
    notes, corner, rule = Notes(), (0, 0), ""
    for match in _HASH_LINE.finditer(source.text, 0, end):
        line = match[1]
        try:
            if line.startswith("#CXRLE"):
                corner = _extension(line, notes) or corner
            elif place := _CORNER.fullmatch(line):
                corner = whole_number(place[1]), whole_number(place[2])
            elif spelt := RULE_LINE.fullmatch(line):
                rule = spelt[1].strip()
            else:
                notes.add_tagged(line)
        except PatternError as error:
            raise source.refusal(match.start(1), error) from None
    for match in _HASH_LINE.finditer(source.text, end):
        if source.bare[end + 1 : match.start()].strip() or not match[1].startswith(("#C ", "#c ")):
            break
        notes.add_tagged(match[1])  # LifeViewer scripts often follow the cells
        end = match.end() - 1
    return notes, corner, rule


def _extension(line: str, notes: Notes) -> Cell | None:
    """Golly's `#CXRLE Pos=x,y Gen=n`. The generation goes into the notes."""
    if generation := re.search(r"Gen[ \t]*+=[ \t]*+(\S*+)", line, re.I):
        notes.generation = generation_of(generation[1])
    if "pos" not in line.lower():
        return None
    place = re.search(r"Pos\s*+=\s*+([-+]?\d++)\s*+,\s*+([-+]?\d++)(?!\S)", line, re.I | re.A)
    if not place:
        raise PatternError("The position should be two whole numbers, as in Pos=-3,4.")
    return whole_number(place[1]), whole_number(place[2])


def _rule(source: Source, offset: int, spelt: str) -> Rule:
    try:
        if "$" in spelt or "!" in spelt:
            raise PatternError(
                f"The rule and the cells run together in {shown(spelt)}. "
                "Put a line break after the rule."
            )
        return Rule.parse(spelt)
    except PatternError as error:
        raise source.refusal(source.text.rfind(spelt, 0, offset), error) from None


def _alphabet(body: str, rule: str) -> _Alphabet:
    if rule.lower().endswith("history"):
        return _HISTORY
    is_capitals = "O" in body and not _CAPITALS.stranger_in(body, 0, len(body))
    return _CAPITALS if is_capitals else _TWO_STATES


def _start_of_chat(
    source: Source, header: _Header, stranger: re.Match[str], alphabet: _Alphabet
) -> int:
    """Where the runs end if a stray letter belongs to a sentence, and otherwise a refusal."""
    start = source.bare.rfind("\n", 0, stranger.start()) + 1
    line = source.bare[start : start + 200].partition("\n")[0]
    is_sentence = re.search("[ac-n]", line) and not re.search(r"\$|\d[bo]", line)
    more_runs = re.compile(r"\n[\dboxy.A-E$ \t]*?[bo.A-E]\d*+\$").search(source.bare, start)
    if start > header.end and is_sentence and not more_runs:
        return start
    letter = stranger[0]
    if alphabet is _HISTORY and letter == "F":
        cause = (
            "LifeHistory's state 6 (F) is a boundary that changes the run, and is not supported."
        )
    elif not is_sentence and re.match("[B-X]|[p-y][A-X]", source.bare[stranger.start() :][:2]):
        cause = f'"{letter}" is a cell of a multi-state pattern. Only two states are supported.'
    else:
        cause = f"Expected runs of b, o and $, but found {shown(source.bare[stranger.start() :][:41].partition(chr(10))[0])}."
    raise source.refusal(stranger.start(), cause)


def _cells(source: Source, header: _Header, body: str, x: int, y: int) -> Tree:
    try:
        return runs.decode(body, x, y)
    except PatternError as error:
        huge = re.compile(rf"(?<!\d)(?:\d{{8,}}+[oA]|\d{{{MOST_DIGITS}}})")
        culprit = huge.search(source.bare, header.end, header.end + (1 << 20))
        raise (source.refusal(culprit.start(), error) if culprit else error) from None


def _check_complete(source: Source, header: _Header, body: str, end: int, box: Box | None) -> None:
    """Without a `!`, the header's size is all that tells a whole file from a part of one."""
    is_padded = "b$" in body or body.endswith("b")
    is_narrow = box is not None and box.x + box.width < header.width and not is_padded
    is_short = runs.height(body) < header.height
    if body[-1:].isdigit() or is_short or is_narrow or not body:
        raise source.refusal(
            len(source.bare[:end].rstrip()),
            'The RLE is cut off: it stops short of its stated size, without a final "!".',
        )
