"""The store whose squares live in a WebAssembly module. This side converts trees and grows it."""

import struct
from array import array
from contextlib import suppress

from pylife.core.limits import MEGABYTE
from pylife.core.tasks import Task
from pylife.engines.hashlife.module import layout, module_for
from pylife.engines.hashlife.module.fillers import tree_words
from pylife.engines.hashlife.store import SHARE_FOR_COPIES, OutOfFuel, Root
from pylife.engines.kernels import Logic
from pylife.tree import LEAF_BYTES, LEAF_LEVEL, Cells
from pylife.tree.measure import population
from pylife.tree.node import LEAF_COST, NODE_COST, Node, Quad, Square, join
from pylife.tree.stacked import Stacker, stacked_leaf
from pylife.wasm.encoding import PAGE
from pylife.wasm.host import Unavailable, instantiate

_MOST_MEMORY = 2047 * MEGABYTE
"""The module compares addresses as signed numbers."""
_ENTRY_COST = 100
_REINDEXED_PER_CALL = 4 * MEGABYTE
_FIRST_ALIAS = 1 << 28
_REPORT = struct.Struct(f"<{layout.REPORT_BYTES // 4}I")


class _BatchIsFull(Exception):
    pass


class _Batch:
    """Squares on their way to the module. Until they are sent, their places stand for addresses."""

    def __init__(self, addresses: dict[Square, int], planes: int) -> None:
        self._addresses = addresses
        self._most_leaves = layout.MOST_LEAVES // planes
        self.leaves: list[bytes] = []
        self.nodes: list[Node] = []
        self.references: list[int] = []
        self._next_place = layout.FIRST_NODE_ADDRESS

    def add(self, square: Square) -> int:
        if not isinstance(square, Node):
            return self._add_leaf(square)
        known = self._addresses
        nw, ne, sw, se = square.quad
        quarters = (
            known[nw] if nw in known else self.add(nw),
            known[ne] if ne in known else self.add(ne),
            known[sw] if sw in known else self.add(sw),
            known[se] if se in known else self.add(se),
        )
        self.references += quarters
        self.nodes.append(square)
        place = known[square] = self._next_place
        self._next_place = place + 4
        if place + 4 == layout.BATCH_NODES:
            raise _BatchIsFull
        return place

    def _add_leaf(self, leaf: bytes) -> int:
        place = self._addresses[leaf] = layout.BATCH_ADDRESSES + 4 * len(self.leaves)
        self.leaves.append(leaf)
        if len(self.leaves) == self._most_leaves:
            raise _BatchIsFull
        return place


class WasmStore:
    least_step = 1 << LEAF_LEVEL - 1
    fuel_per_call = 8192

    def __init__(self, logic: Logic, budget: int) -> None:
        """Raises `Unavailable` where WebAssembly cannot run."""
        self.budget = budget
        self.work = self.results = 0
        self._code, self._planes = module_for(logic), logic.planes
        self._decision_tree = tree_words(logic.tree) if logic.tree else b""
        self._heap = layout.DECISION_TREE + len(self._decision_tree)
        self._epoch = 0
        self._planned: tuple[int, int, int]
        self._pattern_bytes: int | None = 0
        self._start_module()
        self._clear()

    @property
    def bytes_held(self) -> int:
        return self._size + self._copied_bytes + self._stacker.cost

    @property
    def is_full(self) -> bool:
        return self._top - self._heap + len(self._aliases) * _ENTRY_COST > self._allowed_heap

    def has_too_many_copies(self, budget: int) -> bool:
        return self._copied_bytes + self._stacker.cost > budget * SHARE_FOR_COPIES

    def load(self, cells: Cells) -> Root[int] | None:
        if not self._has_room() or (tree := self._stacker.stacked(cells)) is None:
            return None
        if tree.root not in self._addresses:
            self._load_batch(tree.root)
            if tree.root not in self._addresses or not self._has_room():
                return None
        if self._pattern_bytes is None:
            self._pattern_bytes = self._top - self._heap
        return Root(self._addresses[tree.root], tree.level)

    def leap(
        self, root: Root[int], level: int, generations: int, turn: int, work_limit: int
    ) -> Root[int]:
        if self._planned != (level, generations, turn):
            self._planned = level, generations, turn
            self._module.write(layout.PLAN, self._plan(level, generations, turn))
        later = self._module.call("leap", *root, level, work_limit - self.work)
        self._top, work, results, later_level, _, _ = self._report()
        self.work += work
        self.results += results
        if not later:
            reached = self._module.read(layout.REACHED, layout.REACHED_BYTES)
            raise OutOfFuel(int.from_bytes(reached, "little"))
        return Root(later, later_level)

    def cells(self, root: Root[int]) -> Cells | None:
        if root.square not in self._nodes:
            self._fetch_batch(root)
        node = self._nodes.get(root.square)
        return self._stacker.unstacked(node, root.level) if node else None

    def forget_copies(self) -> None:
        self._addresses: dict[Square, int] = {}
        self._leaves: dict[int, bytes] = {}
        self._nodes: dict[int, Node] = {}
        self._stacker = Stacker(self._planes)
        self._copied_bytes = 0
        self._epoch += 1
        self._module.write(layout.EPOCH_ADDRESS, self._epoch.to_bytes(4, "little"))

    def collect(self, keep_bytes: int) -> Task[None]:
        self._pattern_bytes = None
        if self.budget < self._budget_at_growth and self._size > self._allowed_size:
            with suppress(Unavailable):
                self._start_module()  # since a memory cannot shrink
        self._clear()
        yield 0

    def _plan(self, level: int, generations: int, turn: int) -> bytes:
        """The step of each level, as `layout.PLAN` describes."""
        plan = array("I", bytes(4 * (level + 1)))
        for below in range(level, layout.SMALL_LEAF_LEVEL, -1):
            half = 1 << below - 3
            if generations == 2 * half:  # full steps from here down, which are planned as 0
                break
            step = generations
            if step >= _FIRST_ALIAS:
                step = self._aliases.setdefault(step, _FIRST_ALIAS + len(self._aliases))
            plan[below] = 2 * (2 * step + turn) + (generations > half)
            generations -= half * (generations > half)
        return plan.tobytes()

    def _report(self) -> tuple[int, ...]:
        return _REPORT.unpack(self._module.read(layout.state, _REPORT.size))

    # Trees in and out

    def _load_batch(self, root: Node) -> None:
        batch = _Batch(self._addresses, self._planes)
        with suppress(_BatchIsFull):
            batch.add(root)
        leaves, nodes = batch.leaves, batch.nodes
        size = self._planes * LEAF_BYTES
        rows = [leaf.ljust(size, b"\0") for leaf in leaves] if self._planes > 1 else leaves
        self._module.write(layout.BATCH_LEAVES, b"".join(rows))
        self._module.write(layout.BATCH_NODES, array("I", batch.references).tobytes())
        self._module.call("load_batch", len(leaves), len(nodes))
        self._top = self._report()[0]
        addresses = self._read_list(layout.BATCH_ADDRESSES, len(leaves))
        self._addresses.update(zip(leaves, addresses, strict=True))
        self._leaves.update(zip(addresses, leaves, strict=True))
        addresses = self._read_list(layout.FIRST_NODE_ADDRESS, len(nodes))
        self._addresses.update(zip(nodes, addresses, strict=True))
        self._nodes.update(zip(addresses, nodes, strict=True))
        self._note_copies(len(leaves), len(nodes))

    def _fetch_batch(self, root: Root[int]) -> None:
        self._module.call("fetch_batch", *root)
        *_, leaf_count, node_count = self._report()
        leaves, nodes, addresses = self._leaves, self._nodes, self._addresses
        if leaf_count:
            places = self._read_list(layout.BATCH_ADDRESSES, leaf_count)
            leaves.update(zip(places, self._read_leaves(leaf_count), strict=True))
        fields = iter(
            self._read_list(layout.BATCH_NODES, node_count * layout.FETCHED_NODE_BYTES // 4)
        )
        for nw, ne, sw, se, address, count in zip(*[fields] * 6, strict=True):
            if count == layout.UNCOUNTED:
                a, b, c, d = nodes[nw], nodes[ne], nodes[sw], nodes[se]
                quad: Quad = a, b, c, d
                count = a.population or population(a)
                count += b.population or population(b)
                count += c.population or population(c)
                count += d.population or population(d)
            else:
                quad = leaves[nw], leaves[ne], leaves[sw], leaves[se]
            node = nodes[address] = Node(quad) if count else join(*quad)
            addresses[node], node.population = address, count
        self._note_copies(leaf_count, node_count)

    def _read_leaves(self, count: int) -> list[bytes]:
        size = self._planes * LEAF_BYTES
        rows = self._module.read(layout.BATCH_LEAVES, count * size)
        leaves = [rows[at : at + size] for at in range(0, len(rows), size)]
        return list(map(stacked_leaf, leaves)) if self._planes > 1 else leaves

    def _note_copies(self, leaves: int, nodes: int) -> None:
        self._copied_bytes += leaves * (self._planes * LEAF_COST + _ENTRY_COST)
        self._copied_bytes += nodes * (NODE_COST + _ENTRY_COST)

    def _read_list(self, address: int, count: int) -> list[int]:
        return memoryview(self._module.read(address, 4 * count)).cast("I").tolist()

    # Memory

    def _start_module(self) -> None:
        self._module = instantiate(self._code)
        self._size, self._budget_at_growth = layout.FIRST_SIZE, 0
        if self._decision_tree:
            pages = 2 * len(self._decision_tree) // PAGE  # the hash table takes its share of them
            self._module.grow(pages)
            self._size += pages * PAGE
            self._module.write(layout.DECISION_TREE, self._decision_tree)
        self._module.call("move_table", self._size, _table_size(self._size))

    def _clear(self) -> None:
        self._module.call("clear", self._heap)
        self._top, self._is_indexed, self.results = self._heap, True, 0
        self._aliases: dict[int, int] = {}
        self._planned = 0, 0, 0
        self.forget_copies()

    @property
    def _allowed_size(self) -> int:
        return min(int(self.budget * (1 - SHARE_FOR_COPIES)) // PAGE * PAGE, _MOST_MEMORY)

    @property
    def _allowed_heap(self) -> int:
        size = self._allowed_size
        heap = _heap_limit(size) - self._heap if size > layout.FIRST_SIZE else 0
        return max(heap, size // 4, 2 * (self._pattern_bytes or 0))

    def _has_room(self) -> bool:
        """Grows the memory if the heap is at its end. A large one takes some calls to reindex."""
        while self._top > _heap_limit(self._size):
            size = min(self._size * (4 if self._size < 16 * MEGABYTE else 2), self._allowed_size)
            if size <= self._size:  # the driver has chosen to overrun the budget
                size = self._size * 9 // 8 // PAGE * PAGE
            if size > _MOST_MEMORY:
                raise MemoryError
            self._module.grow((size - self._size) // PAGE)
            self._size, self._budget_at_growth, self._is_indexed = size, self.budget, False
            self._module.call("move_table", size, _table_size(size))
        if not self._is_indexed:
            self._is_indexed = bool(self._module.call("reindex", _REINDEXED_PER_CALL))
        return self._is_indexed


def _table_size(memory_size: int) -> int:
    return memory_size // 8


def _heap_limit(memory_size: int) -> int:
    return memory_size - _table_size(memory_size) - layout.HEADROOM
