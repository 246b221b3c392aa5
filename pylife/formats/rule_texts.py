"""The texts of .rule files that come with a pattern.

Forums put `@RULE Name` and its sections after the pattern, or in a code block of its own. Golly
refuses that in a macrocell file, so there we write each line as a comment, behind `#CRULE`.
"""

import re
from collections.abc import Mapping
from itertools import islice

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_RULE_FILE_BYTES
from pylife.formats.text import MOST_PATTERNS
from pylife.rules.rule import FindFile

_TAG = "#CRULE "
_START = (
    r"\n[ \t]*+(?i:\[code\]|<pre>|<code>){0,2}[ \t]*+"
    rf"(?P<text>(?P<tag>{_TAG})?@RULE\b[ \t]*+(?P<name>\S*+))"
)
_COMMENTED = rf".*+(?>(?:\n[ \t]*+{_TAG.strip()}\b.*+)*)"
_TRANSITIONS = r"\n[ \t]*+@(?:TABLE|TREE)\b"
_CLOSING_TAG = r"(?i:\[/code\]|</pre>|</code>|</life-applet>)"
_END_OF_BLOCK = rf"{_CLOSING_TAG}|\n[ \t]*+(?:```|~~~)"
_COMMENT = rf"#.*?(?={_CLOSING_TAG}[ \t]*+(?![^\n])|(?![^\n]))"
_NEXT_PATTERN = r"\n[ \t]*+(?:x[ \t]*+=[ \t]*+\d++[ \t,]*+y[ \t]*+=|\[M2\]|#MCell|#Life 1)"
_PATTERN_COMMENT = r"[ \t]*+#(?:CXRLE|[NOCcr])(?!\S)"


def commented(source: str) -> list[str]:
    return [f"{_TAG}{line}".rstrip() for line in _from_its_name(source).rstrip().split("\n")]


def after_a_pattern(source: str) -> str:
    """As it is, unless something in it would be taken for its end."""
    text = _from_its_name(source)
    return text if _length(text) == len(text) else "\n".join([*commented(text), ""])


def _from_its_name(source: str) -> str:
    start = re.search(r"(?m)^[^\S\n]*+(@RULE\b)", source)
    return source[start.start(1) :] if start else source


def essentials(source: str) -> str:
    """The same rule without its description, its comments and its icons."""
    name, *sections = re.split(r"\n[ \t]*+(?=@[A-Z]+\b)", _from_its_name(source))
    kept = [each for each in sections if each.startswith(("@TABLE", "@TREE", "@COLORS", "@NAMES"))]
    lines = re.sub("#.*", "", "\n".join(kept)).split("\n")
    return "\n".join([name.partition("\n")[0], *filter(None, map(str.strip, lines))])


def taken_out(text: str) -> tuple[str, dict[str, str]]:
    """The text with empty lines in place of its rules, and those by name."""
    starts = list(islice(re.finditer(_START, text), MOST_PATTERNS + 1))
    if len(starts) > MOST_PATTERNS:
        raise PatternError(f"The text has more than the limit of {MOST_PATTERNS:,} rules.")
    limits = [*(start.start() for start in starts[1:]), len(text)]
    rest, done, rules = list[str](), 0, dict[str, str]()
    for start, limit in zip(starts, limits, strict=False):
        rule = text[start.start("text") : limit]
        if start["tag"] and (lines := re.match(_COMMENTED, rule)):
            length, rule = lines.end(), re.sub(rf"(?m)^[ \t]*+{_TAG}?", "", lines[0])
        else:
            rule = rule[: (length := _length(rule))]
        rules.setdefault(start["name"], rule)
        rest += text[done : start.start("text")], "\n" * rule.count("\n")
        done = start.start("text") + length
    return "".join([*rest, text[done:]]), rules


def finder(rules: Mapping[str, str], otherwise: FindFile | None = None) -> FindFile:
    """Looks among these rules first. Capitals count only where two names differ in nothing else."""
    by_file_name = {re.sub(r"[/\\]", "_", name): text for name, text in rules.items()}
    in_any_case = {name.lower(): text for name, text in by_file_name.items()}

    def find(name: str) -> str | None:
        own = by_file_name.get(name) or in_any_case.get(name.lower())
        return own or (otherwise(name) if otherwise else None)

    return find


def _length(text: str) -> int:
    """Of the rule that starts the text. Its description may well hold an example pattern."""
    transitions = re.search(_TRANSITIONS, text)
    ends = re.compile(f"{_END_OF_BLOCK}|(?P<pattern>{_NEXT_PATTERN})|(?P<comment>{_COMMENT})")
    found = ends.finditer(text, transitions.end() if transitions else 0, MAX_RULE_FILE_BYTES)
    if not (after := next((each for each in found if not each["comment"]), None)):
        return len(text)
    end = after.start()
    while after["pattern"]:
        line = text[text.rfind("\n", 0, end) + 1 : end]
        if not re.match(_PATTERN_COMMENT, line):
            break
        end -= len(line) + 1
    return end
