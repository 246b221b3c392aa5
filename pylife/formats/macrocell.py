"""Golly's macrocell format: a quadtree, one node to a line, which is never listed cell by cell.

A line is an 8×8 leaf such as `.*$..*$***$`, or `level nw ne sw se` with the numbers of earlier
lines. With more states, a leaf is `1 nw ne sw se` with four of those.
The root's south-east quarter starts at (0, 1), one row lower than in a `Tree`.
"""

import re
from collections.abc import Iterable

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_LEVEL, MAX_TREE_NODES
from pylife.core.regex import lazy_regex
from pylife.formats.data_lines import DataLines
from pylife.formats.notes import Notes, rule_on, tagged_lines
from pylife.formats.paste import tidied
from pylife.formats.text import PatternText, generation_of
from pylife.rules import LIFE, Rule, Transition
from pylife.tree import Cells, Tree
from pylife.tree.document import Document
from pylife.tree.numbered import BLOCK_LEVEL, Numbered, numbered, tree_of_numbered

SIGNATURE = lazy_regex(r"\n[ \t]*+\[M2\](?: \([^)\n]*+\))?(.*)")

_DATA = DataLines(
    r"[.*$]++|[0-9]{1,9}+(?:[ \t]++[0-9]{1,9}+){4}", 'a macrocell node, such as "4 1 0 0 2"'
)
_LEAST_SHIFT_BUDGET = 200_000
_SHIFT_BUDGET_PER_NODE = 6  # Golly's collection needs under 2

_ROW_TEXT = [
    f"{row:08b}"[::-1].rstrip("0").replace("0", ".").replace("1", "*") for row in range(256)
]
_ROW_BITS = {
    text.ljust(width, "."): row
    for row, text in enumerate(_ROW_TEXT)
    for width in range(len(text), 9)
}


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: PatternText) -> Document:
    signature = SIGNATURE.search(source.opening)
    if not signature:
        raise PatternError("This is not a macrocell file: it does not start with [M2].")
    notes, nodes = Notes(source), _Nodes()
    end = 0
    for text, offset, is_comment in _DATA.entries(source, signature):
        if is_comment:
            with source.errors_at(offset):
                _note(text, notes, nodes)
        elif not text.isspace():
            _add_nodes(source, offset, text, nodes)
            end = offset + len(text.rstrip())
    if nodes.lack_a_root() or source.text[end - 1 : end] in (".", "*"):
        raise source.refusal(end, "The macrocell file is cut off: it stops before its root node.")
    return notes.document(nodes.cells()).anchored()


def _note(line: str, notes: Notes, nodes: "_Nodes") -> None:
    if rule := rule_on(line):
        notes.rule = notes.source.rule(rule)
        nodes.set_rule(notes.rule)
    elif re.match("#G(?![a-z])", line):
        notes.generation = generation_of(line[2:])
    elif line.startswith("#FRAME"):
        nodes.has_many_roots = True  # a timeline
    else:
        notes.add_tagged(line)


def _add_nodes(source: PatternText, offset: int, lines: str, nodes: "_Nodes") -> None:
    for line in lines.split("\n"):
        words = line.split()
        try:
            if len(words) == 1:
                nodes.add_block(words[0])
            elif words:
                nodes.add_branch(*map(int, words))
        except PatternError as error:
            raise source.refusal(offset, error) from None
        offset += len(line) + 1


class _Nodes:
    """Checks the nodes that are read, and collects them."""

    def __init__(self) -> None:
        self._squares: list[Numbered] = []
        self._levels = [0]
        self._used: set[int] = set()
        self._rule = LIFE
        self._highest_state = 1
        self.has_many_roots = False

    def set_rule(self, rule: Rule) -> None:
        self._rule = rule
        self._check_states()

    def add_block(self, line: str) -> None:
        try:
            rows = bytes(map(_ROW_BITS.__getitem__, line.removesuffix("$").split("$", 7)))
        except KeyError:
            raise PatternError("A macrocell leaf has at most 8 rows of 8 cells.") from None
        self._squares.append(rows)
        self._levels.append(BLOCK_LEVEL)

    def add_branch(self, level: int, nw: int, ne: int, sw: int, se: int) -> None:
        if not 1 <= level <= MAX_LEVEL:
            raise PatternError(
                f"A macrocell node of level {level} is outside the limit of 1 to {MAX_LEVEL} deep."
            )
        if level > 1:
            self._check_children(level - 1, (nw, ne, sw, se))
        else:
            self._highest_state = max(self._highest_state, nw, ne, sw, se)
            self._check_states()
        self._squares.append((level, nw, ne, sw, se))
        self._levels.append(level)

    def _check_states(self) -> None:
        if self._highest_state >= self._rule.states:
            raise PatternError(
                f"A cell has state {self._highest_state}, but the last state of the rule "
                f"{self._rule} is {self._rule.states - 1}."
            )

    def _check_children(self, level: int, numbers: tuple[int, ...]) -> None:
        for number in numbers:
            if number and (number >= len(self._levels) or self._levels[number] != level):
                raise PatternError(
                    f"The macrocell file is damaged or cut off: node {number} should be an "
                    f"earlier one of level {level}."
                )
        self._used.update(numbers)

    def lack_a_root(self) -> bool:
        """Whether a node that is too large to be a leftover still waits for its parent."""
        return not self.has_many_roots and any(
            level >= self._levels[-1] and number not in self._used
            for number, level in enumerate(self._levels[1:-1], 1)
        )

    def cells(self) -> Cells:
        if self._highest_state == 1:
            return Cells(self._tree(self._squares))
        from pylife.tree.numbered_states import plane_of

        bits = range(self._highest_state.bit_length())
        return Cells(*(self._tree(plane_of(self._squares, bit)) for bit in bits))

    def _tree(self, squares: Iterable[Numbered]) -> Tree:
        budget = max(_LEAST_SHIFT_BUDGET, _SHIFT_BUDGET_PER_NODE * len(self._levels))
        return tree_of_numbered(squares).shifted_a_row(1, min(budget, MAX_TREE_NODES))


def write(document: Document) -> str:
    rule = document.rule
    lines = ["[M2] (pylife)", f"#R {rule}"]
    if document.generation:
        lines.append(f"#G {document.generation}")
    if rule.source:
        from pylife.formats.rule_texts import commented

        lines += commented(rule.source)
    return "\n".join([*lines, *tagged_lines(document), *map(_line, _squares(document)), ""])


def _squares(document: Document) -> list[Numbered]:
    cells = Cells(*(plane.shifted_a_row(-1, MAX_TREE_NODES) for plane in document.cells.planes))
    # Golly reads 8×8 leaves only in its two-state algorithms, which refuse a spelling like 23/3/2.
    family = document.rule.family
    if isinstance(family, Transition) and family.spelling[0].isalpha():
        return numbered(cells.occupied)
    from pylife.tree.numbered_states import numbered_states

    return numbered_states(cells)


def _line(square: Numbered) -> str:
    if isinstance(square, bytes):
        return "$".join(map(_ROW_TEXT.__getitem__, square)) + "$"
    return " ".join(map(str, square))
