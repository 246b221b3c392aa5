"""Looking into the running applet, and emptying its caches."""

import gc
from functools import cache

from pylife.applet.host import Host
from pylife.applet.session import Session
from pylife.engines import Engine
from pylife.tree import Tree
from pylife.tree.measure import population
from pylife.tree.node import LEAF_LEVEL, Node, Square, as_node

_marked: list[Tree] = []


def is_busy() -> bool:
    return _session().needs_a_turn


def forget_results() -> None:
    _engine().release()


def collections() -> int:
    return _engine().stats.collections


def forget_pictures() -> None:
    waiting: list[Square] = [_tree().root]
    seen = set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, Node) and node not in seen:
            seen.add(node)
            node.picture = None
            waiting += node.quad


def busiest_squares() -> list[tuple[int, int, int]]:
    """The level and the middle of the root, of its fullest quarter, and so on down to a leaf."""
    tree = _tree()
    square, x, y = tree.root, 0, 0
    squares = [(tree.level, x, y)]
    for level in range(tree.level - 1, LEAF_LEVEL - 1, -1):
        counts = [population(quarter) for quarter in square.quad]
        south, east = divmod(counts.index(max(counts)), 2)
        fullest = square.quad[2 * south + east]
        square = as_node(fullest) if level > LEAF_LEVEL else square
        x += (2 * east - 1) << level - 1
        y += (2 * south - 1) << level - 1
        squares.append((level, x, y))
    return squares


def mark_cells() -> None:
    _marked[:] = [_tree()]


def has_marked_cells() -> bool:
    return _marked == [_tree()]


@cache
def _session() -> Session:
    """The page's first applet."""
    host = next(each for each in gc.get_objects() if type(each) is Host)
    return next(iter(host.sessions.values()))


def _tree() -> Tree:
    return _session().board.now.live


def _engine() -> Engine:
    board = _session().board
    return board.pool.engine(board.now.rule)
