"""What lies where in the module's memory. Python and the module both go by this.

    | state | plan | empty squares | board | batch | decision tree | squares →  | hash table |

A square is known by its address, and 0 stands for none. The heap only grows, until it is cleared as
a whole. Leaves are 32×32 here, half the side of a tree's, since nodes are cheap in the module.
"""

from pylife.core.limits import MAX_LEVEL
from pylife.wasm.encoding import ARGUMENT_BYTES, VECTOR
from pylife.wasm.language import Struct

SMALL_LEAF_LEVEL = 5
KERNEL_LEVEL = SMALL_LEAF_LEVEL + 1
SMALL_ROW, SMALL_LEAF_BYTES = 4, 128
"""Of one plane."""
MOST_PLANES = 8
BOARD_SIDE, MARGIN = 64, 16
"""The kernel's board, and what lies round the leaf at its centre."""


class Record(Struct):
    """A node, a question about a node, or the head of a leaf, which each plane's rows follow."""

    nw: "Record"
    ne: "Record"
    sw: "Record"
    se: "Record"
    step: int
    """Twice the generations that `result` is for, plus 1 from an odd generation of a B0 rule. A
    node is its own question for the longest step, and has `FULL_STEP`. Each shorter step is a
    record of its own, so none displaces another."""
    result: "Record"
    """The centre after that step, once it is known. A leaf has its hash here."""
    next: "Record"
    """In the hash table's chain."""
    shared_in: int
    """The `state.epoch` in which Python got or gave a copy."""


NODE_BYTES = 32
NONE = Record(0)
FULL_STEP, IS_LEAF = 0, -1


class Globals(Struct):
    """Python reads the first six fields, and writes the seventh."""

    top: int
    """The end of the heap."""
    work: int
    results: int
    """Both count from the start of the last call of `leap`."""
    level: int
    """Of the square that `leap` gave."""
    leaves: int
    nodes: int
    """How many of each `fetch_batch` has put in the batch."""
    epoch: int
    is_interrupted: bool
    fuel: int
    heap: int
    heap_limit: int
    table: int
    slots: int
    indexed: int
    """After the table has moved, the squares up to here are back in it."""
    empty_levels: int


state = Globals(ARGUMENT_BYTES)
REPORT_BYTES = 24
EPOCH_ADDRESS = state + REPORT_BYTES

REACHED, REACHED_BYTES = state + 96, 64
"""The generations that an interrupted leap had covered, as one long number."""

_LEVELS = 1 << (MAX_LEVEL + 4).bit_length()
PLAN = REACHED + REACHED_BYTES
"""For each level, a word: twice the step that is asked of it, plus 1 if that is over half of a full
one. A step too long for a word has an alias."""
EMPTY_SQUARES = PLAN + 4 * _LEVELS

BOARD = EMPTY_SQUARES + 4 * _LEVELS
FOLDED_PLANE_BYTES = (BOARD_SIDE // 2 + 1) * VECTOR

# The kernel that looks cells up has a byte for each, a bit for each that has just changed, and a
# list of the changes to come, each a word of the cell's place and its new state.
STATES = BOARD + MOST_PLANES * FOLDED_PLANE_BYTES
CHANGED = STATES + BOARD_SIDE**2
CHANGES = CHANGED + BOARD_SIDE**2 // 8

# Squares cross in batches. A tree's leaf is 512 bytes a plane, and a node four references: each an
# address, or the place in BATCH_ADDRESSES of a square of this batch.
# On its way to Python, a node is its quarters' addresses, its own, and, if they are leaves, its
# population, since Python is slow at counting bits.
FETCHED_NODE_BYTES, UNCOUNTED = 24, 1 << 30
MOST_LEAVES, MOST_NODES = 256, 1024
"""Each plane of a leaf counts."""
BATCH_ADDRESSES = CHANGES + 4 * BOARD_SIDE**2
FIRST_NODE_ADDRESS = BATCH_ADDRESSES + 4 * MOST_LEAVES
BATCH_NODES = FIRST_NODE_ADDRESS + 4 * MOST_NODES
BATCH_LEAVES = BATCH_NODES + FETCHED_NODE_BYTES * MOST_NODES

DECISION_TREE = BATCH_LEAVES + 512 * MOST_LEAVES
"""Only a rule that is looked up has one. The heap starts at its end."""
HEADROOM = 256 << 10
"""More than a batch, or the unwinding of a leap, can add to the heap after its limit is checked."""
FIRST_SIZE = 2 << 20
