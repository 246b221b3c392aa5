"""Taking off what editors, terminals, e-mail and forums add. Line numbers stay true."""

import re
from collections.abc import Iterator

from pylife.core.errors import PatternError
from pylife.formats.text import MOST_COMMENTS, MOST_PATTERNS, PatternText
from pylife.rules import LIFE
from pylife.rules.rule import FindFile

RULE_IN_CHAT = r"\b[bB]\d[\w-]{0,99}?/?[sS](?![a-z])(?>(?:[\w-]|[:/,](?=\w))*)"

_MOST_BLOCKS = 4 * MOST_PATTERNS

_PLAIN_ASCII = {"\r\r\n": "\n", "\r\n": "\n", "\r": "\n", "\f": " ", "\v": "\n"}
_ODD_SPACES = "\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000"
_ODD_LINE_ENDS = "\x85\u2028\u2029"
_UNSEEN = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_RETYPED = {
    **dict.fromkeys(_ODD_SPACES, " "),
    **dict.fromkeys(_UNSEEN, ""),
    **dict.fromkeys(_ODD_LINE_ENDS, "\n"),
    "…": "...",
    "−": "-",
    "–": "-",
}
_COMMENT = r"((?<=\n)[ \t>]*+(?:!|#(?!CXRLE|Life|[PRrG])).*)"
_TERMINAL_COLOUR = r"\x1b(?:\[[0-9;:]{0,99}+[mK]|\(B)"
_QUOTE_MARKS = r"\n[ \t]*+>[> ]*(?<=>) ?"
_BLOCK_EDGE = r"""(?imx) [\[<`~] (?:
    (?<=\[) /? (?:code|quote|pre|tt|viewer) \b [^\]\n]{0,200} \]
  | (?<=<) /? (?:pre|code|life-applet) \b [^>]{0,200} >
  | (?:(?<=`)``++|(?<=~)~~++) (?:[a-z]++[ \t]*+$)?
  | (?<=`) `? )
"""


def tidied(text: str, find_rule: FindFile | None = None) -> PatternText:
    return tidied_with_rules(text, find_rule)[0]


def tidied_with_rules(text: str, find_rule: FindFile | None) -> tuple[PatternText, dict[str, str]]:
    """The text with plain line ends and spaces, and without the `>` of a quoted message. The rule
    files in it are taken out, and come before those of `find_rule`."""
    text = "\n" + text.lstrip("\ufeff").rstrip("\x1a\0")
    for odd, plain in _PLAIN_ASCII.items():
        text = text.replace(odd, plain)
    if "\x1b" in text:
        text = re.sub(_TERMINAL_COLOUR, "", text)
    if not text.isascii():
        text = _retyped(text)
    if ">" in text:
        text = re.sub(_QUOTE_MARKS, "\n", text)
    rules: dict[str, str] = {}
    if "@RULE" in text:
        from pylife.formats import rule_texts

        text, rules = rule_texts.taken_out(text)
        find_rule = rule_texts.finder(rules, find_rule)
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    first_line = text.count("\n", 0, start)
    return PatternText(text[start:].rstrip(), lambda: first_line, find_rule), rules


def _retyped(text: str) -> str:
    """Undoes a word processor's improvements, but leaves the comments as they were written."""
    if "\n" not in text.strip():  # then even a comment's line ends must be of another kind
        text = re.sub(f"[{_ODD_LINE_ENDS}]", "\n", text)
    odd = [letter for letter in _RETYPED if letter in text]
    parts = re.split(_COMMENT, text, maxsplit=MOST_COMMENTS) if odd else [text]
    for letter in odd:
        parts[::2] = [part.replace(letter, _RETYPED[letter]) for part in parts[::2]]
    return "".join(parts)


def blocks(source: PatternText) -> Iterator[PatternText]:
    """The text cut at each Markdown fence and BBCode tag: code blocks, and the chat round them."""
    start = 0
    may_have_edges = any(mark in source.bare for mark in "]<`~")  # far quicker than the search
    for _ in range(_MOST_BLOCKS * may_have_edges):
        edge = re.compile(_BLOCK_EDGE).search(source.bare, _past_comment(source.bare, start))
        if not edge:
            break
        yield source.part(start, edge.start())
        start = edge.end()
    yield source.part(start, len(source.text))


def _past_comment(text: str, offset: int) -> int:
    """A block may open with a comment on its tag's line, and that comment may hold anything."""
    return max(text.find("\n", offset), offset) if text.startswith(("#", "!"), offset) else offset


def check_rule_in_chat(source: PatternText, end: int) -> None:
    """Cells that state no rule, beside the words "in B36/S23", may or may not be meant for it."""
    mentions = re.compile(rf"({RULE_IN_CHAT})|\b(?i:rule)[ \t]*+=[ \t]*+([^\s,]++)")
    if mention := mentions.search(source.bare, 0, end):
        with source.errors_at(mention.start()):
            if (rule := source.rule(mention[1] or mention[2]).unmarked) != LIFE:
                raise PatternError(
                    f"The text mentions the rule {rule}, but the pattern does not state one. "
                    f'Remove the mention, or put the line "#R {rule}" above the cells.'
                )
