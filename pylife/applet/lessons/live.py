"""HashLife with tiny leaves and a tiny budget, run leap by leap while the reader watches."""

from typing import TypedDict

from pylife.applet.lessons.squares import GENERATIONS, TINY_LEAVES
from pylife.core.tasks import finish
from pylife.engines import advance_tree
from pylife.engines.hashlife.observed import ObservedHashLife, Tally
from pylife.rules import LIFE
from pylife.tree import Box, Cell, Tree

BUDGET = 256 << 10
_WINDOW_SIDE = 64


class CacheCounts(TypedDict):
    generation: int
    population: int
    window: Box
    cells: list[Cell]
    nodes: int
    hits: int
    misses: int
    lastHits: int
    lastMisses: int
    """Those of the latest leap alone."""
    collections: int
    cost: int
    budget: int


class LiveRun:
    def __init__(self, tree: Tree) -> None:
        self._start = self._tree = tree
        self._generation = 0
        self._tally = Tally()
        self._engine = ObservedHashLife(LIFE, BUDGET, leaf_level=TINY_LEAVES, tally=self._tally)
        self._earlier_collections = 0
        self._before_leap = Tally()

    def leap(self) -> None:
        self._before_leap = Tally(self._tally.hits, self._tally.misses)
        self._tree = finish(advance_tree(self._engine, self._tree, 0, GENERATIONS))
        self._generation += GENERATIONS

    def rewind(self) -> None:
        """Goes back to the start and counts afresh, but keeps the engine's caches."""
        self._tree, self._generation = self._start, 0
        self._tally.hits = self._tally.misses = 0
        self._before_leap = Tally()
        self._earlier_collections = self._engine.stats.collections

    def report(self) -> CacheCounts:
        stats, window = self._engine.stats, self._window()
        return {
            "generation": self._generation,
            "population": self._tree.population,
            "window": window,
            "cells": list(self._tree.cropped(window)),
            "nodes": self._engine.distinct_squares,
            "hits": self._tally.hits,
            "misses": self._tally.misses,
            "lastHits": self._tally.hits - self._before_leap.hits,
            "lastMisses": self._tally.misses - self._before_leap.misses,
            "collections": stats.collections - self._earlier_collections,
            "cost": stats.bytes_held,
            "budget": BUDGET,
        }

    def _window(self) -> Box:
        """The square to show: round the board, or wherever a lone spaceship has got to."""
        side, box = _WINDOW_SIDE, self._tree.bounds
        x = y = 0
        if box and max(box.width, box.height) < side // 4:
            x, y = box.x + box.width // 2, box.y + box.height // 2
        return Box(
            round(x / side) * side - side // 2, round(y / side) * side - side // 2, side, side
        )
