"""@TREE: three settings, then a line for each node with its level and its children."""

from pylife.core.limits import MAX_RULE_TREE_ENTRIES, MAX_STATES
from pylife.rules.files.sections import BadLine, DecisionTree, RuleLine, Section
from pylife.rules.neighbourhoods import CENTRE, MOORE, NE, NW, SE, SW, VON_NEUMANN, E, N, S, W

_SETTINGS = {
    "num_states": (2, MAX_STATES),
    "num_neighbors": (4, 8),
    "num_nodes": (1, MAX_RULE_TREE_ENTRIES),
}
_ORDERS = {
    4: (VON_NEUMANN, (N, W, E, S, CENTRE)),
    8: (MOORE, (NW, NE, SW, SE, N, W, E, S, CENTRE)),
}


def read_tree(section: Section) -> DecisionTree:
    settings = dict(_setting(line) for line in section if "=" in line.text)
    if missing := next((name for name in _SETTINGS if name not in settings), None):
        raise BadLine(None, f"the tree does not give {missing}")
    states, neighbours, count = (settings[name] for name in _SETTINGS)
    lines = [line for line in section if "=" not in line.text]
    if len(lines) != count:
        raise BadLine(None, f"num_nodes is {count:,}, but the tree has {len(lines):,}")
    if count * states > MAX_RULE_TREE_ENTRIES:
        raise BadLine(None, f"the tree is past the limit of {MAX_RULE_TREE_ENTRIES:,} entries")
    neighbourhood, order = _ORDERS[neighbours]
    levels: list[int] = []
    nodes = []
    for line in lines:
        first, *words = line.text.split()
        if len(words) != states:
            raise line.fault(
                f"a node has its level and {states} entries, and this has {len(words)}"
            )
        level = line.integer(first, "a level", 1, len(order))
        nodes.append(_node(line, words, level, levels))
        levels.append(level)
    if levels[-1] != len(order):
        raise lines[-1].fault(f"the last node is the root, so its level must be {len(order)}")
    return neighbourhood, order, tuple(nodes)


def _setting(line: RuleLine) -> tuple[str, int]:
    name, _, word = map(str.strip, line.text.partition("="))
    if name not in _SETTINGS:
        raise line.fault(f"a tree's settings are {', '.join(_SETTINGS)}")
    value = line.integer(word, name, *_SETTINGS[name])
    if name == "num_neighbors" and value not in _ORDERS:
        raise line.fault("num_neighbors is 4 or 8")
    return name, value


def _node(line: RuleLine, words: list[str], level: int, earlier: list[int]) -> tuple[int, ...]:
    if level == 1:
        return tuple(line.integer(word, "a state", 0, len(words) - 1) for word in words)
    children = tuple(line.integer(word, "a node", 0, MAX_RULE_TREE_ENTRIES) for word in words)
    for child in children:
        if child >= len(earlier) or earlier[child] != level - 1:
            raise line.fault(f"node {child} is not an earlier node of level {level - 1}")
    return children
