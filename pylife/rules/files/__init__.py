"""Golly's .rule files: a table or a tree, with the states' colours and names."""

import re
from functools import lru_cache

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_RULE_FILE_BYTES, MEGABYTE
from pylife.rules.files.appearance import read_colours, read_names
from pylife.rules.files.sections import BadLine, Section, sections_of
from pylife.rules.files.tables import read_transitions
from pylife.rules.files.trees import read_tree
from pylife.rules.spelling.faults import shown
from pylife.rules.table import Table

_START = r"(?:\A\ufeff?|[\r\n])[^\S\r\n]*@RULE\b[^\S\r\n]*(\S*)"


def name_in(text: str) -> str:
    if not (start := re.search(_START, text)):
        raise PatternError("A rule file begins with a line such as @RULE Name, and this has none.")
    if not (name := start[1]):
        raise PatternError("The rule file has no name after @RULE.")
    if ":" in name or len(name) > 200 or not name.isprintable():
        raise PatternError(
            f'The rule file is named "{shown(name)}". '
            "A name has up to 200 plain characters, and no colon."
        )
    return name


@lru_cache(8)
def read_table(text: str) -> Table:
    if len(text) > MAX_RULE_FILE_BYTES:
        limit = MAX_RULE_FILE_BYTES // MEGABYTE
        raise PatternError(f"The rule file is past the limit of {limit} MB.")
    name = name_in(text)
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text.lstrip("\ufeff"))]
    try:
        return _table(name, sections_of(lines), "\n".join(lines).strip() + "\n")
    except BadLine as fault:
        place = f", line {fault.number}" if fault.number else ""
        raise PatternError(f"In {shown(name)}.rule{place}: {fault.cause}.") from None


def _table(name: str, sections: dict[str, Section], source: str) -> Table:
    kind = next((title for title in sections if title in ("TABLE", "TREE")), None)
    if not kind:
        raise BadLine(None, "there is no @TABLE or @TREE section")
    neighbourhood, order, nodes = (read_tree if kind == "TREE" else read_transitions)(
        sections[kind]
    )
    states = len(nodes[0])
    colours = read_colours(sections.get("COLORS", []), states)
    names = read_names(sections.get("NAMES", []), states)
    table = Table(name, states, neighbourhood, order, nodes, colours, names, source)
    if born := table.next_state([0] * 9):
        raise BadLine(None, f"an empty cell among empty cells becomes state {born}, all over space")
    return table
