"""Golly's macrocell format: a quadtree, one node to a line, which is never listed cell by cell.

A line is an 8×8 leaf such as `.*$..*$***$`, or `level nw ne sw se` with the numbers of earlier
lines. The root's south-east quarter starts at (0, 1), one row lower than in a `Tree`.
"""

import re

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_LEVEL, MAX_TREE_NODES
from pylife.formats.layout import Layout
from pylife.formats.notes import Notes, rule_on, tagged_lines
from pylife.formats.paste import tidied
from pylife.formats.source import Source, generation_of
from pylife.rules import Rule
from pylife.tree import EMPTY_TREE, Tree, TreeBuilder
from pylife.tree.document import Document
from pylife.tree.node import (
    EMPTY,
    LEAF_BYTES,
    LEAF_LEVEL,
    LEAF_SIDE,
    ROW_BYTES,
    Square,
    is_empty,
    join,
    to_bits,
    to_leaf,
)

SIGNATURE = re.compile(r"\n[ \t]*+\[M2\](?: \([^)\n]*+\))?(.*)")

_BLOCK_LEVEL = 3
_LAYOUT = Layout(
    r"[.*$]++|[0-9]{1,9}+(?:[ \t]++[0-9]{1,9}+){4}", 'a macrocell node, such as "4 1 0 0 2"'
)
_LEAST_SHIFT_BUDGET = 200_000
_SHIFT_BUDGET_PER_NODE = 6  # Golly's collection needs under 2

_ROW_TEXT = [
    f"{row:08b}"[::-1].rstrip("0").replace("0", ".").replace("1", "*") for row in range(256)
]
_ROW_WORDS = {
    text.ljust(width, "."): row.to_bytes(ROW_BYTES, "little")
    for row, text in enumerate(_ROW_TEXT)
    for width in range(len(text), 9)
}


def read(text: str) -> Document:
    return parse(tidied(text))


def parse(source: Source) -> Document:
    signature = SIGNATURE.search(source.opening)
    if not signature:
        raise PatternError("This is not a macrocell file: it does not start with [M2].")
    notes, nodes = Notes(), _Nodes()
    end = 0
    for text, offset, is_comment in _LAYOUT.entries(source, signature):
        if is_comment:
            with source.blaming(offset):
                _note(text, notes, nodes)
        elif not text.isspace():
            _add_nodes(source, offset, text, nodes)
            end = offset + len(text.rstrip())
    if nodes.lack_a_root() or source.text[end - 1 : end] in (".", "*"):
        raise source.refusal(end, "The macrocell file is cut off: it stops before its root node.")
    return notes.document(nodes.tree())


def _note(line: str, notes: Notes, nodes: "_Nodes") -> None:
    if rule := rule_on(line):
        notes.rule = Rule.parse(rule)
        nodes.states = (0, 1, 0, 1, 0, 1) if rule.lower().endswith("history") else (0, 1)
    elif re.match("#G(?![a-z])", line):
        notes.generation = generation_of(line[2:])
    elif line.startswith("#FRAME"):
        nodes.has_many_roots = True  # a timeline
    else:
        notes.add_tagged(line)


def _add_nodes(source: Source, offset: int, lines: str, nodes: "_Nodes") -> None:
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
    """The nodes read so far, by number. One smaller than our leaves is an integer, laid out like
    a leaf's top-left corner, so that four are joined by shifting."""

    def __init__(self) -> None:
        self.squares: list[Square] = [0]
        self.levels = [0]
        self.is_used = bytearray(1)
        self.states: tuple[int, ...] = (0, 1)
        self.has_many_roots = False

    def add_block(self, line: str) -> None:
        rows = line.removesuffix("$").split("$", 7)
        try:
            words = b"".join(map(_ROW_WORDS.__getitem__, rows))
        except KeyError:
            raise PatternError("A macrocell leaf has at most 8 rows of 8 cells.") from None
        self._add(_BLOCK_LEVEL, to_bits(words))

    def add_branch(self, level: int, *parts: int) -> None:
        if not 1 <= level <= MAX_LEVEL:
            raise PatternError(
                f"A macrocell node of level {level} is outside the limit of 1 to {MAX_LEVEL} deep."
            )
        nw, ne, sw, se = self._cells(parts) if level == 1 else self._children(level - 1, parts)
        if level > LEAF_LEVEL:
            self._add(level, join(nw, ne, sw, se))
        else:
            half = 1 << level - 1
            bits = nw | ne << half | (sw | se << half) << half * LEAF_SIDE
            self._add(level, to_leaf(bits) if level == LEAF_LEVEL else bits)

    def _cells(self, states: tuple[int, ...]) -> list[Square]:
        if max(states) >= len(self.states):
            raise PatternError(
                f"A cell has state {max(states)}. Multi-state patterns, and LifeHistory's "
                "boundary, are not supported."
            )
        return [self.states[state] for state in states]

    def _children(self, level: int, numbers: tuple[int, ...]) -> list[Square]:
        children = []
        for number in numbers:
            if not number:
                children.append(EMPTY.get(level, 0))
            elif number < len(self.levels) and self.levels[number] == level:
                children.append(self.squares[number])
                self.is_used[number] = True
            else:
                raise PatternError(
                    f"The macrocell file is damaged or cut off: node {number} should be an "
                    f"earlier one of level {level}."
                )
        return children

    def _add(self, level: int, square: Square) -> None:
        self.squares.append(square)
        self.levels.append(level)
        self.is_used.append(False)

    def lack_a_root(self) -> bool:
        """Whether a node that is too large to be a leftover still waits for its parent."""
        waiting = zip(self.levels[1:-1], self.is_used[1:-1], strict=True)
        return not self.has_many_roots and any(
            level >= self.levels[-1] and not is_used for level, is_used in waiting
        )

    def tree(self) -> Tree:
        root, level = self.squares[-1], self.levels[-1]
        if level > LEAF_LEVEL:
            budget = max(_LEAST_SHIFT_BUDGET, _SHIFT_BUDGET_PER_NODE * len(self.levels))
            return _shifted(Tree(root, level), 1, min(budget, MAX_TREE_NODES))
        if not level:
            return EMPTY_TREE
        builder, half = TreeBuilder(), 1 << level - 1
        leaf = root if level == LEAF_LEVEL else to_leaf(root)
        for y, row in enumerate(memoryview(leaf).cast("Q"), 1 - half):
            builder.add_row(-half, y, row)
        return builder.tree()


def _shifted(tree: Tree, dy: int, budget: int) -> Tree:
    """As `Tree.shifted` for one row up or down, which is quicker and can be held to a budget:
    a few thousand nodes can be arranged to meet each other in billions of ways."""
    known: dict[tuple[Square, Square], Square] = {}
    rows = slice(-dy % LEAF_SIDE * ROW_BYTES, -dy % LEAF_SIDE * ROW_BYTES + LEAF_BYTES)

    def across(upper: Square, lower: Square) -> Square:
        """The square that lies over two others, a row off from one of them."""
        square = known.get((upper, lower))
        if square is None:
            if len(known) > budget:
                raise PatternError(
                    f"The macrocell tree is too intricate: the limit is {budget:,} nodes."
                )
            if type(upper) is bytes:
                square = (upper + lower)[rows]
            else:
                west = upper.nw, upper.sw, lower.nw, lower.sw
                east = upper.ne, upper.se, lower.ne, lower.se
                top = dy > 0
                square = join(
                    across(west[top], west[top + 1]),
                    across(east[top], east[top + 1]),
                    across(west[top + 1], west[top + 2]),
                    across(east[top + 1], east[top + 2]),
                )
            known[upper, lower] = square
        return square

    level = tree.level + 1
    root, gap = tree.root_at(level), EMPTY[level]
    try:
        return Tree(across(gap, root) if dy > 0 else across(root, gap), level)
    finally:
        known.clear()  # the recursive closure is a cycle, which would keep the table alive


def write(document: Document) -> str:
    lines = ["[M2] (pylife)", f"#R {document.rule}"]
    if document.generation:
        lines.append(f"#G {document.generation}")
    tree = _shifted(document.tree, -1, MAX_TREE_NODES)
    numbers: dict[str, int] = {}
    _number(tree.root, tree.level, numbers, {})
    return "\n".join([*lines, *tagged_lines(document), *numbers, ""])


def _number(square: Square, level: int, numbers: dict[str, int], known: dict[Square, int]) -> int:
    """The number of the square's line, which is added to `numbers` after those of its parts."""
    if is_empty(square):
        return 0
    if square not in known:
        if level == LEAF_LEVEL:
            known[square] = _number_in_leaf(square, 0, level, numbers, known)
        else:
            nw = _number(square.nw, level - 1, numbers, known)
            ne = _number(square.ne, level - 1, numbers, known)
            sw = _number(square.sw, level - 1, numbers, known)
            se = _number(square.se, level - 1, numbers, known)
            known[square] = numbers.setdefault(f"{level} {nw} {ne} {sw} {se}", len(numbers) + 1)
    return known[square]


def _number_in_leaf(
    leaf: bytes, start: int, level: int, numbers: dict[str, int], known: dict[Square, int]
) -> int:
    """The same for the part of a leaf whose top-left corner is in the byte at `start`."""
    if level == _BLOCK_LEVEL:
        block = leaf[start : start + 8 * ROW_BYTES : ROW_BYTES].rstrip(b"\0")
        if block and block not in known:
            line = "$".join(map(_ROW_TEXT.__getitem__, block)) + "$"
            known[block] = numbers.setdefault(line, len(numbers) + 1)
        return known[block] if block else 0
    level -= 1
    across, down = (1 << level) // 8, ROW_BYTES << level
    nw = _number_in_leaf(leaf, start, level, numbers, known)
    ne = _number_in_leaf(leaf, start + across, level, numbers, known)
    sw = _number_in_leaf(leaf, start + down, level, numbers, known)
    se = _number_in_leaf(leaf, start + down + across, level, numbers, known)
    if not (nw or ne or sw or se):
        return 0
    return numbers.setdefault(f"{level + 1} {nw} {ne} {sw} {se}", len(numbers) + 1)
