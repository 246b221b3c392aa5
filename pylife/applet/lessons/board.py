"""The little board that the reader draws on."""

from typing import TypeAlias, TypedDict

from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool, advance_tree
from pylife.rules import LIFE
from pylife.tree import Box, Cell, Tree, tree_of

Cells: TypeAlias = list[list[int]]

SIDE = 8
BOARD = Box(0, 0, SIDE, SIDE)


class BoardStep(TypedDict):
    cells: list[Cell]
    moved: bool
    lost: int


def tree_on(cells: Cells) -> Tree:
    if not all(0 <= x < SIDE and 0 <= y < SIDE for x, y in cells):
        raise PatternError(f"The board is {SIDE} cells wide and high.")
    return tree_of((x, y) for x, y in cells)


def centred(tree: Tree) -> Tree:
    """The cells with the board's centre at the origin, where a quadtree has its own."""
    return tree.shifted(-SIDE // 2, -SIDE // 2)


def stepped(tree: Tree) -> BoardStep:
    """The next generation, centred again if it crosses an edge, and cropped to the board."""
    future = finish(advance_tree(Pool().engine(LIFE, "sparse"), tree, 0, 1))
    x, y, width, height = future.bounds or BOARD
    dx, dy = _shift_onto_board(x, width), _shift_onto_board(y, height)
    kept = future.shifted(dx, dy).cropped(BOARD)
    lost = future.population - kept.population
    return {"cells": list(kept), "moved": bool(dx or dy), "lost": lost}


def _shift_onto_board(start: int, length: int) -> int:
    is_inside = 0 <= start <= SIDE - length
    return 0 if is_inside else (SIDE - length) // 2 - start
