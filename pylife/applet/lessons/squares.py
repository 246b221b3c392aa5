"""The board as HashLife sees it: the centre of a 16×16 square, with leaves of 2×2 cells."""

from collections import Counter
from typing import TypeAlias, TypedDict

from pylife.applet.lessons.board import centred
from pylife.engines.hashlife.observed import ObservedHashLife, Question, Tally
from pylife.rules import LIFE
from pylife.tree import Cell, Tree

TINY_LEAVES = 1
_LEVEL = 4
GENERATIONS = 1 << _LEVEL - 2

_Squares: TypeAlias = dict[Cell, tuple[Cell, ...]]
"""The cells of each square of one level, by its column and row."""


class QuadtreeNode(TypedDict):
    cells: tuple[Cell, ...]
    uses: int
    quarters: list[int]


class QuadtreeLevel(TypedDict):
    side: int
    places: list[list[int]]
    """Column, row and the number of the node that is there."""
    nodes: list[QuadtreeNode]


class LeapPart(TypedDict):
    square: list[Cell]
    result: list[Cell]
    hit: bool


class LeapFigure(TypedDict):
    square: list[Cell]
    nine: list[LeapPart]
    four: list[LeapPart]
    result: list[Cell]


def quadtree(tree: Tree) -> list[QuadtreeLevel]:
    """For each level from the root down: its distinct squares, and which is at each place."""
    places = {(0, 0): tuple(_full_leap(tree)[0].square)}
    levels = []
    for level in range(_LEVEL, TINY_LEAVES - 1, -1):
        below = _split(places, level) if level > TINY_LEAVES else {}
        levels.append(_level(places, below, level))
        places = below
    return levels


def leap(tree: Tree) -> LeapFigure:
    """The questions that the engine asks on its way to the centre's future, and the answers."""
    whole, parts = _full_leap(tree)
    asked = [LeapPart(square=square, result=result, hit=hit) for square, result, hit in parts]
    return {"square": whole.square, "nine": asked[:9], "four": asked[9:], "result": whole.result}


def _full_leap(tree: Tree) -> tuple[Question, list[Question]]:
    return ObservedHashLife(LIFE, leaf_level=TINY_LEAVES, tally=Tally()).full_leap(
        centred(tree), _LEVEL
    )


def _split(places: _Squares, level: int) -> _Squares:
    return {
        (2 * x + corner % 2, 2 * y + corner // 2): quarter
        for (x, y), square in places.items()
        for corner, quarter in enumerate(_quarters(square, level))
    }


def _quarters(square: tuple[Cell, ...], level: int) -> list[tuple[Cell, ...]]:
    half = 1 << level - 1
    return [
        tuple((x % half, y % half) for x, y in square if (x // half, y // half) == (column, row))
        for row in (0, 1)
        for column in (0, 1)
    ]


def _level(places: _Squares, below: _Squares, level: int) -> QuadtreeLevel:
    """Squares are referred to by number, in order of first appearance on their level."""
    uses, children = Counter(places.values()), list(Counter(below.values()))
    distinct = list(uses)
    return {
        "side": 1 << level,
        "places": [[x, y, distinct.index(square)] for (x, y), square in places.items()],
        "nodes": [
            {
                "cells": square,
                "uses": count,
                "quarters": [children.index(quarter) for quarter in _quarters(square, level)]
                if below
                else [],
            }
            for square, count in uses.items()
        ],
    }
