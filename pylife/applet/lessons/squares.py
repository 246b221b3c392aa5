"""The board as HashLife sees it: the centre of a 16×16 square, with leaves of 2×2 cells."""

from collections import Counter

from pylife.applet.lessons.board import centred
from pylife.applet.lessons.counting import TINY_LEAVES, LoggingResults
from pylife.applet.protocol import Json
from pylife.engines.hashlife import HashLife
from pylife.engines.leaps import Cache, TreeLeap
from pylife.rules import LIFE
from pylife.tree import Cell, Tree
from pylife.tree.node import Node, Square
from pylife.tree.small_leaves import WORD_FORMATS, merged, row_bytes, split

_LEVEL = 4
GENERATIONS = 1 << _LEVEL - 2


def quadtree(tree: Tree) -> list[Json]:
    """For each level from the root down: its distinct squares, and which is at each place."""
    engine = HashLife(LIFE, leaf_level=TINY_LEAVES)
    places = {(0, 0): _root(tree, engine.cache)}
    levels = []
    for level in range(_LEVEL, TINY_LEAVES - 1, -1):
        below = _quarters(places) if level > TINY_LEAVES else {}
        levels.append(_level(places, below, level))
        places = below
    return levels


def leap(tree: Tree) -> Json:
    """The questions that the engine asks on its way to the centre's future, and the answers."""
    engine = HashLife(LIFE, leaf_level=TINY_LEAVES, new_results=LoggingResults)
    root = _root(tree, engine.cache)
    whole = engine.cache.leap(_LEVEL, GENERATIONS)
    result = whole.compute(root.quad)
    assert isinstance(whole, TreeLeap)
    known = whole.early.known  # the two halves of the time are equal, so they are one leap
    assert isinstance(known, LoggingResults)
    asked = [
        {
            "square": _cells(Node(quad), _LEVEL - 1),
            "result": _cells(known[quad], _LEVEL - 2),
            "hit": was_hit,
        }
        for quad, was_hit in known.questions
    ]
    return {
        "square": _cells(root, _LEVEL),
        "nine": asked[:9],
        "four": asked[9:],
        "result": _cells(result, _LEVEL - 1),
    }


def _root(tree: Tree, cache: Cache) -> Square:
    tree = centred(tree)
    square = cache.interned(split(tree.root, tree.level, TINY_LEAVES, {}), {})
    for level in range(tree.level, _LEVEL, -1):
        square = cache.leap(level, 0).compute(square.quad)
    return square


def _quarters(places: dict[Cell, Square]) -> dict[Cell, Square]:
    return {
        (2 * x + corner % 2, 2 * y + corner // 2): quarter
        for (x, y), node in places.items()
        for corner, quarter in enumerate(node.quad)
    }


def _level(places: dict[Cell, Square], below: dict[Cell, Square], level: int) -> Json:
    """Squares are referred to by number, in order of first appearance on their level."""
    uses, children = Counter(places.values()), list(Counter(below.values()))
    distinct = list(uses)
    return {
        "side": 1 << level,
        "places": [[x, y, distinct.index(square)] for (x, y), square in places.items()],
        "nodes": [
            {
                "cells": _cells(square, level),
                "uses": count,
                "quarters": [children.index(quarter) for quarter in square.quad] if below else [],
            }
            for square, count in uses.items()
        ],
    }


def _cells(square: Square, level: int) -> list[Cell]:
    rows = memoryview(merged(square, level, {})).cast(WORD_FORMATS[row_bytes(level)])
    return [(x, y) for y, row in enumerate(rows) for x in range(1 << level) if row >> x & 1]
