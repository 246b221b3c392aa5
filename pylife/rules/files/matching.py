"""From a table's transitions to a decision tree.

A set of transitions is an integer with a bit for each, the first one lowest. The tree asks about
one cell at a time, and two ways down that leave the same transitions in play share a node.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_, itemgetter
from typing import NamedTuple, TypeAlias

from pylife.core.limits import MAX_RULE_TREE_ENTRIES
from pylife.rules.files.sections import BadLine
from pylife.rules.table import Nodes

_InPlay: TypeAlias = tuple[tuple[int, int], ...]
"""For each set of inputs that the cells so far can fill, the transitions in which they do. There is
only one such set unless neighbours may come in any order."""

_MOST_WORK = 8_000_000
"""Some seconds' worth. A unit is one operation on a set of up to `_UNIT` transitions."""
_UNIT = 1024
_TOO_LARGE = "the table tells too many neighbourhoods apart, and is past the limit"


class Case(NamedTuple):
    inputs: tuple[tuple[int, ...], ...]
    """The states that each cell may have. The cell itself is first."""
    outcome: int


def decision_nodes(cases: Sequence[Case], states: int, inputs: int, any_order: bool) -> Nodes:
    builder = _Builder()
    anything = (tuple(range(states)),) * inputs
    root = []
    for centre in range(states):
        own = [*(case for case in cases if centre in case.inputs[0]), Case(anything, centre)]
        builder.count(len(cases) // 16 + 2 * len(own))
        root.append(builder.subtree(_Matcher(own, states, any_order)))
    return (*(children for _, children in builder.nodes), tuple(root))


class _Matcher:
    """Narrows down the transitions of one state of the cell itself, a neighbour at a time."""

    def __init__(self, cases: list[Case], states: int, any_order: bool) -> None:
        rows = [
            sorted(case.inputs[1:], key=_narrowest) if any_order else case.inputs[1:]
            for case in cases
        ]
        columns = list(zip(*rows, strict=True))
        self.outcomes = [case.outcome for case in cases]
        self.neighbours, self.any_order = len(columns), any_order
        self.everything = (1 << len(cases)) - 1
        self._accepts = [_accepting(column, states) for column in columns]
        # Equal inputs are filled from the left, which spares trying them in every order.
        self._unlike_the_last = [
            sum(1 << at for at, row in enumerate(rows) if not place or row[place] != row[place - 1])
            for place in range(len(columns) if any_order else 0)
        ]
        self._settled = [self.everything]
        """For each set of filled inputs, the transitions whose other inputs allow anything."""
        for accepting in self._accepts:
            free = reduce(and_, accepting)
            self._settled = [each & free for each in self._settled] + self._settled
        first: dict[tuple[int, ...], int] = {}
        self.alike = [
            first.setdefault(key, s) for s, key in enumerate(zip(*self._accepts, strict=True))
        ]
        """For each state, the first one that no transition tells from it."""

    def openings(self, in_play: _InPlay, depth: int) -> list[tuple[int, int, int]]:
        """Each input that the next neighbour may fill: which, the set filled then, and in what."""
        if not self.any_order:
            return [(depth, filled | 1 << depth, transitions) for filled, transitions in in_play]
        found = []
        for filled, transitions in in_play:
            for place, unlike in enumerate(self._unlike_the_last):
                allowed = transitions if filled << 1 >> place & 1 else transitions & unlike
                if allowed and not filled >> place & 1:
                    found.append((place, filled | 1 << place, allowed))
        return found

    def after(self, openings: list[tuple[int, int, int]], state: int) -> _InPlay:
        """What is in play once the next neighbour has this state."""
        left: defaultdict[int, int] = defaultdict(int)
        sure = 0
        for place, filled, transitions in openings:
            if still := transitions & self._accepts[place][state]:
                left[filled] |= still
                sure |= still & self._settled[filled]
        # Nothing after the first transition that is sure to match can matter.
        wanted = sure ^ (sure - 1)
        return tuple(sorted([(key, each & wanted) for key, each in left.items() if each & wanted]))

    def outcome(self, in_play: _InPlay) -> int:
        """That of the first transition that is left when all the neighbours are known."""
        matching = in_play[0][1]
        return self.outcomes[(matching & -matching).bit_length() - 1]


def _narrowest(values: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    return len(values), values


def _accepting(column: Sequence[tuple[int, ...]], states: int) -> list[int]:
    """For each state, the transitions that allow it at one input."""
    by_values: defaultdict[tuple[int, ...], int] = defaultdict(int)
    for number, values in enumerate(column):
        by_values[values] |= 1 << number
    accepting = [0] * states
    for values, transitions in by_values.items():
        for state in values:
            accepting[state] |= transitions
    return accepting


class _Builder:
    def __init__(self) -> None:
        self._work = 0
        self.nodes: dict[tuple[int, tuple[int, ...]], int] = {}
        """The index for each depth and children."""

    def subtree(self, matcher: _Matcher) -> int:
        """The node that asks about the first neighbour.

        It goes a level at a time and counts a node's work when the node is found, so a table whose
        levels grow too wide is refused before the widest is begun.
        """
        distinct = sorted(set(matcher.alike))
        cost = len(distinct) * (1 + len(matcher.outcomes) // _UNIT)
        levels: list[dict[_InPlay, list[_InPlay]]] = []
        whole: _InPlay = ((0, matcher.everything),)
        found = {whole: matcher.openings(whole, 0)}
        for depth in range(1, matcher.neighbours + 1):
            level, found = found, {}
            levels.append({})
            known: dict[_InPlay, _InPlay] = {}
            for in_play, openings in level.items():
                below = (matcher.after(openings, state) for state in distinct)
                children = levels[-1][in_play] = [known.setdefault(each, each) for each in below]
                for child in children:
                    if child not in found and depth < matcher.neighbours:
                        found[child] = matcher.openings(child, depth)
                        self.count((len(found[child]) + 4) * cost + len(matcher.alike) // 4)
        values = {in_play: matcher.outcome(in_play) for in_play in known}
        spread = itemgetter(*map(distinct.index, matcher.alike))
        for depth, nodes in reversed(list(enumerate(levels))):
            values = {
                in_play: self._index(depth, spread([values[each] for each in children]))
                for in_play, children in nodes.items()
            }
        return values[whole]

    def count(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise BadLine(None, _TOO_LARGE)

    def _index(self, depth: int, children: tuple[int, ...]) -> int:
        if len(self.nodes) * len(children) > MAX_RULE_TREE_ENTRIES:
            raise BadLine(None, _TOO_LARGE)
        return self.nodes.setdefault((depth, children), len(self.nodes))
