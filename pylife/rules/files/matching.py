"""From a table's transitions to a decision tree.

A set of transitions is an integer with a bit for each, the first one lowest. The tree asks about
one cell at a time, and two ways down that leave the same transitions in play share a node.
"""

from collections import defaultdict
from collections.abc import Sequence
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


class Case(NamedTuple):
    inputs: tuple[tuple[int, ...], ...]
    """The states that each cell may have. The cell itself is first."""
    outcome: int


def decision_nodes(cases: Sequence[Case], states: int, inputs: int, any_order: bool) -> Nodes:
    builder = _Builder(states, inputs, any_order)
    root = [builder.subtree([c for c in cases if s in c.inputs[0]], s) for s in range(states)]
    return (*(children for _, children in builder.nodes), tuple(root))


class _Builder:
    def __init__(self, states: int, inputs: int, any_order: bool) -> None:
        self._states, self._neighbours, self._any_order = states, inputs - 1, any_order
        self._work = 0
        self.nodes: dict[tuple[int, tuple[int, ...]], int] = {}
        """The index for each depth and children."""

    def subtree(self, cases: list[Case], centre: int) -> int:
        """The node that asks about the neighbours of a cell in this state."""
        anything = tuple(range(self._states))
        cases = [*cases, Case((anything,) * (self._neighbours + 1), centre)]
        accepts = [self._accepting(cases, 1 + place) for place in range(self._neighbours)]
        settled = self._settled(accepts, len(cases))
        known: dict[tuple[int, _InPlay], int] = {}

        def node(depth: int, in_play: _InPlay) -> int:
            if depth == self._neighbours:
                matching = in_play[0][1]
                return cases[(matching & -matching).bit_length() - 1].outcome
            if (depth, in_play) not in known:
                self._count(len(in_play) * self._states * (1 + len(cases) // _UNIT))
                after = (self._after(in_play, depth, accepts, s, settled) for s in anything)
                children = tuple(node(depth + 1, each) for each in after)
                known[depth, in_play] = self.nodes.setdefault((depth, children), len(self.nodes))
            return known[depth, in_play]

        return node(0, ((0, (1 << len(cases)) - 1),))

    def _accepting(self, cases: list[Case], place: int) -> list[int]:
        """For each state, the transitions that allow it at this input."""
        self._count(len(cases) // 4)
        by_values: defaultdict[tuple[int, ...], int] = defaultdict(int)
        for number, case in enumerate(cases):
            by_values[case.inputs[place]] |= 1 << number
        accepting = [0] * self._states
        for values, transitions in by_values.items():
            for state in values:
                accepting[state] |= transitions
        return accepting

    def _settled(self, accepts: list[list[int]], count: int) -> list[int]:
        """For each set of filled inputs, the transitions whose other inputs allow anything."""
        settled = [(1 << count) - 1]
        for accepting in accepts:
            free = settled[-1]
            for transitions in accepting:
                free &= transitions
            settled = [each & free for each in settled] + settled
        return settled

    def _after(
        self, in_play: _InPlay, depth: int, accepts: list[list[int]], state: int, settled: list[int]
    ) -> _InPlay:
        """What is in play once the next neighbour has this state."""
        left: defaultdict[int, int] = defaultdict(int)
        for filled, transitions in in_play:
            for place in range(self._neighbours) if self._any_order else (depth,):
                if not filled >> place & 1 and (still := transitions & accepts[place][state]):
                    left[filled | 1 << place] |= still
        sure = 0
        for filled, transitions in left.items():
            sure |= transitions & settled[filled]
        # Nothing after the first transition that is sure to match can matter.
        wanted = sure ^ (sure - 1)
        return tuple(sorted((key, each & wanted) for key, each in left.items() if each & wanted))

    def _count(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK or len(self.nodes) * self._states > MAX_RULE_TREE_ENTRIES:
            raise BadLine(
                None, "the table tells too many neighbourhoods apart, and is past the limit"
            )
