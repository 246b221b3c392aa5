"""Cells with states, as bit planes."""

import heapq
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import repeat, zip_longest

from pylife.core.box import Box, Cell
from pylife.rules.marked import WALL
from pylife.tree.builder import tree_of
from pylife.tree.tree import EMPTY_TREE, Tree


class Cells:
    """Immutable. Plane k is the tree of the cells whose state has bit k set.

    The last plane is not empty unless it is the only one, so a two-state pattern is one tree.
    Population and bounds count every cell whose state is not 0.
    """

    __slots__ = ("_occupied", "marks_dropped", "planes")

    def __init__(self, *planes: Tree, marks_dropped: bool = False) -> None:
        while planes and not planes[-1]:
            planes = planes[:-1]
        self.planes = planes or (EMPTY_TREE,)
        self.marks_dropped = marks_dropped
        """These are History or Super cells that have lost their marks, and leave no more trail.
        Moving or cropping them keeps it so, and `==` ignores it."""
        self._occupied: Tree | None = None

    @staticmethod
    def of_states(states: Iterable[tuple[int, int, int]]) -> "Cells":
        """From (x, y, state) for distinct cells, in any order."""
        places: defaultdict[int, list[Cell]] = defaultdict(list)
        for x, y, state in states:
            places[state].append((x, y))
        return Cells.of_trees({state: tree_of(cells) for state, cells in places.items()})

    @staticmethod
    def of_trees(by_state: Mapping[int, Tree]) -> "Cells":
        """From the cells in each state, of which none may be in two."""
        bits = range(max(by_state, default=0).bit_length())
        return Cells(*(_union(t for s, t in by_state.items() if s >> bit & 1) for bit in bits))

    @property
    def occupied(self) -> Tree:
        """The cells whose state is not 0."""
        if self._occupied is None:
            self._occupied = _union(self.planes)
        return self._occupied

    @property
    def population(self) -> int:
        return self.occupied.population

    @property
    def bounds(self) -> Box | None:
        return self.occupied.bounds

    @property
    def reach(self) -> int:
        return max(plane.reach for plane in self.planes)

    def state_at(self, cell: Cell) -> int:
        return sum((cell in plane) << bit for bit, plane in enumerate(self.planes))

    def in_state(self, state: int) -> Tree:
        """The cells in one state, which is not 0."""
        if state >> len(self.planes):
            return EMPTY_TREE
        found = self.occupied
        for bit, plane in enumerate(self.planes):
            found = found & plane if state >> bit & 1 else found - plane
        return found

    def are_all_below(self, state: int) -> bool:
        if len(self.planes) != state.bit_length():
            return len(self.planes) < state.bit_length()
        return max(self.by_state(), default=0) < state

    def by_state(self) -> dict[int, Tree]:
        """The cells in each state that occurs, from the lowest."""
        groups = {0: self.occupied}
        for bit, plane in enumerate(self.planes):
            clear = {state: tree - plane for state, tree in groups.items()}
            lit = {state | 1 << bit: tree & plane for state, tree in groups.items()}
            groups = {state: tree for state, tree in (clear | lit).items() if tree}
        return groups

    def states(self) -> Iterator[tuple[int, int, int]]:
        """(x, y, state) for each cell that is not 0, in reading order."""
        listings = (zip(tree, repeat(state)) for state, tree in self.by_state().items())
        for (x, y), state in heapq.merge(*listings, key=lambda found: found[0][::-1]):
            yield x, y, state

    def by_place(self) -> dict[Cell, int]:
        """The state of each cell that is not 0."""
        if len(self.planes) == 1:
            return dict.fromkeys(self.planes[0], 1)
        return {cell: state for state, tree in self.by_state().items() for cell in tree}

    def without_marks(self) -> "Cells":
        """Of History or Super cells, all that decides the run: the live ones, and the walls."""
        walls = self.in_state(WALL)
        return Cells(self.planes[0], walls, walls, marks_dropped=True)

    def extra_cost(self, beside: "Cells") -> int:
        """The bytes that keeping these adds, at most, when `beside` is kept anyway."""
        return sum(ours.extra_cost(theirs) for ours, theirs in self._paired(beside))

    def __bool__(self) -> bool:
        return bool(self.planes[-1])

    def __eq__(self, other: object) -> bool:
        return self.planes == other.planes if isinstance(other, Cells) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.planes)

    def __repr__(self) -> str:
        return f"<{self.population} cells on {len(self.planes)} planes in {self.bounds}>"

    # As sets of (x, y, state)

    def __or__(self, other: "Cells") -> "Cells":
        return self.overlaid(other)

    def __sub__(self, other: "Cells") -> "Cells":
        """The cells that the other does not have in the same state."""
        if len(self.planes) == len(other.planes) == 1:
            return Cells(self.planes[0] - other.planes[0])
        return self.within(self.differences(other))

    def __and__(self, other: "Cells") -> "Cells":
        """The cells that both have in the same state."""
        if len(self.planes) == len(other.planes) == 1:
            return Cells(self.planes[0] & other.planes[0])
        return self.without(self.differences(other))

    def differences(self, other: "Cells") -> Tree:
        """Where the two have different states."""
        return _union(ours ^ theirs for ours, theirs in self._paired(other))

    def offset_to(self, other: "Cells") -> Cell | None:
        """The shift that makes these cells the others, if there is one and they are not empty."""
        offset = self.occupied.offset_to(other.occupied)
        if len(self.planes) == len(other.planes) == 1:
            return offset
        return offset if offset and self.shifted(*offset) == other else None

    def within(self, region: Tree) -> "Cells":
        return self._each_plane(lambda plane: plane & region)

    def without(self, region: Tree) -> "Cells":
        return self._each_plane(lambda plane: plane - region)

    def overlaid(self, other: "Cells") -> "Cells":
        """These cells, but for the other's state wherever that is not 0."""
        if len(self.planes) == len(other.planes) == 1:
            return Cells(self.occupied | other.occupied)
        below = self.without(other.occupied)
        return Cells(*(ours | theirs for ours, theirs in below._paired(other)))

    def painted(self, region: Tree, state: int) -> "Cells":
        """With every cell of the region in that state."""
        return self.overlaid(Cells.of_trees({state: region})) if state else self.without(region)

    def cropped(self, box: Box) -> "Cells":
        return self._each_plane(lambda plane: plane.cropped(box))

    def shifted(self, dx: int, dy: int) -> "Cells":
        return self._each_plane(lambda plane: plane.shifted(dx, dy))

    def transformed(self, name: str) -> "Cells":
        return self._each_plane(lambda plane: plane.transformed(name))

    def at_origin(self) -> "Cells":
        """The same shape, with the top-left corner of its bounds at (0, 0)."""
        box = self.bounds
        return self.shifted(-box.x, -box.y) if box else self

    def _each_plane(self, change: Callable[[Tree], Tree]) -> "Cells":
        return Cells(*map(change, self.planes), marks_dropped=self.marks_dropped)

    def _paired(self, other: "Cells") -> Iterator[tuple[Tree, Tree]]:
        return zip_longest(self.planes, other.planes, fillvalue=EMPTY_TREE)


def _union(trees: Iterable[Tree]) -> Tree:
    return reduce(operator.or_, list(trees) or [EMPTY_TREE])


NO_CELLS = Cells()
